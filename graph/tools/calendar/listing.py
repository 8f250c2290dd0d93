"""The tool that looks in the calendar."""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby
from typing import Annotated

from backends.calendar.events import Occurrence, occurrences
from backends.stores import Stores
from english.dates.period import Period
from english.dates.wording import say_day, say_days, say_window
from english.words import as_sentence, listed, shortened
from graph.tools import arguments
from graph.tools.calendar.display import MAX_EVENTS_SHOWN, events_displays, say_briefly
from graph.tools.calendar.finding import EventFilter, EventFinder, Which, say_missing
from graph.tools.calendar.matching import first_of_each
from graph.tools.calendar.records import (
    NOTES_IN_A_LIST,
    WHOLE_NOTES,
    busy_hours,
    clashes_among,
    event_record,
    moment_record,
    period_record,
    reference_to,
)
from graph.tools.calendar.wording import event_slots, guest_names, say_event, say_in_day
from graph.tools.context import Situation
from graph.tools.generic import with_warnings
from graph.tools.handles import Kind
from graph.tools.protocol import ReadTool, Records, Result, Slots, slots_of

MAX_EVENTS = 40
# So few events get their whole notes, and are checked against the rest of the calendar.
FEW_EVENTS = 3
MAX_EVENTS_SPOKEN = 12
MAX_MATCHES_SPOKEN = 4
MAX_GUESTS_SPOKEN = 6
MAX_CLASHES_SPOKEN = 3


@dataclass(frozen=True)
class _Telling:
    text: str
    spoken: list[Occurrence]
    """Those that `text` names."""
    listed: list[Occurrence]
    """Those that it names or counts."""
    brief: str = ""
    since: datetime | None = None
    """Where an agenda begins."""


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
        finder = EventFinder(self._stores, situation, arguments=("about", "when"))
        wanted = EventFilter(about, when, person, which)
        found, period = finder.matching(wanted)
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
        if len(found) > len(shown):
            records["cut_short"] = f"Only {len(shown)} are shown. Ask for a shorter period."
        wanted = finder.understood(wanted) if period else wanted
        is_over = bool(found) and found[-1].period.end < now
        # A search with no time looks back only when nothing is to come.
        is_only_past = is_over and not (wanted.when or wanted.which or period is None)
        if period and not (wanted.words or wanted.person or wanted.which not in ("", "all")):
            told = _agenda(found, period, now)
        elif is_only_past:
            text = f"You have nothing like that coming up. You last had {_placed(found[-1], now)}."
            told = _Telling(text, found[-1:], found[-1:])
        elif found:
            told = _matches(found, wanted, now, in_full=period is None)
        else:
            told = self._nothing(finder, wanted, period, now)
        # "The last one" is the last that the user has seen or heard.
        if known := told.listed[:MAX_EVENTS_SHOWN] if situation.has_screen else told.spoken:
            situation.handles.mention(Kind.EVENT, list(map(reference_to, known)))
        result = Result(
            told.text,
            records=records,
            focus={"topic": told.text},
            is_empty=not found or is_only_past,
            slots=_slots(told.spoken if found else [], wanted, period, now),
            displays=events_displays(told.listed, now, told.since),
            brief=told.brief,
        )
        return with_warnings(result, warnings)

    def _nothing(
        self, finder: EventFinder, wanted: EventFilter, period: Period | None, now: datetime
    ) -> _Telling:
        """With the next one on another day, since the user may have mistaken the day."""
        text = say_missing(wanted, period, now)
        if not (wanted.when and wanted.words):
            return _Telling(text, [], [])
        elsewhere = finder.matching(replace(wanted, when="", which="next"))[0]
        text += "".join(f" You have {_placed(each, now)}." for each in elsewhere)
        return _Telling(text, elsewhere, elsewhere)


def _agenda(found: list[Occurrence], within: Period, now: datetime) -> _Telling:
    """Of this week, the days gone by are left out."""
    if not found:
        return _Telling(f"You have nothing in the calendar {say_window(within, now)}.", [], [])
    today, start = now.replace(hour=0, minute=0, second=0, microsecond=0), within.start
    if start < today and now < within.end:
        start, found = today, [each for each in found if each.period.end > today]
    window = say_window(Period(start, within.end), now)
    if not found:
        return _Telling(f"You have nothing more {window}.", [], [])
    spoken, sentences = found[:MAX_EVENTS_SPOKEN], []
    for day, that_day in groupby(spoken, lambda event: max(event.period.start, start).date()):
        events = [say_in_day(each, day) + _place(each) * (len(found) == 1) for each in that_day]
        verb = "had" if day < now.date() else "have"
        sentences.append(f"On {say_day(day, now)} you {verb} {listed(events)}.")
    clashes = _clashes(found, now)
    text = " ".join(sentences) + _more(found, spoken) + clashes
    brief = say_briefly(found, now, window)
    return _Telling(text, spoken, found, brief and brief + clashes, start)


def _clashes(found: list[Occurrence], now: datetime) -> str:
    clashes = clashes_among([each for each in found if each.period.end > now][:MAX_EVENTS])
    return f" {listed(clashes[:MAX_CLASHES_SPOKEN])}." if clashes else ""


def _matches(
    found: list[Occurrence], wanted: EventFilter, now: datetime, in_full: bool
) -> _Telling:
    repeats = ""
    if not (wanted.when or in_full):
        found = first_of_each([each for each in found if each.period.end > now] or found)
        repeats = " It repeats." if len(found) == 1 and found[0].is_in_series else ""
    spoken = found[:MAX_MATCHES_SPOKEN]
    verb = "had" if spoken[-1].period.end < now else "have"
    text = f"You {verb} {listed([_placed(each, now) for each in spoken])}.{repeats}"
    if len(found) == 1:
        text += _guests(found[0]) + _notes(found[0]) * in_full
    return _Telling(text + _more(found, spoken), spoken, found, say_briefly(found, now))


def _guests(event: Occurrence) -> str:
    names = guest_names(event)
    return f" It is with {listed(names)}." if names else ""


def _notes(event: Occurrence) -> str:
    notes = shortened(event.notes, NOTES_IN_A_LIST)
    return f" Its notes say: “{as_sentence(notes)}”" if notes else ""


def _placed(event: Occurrence, now: datetime) -> str:
    return say_event(event, now) + _place(event)


def _place(event: Occurrence) -> str:
    return f", at {event.location}" if event.location else ""


def _more(found: list[Occurrence], spoken: list[Occurrence]) -> str:
    left = len(found) - len(spoken)
    return f" There {'is' if left == 1 else 'are'} {left} more after that." if left else ""


def _slots(
    spoken: list[Occurrence], wanted: EventFilter, period: Period | None, now: datetime
) -> Slots:
    if len(spoken) == 1 and (wanted.about or wanted.person or wanted.which):
        return event_slots(spoken[0].title, spoken[0].period, spoken[0].location, now)
    days = say_days(period, now).removeprefix("on ") if period and wanted.when else ""
    return slots_of("calendar", title=wanted.about if period else "", date=days)
