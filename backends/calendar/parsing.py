"""Parse an entry, and say what is wrong with one that cannot be listed."""

import re
from datetime import UTC, timedelta
from typing import Any

import icalendar
import recurring_ical_events

from backends.calendar.repeats import fault_of_rule
from backends.calendar.zones import with_distinct_zones
from english.dates.period import local

# The parsers meet malformed text with any of these.
PARSING_ERRORS = (ValueError, TypeError, LookupError, AttributeError, OverflowError)

_FOLD = re.compile(r"\r?\n[ \t]")
_TIMING = ("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID")
# A search looks back by an event's length, and must not reach the year 0.
_LONGEST_EVENT = timedelta(days=365 * 1000)


def unfolded(text: str) -> str:
    return _FOLD.sub("", text).replace("\r\n", "\n")


def parse(entry: str) -> Any:
    """The calendar in the text, with what other programs commonly get wrong put right."""
    calendar = icalendar.Calendar.from_ical(with_distinct_zones(unfolded(entry)).encode())
    for event in calendar.walk("VEVENT"):
        if "DTEND" in event:
            event.pop("DURATION", None)  # Zimbra and Thunderbird write both.
    return calendar


def events_in(entry: str | None) -> list[Any]:
    return parse(entry).walk("VEVENT") if entry else []


def by_occurrence(events: list[Any]) -> dict[Any, Any]:
    """The events of one entry by their original starts, with the series itself under None."""
    return {e["RECURRENCE-ID"].dt if "RECURRENCE-ID" in e else None: e for e in events}


def fault_of(event: Any) -> str | None:
    """What would misplace the event, hide it or stall a listing: "has no start"."""
    if "DTSTART" not in event:
        return "has no start"
    if isinstance(event["DTSTART"], list):
        return "has several starts"
    for field, _ in event.errors:  # The library reads past these.
        if field in _TIMING:
            return f"has an unreadable {field}"
    try:
        if abs(local(event.end, UTC) - local(event.start, UTC)) > _LONGEST_EVENT:
            return "lasts for more than a thousand years"
        for rule in event.rrules:
            if fault := fault_of_rule(rule, event.start):
                return fault
        alone = icalendar.Calendar()
        alone.add_component(event)
        recurring_ical_events.of(alone)
    except PARSING_ERRORS:
        return "has a time or a repeat that cannot be read"
    return None
