"""The calendar in AURA's own database."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import Any

from dateutil.rrule import rrulestr
from sqlalchemy import func, or_, select

from backends.calendar.events import ZONE_MARGIN, Change, period_of_event, require_unchanged
from backends.calendar.parsing import events_in
from backends.calendar.people import distinct_addresses
from backends.calendar.skipping import Skipped
from backends.errors import ToolError
from db.database import Database
from db.tables.calendar import EventRow
from english.dates.period import local

# A series that is longer than either of these is searched as though it were endless.
MAX_COUNTED_OCCURRENCES = 1000
MAX_COUNTED_YEARS = 100


class LocalCalendar:
    def __init__(self, database: Database, own_addresses: Collection[str] = ()) -> None:
        self._database = database
        self._own_addresses = own_addresses
        self._skipped = Skipped()

    def entries_near(self, start: datetime, end: datetime) -> list[str]:
        query = select(EventRow.icalendar).where(
            # Nearly every event began earlier, so `coalesce` keeps SQLite off that column's index.
            func.coalesce(EventRow.earliest, EventRow.earliest) < end + ZONE_MARGIN,
            or_(EventRow.latest.is_(None), EventRow.latest > start - ZONE_MARGIN),
        )
        with self._database.transaction() as session:
            entries = list(session.scalars(query))
        self._skipped.begin_read()
        # Version 0.1 imported rules that cannot be listed. It checked everything else.
        return [each for each in entries if "RRULE" not in each or self._skipped.admits(each)]

    def skipped(self) -> list[str]:
        return self._skipped.sentences

    def entry(self, uid: str) -> str | None:
        with self._database.transaction() as session:
            return session.scalar(select(EventRow.icalendar).where(EventRow.uid == uid))

    def all_entries(self) -> list[str]:
        with self._database.transaction() as session:
            return list(session.scalars(select(EventRow.icalendar).order_by(EventRow.earliest)))

    def apply(self, changes: list[Change]) -> None:
        with self._database.transaction() as session:
            for change in changes:
                row = session.get(EventRow, change["uid"], with_for_update=True)
                require_unchanged(change, row.icalendar if row else None)
                if change["after"] is None:
                    session.delete(row)
                else:
                    session.merge(row_of(change["after"]))

    def longest_reminder(self) -> timedelta | None:
        return None

    def inviting_addresses(self) -> list[str]:
        return []

    def own_addresses(self) -> list[str]:
        return distinct_addresses(self._own_addresses)

    def calendar_names(self) -> list[str]:
        return []

    def in_calendar(self, entry: str, name: str) -> str:
        raise ToolError(f"There is no calendar called {name}: you have just the one.")

    def check(self) -> str:
        return "Kept on this computer."


def row_of(entry: str) -> EventRow:
    events = events_in(entry)
    ends = [end for event in events if (end := _last_end(event))]
    return EventRow(
        uid=str(events[0]["UID"]),
        icalendar=entry,
        earliest=min(period_of_event(event, UTC).start for event in events),
        latest=max(ends) if len(ends) == len(events) else None,
    )


def _last_end(event: Any) -> datetime | None:
    """When the event's last occurrence ends at the latest, or None if that is not known."""
    slot, moved = period_of_event(event, UTC), event.get("RECURRENCE-ID")
    if "RDATE" in event or (moved and "RANGE" in moved.params):
        return None
    try:
        starts = [_last_start(rule, event.start) + ZONE_MARGIN for rule in event.rrules]
        return max([slot.end, *(start + slot.length for start in starts)])
    except (ValueError, OverflowError):
        return None


def _last_start(rule: Any, first: datetime) -> datetime:
    """To within a zone's offset. Raises `ValueError` for a rule with no end worth finding."""
    if "UNTIL" in rule:
        return local(rule["UNTIL"][0], UTC) + ZONE_MARGIN
    if "COUNT" not in rule or not 0 < rule["COUNT"][0] <= MAX_COUNTED_OCCURRENCES:
        raise ValueError("The series is endless.")
    on_its_clock = local(first, getattr(first, "tzinfo", None)).replace(tzinfo=UTC)
    last = on_its_clock
    for last in rrulestr(rule.to_ical().decode(), dtstart=on_its_clock):
        if last.year > first.year + MAX_COUNTED_YEARS:
            raise ValueError("The series is as good as endless.")
    return last
