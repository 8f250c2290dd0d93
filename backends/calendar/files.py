"""iCalendar files: split one into entries, or join entries into one."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any

import x_wr_timezone

from backends.calendar.entries import empty_calendar
from backends.calendar.parsing import fault_of, parse, unfolded
from backends.decoding import text_of

# Some programs fold a line after so many bytes, even between the bytes of one letter.
_FOLD_INSIDE_A_LETTER = re.compile(rb"(?<=[\x80-\xff])(?:\r*\n|\r)[ \t](?=[\x80-\xbf])")
_OPENING = re.compile(r"(?im)^[ \t]*BEGIN:VCALENDAR([ \t]*)$")
_CALENDAR = re.compile(r"(?ims)^BEGIN:VCALENDAR$.*?^END:VCALENDAR$")
# Exchange can close the quote around a zone's name after the time instead of before it.
_MISPLACED_QUOTE = re.compile(r'(?m)^([A-Z-]+;TZID="[^"\n]*)(:\d{8}T\d{6})"$')


def calendars_in(data: bytes) -> list[Any]:
    """Those in the bytes of an .ics file. Raises `ValueError` if it has none, or is cut short."""
    text = tidied(text_of(_FOLD_INSIDE_A_LETTER.sub(b"", data)))
    if "BEGIN:VCALENDAR" not in text.upper():
        raise ValueError("it holds no calendar")
    calendars = _CALENDAR.findall(text)
    if len(calendars) < len(_OPENING.findall(text)) or not calendars:
        raise ValueError("it is cut short")
    return list(map(parse, calendars))


def read_entries(calendars: list[Any]) -> list[str]:
    """One entry for each event's UID. Raises `ValueError` if an event's time cannot be read."""
    entries = []
    for calendar in calendars:
        for event in calendar.walk("VEVENT"):
            if fault := _fault_in_a_file(event):
                raise ValueError(f"the event {str(event.get('SUMMARY', ''))!r} {fault}")
        # Google names the zone once, in X-WR-TIMEZONE, which an entry on its own would lose.
        zoned = x_wr_timezone.to_standard(calendar)
        zones = zoned.timezones  # Each use of this property walks the whole calendar.
        entries += [entry_with(events, zones) for events in _by_uid(zoned)]
    return entries


def tidied(text: str) -> str:
    """Unfolded, and without what editors and other systems do to a file."""
    # An iPhone's export can end its lines with CR CR LF, which is one line break and not two.
    text = re.sub(r"\r+\n|\r", "\n", text).replace("\ufeff", "").lstrip()
    # A space before a fold belongs to the text, unless every line was given one.
    if (opening := _OPENING.search(text)) and opening[1]:
        text = text.replace(f"{opening[1]}\n", "\n")
    text = "\n".join(line.rstrip(" \t") for line in unfolded(text).split("\n"))
    return _MISPLACED_QUOTE.sub(r'\1"\2', unicodedata.normalize("NFC", text))


def uid_by_content(event: Any) -> str:
    """For an event that has no UID of its own."""
    identity = f"{event.get('SUMMARY')}\n{event.get('LOCATION')}\n{event['DTSTART'].dt}"
    return hashlib.sha256(identity.encode()).hexdigest()[:32]


def write_calendar(entries: Iterable[str]) -> str:
    calendars = [parse(entry) for entry in entries]
    events = [event for calendar in calendars for event in calendar.walk("VEVENT")]
    return entry_with(events, [zone for each in calendars for zone in each.walk("VTIMEZONE")])


def entry_with(events: list[Any], zones: list[Any]) -> str:
    """A calendar of the events, with those of the zones that they use."""
    calendar = empty_calendar()
    calendar.subcomponents = list(events)
    used = calendar.get_used_tzids()
    by_name = {str(zone["TZID"]): zone for zone in zones if zone["TZID"] in used}
    calendar.subcomponents = [*by_name.values(), *events]
    return str(calendar.to_ical().decode())


def _fault_in_a_file(event: Any) -> str | None:
    """A file can be corrected, so less is let through than from a server."""
    if fault := fault_of(event):
        return fault
    if any(field is None for field, _ in event.errors):
        return "has an unreadable line"
    start = event["DTSTART"]
    if isinstance(start.dt, datetime) and "TZID" in start.params and not start.dt.tzinfo:
        return f"is in the unknown time zone {start.params['TZID']!r}"
    return None


def _by_uid(calendar: Any) -> Iterable[list[Any]]:
    series: dict[str, list[Any]] = defaultdict(list)
    for event in calendar.walk("VEVENT"):
        uid = str(event.get("UID", ""))
        # Some generators give no UID, or give every event the same one.
        if not uid or any(_is_another_event(event, other) for other in series[uid]):
            event["UID"] = uid = uid_by_content(event)
        series[uid].append(event)
    return series.values()


def _is_another_event(event: Any, other: Any) -> bool:
    is_revision = event.sequence != other.sequence
    is_exception = "RECURRENCE-ID" in event or "RECURRENCE-ID" in other
    return not (is_revision or is_exception or event == other)
