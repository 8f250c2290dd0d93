"""The calendar tools that only look."""

import re
from datetime import datetime, time, timedelta
from itertools import groupby

from backends.calendar.events import CalendarStore, Occurrence, occurrences
from english.dates import When
from english.dates.period import Period, whole_days
from english.dates.timing import place, window
from english.dates.wording import say_clock, say_day, say_days, say_hours
from english.words import as_sentence, listed, mentions, vocabulary
from graph.reasoners.rules.tools.calendar.finding import (
    SEARCH_HORIZON,
    Query,
    from_today,
    matching,
    next_event,
    search,
)
from graph.reasoners.rules.tools.calendar.stated import stated_time
from graph.reasoners.rules.tools.calendar.targets import resolve
from graph.tools.calendar.free_time import gaps_within
from graph.tools.calendar.wording import say_event, say_in_day
from graph.tools.context import Focus, ToolContext
from graph.tools.generic import with_warnings
from graph.tools.protocol import Example, ReadTool, Result

MAX_EVENTS_READ = 12
MAX_MATCHES_READ = 3
MAX_GAPS_READ = 6
COMING_DAYS = timedelta(days=7)
_ASKS_WHEN = re.compile(r"(?i)^(?:when|(?:what|which) (?:time|day|date))(?:['’]s| is| does)\b")
_PUBLIC_NAME = re.compile(r"\bthe (?:next )?[A-Z]")


class CalendarList(ReadTool):
    """Look in the user's calendar."""

    name = "calendar_list"
    corrected_by = "calendar_edit"
    examples = (Example("Anything planned for the weekend?", {"about": "the weekend"}),)

    def __init__(self, store: CalendarStore) -> None:
        self._store = store

    def run(self, context: ToolContext, about: str) -> Result:
        return with_warnings(self._answer(context, about), self._store.skipped())

    def _answer(self, context: ToolContext, about: str) -> Result:
        now = context.now
        query = Query.of(about if context.is_grounded(about) else "", now)
        query = Query(query.words, stated_time(context, about, " ".join(query.words)))
        within = window(query.when, now)
        if query.names_a_title:
            return self._look_up(about, query, now)

        ref = context.focus.get("event")
        refers_back = not query.when and mentions(context.request, vocabulary("it that"))
        if refers_back and ref and (event := resolve(self._store, ref, now)):
            return _matches([event], now)
        asks_for_next = not within and mentions(context.request, vocabulary("next"))
        if asks_for_next and (coming := next_event(self._store, now)):
            return _matches([coming], now)
        return self._agenda(within or Period(now, now + COMING_DAYS), now)

    def holds_answer(self, context: ToolContext) -> bool | None:
        query = Query.of(context.request, context.now)
        if not (query.names_a_title and _ASKS_WHEN.search(context.request)):
            return None
        if matching(self._store, query, from_today(context.now)):
            return True
        return False if _PUBLIC_NAME.search(context.request) else None

    def _look_up(self, about: str, query: Query, now: datetime) -> Result:
        found = search(self._store, about, query, now)
        if found:
            return _matches(found, now)
        within = window(query.when, now)
        where = f" {say_days(within, now)}" if within else ""
        missing = f"I can't find {' '.join(query.words)} in your calendar{where}."
        untimed = Query(query.words, When())
        coming = search(self._store, about, untimed, now)[:1] if query.when else []
        elsewhere = coming or matching(self._store, untimed, Period(now - SEARCH_HORIZON, now))[-1:]
        if elsewhere:
            match = _matches(elsewhere, now)
            return Result(f"{missing} {match.text}" if within else match.text, focus=match.focus)
        if within:
            agenda = self._agenda(within, now)
            return Result(f"{missing} {agenda.text}", focus=agenda.focus)
        return Result(missing, focus={"event": None, "events": [], "topic": ""})

    def _agenda(self, within: Period, now: datetime) -> Result:
        if within.start < now < within.end and within.length > timedelta(days=1):
            within = Period(whole_days(now.date(), now.date(), now.tzinfo).start, within.end)
        found = occurrences(self._store, within)
        if not found:
            nothing = f"nothing in the calendar {_say_window(within, now)}."
            return Result(f"You have {nothing}", focus=_focus([], f"I have {nothing}"))
        read = found[:MAX_EVENTS_READ]
        days = [
            (say_day(day, now), listed([say_in_day(event, day) for event in events]))
            for day, events in groupby(read, lambda e: max(e.period.start, within.start).date())
        ]
        more = f" There are {len(found) - len(read)} more after that." if found != read else ""
        return Result(
            " ".join(f"On {day} you have {events}." for day, events in days) + more,
            focus=_focus(read, " ".join(f"On {day} I have {events}." for day, events in days)),
        )


