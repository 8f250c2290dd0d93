"""The tool that looks in the calendar."""

from datetime import datetime
from itertools import groupby
from typing import Annotated

from backends.calendar.events import Occurrence, occurrences
from backends.stores import Stores
from english.dates.period import Period
from english.dates.wording import say_day
from english.words import listed
from graph.tools import arguments
from graph.tools.calendar.finding import EventFilter, EventFinder, Which
from graph.tools.calendar.records import (
    NOTES_IN_A_LIST,
    WHOLE_NOTES,
    busy_hours,
    event_record,
    moment_record,
    period_record,
)
from graph.tools.calendar.wording import say_in_day
from graph.tools.context import Situation
from graph.tools.generic import with_warnings
from graph.tools.protocol import ReadTool, Records, Result

MAX_EVENTS = 40
# So few events get their whole notes, and are checked against the rest of the calendar.
FEW_EVENTS = 3


class CalendarList(ReadTool):
    """Look in the calendar, past or future. Gives events with their guests, notes and clashes,
    and the busy hours. With no arguments, the coming week."""

    name = "calendar_list"
    carries_outside_text = True

    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def run(
        self,
        situation: Situation,
        when: Annotated[str, arguments.about("A day or period, such as the last 3 days")] = "",
        about: Annotated[str, arguments.about("Words in the title, place or notes; or ids")] = "",
        person: Annotated[str, arguments.about("A guest")] = "",
        which: Annotated[
            Which,
            arguments.about("Only one: first or last in the period, next or previous from now"),
        ] = "",
    ) -> Result:
        now, calendar = situation.now, self._stores.calendar
        found, period = EventFinder(self._stores, situation).matching(
            EventFilter(about, when, person, which)
        )
        warnings = calendar.skipped()
        shown = (
            found[:MAX_EVENTS]
            if not found or found[-1].period.end > now or when
            else found[-MAX_EVENTS:]
        )
        records: Records = {"now": moment_record(now), "total": len(found)}
        if period:
            records["searched"] = period_record(period)
        if period and found and which in ("", "all"):
            records["busy_hours"] = busy_hours(found, period)
        are_few = len(shown) <= FEW_EVENTS
        records["events"] = [
            event_record(
                each,
                situation.handles,
                occurrences(calendar, each.period) if are_few else found,
                WHOLE_NOTES if are_few else NOTES_IN_A_LIST,
            )
            for each in shown
        ]
        text = _agenda(shown, period, now) or "I can't find anything like that in your calendar."
        if len(found) > len(shown):
            records["cut_short"] = f"Only {len(shown)} are shown. Ask for a shorter period."
            text += f" That is {len(shown)} of {len(found)}."
        return with_warnings(Result(text, records=records, focus={"topic": text}), warnings)


def _agenda(events: list[Occurrence], within: Period | None, now: datetime) -> str:
    def shown_from(event: Occurrence) -> datetime:
        return max(event.period.start, within.start) if within else event.period.start

    return " ".join(
        f"On {say_day(day, now)}: {listed([say_in_day(each, day) for each in that_day])}."
        for day, that_day in groupby(events, lambda event: shown_from(event).date())
    )
