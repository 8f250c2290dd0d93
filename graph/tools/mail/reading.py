"""The tool that reads mail."""

from typing import Annotated, Literal

from backends.mail.mail import Folder, Mail
from backends.stores import Stores
from english.words import listed, shortened
from graph.tools import arguments
from graph.tools.context import Situation
from graph.tools.generic import with_warnings
from graph.tools.mail.finding import RECEIVED, MailFilter, matching
from graph.tools.mail.records import TEXT_IN_A_LIST, WHOLE_TEXT, mail_record, say_mail
from graph.tools.protocol import ReadTool, Records, Result

MAX_MAILS = 15
# So few mails are given whole.
FEW_MAILS = 2
# Among this many of the newest, mail from people is shown before newsletters.
SORTED_MAILS = 40
MAX_MAILS_SPOKEN = 3
MAX_SPOKEN_LENGTH = 600

_FOLDERS = {
    "inbox": (Folder.INBOX,),
    "sent": (Folder.SENT, Folder.OUTBOX),
    "outbox": (Folder.OUTBOX,),
    "archive": (Folder.ARCHIVE,),
    "bin": (Folder.BIN,),
    "spam": (Folder.SPAM,),
    "all": (*RECEIVED, Folder.SENT, Folder.OUTBOX),
}


class EmailRead(ReadTool):
    """List or search mail, newest first. Give a mail's id to read the whole of it."""

    name = "email_read"
    carries_outside_text = True

    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def run(
        self,
        situation: Situation,
        about: Annotated[
            arguments.Several, arguments.about("A few words that it must have; or ids")
        ] = "",
        person: Annotated[str, arguments.about("The sender, or for sent mail the recipient")] = "",
        when: Annotated[str, arguments.about("A day or period, such as since Monday")] = "",
        folder: Literal["", "inbox", "sent", "outbox", "archive", "bin", "spam", "all"] = "",
        unread: bool = False,
    ) -> Result:
        is_search = bool(about or person)
        folders = _FOLDERS[folder] if folder else RECEIVED if is_search else (Folder.INBOX,)
        wanted = MailFilter(about, person, when, folders, unread)
        found = matching(wanted, MAX_MAILS if is_search else SORTED_MAILS, self._stores, situation)
        mails = found.mails if is_search else sorted(found.mails, key=lambda mail: mail.is_bulk)
        mails = mails[:MAX_MAILS]
        length = TEXT_IN_A_LIST
        if len(mails) <= FEW_MAILS:
            # Only a mail that is fetched by itself has the text of its attachments.
            mailbox, length = self._stores.mailbox, WHOLE_TEXT
            mails = [(each.attachments and mailbox.mail(each.id)) or each for each in mails]
        records: Records = {
            "total": found.total,
            "mails": [mail_record(each, situation, length) for each in mails],
        }
        if found.is_estimate:
            records["total_is_a_guess"] = True
        if found.total > len(mails):
            records["cut_short"] = f"Only {len(mails)} are shown. Narrow the search for others."
        text = _headlines(mails, found.total, situation)
        return with_warnings(Result(text, records=records, focus={"topic": text}), found.skipped)


def _headlines(mails: list[Mail], total: int, situation: Situation) -> str:
    if not mails:
        return "I can't find any such mail."
    if total == 1:
        text = shortened(mails[0].in_zone(situation.now.tzinfo).text, MAX_SPOKEN_LENGTH)
        return f"{say_mail(mails[0], situation.now)}: “{text}”"
    names = [say_mail(each, situation.now) for each in mails[:MAX_MAILS_SPOKEN]]
    return f"There are {total}, among them {listed(names)}."
