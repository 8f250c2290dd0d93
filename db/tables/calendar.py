"""The local calendar, and the changes that can be undone."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from db.tables.base import Table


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
