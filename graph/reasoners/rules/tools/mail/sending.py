"""The tools that send mail."""

from dataclasses import asdict, replace

from backends.contacts.book import Contact
from backends.mail import mime
from backends.mail.mail import Folder, Mail
from backends.stores import Stores
from english.question import Question
from english.words import (
    PERSON_PRONOUNS,
    as_sentence,
    listed,
    mentions,
    vocabulary,
    without,
    words_of,
)
from graph.reasoners.rules.tools.contacts.directory import PersonFinder
from graph.reasoners.rules.tools.mail.body import revised, settle_text
from graph.reasoners.rules.tools.mail.reading import filter_words, mail_pointed_at, matching
from graph.tools.context import ToolContext
from graph.tools.mail.sending import MailWrite, subject_for
from graph.tools.protocol import Draft, Example


class _MailWrite(MailWrite):
    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self._mailbox = stores.mailbox
        self._directory = PersonFinder(stores.directory)
        self._allow_list = stores.allow_list

    def _draft(self, context: ToolContext, to: str, text: str, answering: Mail | None) -> Draft:
        notes = context.notes
        # A correction or an answer changes one part of a mail and leaves the other.
        is_about_recipient = notes.get("asked_for") == "to"
        body = "" if is_about_recipient else settle_text(context, text, words_of(to))
        if not body and notes.get("asked_for") == "text":
            body = as_sentence(context.request)
        try:
            recipients = self._recipients(context, to, answering)
        except Question as question:
            question.notes["text"] = body or notes.get("text", "")
            raise
        self._allow_list.require(person.address for person in recipients)

        people = [asdict(person) for person in recipients]
        has_new_recipient = "to" in notes and notes["to"] != people
        body = revised(context, notes.get("text", ""), body, has_new_recipient)
        settled = {"to": people, "text": body, "answering": answering and answering.id}
        if not body:
            names = listed([person.name for person in recipients])
            raise Question(f"What should I say to {names}?", "text", **settled)

        subject = subject_for(body)
        if answering:
            subject = (
                answering.subject
                if answering.subject.lower().startswith("re:")
                else f"Re: {answering.subject}"
            )
        labels = listed([person.label for person in recipients])
        return Draft(
            f"{'Reply' if answering else 'Mail'} to {labels}: “{body}” Shall I send it?",
            {**settled, "subject": subject},
            settled | self._directory.alternatives(context, to, recipients[0]),
        )

    def _recipients(self, context: ToolContext, to: str, answering: Mail | None) -> list[Contact]:
        if answering and (message := self._mailbox.message(answering.id)):
            return (mime.people_in(message, "Reply-To") or [answering.correspondent])[:1]
        if "to" in context.notes and not self._directory.is_changed(context, to, "to"):
            return [Contact(**person) for person in context.notes["to"]]
        return self._directory.recipients(context, to, "to")


class EmailSend(_MailWrite):
    """Send someone a message."""

    name = "email_send"
    examples = (
        Example(
            "Write to Ines that the roof is fixed and the bill is paid",
            {"to": "Ines", "text": "The roof is fixed and the bill is paid."},
        ),
    )

    def draft(self, context: ToolContext, to: str, text: str) -> Draft:
        return self._draft(context, to, text, self._just_read(context, to, text))

    def _just_read(self, context: ToolContext, to: str, text: str) -> Mail | None:
        """Straight after her mail was read out, "tell her yes" is a reply to it."""
        addressing = without(context.request, text)
        last_read = context.notes.get("answering") if context.notes else context.focus.get("mail")
        if not last_read or not (context.notes or mentions(addressing, PERSON_PRONOUNS)):
            return None
        mail = next((m for m in self._mailbox.recent(Folder.INBOX) if m.id == last_read), None)
        is_in_mind = mail and mail.correspondent.address == context.focus.get("person")
        return mail if is_in_mind and not context.is_in_request(to) else None


class EmailReply(_MailWrite):
    """Answer a mail."""

    name = "email_reply"

    def draft(self, context: ToolContext, to: str, text: str) -> Draft:
        inbox = self._mailbox.recent(Folder.INBOX)
        words = filter_words(context, to) if context.is_in_request(to) else []
        found = matching(inbox, words) if words else []
        last_read = context.notes.get("answering") or context.focus.get("mail")
        if words:
            mail = next(
                (mail for mail in found if mail.id == last_read), found[0] if found else None
            )
        else:
            unquoted = replace(context, request=without(context.request, text))
            mail = mail_pointed_at(unquoted, to, inbox) or next(
                (m for m in inbox if m.id == last_read), None
            )
            if not mail and mentions(unquoted.request, vocabulary("last latest newest")):
                mail = inbox[0] if inbox else None
        # With nothing to answer, it becomes a new mail, and the read-back says so.
        return self._draft(context, to, text, answering=mail)
