"""Timers and alarms that are set, and what has rung."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Table


class TimerColumns:
    """Both tables have these, so that the same words find one that is set and one that rings."""

    kind: Mapped[str]
    name: Mapped[str]
    due: Mapped[datetime] = mapped_column(index=True)
    seconds: Mapped[int | None]
    """The length that a timer was set for."""
    minute_of_day: Mapped[int | None]
    """An alarm's time on the user's clock."""
    series: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))


class TimerRow(TimerColumns, Table):
    """A timer or an alarm that is still to ring."""

    __tablename__ = "timers"

    id: Mapped[str] = mapped_column(primary_key=True)


class RingRow(TimerColumns, Table):
    """One firing of a timer, an alarm or a reminder. Whoever adds the row has fired it."""

    __tablename__ = "rings"

    key: Mapped[str] = mapped_column(primary_key=True)
    id: Mapped[str]
    is_missed: Mapped[bool]
    is_told: Mapped[bool]
    """Whether a tab or a terminal has announced it."""
    stopped: Mapped[datetime | None] = mapped_column(index=True)
    problem: Mapped[str | None]
    """Why it did not reach the phone."""


class ReminderMarkRow(Table):
    """Its one row says up to when the calendar's reminders have been fired."""

    __tablename__ = "reminder_mark"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    until: Mapped[datetime]
