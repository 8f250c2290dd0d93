"""The local mailbox."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Table


class MailRow(Table):
    """A message as MIME bytes, with the fields that look-ups need beside it."""

    __tablename__ = "mails"

    id: Mapped[str] = mapped_column(primary_key=True)
    folder: Mapped[str] = mapped_column(index=True)
    date: Mapped[datetime] = mapped_column(index=True)
    correspondent_name: Mapped[str]
    correspondent_address: Mapped[str]
    subject: Mapped[str]
    text: Mapped[str]
    mime: Mapped[bytes]
