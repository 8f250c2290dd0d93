"""The mailbox in AURA's own database."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from email.message import EmailMessage

from sqlalchemy import delete, select
from sqlalchemy.orm import Session, defer

from backends.contacts.book import Contact
from backends.mail import mime
from backends.mail.mail import Folder, Mail
from db.database import Database
from db.tables.mail import MailRow

RECENT_MAILS = 500


class LocalMailbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def recent(self, *folders: Folder) -> list[Mail]:
        query = (
            select(MailRow)
            .options(defer(MailRow.mime))
            .where(MailRow.folder.in_(folders))
            .order_by(MailRow.date.desc())
            .limit(RECENT_MAILS)
        )
        with self._database.transaction() as session:
            return [
                Mail(
                    row.id,
                    Folder(row.folder),
                    row.date,
                    Contact(row.correspondent_name, [row.correspondent_address]),
                    row.subject,
                    row.text,
                )
                for row in session.scalars(query)
            ]

    def message(self, mail: str) -> EmailMessage | None:
        with self._database.transaction() as session:
            row = session.get(MailRow, mail)
            return mime.parse(row.mime) if row else None

    def file(self, message: EmailMessage, folder: Folder) -> None:
        with self._database.transaction() as session:
            session.merge(_row(message.as_bytes(), folder))

    def discard(self, message: EmailMessage) -> None:
        mail = _row(message.as_bytes(), Folder.SENT).id
        with self._database.transaction() as session:
            session.execute(delete(MailRow).where(MailRow.id == mail))

    def check(self) -> str:
        return "Kept on this computer."


def import_messages(session: Session, messages: Iterable[bytes]) -> Counter[str]:
    """Put messages in the inbox, counting those added and those already there."""
    counts: Counter[str] = Counter()
    for row in (_row(message, Folder.INBOX) for message in messages):
        is_known = session.get(MailRow, row.id) is not None
        counts["unchanged" if is_known else "added"] += 1
        if not is_known:
            session.add(row)
    return counts


def _row(data: bytes, folder: Folder) -> MailRow:
    message = mime.parse(data)
    identity = mime.header(message, "Message-ID").encode() or data
    mail = mime.mail_of(hashlib.sha256(identity).hexdigest()[:32], folder, message)
    return MailRow(
        id=mail.id,
        folder=folder,
        date=mail.date,
        correspondent_name=mail.correspondent.name,
        correspondent_address=mail.correspondent.address,
        subject=mail.subject,
        text=mail.text,
        mime=data,
    )
