"""The user's lists and notes."""

from datetime import datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Table


class Searchable:
    """A line of the user's own text, with what it is found by."""

    id: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[int] = mapped_column(index=True)
    """Later ones have higher numbers."""
    text: Mapped[str]
    gist: Mapped[str] = mapped_column(index=True)
    """The same for two ways of saying one thing, such as "an egg" and "Eggs"."""
    terms: Mapped[str]
    """The stems of its words, with a space on either side of each."""


class ListRow(Table):
    """A list that is kept even while it has no items."""

    __tablename__ = "lists"

    name: Mapped[str] = mapped_column(primary_key=True)


class ListItemRow(Searchable, Table):
    """An item as a VTODO, with what was read from it beside it, so that listing is quick."""

    __tablename__ = "list_items"
    __table_args__ = (Index("ix_list_items_order", "list_name", "is_done", "position"),)

    list_name: Mapped[str]
    due: Mapped[str] = mapped_column(index=True)
    is_done: Mapped[bool]
    icalendar: Mapped[str]


class NoteRow(Searchable, Table):
    __tablename__ = "notes"

    noted_at: Mapped[datetime]
