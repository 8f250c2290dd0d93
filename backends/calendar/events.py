"""Events as the tools see them, and what they need from a calendar back end."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from typing import Any, Protocol, TypedDict

import recurring_ical_events

from backends.calendar.parsing import parse, unfolded
from backends.calendar.people import Guest, Response, guests_of, organiser_of, own_response
from backends.errors import ToolError
from english.dates.period import Period, local

# All-day and floating events have no zone, so a search by time allows for any.
ZONE_MARGIN = timedelta(days=1)
CHANGED_MEANWHILE = "That event has changed in the meantime, so I left it alone."
UNTITLED = "Untitled event"

_SEARCHED_LINE = re.compile(
    r'(?i)\n(SUMMARY|LOCATION|DESCRIPTION|ATTENDEE|ORGANIZER)((?:[^:"\n]|"[^"]*")*):(?:mailto:)?(.*)'
)
_NAME_OR_ADDRESS = re.compile(r'(?i);(?:CN|EMAIL)=("[^"]*"|[^;]*)')
_ESCAPE = re.compile(r"\\(?:[nN]|(.))")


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

    def skipped(self) -> list[str]:
        """A sentence for each entry that this thread's latest `entries_near` had to leave out."""

    def entry(self, uid: str) -> str | None: ...

    def all_entries(self) -> list[str]:
        """Each of them whole, for an export."""

    def apply(self, changes: list[Change]) -> None:
        """Make all of the changes, or raise `ToolError` if an entry is no longer as `before`."""

    def longest_reminder(self) -> timedelta | None:
        """How far ahead of its event a reminder may be, if the calendar has a limit."""

    def inviting_addresses(self) -> list[str]:
        """The user's addresses, if the calendar mails guests on their behalf. Otherwise none."""

    def own_addresses(self) -> list[str]:
        """Those that the store was given, and those by which its server knows the user."""

    def calendar_names(self) -> list[str]:
        """The calendars that can be written to, the default first. The local one has no name."""

    def in_calendar(self, entry: str, name: str) -> str:
        """A new entry, marked for one of `calendar_names`. Any other name raises `ToolError`."""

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
    notes: str = ""
    guests: tuple[Guest, ...] = ()
    """Everyone on it but the user."""
    organiser: Guest | None = None
    """None if it is the user's own event."""
    response: Response | None = None
    """The user's own answer, or None if they are no invitee."""

    @property
    def makes_busy(self) -> bool:
        takes_time = bool(self.period.length) and not self.period.all_day
        return takes_time and not (self.is_marked_free or self.response == "declined")

    @property
    def is_invitation(self) -> bool:
        """Whether it is sure to be someone else's. An organiser alone may be the user's alias."""
        return bool(self.organiser and self.response)

    @property
    def ref(self) -> EventRef:
        return {"uid": self.uid, "start": self.period.start.isoformat()}


def occurrences(
    store: CalendarStore,
    window: Period,
    may_be_meant: Callable[[str], bool] | None = None,
    *,
    with_declined: bool = False,
) -> list[Occurrence]:
    """Everything in the window, in order, in the window's time zone.

    Parsing a year of entries takes seconds, so a search rules most of them out first, by
    `may_be_meant` of the text of their titles, places, notes and people.
    """
    entries = store.entries_near(window.start, window.end)
    if may_be_meant:
        entries = [entry for entry in entries if may_be_meant(_searched_text(entry))]
    own_addresses = store.own_addresses()
    found = [
        occurrence
        for entry in entries
        for occurrence in occurrences_of(entry, window, own_addresses)
        if with_declined or occurrence.response != "declined"
    ]
    return sorted(found, key=lambda each: (each.period.start, not each.period.all_day, each.title))


def occurrences_of(
    entry: str, window: Period, own_addresses: Collection[str] = ()
) -> list[Occurrence]:
    """Those in the window, declined or not."""
    calendar = parse(entry)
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
            notes=str(event.get("DESCRIPTION", "")).strip(),
            guests=guests_of(event, own_addresses),
            organiser=organiser_of(event, own_addresses),
            response=own_response(event, own_addresses),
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


def _searched_text(entry: str) -> str:
    lines = _SEARCHED_LINE.findall(unfolded(entry))
    has_title = any(name.upper() == "SUMMARY" and value.strip() for name, _, value in lines)
    texts = [] if has_title else [UNTITLED]
    for _, parameters, value in lines:
        texts += [each.strip('"') for each in _NAME_OR_ADDRESS.findall(parameters)]
        texts.append(_ESCAPE.sub(lambda escape: escape[1] or " ", value))
    return " ".join(" ".join(texts).split())
