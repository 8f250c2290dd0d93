"""Which events a tool's arguments mean: by handle, or by words, time, guest and order."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated, Literal, cast

from backends.calendar.events import Occurrence, occurrences
from backends.errors import ToolError
from backends.stores import Stores
from english.dates.parse import parse_when
from english.dates.period import Period
from english.dates.values import HORIZON, parts_of, period_in
from english.dates.wording import say_window
from english.question import Question
from english.words import (
    content_words,
    listed,
    mentions,
    vocabulary,
    with_digits,
    without,
    words_of,
)
from graph.tools.arguments import Several, about
from graph.tools.batches import require_listable
from graph.tools.calendar.matching import (
    THE_ONE,
    all_text,
    described_as,
    first_of_each,
    has_all,
    is_with,
    sounds_like,
)
from graph.tools.calendar.records import event_record, reference_to
from graph.tools.calendar.references import event_at
from graph.tools.calendar.wording import say_event
from graph.tools.context import Situation
from graph.tools.handles import Kind, Reference, is_it
from graph.tools.people.naming import as_said_back, in_full, names_in, people_named

Which = Literal["", "first", "last", "next", "previous", "all"]

# The arguments by which a write names its events.
Events = Annotated[Several, about("Ids, or words of the title")]
Day = Annotated[str, about("The day or period to look in. By default, from now on")]
Person = Annotated[str, about("Look for events with this guest")]
Order = Annotated[Which, about("Which of those that match. Several need all")]
Series = Annotated[bool, about("Also every later occurrence of a repeating event")]

COMING_DAYS = timedelta(days=7)
MAX_CHOICES = 4
MAX_CANDIDATES = 20
# Any event is one of these, whatever its title.
_EVERY_EVENT = vocabulary("events meetings appointments everything")
_ANY_EVENT = _EVERY_EVENT | vocabulary("event meeting appointment")
_IDS = re.compile(rf"(?i)\W*{Kind.EVENT}\d+\b")
_SEVERAL = _EVERY_EVENT | vocabulary("them those these both all ones")


@dataclass(frozen=True)
class EventFilter:
    about: str = ""
    when: str = ""
    person: str = ""
    which: Which = ""

    @property
    def words(self) -> list[str]:
        return content_words(with_digits(self.about), ignoring=_ANY_EVENT)


class EventFinder:
    def __init__(
        self,
        stores: Stores,
        situation: Situation,
        with_declined: bool = False,
        arguments: tuple[str, str] = ("event", "when"),
    ) -> None:
        """`arguments` are the tool's names for the filter's `about` and `when`."""
        self._stores = stores
        self._situation = situation
        self._handles = situation.handles
        self._now = situation.now
        self._with_declined = with_declined
        self._about_argument, self._when_argument = arguments

    def matching(self, wanted: EventFilter) -> tuple[list[Occurrence], Period | None]:
        """The events in order, and the period that was searched, unless they were referred to."""
        wanted = self._with_people_in_full(wanted)
        if named := self._referred_to(wanted.about):
            return _picked(self._that_fit(named, wanted), wanted.which, self._now), None
        wanted = self._taken_apart(wanted)
        periods = self._periods(wanted)
        for period in periods:
            if found := _picked(self._within(period, wanted), wanted.which, self._now):
                return found, period
        return [], Period(min(each.start for each in periods), max(each.end for each in periods))

    def understood(self, wanted: EventFilter) -> EventFilter:
        """The filter as a search takes it."""
        return self._taken_apart(self._with_people_in_full(wanted))

    def targets(self, wanted: EventFilter) -> list[Occurrence]:
        """The events to change. Several count only if the arguments ask for several."""
        if not (
            wanted.about.strip() or wanted.when or wanted.person or wanted.which not in ("", "all")
        ):
            raise Question("Which event?", "event")
        found, period = self.matching(wanted)
        if not found and (several := self._each_named(wanted)):
            return several
        if not found:
            raise ToolError(say_missing(self.understood(wanted), period, self._now))
        are_all_meant = wanted.which == "all" or (
            mentions(wanted.about, _SEVERAL) and (wanted.when or not period)
        )
        if period:
            found = self._narrowed(found, self._taken_apart(wanted), period)
        elif are_all_meant:
            found = self._not_over(found)
        if len(found) > 1 and not (are_all_meant or _IDS.match(wanted.about)):
            raise self._which_of(found, wanted)
        require_listable(len(found), "events")
        return found

    def _each_named(self, wanted: EventFilter) -> list[Occurrence]:
        """The events of "yoga and the dentist". In "yoga, Tuesday" the day is no second event."""
        parts = [replace(wanted, about=name) for name in names_in(wanted.about)]
        if len(parts) < 2 or not all(self._taken_apart(part).words for part in parts):
            return []
        require_listable(len(parts), "events")
        found: list[Occurrence] = []
        for part in parts:
            try:
                found += [each for each in self.targets(part) if each not in found]
            except Question as question:
                # The answer would take the place of all the names, and lose the others.
                raise ToolError(
                    f"I can't tell which event “{part.about}” is. Please take them one at a time."
                ) from question
        require_listable(len(found), "events")
        return found

    def _with_people_in_full(self, wanted: EventFilter) -> EventFilter:
        person = in_full(wanted.person, "person", self._stores, self._situation)
        return replace(wanted, person=person)

    def _referred_to(self, value: str) -> list[Occurrence]:
        """By "it", a position or an id, or by a description of one that was offered or read out."""
        latest = self._handles.last_mentioned(Kind.EVENT)
        if is_it(value) and latest:
            return list(map(self._resolve, latest))
        if references := self._handles.meant_by(Kind.EVENT, value, self._about_argument):
            return list(map(self._resolve, references))
        unclear, offered = self._situation.memo.get("events offered", (value, []))
        if value == unclear:
            offered = self._handles.last_listed(Kind.EVENT) if THE_ONE.search(value) else []
        events = (event_at(each, self._stores.calendar, self._now) for each in offered)
        return described_as(list(filter(None, events)), value, self._now) if offered else []

    def _narrowed(
        self, found: list[Occurrence], wanted: EventFilter, period: Period
    ) -> list[Occurrence]:
        if not wanted.when and wanted.which in ("", "all"):
            if found[-1].period.end < self._now:
                raise ToolError(
                    f"I can only find one that is over: {say_event(found[-1], self._now)}."
                )
            # With no day, a series means its next occurrence.
            found = first_of_each(self._not_over(found))
        found = self._not_over(found)
        if wanted.which == "all":
            return found
        if period.length <= timedelta(minutes=1):
            # "My three o'clock" starts then, unlike the trip that lasts all day.
            found = [each for each in found if each.period.start == period.start] or found
        return [each for each in found if words_of(each.title) == words_of(wanted.about)] or found

    def _not_over(self, events: list[Occurrence]) -> list[Occurrence]:
        return [each for each in events if each.period.end > self._now] or events

    def _which_of(self, found: list[Occurrence], wanted: EventFilter) -> Question:
        choices = listed([say_event(each, self._now) for each in found[:MAX_CHOICES]], "or")
        more = f" There are {len(found)} in all." if len(found) > MAX_CHOICES else ""
        question = Question(f"Which one: {choices}?{more}", "event")
        question.records = {
            "events": [event_record(each, self._handles) for each in found[:MAX_CHOICES]]
        }
        offered = list(map(reference_to, found[:MAX_CANDIDATES]))
        question.notes["events offered"] = [wanted.about, offered]
        return question

    def _taken_apart(self, wanted: EventFilter) -> EventFilter:
        """Words that are no title may hold other filters: "Monday's stand-up", "next meeting"."""
        when, words = parse_when(wanted.about, self._now), wanted.words
        has_time = not wanted.when and (when.days or when.start or when.part_of_day)
        order = words[0] if words and words[0] in ("next", "previous", "last") else ""
        if not (has_time or (order and not wanted.which)):
            return wanted
        ahead = Period(self._now, self._now + HORIZON)
        if any(has_all(words, each.title) for each in self._within(ahead, wanted)):
            return wanted
        if not has_time:
            return replace(wanted, about=without(wanted.about, order), which=cast(Which, order))
        title = " ".join(content_words(when.rest))
        return replace(wanted, about=title, when=without(wanted.about, title))

    def _periods(self, wanted: EventFilter) -> list[Period]:
        """Where to look, in turn. They widen, so that a full calendar is not read whole."""
        now, looks_back = self._now, wanted.which in ("previous", "last")
        if wanted.when:
            return [self._period_in(wanted.when, looks_back=wanted.which == "previous")]
        steps = (timedelta(days=1), COMING_DAYS, timedelta(days=50), HORIZON)
        if wanted.which not in ("", "all"):
            return [
                Period(now - step, now) if looks_back else Period(now, now + step) for step in steps
            ]
        today = now.replace(hour=0, minute=0, second=0, microsecond=0)
        if wanted.words or wanted.person:
            return [Period(today, now + HORIZON), Period(now - HORIZON, now)]
        return [Period(today, now + COMING_DAYS)]

    def _period_in(self, when: str, looks_back: bool = False) -> Period:
        try:
            return period_in(when, self._now, looks_back=looks_back)
        except Question as question:
            question.argument = self._when_argument
            raise

    def _within(self, period: Period, wanted: EventFilter) -> list[Occurrence]:
        words = wanted.words
        sieve = (lambda text: has_all(words, text) or sounds_like(words, text)) if words else None
        found = occurrences(self._stores.calendar, period, sieve, with_declined=self._with_declined)
        found = self._with_person(found, wanted.person)
        stated = parts_of(wanted.when, self._now)
        if (part := stated.part_of_day) and stated.days and stated.days.last > stated.days.first:
            # "Evenings next week" leaves out the days between them.
            found = [each for each in found if part.opens <= each.period.start.time() < part.closes]
        return (
            [each for each in found if has_all(words, each.title)]
            or [each for each in found if has_all(words, all_text(each))]
            or [each for each in found if sounds_like(words, each.title)]
        )

    def _that_fit(self, events: list[Occurrence], wanted: EventFilter) -> list[Occurrence]:
        if wanted.when:
            period = self._period_in(wanted.when)
            events = [
                each
                for each in events
                if each.period.start < period.end and each.period.end >= period.start
            ]
        return self._with_person(events, wanted.person)

    def _with_person(self, events: list[Occurrence], names: str) -> list[Occurrence]:
        for name in names_in(names):
            people = people_named(name, self._stores)
            events = [each for each in events if is_with(each, name, people)]
        return events

    def _resolve(self, reference: Reference) -> Occurrence:
        if event := event_at(reference, self._stores.calendar, self._now):
            return event
        raise ToolError("That event has been moved or cancelled since. Look it up again.")


def say_missing(wanted: EventFilter, period: Period | None, now: datetime) -> str:
    what = wanted.about.strip() if wanted.words and period else "anything"
    whom = f" with {as_said_back(wanted.person)}" if wanted.person else ""
    then = f" {say_window(period, now)}" if period and wanted.when else ""
    like = "" if whom or then or what != "anything" else " like that"
    return f"I can't find {as_said_back(what)}{whom}{like} in your calendar{then}."


def _picked(found: list[Occurrence], which: Which, now: datetime) -> list[Occurrence]:
    if which in ("", "all"):
        return found
    if which in ("next", "previous"):
        found = [each for each in found if (each.period.start >= now) == (which == "next")]
    found = [each for each in found if not each.period.all_day] or found
    return found[:1] if which in ("first", "next") else found[-1:]
