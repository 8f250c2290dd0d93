"""Events as a screen lists them, and the few words that go with a long list."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import groupby

from backends.calendar.events import Occurrence
from english.dates.wording import say_clock, say_day
from english.words import listed, shortened
from graph.tools.calendar.records import clashes_of
from graph.tools.calendar.wording import guest_names, say_event
from graph.tools.displays import DayOfEvents, Display, EventRow, EventsDisplay, say_where_shown

MAX_EVENTS_SHOWN = 40
# A longer list is summed up, if there is a screen to show it.
SHORT_LIST = 4
MAX_TEXT_LENGTH = 200
_RESPONSES = {"declined": "You declined", "tentative": "You said maybe"}


def events_displays(
    found: Sequence[Occurrence], now: datetime, since: datetime | None = None
) -> list[Display]:
    """An event that began before `since` is listed under that day."""
    shown = found[:MAX_EVENTS_SHOWN]
    by_day = groupby(shown, lambda each: max(each.period.start, since or each.period.start).date())
    days = [
        DayOfEvents(day=say_day(day, now), events=[_row(each, day, found, now) for each in events])
        for day, events in by_day
    ]
    display = EventsDisplay(kind="events", days=days, left_out=len(found) - len(shown))
    return [display] if found else []


def say_briefly(found: Sequence[Occurrence], now: datetime, when: str = "") -> str:
    """Empty for a short list. `when` is such as "on Monday"."""
    if len(found) <= SHORT_LIST:
        return ""
    coming = next((each for each in found if each.period.start >= now), found[0])
    verb = "had" if all(each.period.end < now for each in found) else "have"
    count = f"You {verb} {len(found)} events {when}" if when else f"I found {len(found)} events"
    return (
        f"{count}. The {'first' if coming is found[0] else 'next'} is {say_event(coming, now)}. "
        + say_where_shown(MAX_EVENTS_SHOWN, len(found))
    )


def _row(event: Occurrence, day: date, others: Sequence[Occurrence], now: datetime) -> EventRow:
    guests = guest_names(event)
    details = [
        _later_end(event, day, now),
        shortened(event.location, MAX_TEXT_LENGTH),
        f"With {listed(guests)}" if guests else "",
        _RESPONSES.get(event.response or "", ""),
    ]
    return EventRow(
        time=_time_on(day, event),
        title=shortened(event.title, MAX_TEXT_LENGTH),
        details=list(filter(None, details)),
        clashes_with=[shortened(each, MAX_TEXT_LENGTH) for each in clashes_of(event, others)],
    )


def _time_on(day: date, event: Occurrence) -> str:
    period = event.period
    starts = not period.all_day and period.start.date() == day
    if starts and period.length and period.length < timedelta(days=1):
        return f"{say_clock(period.start)} – {say_clock(period.end)}"  # noqa: RUF001
    if starts:
        return say_clock(period.start)
    ends = not period.all_day and period.end.date() == day
    return f"Until {say_clock(period.end)}" if ends else "All day"


def _later_end(event: Occurrence, day: date, now: datetime) -> str:
    period = event.period
    last_day = (period.end - timedelta(days=period.all_day)).date()
    if last_day <= day or (period.start.date() == day and period.length < timedelta(days=1)):
        return ""
    hour = "" if period.all_day else f" at {say_clock(period.end)}"
    return f"Until {say_day(last_day, now)}{hour}"
