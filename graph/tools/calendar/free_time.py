"""The tool that finds free time."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import groupby
from typing import Annotated

from backends.calendar.events import CalendarStore, occurrences
from backends.stores import Stores
from english.dates.parse import When
from english.dates.period import Period
from english.dates.values import length_in, parts_of, period_in
from english.dates.wording import USUAL_LENGTH, say_day, say_hours
from english.words import listed
from graph.tools.arguments import about
from graph.tools.calendar.records import event_record, period_record
from graph.tools.context import Situation
from graph.tools.generic import with_warnings
from graph.tools.protocol import ReadTool, Records, Result

MAX_GAPS = 20
WORKING_HOURS = (time(9), time(18))
LATEST_FREE_TIME = time(22)
SHORTEST_GAP = timedelta(minutes=30)


class CalendarFree(ReadTool):
    """Find free time, or check one time. It looks from 9 to 6, unless other hours are named."""

    name = "calendar_free"
    carries_outside_text = True

    def __init__(self, stores: Stores) -> None:
        self._calendar = stores.calendar

    def run(
        self,
        situation: Situation,
        when: Annotated[
            str, about("Days, hours, one moment, or: from Monday on. By default today")
        ] = "",
        duration: Annotated[str, about("The least that a gap must last")] = "",
    ) -> Result:
        now, value = situation.now, when.strip() or "today"
        within, stated = period_in(value, now), parts_of(value, now)
        length = length_in(duration, now, "duration") if duration else None
        if within.length <= timedelta(minutes=1):
            result = self._at(
                Period(within.start, within.start + (length or USUAL_LENGTH)), situation
            )
        elif stated.start and stated.length and within.length < timedelta(days=1):
            result = self._at(within, situation)
        else:
            # In "the next three hours", the length is that of the search and not of a gap.
            least = length or (stated.length if stated.days and not stated.start else None)
            result = _listing(
                gaps_within(self._calendar, within, replace(stated, length=least), now), now
            )
        return with_warnings(result, self._calendar.skipped())

    def _at(self, period: Period, situation: Situation) -> Result:
        taken = [each for each in occurrences(self._calendar, period) if each.makes_busy]
        moment = f"on {say_day(period.start.date(), situation.now)} {say_hours(period)}"
        events = listed([f"{each.title} {say_hours(each.period)}" for each in taken])
        records = period_record(period) | {
            "is_free": not taken,
            "events": [event_record(each, situation.handles) for each in taken],
        }
        text = (
            f"You are not free {moment}: you have {events}." if taken else f"You are free {moment}."
        )
        return Result(text, records=records)


def gaps_within(store: CalendarStore, within: Period, when: When, now: datetime) -> list[Period]:
    """The coming stretches that are not busy, within the hours asked about or the working day."""
    opens, closes = _hours_to_search(when, within)
    next_quarter = now + (now.replace(minute=0, second=0, microsecond=0) - now) % timedelta(
        minutes=15
    )
    busy = [event.period for event in occurrences(store, within) if event.makes_busy]

    gaps = []
    day = within.start.date()
    while (start := datetime.combine(day, opens, now.tzinfo)) < within.end:
        end = datetime.combine(day + timedelta(days=closes <= opens), closes, now.tzinfo)
        start, end = max(start, next_quarter, within.start), min(end, within.end)
        for period in [*(each for each in busy if each.start < end), Period(end, end)]:
            gaps.append(Period(start, period.start))
            start = max(start, period.end)
        day += timedelta(days=1)
    return [gap for gap in gaps if gap.length >= (when.length or SHORTEST_GAP)]


def _hours_to_search(when: When, within: Period) -> tuple[time, time]:
    """A part of the day is cut to the usual hours, unless it lies wholly outside them."""
    if not (when.end or when.part_of_day):
        return WORKING_HOURS
    asked = within.start.time(), within.end.time()
    opens, closes = max(asked[0], WORKING_HOURS[0]), min(asked[1], LATEST_FREE_TIME)
    return asked if when.end or opens >= closes else (opens, closes)


def _listing(gaps: list[Period], now: datetime) -> Result:
    records: Records = {"free": [period_record(gap) for gap in gaps[:MAX_GAPS]]}
    if len(gaps) > MAX_GAPS:
        records["cut_short"] = f"Only the first {MAX_GAPS} of {len(gaps)} gaps are shown."
    free = "; ".join(
        f"on {say_day(day, now)} {listed([say_hours(gap) for gap in gaps_that_day])}"
        for day, gaps_that_day in groupby(gaps[:MAX_GAPS], lambda gap: gap.start.date())
    )
    return Result(
        f"You are free {free}." if gaps else "You have no free time then.", records=records
    )
