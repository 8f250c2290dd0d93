"""Find an event again that an earlier result has mentioned."""

from datetime import datetime, timedelta

from backends.calendar.events import CalendarStore, Occurrence, occurrences_of
from english.dates.period import Period
from english.dates.values import HORIZON
from graph.tools.handles import Reference


def event_at(reference: Reference, calendar: CalendarStore, now: datetime) -> Occurrence | None:
    start = datetime.fromisoformat(reference["start"]).astimezone(now.tzinfo)
    entry = calendar.entry(reference["uid"])
    around = (
        Period(start - HORIZON, start + HORIZON)
        if entry and "RRULE" not in entry
        else Period(start, start + timedelta(minutes=1))
    )
    for event in occurrences_of(entry, around, calendar.own_addresses()) if entry else []:
        # A single event is still the same one after a move.
        if event.period.start == start or not event.is_in_series:
            return event
    return None