class CalendarFree(ReadTool):
    """Find the user's free time."""

    name = "calendar_free"
    examples = (Example("Do I have a gap on Sunday morning?", {"when": "Sunday morning"}),)

    def __init__(self, store: CalendarStore) -> None:
        self._store = store

    def run(self, context: ToolContext, when: str) -> Result:
        return with_warnings(self._answer(context, when), self._store.skipped())

    def _answer(self, context: ToolContext, when: str) -> Result:
        now = context.now
        stated = stated_time(context, when)
        if stated.start and not stated.end:
            return self._at_a_time(stated, now)
        gaps = free_gaps(self._store, stated, now)[:MAX_GAPS_READ]
        if not gaps:
            within = window(stated, now) or whole_days(now.date(), now.date(), now.tzinfo)
            busy = f"no free time {_say_window(within, now)}."
            return Result(f"You have {busy}", focus={"gaps": [], "topic": f"I have {busy}"})
        free = "; ".join(
            f"on {say_day(day, now)} {listed([say_hours(gap) for gap in gaps_that_day])}"
            for day, gaps_that_day in groupby(gaps, lambda gap: gap.start.date())
        )
        return Result(f"You are free {free}.", focus=_free_focus(gaps, f"I am free {free}."))

    def _at_a_time(self, stated: When, now: datetime) -> Result:
        period = place(stated, "", now)
        moment = f"on {say_day(period.start.date(), now)} at {say_clock(period.start)}"
        if taken := [event for event in occurrences(self._store, period) if event.makes_busy]:
            events = listed([f"{event.title} {say_hours(event.period)}" for event in taken])
            focus = _focus(taken, f"I am busy {moment}.") | Focus(gaps=[])
            return Result(f"You are not free {moment}: you have {events}.", focus=focus)
        return Result(
            f"You are free {moment}.", focus=_free_focus([period], f"I am free {moment}.")
        )


def free_gaps(store: CalendarStore, when: When, now: datetime) -> list[Period]:
    within = window(when, now) or whole_days(now.date(), now.date(), now.tzinfo)
    return gaps_within(store, within, when, now)


def _matches(found: list[Occurrence], now: datetime) -> Result:
    is_one_series = len({event.uid for event in found}) == 1
    read = found[: 1 if is_one_series else MAX_MATCHES_READ]
    events = listed(
        [say_event(e, now) + (f", at {e.location}" if e.location else "") for e in read]
    )
    verb = "had" if read[-1].period.end < now else "have"
    repeats = " It repeats." if is_one_series and len(found) > 1 else ""
    return Result(f"You {verb} {events}.{repeats}", focus=_focus(read, as_sentence(events)))


def _focus(events: list[Occurrence], topic: str) -> Focus:
    return {
        "events": [event.ref for event in events],
        "event": events[0].ref if len(events) == 1 else None,
        "person": events[0].title if len(events) == 1 else "",
        "topic": topic,
    }


def _free_focus(gaps: list[Period], topic: str) -> Focus:
    return {"gaps": [[gap.start.isoformat(), gap.end.isoformat()] for gap in gaps], "topic": topic}


def _say_window(within: Period, now: datetime) -> str:
    if within.length >= timedelta(days=1):
        return say_days(within, now)
    if within.end.time() == time.max:
        return f"{say_days(within, now)} after {say_clock(within.start)}"
    return f"{say_days(within, now)} {say_hours(within)}"
