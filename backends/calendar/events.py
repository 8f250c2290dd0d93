"""Events as the tools see them, and what they need from a calendar back end."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from typing import Any, Protocol, TypedDict

import icalendar
import recurring_ical_events

from backends.errors import ToolError
from english.dates.period import Period, local

# All-day and floating events have no zone, so a search by time allows for any.
ZONE_MARGIN = timedelta(days=1)
CHANGED_MEANWHILE = "That event has changed in the meantime, so I left it alone."
UNTITLED = "Untitled event"

_FOLD = re.compile(r"\r?\n[ \t]")
_TITLE_OR_PLACE = re.compile(r'(?i)\n(?:SUMMARY|LOCATION)(?:[^:"\n]|"[^"]*")*:(.*)')


class EventRef(TypedDict):
    uid: str
    start: str  # ISO 8601.


class Change(TypedDict):
    """One event or series as iCalendar text, before and after. None is its absence."""

    uid: str
    before: str | None
    after: str | None


class CalendarStore(Protocol):
    """Each entry is one iCalendar object: an event, or a series with its exceptions."""

    def entries_near(self, start: datetime, end: datetime) -> list[str]:
        """At least every occurrence in this range. A series may be cut down to those."""

    def entry(self, uid: str) -> str | None: ...

    def apply(self, changes: list[Change]) -> None:
        """Make all of the changes, or raise `ToolError` if an entry is no longer as `before`."""

    def inviting_addresses(self) -> list[str]:
        """The user's addresses, if the calendar mails guests on their behalf. Otherwise none."""

    def check(self) -> str:
        """Connect, changing nothing, and describe the calendar in a sentence or two."""


def require_unchanged(change: Change, stored: str | None) -> None:
    has_vanished = change["before"] is None and change["after"] is None
    if has_vanished or stored != change["before"]:
        raise ToolError(CHANGED_MEANWHILE)


@dataclass(frozen=True)
class Occurrence:
    uid: str
    title: str
    period: Period
    location: str
    is_in_series: bool
    recurrence_id: date | datetime
    """Its original start, which names it within a series even after a move."""
    is_marked_free: bool

    @property
    def makes_busy(self) -> bool:
        return not (self.period.all_day or self.is_marked_free)

    @property
    def ref(self) -> EventRef:
        return {"uid": self.uid, "start": self.period.start.isoformat()}


def occurrences(
    store: CalendarStore, window: Period, may_be_meant: Callable[[str], bool] | None = None
) -> list[Occurrence]:
    """Everything in the window, in order, in the window's time zone.

    Parsing a year of entries takes seconds, so a search rules most of them out first, by
    `may_be_meant` of their titles and places.
    """
    entries = store.entries_near(window.start, window.end)
    if may_be_meant:
        entries = [entry for entry in entries if may_be_meant(_titles_and_places(entry))]
    found = [occurrence for entry in entries for occurrence in occurrences_of(entry, window)]
    return sorted(found, key=lambda each: (each.period.start, not each.period.all_day, each.title))


def occurrences_of(entry: str, window: Period) -> list[Occurrence]:
    calendar = icalendar.Calendar.from_ical(entry)
    events = recurring_ical_events.of(calendar, skip_bad_series=True)
    return [
        Occurrence(
            uid=str(event["UID"]),
            title=" ".join(str(event.get("SUMMARY", "")).split()) or UNTITLED,
            period=period_of_event(event, window.start.tzinfo),
            location=" ".join(str(event.get("LOCATION", "")).split()),
            is_in_series=is_series(calendar),
            recurrence_id=event.get("RECURRENCE-ID", event["DTSTART"]).dt,
            is_marked_free=str(event.get("TRANSP")).upper() == "TRANSPARENT",
        )
        for event in events.between(window.start, window.end)
        if event.get("STATUS") != "CANCELLED"
    ]


def is_series(calendar: Any) -> bool:
    marks = ("RRULE", "RDATE", "RECURRENCE-ID")
    return any(mark in event for event in calendar.walk("VEVENT") for mark in marks)


def period_of_event(event: Any, zone: tzinfo | None) -> Period:
    start, end = local(event.start, zone), local(event.end, zone)
    return Period(start, end, all_day=not isinstance(event.start, datetime))


def _titles_and_places(entry: str) -> str:
    escaped = " ".join(_TITLE_OR_PLACE.findall(_FOLD.sub("", entry)))
    return escaped.replace("\\n", " ").replace("\\N", " ").strip() or UNTITLED
