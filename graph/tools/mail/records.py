"""Mail as a model reads it, and as AURA names it."""

from datetime import datetime

from backends.mail.mail import Folder, Mail
from english.dates.wording import say_day
from english.words import shortened
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.protocol import Records

TEXT_IN_A_LIST = 300
WHOLE_TEXT = 5000
_SPOKEN_SUBJECT = 80
_PLACES = {Folder.INBOX: "", Folder.OUTBOX: "outbox: it has not been sent"}


def mail_record(mail: Mail, situation: Situation, length: int = TEXT_IN_A_LIST) -> Records:
    mail, is_whole = mail.in_zone(situation.now.tzinfo), length > TEXT_IN_A_LIST
    record = {
        "id": situation.handles.name(Kind.MAIL, mail.id),
        "from": mail.sender.label,
        "to": [each.label for each in mail.to] if is_whole or mail.folder.is_outgoing else [],
        "cc": [each.label for each in mail.cc] if is_whole else [],
        "date": mail.has_date and f"{mail.date.astimezone(situation.now.tzinfo):%a %Y-%m-%d %H:%M}",
        "folder": _PLACES.get(mail.folder, mail.folder.value),
        "unread": mail.is_unread,
        "newsletter": mail.is_bulk,
        "subject": mail.subject,
        "text": shortened(mail.text, length),
        "text_is_cut_short": len(mail.text) > length,
        "attachments": mail.attachments,
        "attachment_text": is_whole and shortened(mail.attachment_text, length),
    }
    return {key: value for key, value in record.items() if value}


def say_subject(mail: Mail) -> str:
    return shortened(mail.subject, _SPOKEN_SUBJECT) or "(no subject)"


def say_mail(mail: Mail, now: datetime) -> str:
    """'“Keys” from Sam Ortiz on Friday, January 15'."""
    subject = say_subject(mail)
    day = f" on {say_day(mail.date.astimezone(now.tzinfo).date(), now)}" if mail.has_date else ""
    return (
        f"“{subject}” {'to' if mail.folder.is_outgoing else 'from'} {mail.correspondent.name}{day}"
    )
