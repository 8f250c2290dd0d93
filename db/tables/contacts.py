"""The local address book."""

from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Table


class ContactRow(Table):
    """A contact as vCard text, with the fields that look-ups need beside it."""

    __tablename__ = "contacts"

    uid: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    nicknames: Mapped[list[str]]
    addresses: Mapped[list[str]]
    phones: Mapped[list[str]]
    vcard: Mapped[str]
