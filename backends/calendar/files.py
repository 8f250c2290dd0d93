"""iCalendar files: split one into entries, or join entries into one."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any

import icalendar
import x_wr_timezone

from backends.calendar.entries import empty_calendar

_TIMING = ("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID")
# Exchange can close the quote around a zone's name after the time instead of before it.
_MISPLACED_QUOTE = re.compile(r'(?m)^([A-Z-]+;TZID="[^":\n]*)(:\d{8}T\d{6})"$')


def read_entries(text: str, skipped: list[str]) -> list[str]:
    """One entry for each UID, with a note in `skipped` of whatever is left out.

    Raises `ValueError` if the text is not a calendar, or if an event's time cannot be read.
    """
    if "BEGIN:VCALENDAR" not in text.upper():
        raise ValueError("it holds no calendar")
    repaired = _MISPLACED_QUOTE.sub(r'\1"\2', text)
    calendars = icalendar.Calendar.from_ical(repaired.encode(), multiple=True)
    if len(calendars) < len(re.findall("(?im)^BEGIN:VCALENDAR", text)) or not calendars:
        raise ValueError("it is cut short")
    entries = []
    for calendar in calendars:
        for event in calendar.walk("VEVENT"):
            _check_timing(event)
            if "DTEND" in event:
                event.pop("DURATION", None)  # Thunderbird adds one of zero to a moved occurrence.
        if tasks := calendar.walk("VTODO"):
            skipped.append(f"to-do items ({len(tasks)}), which are not events")
        # Google names the zone once, in X-WR-TIMEZONE, which an entry on its own would lose.
        zoned = x_wr_timezone.to_standard(calendar)
        zones = zoned.timezones  # Each use of this property walks the whole calendar.
        entries += [_with_zones(events, zones) for events in _by_uid(zoned)]
    return entries


def uid_of(entry: str) -> str:
    return str(icalendar.Calendar.from_ical(entry).walk("VEVENT")[0]["UID"])


def applied_to(stored: str, entry: str) -> str:
    """An entry replaces the stored one, unless it only changes some occurrences of that series."""
    old, new = (icalendar.Calendar.from_ical(text) for text in (stored, entry))
    changed = {_occurrence(event) for event in new.walk("VEVENT")}
    if None in changed:
        return entry
    kept = [event for event in old.walk("VEVENT") if _occurrence(event) not in changed]
    zones = [*old.walk("VTIMEZONE"), *new.walk("VTIMEZONE")]
    return _with_zones([*kept, *new.walk("VEVENT")], zones)


def write_calendar(entries: Iterable[str]) -> str:
    calendars = [icalendar.Calendar.from_ical(entry) for entry in entries]
    events = [event for calendar in calendars for event in calendar.walk("VEVENT")]
    return _with_zones(events, [zone for each in calendars for zone in each.walk("VTIMEZONE")])


def _check_timing(event: Any) -> None:
    """The library reads past such faults, and the event would be misplaced or never shown."""
    name = f"the event {str(event.get('SUMMARY', ''))!r}"
    if "DTSTART" not in event:
        raise ValueError(f"{name} has no start")
    for field, _ in event.errors:
        if field in _TIMING or field is None:
            raise ValueError(f"{name} has an unreadable {field or 'line'}")
    if any(rule.get("FREQ") in (["SECONDLY"], ["MINUTELY"]) for rule in event.rrules):
        raise ValueError(f"{name} repeats by the second or minute, which is too often to list")
    start = event["DTSTART"]
    if isinstance(start, list):
        raise ValueError(f"{name} has several starts")
    if isinstance(start.dt, datetime) and "TZID" in start.params and not start.dt.tzinfo:
        raise ValueError(f"{name} is in the unknown time zone {start.params['TZID']!r}")


def _by_uid(calendar: Any) -> Iterable[list[Any]]:
    series: dict[str, list[Any]] = defaultdict(list)
    for event in calendar.walk("VEVENT"):
        uid = str(event.get("UID", ""))
        # Some generators give no UID, or give every event the same one.
        if not uid or any(_is_another_event(event, other) for other in series[uid]):
            identity = f"{event.get('SUMMARY')}\n{event.get('LOCATION')}\n{event['DTSTART'].dt}"
            event["UID"] = uid = hashlib.sha256(identity.encode()).hexdigest()[:32]
        series[uid].append(event)
    return series.values()


def _is_another_event(event: Any, other: Any) -> bool:
    is_revision = event.sequence != other.sequence
    is_exception = _occurrence(event) or _occurrence(other)
    return not (is_revision or is_exception or event == other)


def _occurrence(event: Any) -> Any:
    return event["RECURRENCE-ID"].dt if "RECURRENCE-ID" in event else None


def _with_zones(events: list[Any], zones: list[Any]) -> str:
    calendar = empty_calendar()
    calendar.subcomponents = list(events)
    used = calendar.get_used_tzids()
    by_name = {str(zone["TZID"]): zone for zone in zones if zone["TZID"] in used}
    calendar.subcomponents = [*by_name.values(), *events]
    return str(calendar.to_ical().decode())
