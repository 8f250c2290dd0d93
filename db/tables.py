"""AURA's tables. Every change here needs a migration in `db/migrations/versions`."""

from datetime import UTC, datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, DateTime, Dialect, ForeignKey, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class UtcDateTime(TypeDecorator[datetime]):
    """An aware datetime, stored as UTC because SQLite drops offsets."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class TextWithoutNul(TypeDecorator[str]):
    """PostgreSQL refuses that character, which a mail or an imported file can hold."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", "")


class Table(DeclarativeBase):
    type_annotation_map: ClassVar = {
        str: TextWithoutNul,
        datetime: UtcDateTime,
        dict[str, Any]: JSON,
        list[str]: JSON,
    }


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


class LedgerRow(Table):
    """One approved write. `outcome` is null from just before it runs until it has ended."""

    __tablename__ = "ledger"

    id: Mapped[int] = mapped_column(primary_key=True)
    draft: Mapped[str] = mapped_column(unique=True)
    tool: Mapped[str]
    started: Mapped[datetime]
    outcome: Mapped[str | None]
    receipt: Mapped[str | None]


class EventRow(Table):
    """An event or a whole series, as iCalendar text, with rough bounds to search by."""

    __tablename__ = "events"

    uid: Mapped[str] = mapped_column(primary_key=True)
    icalendar: Mapped[str]
    earliest: Mapped[datetime] = mapped_column(index=True)
    latest: Mapped[datetime | None] = mapped_column(index=True)  # Null if endless or unknown.


class CalendarChangeRow(Table):
    """A change that AURA made to the calendar and can still undo."""

    __tablename__ = "calendar_changes"

    id: Mapped[int] = mapped_column(primary_key=True)
    change: Mapped[dict[str, Any]]


class ContactRow(Table):
    """A contact as vCard text, with the fields that look-ups need beside it."""

    __tablename__ = "contacts"

    uid: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    nicknames: Mapped[list[str]]
    addresses: Mapped[list[str]]
    phones: Mapped[list[str]]
    vcard: Mapped[str]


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
