"""Saved conversations and their traces."""

from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Table


class ConversationRow(Table):
    __tablename__ = "conversations"

    id: Mapped[str] = mapped_column(primary_key=True)
    title: Mapped[str]
    turns: Mapped[int]
    created: Mapped[datetime]
    updated: Mapped[datetime] = mapped_column(index=True)
    # Each line of the transcript once, case-folded.
    searchable: Mapped[str] = mapped_column(default="", deferred=True)
    forked_from: Mapped[str | None]


class SpanRow(Table):
    """One timed stage of a turn."""

    __tablename__ = "spans"

    id: Mapped[int] = mapped_column(primary_key=True)
    conversation: Mapped[str] = mapped_column(
        ForeignKey("conversations.id", ondelete="CASCADE"), index=True
    )
    turn: Mapped[int]
    node: Mapped[str]
    start: Mapped[float]
    seconds: Mapped[float]
    detail: Mapped[dict[str, Any]]


class PrefixRow(Table):
    """The fixed opening of a prompt, as JSON. It holds nothing that the user said."""

    __tablename__ = "prefixes"

    digest: Mapped[str] = mapped_column(primary_key=True)
    messages: Mapped[str]


class RecordingRow(Table):
    """A spoken turn, for users who choose to keep audio."""

    __tablename__ = "recordings"

    conversation: Mapped[str] = mapped_column(
        ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True
    )
    turn: Mapped[int] = mapped_column(primary_key=True)
    wav: Mapped[bytes]
