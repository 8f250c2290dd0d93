"""The local address book."""

from typing import Any

from sqlalchemy import JSON, false
from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Table


class ContactRow(Table):
    """A contact as vCard text, with what was read from it beside it, so that listing is quick."""

    __tablename__ = "contacts"

    uid: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    nicknames: Mapped[list[str]]
    addresses: Mapped[list[str]]
    phones: Mapped[list[str]]
    vcard: Mapped[str]
    details: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """The contact's other fields. NULL asks the address book to read the card again."""
    is_group: Mapped[bool] = mapped_column(server_default=false())
    protected: Mapped[list[str]] = mapped_column(server_default="[]")
    """Digests of the values that were added or removed here, which an import must not undo."""
