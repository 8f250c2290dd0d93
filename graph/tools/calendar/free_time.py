"""The tool that finds free time."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import groupby
from typing import Annotated

from backends.calendar.events import CalendarStore, occurrences
from backends.stores import Stores
from english.dates.parse import PARTS_OF_DAY, When
from english.dates.period import Period, period_to_json
from english.dates.values import length_in, parts_of, period_in
from english.dates.wording import (
    USUAL_LENGTH,
    say_clock,
    say_day,
    say_days,
    say_hours,
    say_length,
    say_window,
)
from english.words import listed
from graph.tools.arguments import about
from graph.tools.calendar.records import event_record, period_record
from graph.tools.context import Situation
from graph.tools.generic import with_warnings
from graph.tools.handles import Kind
from graph.tools.protocol import ReadTool, Records, Result, slots_of

MAX_GAPS = 20
MAX_GAPS_SPOKEN = 6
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
            stated = replace(stated, length=least)
            if within.end <= now + timedelta(days=1) and now.time() >= WORKING_HOURS[1]:
                stated = stated.completed_by(When(part_of_day=PARTS_OF_DAY["evening"]))
            gaps = gaps_within(self._calendar, within, stated, now)
            _mention(gaps[:MAX_GAPS], least, situation)
            result = _listing(gaps, within, least, now)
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
        _mention([] if taken else [period], period.length, situation)
        day, hour = say_day(period.start.date(), situation.now), say_clock(period.start)
        slots = slots_of("calendar", date=day, time=hour, duration=say_length(period.length))
        return Result(text, records=records, is_empty=bool(taken), slots=slots)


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
    if when.part_of_day and not when.end:
        asked = when.part_of_day.opens, when.part_of_day.closes
    elif when.end:
        asked = within.start.time(), within.end.time()
    else:
        return WORKING_HOURS
    opens, closes = max(asked[0], WORKING_HOURS[0]), min(asked[1], LATEST_FREE_TIME)
    return asked if when.end or opens >= closes else (opens, closes)


def _mention(gaps: list[Period], sought: timedelta | None, situation: Situation) -> None:
    """For "the first gap" to mean."""
    minutes = sought // timedelta(minutes=1) if sought else 0
    found = [{"period": period_to_json(each), "minutes": minutes} for each in gaps]
    situation.handles.mention(Kind.GAP, found)


def _listing(gaps: list[Period], within: Period, least: timedelta | None, now: datetime) -> Result:
    records: Records = {"free": [period_record(gap) for gap in gaps[:MAX_GAPS]]}
    if len(gaps) > MAX_GAPS:
        records["cut_short"] = f"Only the first {MAX_GAPS} of {len(gaps)} gaps are shown."
    free = "; ".join(
        f"on {say_day(day, now)} {listed([say_hours(gap) for gap in gaps_that_day])}"
        for day, gaps_that_day in groupby(gaps[:MAX_GAPS_SPOKEN], lambda gap: gap.start.date())
    )
    more = " There is more free time after that." if len(gaps) > MAX_GAPS_SPOKEN else ""
    length = say_length(least) if least else ""
    none = f"You have no {f'gap of {length}' if least else 'free time'} {say_window(within, now)}."
    return Result(
        f"You are free {free}.{more}" if gaps else none,
        records=records,
        is_empty=not gaps,
        slots=slots_of("calendar", date=say_days(within, now).removeprefix("on "), duration=length),
    )
