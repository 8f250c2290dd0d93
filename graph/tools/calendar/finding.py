"""Which events a tool's arguments mean: by handle, or by words, time, guest and order."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated, Literal, cast

from backends.calendar.events import Occurrence, occurrences, occurrences_of
from backends.errors import ToolError
from backends.stores import Stores
from english.dates.parse import parse_when
from english.dates.period import Period
from english.dates.values import HORIZON, period_in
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
from graph.tools.calendar.matching import all_text, first_of_each, has_all, is_with, sounds_like
from graph.tools.calendar.records import event_record
from graph.tools.calendar.wording import say_event
from graph.tools.context import Situation
from graph.tools.handles import Kind, Reference
from graph.tools.people.naming import people_named

Which = Literal["", "first", "last", "next", "previous", "all"]

# The arguments by which a write names its events.
Events = Annotated[Several, about("Ids, or words of the title")]
Day = Annotated[str, about("The day or period to look in. By default, from now on")]
Person = Annotated[str, about("Look for events with this guest")]
Order = Annotated[Which, about("Which of those that match")]
Series = Annotated[bool, about("Also every later occurrence of a repeating event")]

COMING_DAYS = timedelta(days=7)
MAX_CHOICES = 4
# Any event is one of these, whatever its title.
_ONE_EVENT = vocabulary("event meeting appointment")
_ANY_EVENT = _ONE_EVENT | vocabulary("events meetings appointments everything")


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
    def __init__(self, stores: Stores, situation: Situation, with_declined: bool = False) -> None:
        self._stores = stores
        self._handles = situation.handles
        self._now = situation.now
        self._with_declined = with_declined

    def matching(self, wanted: EventFilter) -> tuple[list[Occurrence], Period | None]:
        """The events in order, and the period that was searched, unless handles named them."""
        if references := self._handles.meant_by(Kind.EVENT, wanted.about, "event"):
            named = [self._resolve(each) for each in references]
            return _picked(self._that_fit(named, wanted), wanted.which, self._now), None
        wanted = self._taken_apart(wanted)
        periods = self._periods(wanted)
        for period in periods:
            if found := _picked(self._within(period, wanted), wanted.which, self._now):
                return found, period
        return [], Period(min(each.start for each in periods), max(each.end for each in periods))

    def targets(self, wanted: EventFilter) -> list[Occurrence]:
        """The events to change. Several count only if the arguments ask for several."""
        if not (
            wanted.about.strip() or wanted.when or wanted.person or wanted.which not in ("", "all")
        ):
            raise Question("Which event?", "event")
        found, period = self.matching(wanted)
        if not found:
            raise ToolError(
                f"I can't find {wanted.about or 'anything like that'} in your calendar."
            )
        if period:
            found = self._narrowed(found, self._taken_apart(wanted))
        require_listable(len(found), "events")
        return found

    def _narrowed(self, found: list[Occurrence], wanted: EventFilter) -> list[Occurrence]:
        if not wanted.when and wanted.which in ("", "all"):
            if found[-1].period.end < self._now:
                raise ToolError(
                    f"I can only find one that is over: {say_event(found[-1], self._now)}."
                )
            # With no day, a series means its next occurrence.
            coming = [each for each in found if each.period.end > self._now] or found
            found = first_of_each(coming)
        is_a_whole_period = wanted.when and not (
            wanted.words or wanted.person or mentions(wanted.about, _ONE_EVENT)
        )
        if wanted.which == "all" or is_a_whole_period:
            return found
        found = [each for each in found if words_of(each.title) == words_of(wanted.about)] or found
        if len(found) == 1:
            return found
        choices = listed([say_event(each, self._now) for each in found[:MAX_CHOICES]], "or")
        more = f" There are {len(found)} in all." if len(found) > MAX_CHOICES else ""
        question = Question(f"Which one: {choices}?{more}", "event")
        question.records = {
            "events": [event_record(each, self._handles) for each in found[:MAX_CHOICES]]
        }
        raise question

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
            return [period_in(wanted.when, now, looks_back=wanted.which == "previous")]
        steps = (timedelta(days=1), COMING_DAYS, timedelta(days=50), HORIZON)
        if wanted.which not in ("", "all"):
            return [
                Period(now - step, now) if looks_back else Period(now, now + step) for step in steps
            ]
        today = now.replace(hour=0, minute=0, second=0, microsecond=0)
        if wanted.words or wanted.person:
            return [Period(today, now + HORIZON), Period(now - HORIZON, now)]
        return [Period(today, now + COMING_DAYS)]

    def _within(self, period: Period, wanted: EventFilter) -> list[Occurrence]:
        words = wanted.words
        sieve = (lambda text: has_all(words, text) or sounds_like(words, text)) if words else None
        found = occurrences(self._stores.calendar, period, sieve, with_declined=self._with_declined)
        found = self._with_person(found, wanted.person)
        return (
            [each for each in found if has_all(words, each.title)]
            or [each for each in found if has_all(words, all_text(each))]
            or [each for each in found if sounds_like(words, each.title)]
        )

    def _that_fit(self, events: list[Occurrence], wanted: EventFilter) -> list[Occurrence]:
        if wanted.when:
            period = period_in(wanted.when, self._now)
            events = [
                each
                for each in events
                if each.period.start < period.end and each.period.end >= period.start
            ]
        return self._with_person(events, wanted.person)

    def _with_person(self, events: list[Occurrence], name: str) -> list[Occurrence]:
        people = people_named(name, self._stores) if name else []
        return [each for each in events if not name or is_with(each, name, people)]

    def _resolve(self, reference: Reference) -> Occurrence:
        calendar, now = self._stores.calendar, self._now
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
        raise ToolError("That event has been moved or cancelled since. Look it up again.")


def _picked(found: list[Occurrence], which: Which, now: datetime) -> list[Occurrence]:
    if which in ("", "all"):
        return found
    if which in ("next", "previous"):
        found = [each for each in found if (each.period.start >= now) == (which == "next")]
    found = [each for each in found if not each.period.all_day] or found
    return found[:1] if which in ("first", "next") else found[-1:]
