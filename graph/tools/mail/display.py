"""Mail as a screen lists it."""

from collections.abc import Sequence
from datetime import datetime

from backends.mail.mail import Folder, Mail
from english.dates.wording import say_clock
from english.words import listed, shortened
from graph.tools.displays import Display, MailRow, MailsDisplay
from graph.tools.mail.records import WHOLE_TEXT

OPENING_LENGTH = 140
MAX_LINE_LENGTH = 200
_FOLDERS = {
    Folder.OUTBOX: "In the outbox, and not sent",
    Folder.ARCHIVE: "Archived",
    Folder.BIN: "In the bin",
    Folder.SPAM: "In spam",
}


def mails_displays(
    mails: Sequence[Mail], total: int, now: datetime, *, in_full: bool = False
) -> list[Display]:
    rows = [_row(each.in_zone(now.tzinfo), now, in_full) for each in mails]
    display = MailsDisplay(kind="mails", mails=rows, left_out=max(total - len(rows), 0))
    return [display] if rows else []


def _row(mail: Mail, now: datetime, in_full: bool) -> MailRow:
    names = listed([each.name for each in mail.correspondents])
    attached = f"Attached: {listed(mail.attachments)}" if mail.attachments else ""
    details = [_FOLDERS.get(mail.folder, ""), shortened(attached, MAX_LINE_LENGTH)]
    has_more = in_full and len(mail.text) > OPENING_LENGTH
    return MailRow(
        party=shortened(f"To {names}" if mail.folder.is_outgoing else names, MAX_LINE_LENGTH),
        date=_date(mail.date, now) if mail.has_date else "",
        subject=shortened(mail.subject, MAX_LINE_LENGTH) or "(no subject)",
        opening=shortened(mail.text, OPENING_LENGTH),
        text=shortened(mail.text, WHOLE_TEXT) if has_more else "",
        details=list(filter(None, details)),
        is_unread=mail.is_unread,
    )


def _date(moment: datetime, now: datetime) -> str:
    time_or_year = say_clock(moment) if moment.year == now.year else moment.year
    return f"{moment:%b} {moment.day}, {time_or_year}"
