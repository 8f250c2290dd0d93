"""Turn a message into a row of the local mailbox, and a row into a mail."""

import hashlib
import re
from dataclasses import asdict
from email.message import EmailMessage
from typing import Any

from backends.contacts.book import Contact
from backends.mail import mime
from backends.mail.invitation import Invitation
from backends.mail.labels import is_noted_unread
from backends.mail.mail import Folder, Mail
from backends.mail.terms import terms_of
from db.tables.mail import MailRow

# A mail with no Message-ID is known by its bytes. An export changes those, so it notes the id.
ID_HEADER = "X-Aura-Id"


def id_of(message: EmailMessage, data: bytes) -> str:
    """The same for each copy of a mail. Stored ids depend on it, so it must never change."""
    message_id = " ".join(str(message.get("Message-ID", "")).split())
    if not message_id and re.fullmatch(r"[0-9a-f]{32}", noted := mime.header(message, ID_HEADER)):
        return noted
    return hashlib.sha256(message_id.encode(errors="replace") or data).hexdigest()[:32]


def columns_of(message: EmailMessage, folder: Folder) -> dict[str, Any]:
    """All that is read from the message: everything but `id` and `mime`."""
    mail = mime.mail_of("", folder, message, is_noted_unread(message, folder))
    return {
        "folder": folder,
        "date": mail.date,
        "is_unread": mail.is_unread,
        "is_bulk": mail.is_bulk,
        "is_indexed": True,
        "correspondent_name": mail.correspondent.name[:200],
        "correspondent_address": mail.correspondent.address[:254],
        "subject": mail.subject,
        "text": mail.text,
        "details": {
            "sender": [mail.sender.name, mail.sender.address],
            "to": [[person.name, person.address] for person in mail.to],
            "cc": [[person.name, person.address] for person in mail.cc],
            "attachments": mail.attachments,
            "invitation": mail.invitation and asdict(mail.invitation),
            "message_id": mail.message_id,
        },
        "terms": " ".join(sorted(terms_of(mail))),
    }


def mail_in(row: MailRow) -> Mail:
    details = row.details
    return Mail(
        id=row.id,
        folder=Folder(row.folder),
        date=row.date,
        sender=_person(*details["sender"]),
        to=[_person(*each) for each in details["to"]],
        cc=[_person(*each) for each in details["cc"]],
        subject=row.subject,
        text=row.text,
        is_unread=row.is_unread,
        is_bulk=row.is_bulk,
        attachments=details["attachments"],
        invitation=details["invitation"] and Invitation(**details["invitation"]),
        message_id=details["message_id"],
    )


def _person(name: str, address: str) -> Contact:
    return Contact(name, [address])
