"""Call the built-in tools directly. They get a bare `Situation`, so none can read a sentence."""

from email.message import EmailMessage

from backends.mail.mail import Folder
from english.question import Question
from graph.tools.context import Situation
from graph.tools.handles import Handles
from graph.tools.schema import checked_arguments


class Desk:
    def __init__(self, assistant):
        self.assistant = assistant
        self.stores = assistant.accounts.stores
        self.given_addresses = set()
        self._mentions = []
        self._open = None

    def read(self, tool, /, **arguments):
        return self._call(tool, "run", arguments)

    def draft(self, tool, /, **arguments):
        return self._call(tool, "draft", arguments)

    def amend(self, **changes):
        """Answer or correct the last call as the planner does: with only what changes."""
        name, method, arguments, memo = self._open
        for each in self.assistant.tools[name].times:
            if each in changes and arguments.get(each):
                changes[each] = f"{arguments[each]}; {changes[each]}"
        return self._call(name, method, arguments | changes, memo)

    def commit(self, tool, draft):
        return self.assistant.tools[tool].commit(self._situation(), draft.plan)

    def write(self, tool, /, **arguments):
        return self.commit(tool, self.draft(tool, **arguments))

    def events(self, **arguments):
        """Lines such as "Yoga Sat 2027-01-16 08:00"."""
        found = self.read("calendar_list", **arguments).records["events"]
        return [f"{each['title']} {each.get('start') or each['all_day']}" for each in found]

    def subjects(self, **arguments):
        return [each["subject"] for each in self.read("email_read", **arguments).records["mails"]]

    def put_event(self, uid, start, *lines):
        """An hour from a local time such as 20270119T1000, with further iCalendar lines."""
        zone = self.assistant.settings.timezone
        event = [f"UID:{uid}", f"DTSTART;TZID={zone}:{start}00", "DURATION:PT1H", *lines]
        calendar = ["BEGIN:VCALENDAR", "VERSION:2.0", "BEGIN:VEVENT", *event, "END:VEVENT"]
        entry = "\r\n".join([*calendar, "END:VCALENDAR", ""])
        self.stores.calendar.apply([{"uid": uid, "before": None, "after": entry}])

    def receive(self, sender, subject, text, attachment=None, **headers):
        self.stores.mailbox.file(letter(sender, subject, text, attachment, **headers), Folder.INBOX)

    def _call(self, name, method, arguments, memo=()):
        tool, situation = self.assistant.tools[name], self._situation()
        situation.memo.update(memo)
        try:
            outcome = getattr(tool, method)(situation, **checked_arguments(tool, arguments))
        except Question as question:
            self._open = name, method, arguments, situation.memo | question.notes
            raise
        self._open = name, method, arguments, getattr(outcome, "notes", {})
        return outcome

    def _situation(self):
        handles = Handles(list(self._mentions))
        self._mentions.append(handles.given)
        now = self.assistant.settings.clock()
        return Situation(now, handles=handles, given_addresses=frozenset(self.given_addresses))


def letter(sender, subject, text, attachment=None, **headers):
    message = EmailMessage()
    defaults = {"To": "user@example.com", "Date": "Fri, 15 Jan 2027 09:00:00 -0800"}
    identity = {
        "From": sender,
        "Subject": subject,
        "Message-ID": f"<{subject.encode().hex()}@example.com>",
    }
    for name, value in (defaults | identity | headers).items():
        message[name.replace("_", "-")] = value
    message.set_content(text)
    if attachment:
        message.add_attachment(b"\x00\x01", "application", "octet-stream", filename=attachment)
    return message
