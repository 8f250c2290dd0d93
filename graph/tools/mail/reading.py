"""The tool that reads mail."""

from datetime import datetime
from typing import Annotated, Literal

from backends.mail.mail import Folder, Mail
from backends.stores import Stores
from english.dates.wording import say_day
from english.words import as_sentence, listed, shortened
from graph.tools import arguments
from graph.tools.context import Situation
from graph.tools.displays import say_where_shown
from graph.tools.generic import with_warnings
from graph.tools.handles import Kind
from graph.tools.mail.closest import closest
from graph.tools.mail.display import OPENING_LENGTH, mails_displays
from graph.tools.mail.finding import RECEIVED, MailFilter, matching, say_missing
from graph.tools.mail.records import TEXT_IN_A_LIST, WHOLE_TEXT, mail_record, say_subject
from graph.tools.protocol import ReadTool, Records, Result, slots_of

MAX_MAILS = 15
# So few mails are given whole.
FEW_MAILS = 2
# Among this many of the newest, mail from people is shown before newsletters.
SORTED_MAILS = 40
MAX_MAILS_SPOKEN = 4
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
        wanted = MailFilter(about, person, when, folders, unread, ("about", "person"))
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
        if not mails:
            text, brief = say_missing(wanted, self._stores, situation), ""
            if near := closest(wanted, self._stores, situation):
                situation.handles.mention(Kind.MAIL, [near.id])
                records["closest_but_no_match"] = mail_record(near, situation, length)
                text += f" This comes closest. {_spoken([near], 1, True, False, situation.now)}"
        else:
            # "The last one" is the last that the user has seen or heard.
            known = mails if situation.has_screen else mails[:MAX_MAILS_SPOKEN]
            situation.handles.mention(Kind.MAIL, [each.id for each in known])
            is_read_out = is_search or found.total == 1
            text = _spoken(mails, found.total, is_read_out, unread, situation.now)
            brief = _brief(mails, found.total, is_read_out, unread, situation.now)
        person = mails[0].correspondent.name if mails and (person or found.total == 1) else person
        result = Result(
            text,
            records=records,
            focus={"topic": text, "subject": mails[0].subject if mails else ""},
            is_empty=not mails,
            slots=slots_of("email", person=person),
            displays=mails_displays(
                mails, found.total, situation.now, in_full=len(mails) <= FEW_MAILS
            ),
            brief=brief,
        )
        return with_warnings(result, found.skipped)


def _spoken(mails: list[Mail], total: int, is_read_out: bool, unread: bool, now: datetime) -> str:
    """The first mail, whole or its opening, and then who sent the next few."""
    first, *others = mails[:MAX_MAILS_SPOKEN]
    length = MAX_SPOKEN_LENGTH if is_read_out else OPENING_LENGTH
    opening = _heading(first, now) + _quoted(first, length, now)
    if not others:
        return f"Mail {opening}"
    headlines = listed([f"one {_party(each)} about {say_subject(each)}" for each in others])
    return (
        f"{_count(total, unread)} The latest is {opening} Then there is {headlines}. "
        "To hear one, say which, such as “read the second one”."
    )


def _brief(mails: list[Mail], total: int, is_read_out: bool, unread: bool, now: datetime) -> str:
    """Only the first of several. It is still read out if the user searched for it."""
    if len(mails) == 1:
        return ""
    ending = _quoted(mails[0], MAX_SPOKEN_LENGTH, now) if is_read_out else "."
    return (
        f"{_count(total, unread)} The latest is {_heading(mails[0], now)}{ending} "
        + say_where_shown(len(mails), total)
    )


def _count(total: int, unread: bool) -> str:
    return f"There are {total}{' unread' * unread} messages."


def _heading(mail: Mail, now: datetime) -> str:
    unsent = ", still in the outbox and not sent" if mail.folder is Folder.OUTBOX else ""
    return f"{_party(mail)}{_day(mail, now)}{unsent}, about {say_subject(mail)}"


def _quoted(mail: Mail, length: int, now: datetime) -> str:
    text = shortened(mail.in_zone(now.tzinfo).text, length)
    return f": “{as_sentence(text)}”" if text else ", with no text."


def _party(mail: Mail) -> str:
    return f"{'to' if mail.folder.is_outgoing else 'from'} {mail.correspondent.name}"


def _day(mail: Mail, now: datetime) -> str:
    if not mail.has_date:
        return ""
    day = mail.date.astimezone(now.tzinfo).date()
    return {0: " today", 1: " yesterday"}.get((now.date() - day).days, f" on {say_day(day, now)}")
