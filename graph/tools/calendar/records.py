"""Events as a model reads them."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from itertools import combinations

from backends.calendar.events import Occurrence
from backends.calendar.people import Guest
from english.dates.period import Period
from english.words import shortened
from graph.tools.handles import Handles, Kind, Reference
from graph.tools.protocol import Records

NOTES_IN_A_LIST = 200
WHOLE_NOTES = 3000
MAX_DAYS_TOTALLED = 31


def reference_to(event: Occurrence) -> Reference:
    return dict(event.ref)


def event_record(
    event: Occurrence,
    handles: Handles,
    others: Sequence[Occurrence] = (),
    notes_length: int = NOTES_IN_A_LIST,
) -> Records:
    record = {
        "id": handles.name(Kind.EVENT, reference_to(event)),
        "title": event.title,
        **period_record(event.period),
        "location": event.location,
        "guests": [_guest(each) for each in event.guests],
        "organiser": event.organiser and _guest(event.organiser),
        "user_response": event.response,
        "notes": shortened(event.notes, notes_length),
        "repeats": event.is_in_series,
        "clashes_with": clashes_of(event, others),
    }
    return {key: value for key, value in record.items() if value}


def clashes_of(event: Occurrence, others: Sequence[Occurrence]) -> list[str]:
    """Their titles."""
    busy = (each for each in others if each != event and each.makes_busy and event.makes_busy)
    return [each.title for each in busy if each.period.overlaps(event.period)]


def period_record(period: Period) -> Records:
    if not period.all_day:
        return {"start": moment_record(period.start), "end": moment_record(period.end)}
    first, last = period.start, period.end - timedelta(days=1)
    days = dict.fromkeys(f"{each:%a %Y-%m-%d}" for each in (first, last))
    return {"all_day": " to ".join(days)}


def moment_record(moment: datetime) -> str:
    """With its weekday, which a model would otherwise have to work out."""
    return f"{moment:%a %Y-%m-%d %H:%M}"


def busy_hours(events: Sequence[Occurrence], within: Period) -> Records:
    """For each day that has any, and in all. Time that two events share counts once."""
    by_day: dict[str, float] = {}
    reached = within.start
    for period in (each.period for each in events if each.makes_busy):
        start, end = max(period.start, reached), min(period.end, within.end)
        while start < end:
            midnight = datetime.combine(start.date() + timedelta(days=1), time(), start.tzinfo)
            day = f"{start:%a %Y-%m-%d}"
            by_day[day] = by_day.get(day, 0) + (min(end, midnight) - start) / timedelta(hours=1)
            start = midnight
        reached = max(reached, end)
    days = by_day if 1 < len(by_day) <= MAX_DAYS_TOTALLED else {}
    return {day: round(hours, 2) for day, hours in (days | {"total": sum(by_day.values())}).items()}


def clashes_among(events: Sequence[Occurrence]) -> list[str]:
    """In words. Those of two series are given once."""
    clashes = (
        f"{one.title} clashes with {other.title}"
        for one, other in combinations((each for each in events if each.makes_busy), 2)
        if one.period.overlaps(other.period)
    )
    return list(dict.fromkeys(clashes))


def _guest(guest: Guest) -> str:
    who = f"{guest.name} <{guest.address}>" if guest.name else guest.address
    return (
        f"{who}, {guest.response}"
        if guest.response in ("accepted", "declined", "tentative")
        else who
    )
