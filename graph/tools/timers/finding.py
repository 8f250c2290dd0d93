"""Which timers and alarms a tool's `name` means."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from rapidfuzz import fuzz, process, utils

from backends.errors import ToolError
from backends.stores import Stores
from backends.timers.rows import TimerFilter
from backends.timers.timer import Ring, Timer, TimerKind
from backends.timers.wording import label_of, say_schedule
from english.dates.lengths import exact_length_in
from english.dates.period import Period, whole_days
from english.dates.values import time_in
from english.question import Question
from english.words import content_words, listed, occurs, position_named, vocabulary, words_of
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.timers.records import timer_record
from graph.tools.timers.times import LONGEST_TIMER

MAX_NAME_LENGTH = 80
MAX_CHOICES = 5

_KIND = re.compile(r"(?i)\b(?:(timer|countdown)|alarm(?: clock)?)(s)?\b")
_PADDING = re.compile(
    r"(?i)\b(?:the|my|our|all|both|any|of|called|named|current|running|ringing|active|set"
    r"|everything|(?<=\w )ones?$)\b"
)
_LEADING = re.compile(r"(?i)^(?:(?:an?|the|my|for|called|named|to)\b\W*)+")
_EVERY = vocabulary("all both everything them those these")
_POINTING = vocabulary("it that this them those these")
_ROUGH_LIKENESS = 70


def name_in(value: str) -> str:
    """What to call a new one: "pasta", for "the pasta timer"."""
    _require_short(value)
    return _LEADING.sub("", " ".join(_KIND.sub(" ", value).split())).strip(' .,"“”')


@dataclass(frozen=True)
class _Meaning:
    filter: TimerFilter
    days: Period | None = None
    """It must ring within these."""
    rule: str | None = None
    position: int | None = None


class TimerFinder:
    def __init__(self, stores: Stores, situation: Situation, name: str) -> None:
        _require_short(name)
        self._stores, self._situation, self._now = stores, situation, situation.now
        kinds = list(_KIND.finditer(name))
        named: set[TimerKind] = {"timer" if each[1] else "alarm" for each in kinds}
        self.kind = named.pop() if len(named) == 1 else None
        self.means_several = any(each[2] for each in kinds) or bool(_EVERY & set(words_of(name)))
        described = " ".join(_PADDING.sub(" ", _KIND.sub(" ", name).strip()).split())
        self._described = "" if described.lower() == "and" else described  # Timers and alarms.
        self._is_pointed_at = bool(self._described) and set(words_of(self._described)) <= _POINTING
        self.is_vague = self._is_pointed_at or not words_of(self._described)
        self._meaning = self._understand()

    @property
    def days(self) -> Period | None:
        return self._meaning.days

    def find(self, limit: int | None = None) -> tuple[list[Timer], int]:
        """Those that are set, the soonest first, and how many there are beyond the limit too."""
        store, meaning = self._stores.timers, self._meaning
        if not (meaning.days or meaning.rule or meaning.position is not None):
            return store.find(meaning.filter, limit), store.count(meaning.filter)
        if meaning.position is not None:
            count = store.count(meaning.filter)
            position = meaning.position + count * (meaning.position < 0)
            found = store.find(meaning.filter, position + 1)[position:] if count else []
        else:
            found = list(filter(self._fits_the_days, store.find(meaning.filter)))
        return found[:limit], len(found)

    def one(self) -> Timer:
        found, count = self.find(MAX_CHOICES)
        if count > 1:
            choices = [self._describe(each, found) for each in found]
            others = [f"one of {count - len(found)} others"] if count > len(found) else []
            question = Question(f"Which one: {listed([*choices, *others], 'or')}?", "name")
            question.records = {"choices": [timer_record(each, self._situation) for each in found]}
            raise question
        if not found:
            raise ToolError(self.say_there_is_none())
        return found[0]

    def ringing(self) -> list[Ring]:
        """People call anything that rings an alarm, so the kind counts only to choose."""
        if self._meaning.days or self._meaning.rule:
            return []
        wanted = TimerFilter() if self.is_vague else replace(self._meaning.filter, kind=None)
        rings = _without_reminders(self._stores.rings.ringing(self._now, wanted))
        of_the_kind = [each for each in rings if self.kind in (None, each.timer.kind)]
        means_another = self.means_several or (self.kind and self.find(1)[1])
        return of_the_kind if of_the_kind or means_another else rings

    def just_rang(self) -> list[Ring]:
        if self._meaning.days or self._meaning.rule:
            return []
        return _without_reminders(self._stores.rings.just_rang(self._now, self._meaning.filter))

    def say_there_is_none(self) -> str:
        things = f"{self.kind}s" if self.kind else "timers or alarms"
        if self._meaning.filter.ids and self._stores.timers.count():
            return "That one is no longer set."
        if self.is_vague:
            return f"You have no {things}."
        others = self._stores.timers.find(TimerFilter(self.kind), MAX_CHOICES + 1)
        there_are = listed([f"the {label_of(each)}" for each in others])
        hint = f" You have {there_are}." if 0 < len(others) <= MAX_CHOICES else ""
        return f"You have no {things} for “{self._described}”.{hint}"

    def _understand(self) -> _Meaning:
        described, handles = self._described, self._situation.handles
        of_the_kind = TimerFilter(self.kind)
        if self._is_pointed_at and not self.kind:
            return _Meaning(TimerFilter(ids=handles.last_mentioned(Kind.TIMER) or None))
        if self.is_vague:
            # "Set an alarm in ten minutes" makes a timer, which the user goes on calling an alarm.
            is_free = self.kind == "alarm" and not self.means_several
            has_none = is_free and not self._stores.timers.count(of_the_kind)
            has_rung = has_none and self._stores.rings.just_rang(self._now, of_the_kind)
            return _Meaning(TimerFilter(names=[""]) if has_none and not has_rung else of_the_kind)
        if names := self._names_like(described):
            named = TimerFilter(self.kind, names=names)
            return _Meaning(
                named if self._stores.timers.count(named) else replace(named, kind=None)
            )
        if length := exact_length_in(described):
            seconds = min(abs(length), LONGEST_TIMER).total_seconds()
            return _Meaning(TimerFilter(seconds=round(seconds)))
        if described.lower() == "next":
            return _Meaning(of_the_kind, position=0)
        position = position_named(described) if len(described.split()) == 1 else None
        # After a list was read out, "the second one" is a place in that.
        if position is not None and len(handles.last_mentioned(Kind.TIMER)) < 2:
            return _Meaning(of_the_kind, position=position)
        if ids := handles.meant_by(Kind.TIMER, described, "name"):
            return _Meaning(TimerFilter(ids=ids))
        return self._by_time(described) or _Meaning(TimerFilter(ids=[]))

    def _names_like(self, described: str) -> list[str]:
        rings = [*self._stores.rings.ringing(self._now), *self._stores.rings.just_rang(self._now)]
        names = self._stores.timers.names() + [
            each.timer.name for each in _without_reminders(rings)
        ]
        wanted = content_words(described) or words_of(described)
        # Comparing word by word is slow, so a rough comparison goes first.
        rough = process.extract(
            max(wanted, key=len),
            names,
            scorer=fuzz.partial_ratio,
            processor=utils.default_process,
            score_cutoff=_ROUGH_LIKENESS,
            limit=None,
        )
        words = {name: content_words(name) or words_of(name) for name, _, _ in rough}
        return [name for name in words if words[name] == wanted] or [
            name for name in words if all(occurs(word, words[name]) for word in wanted)
        ]

    def _by_time(self, described: str) -> _Meaning | None:
        """Such as "7 am", "tomorrow's", "morning" or "weekday"."""
        try:
            when = time_in(re.sub(r"(?i)^(week(?:day|end))$", r"\1s", described), self._now)
        except Question:
            return None
        half, minutes = when.part_of_day and when.part_of_day.half, None
        if clock := when.start:
            hours = [clock.resolve()] if clock.is_exact else [clock.resolve(half)] if half else []
            either = [clock.hour % 12, clock.hour % 12 + 12]
            minutes = [60 * hour + clock.minute for hour in [each.hour for each in hours] or either]
        elif part := when.part_of_day:
            minutes = list(range(60 * part.opens.hour, 60 * part.closes.hour + part.closes.minute))
        days = whole_days(when.days.first, when.days.last, self._now.tzinfo) if when.days else None
        if not (minutes or days or when.rule):
            return None
        wanted = TimerFilter("alarm", minutes_of_day=minutes, only_repeating=bool(when.rule))
        if days:
            wanted = replace(wanted, lasting_until=days.start, due_before=days.end)
        return _Meaning(wanted, days, when.rule)

    def _fits_the_days(self, alarm: Timer) -> bool:
        days, rule = self._meaning.days, self._meaning.rule
        if rule and not (alarm.series and alarm.series.rule.partition(";COUNT")[0] == rule):
            return False
        return not days or ring_within(alarm, days) is not None

    def _describe(self, timer: Timer, among: list[Timer]) -> str:
        is_clear = [label_of(each) for each in among].count(label_of(timer)) == 1
        if is_clear or timer.kind == "timer":
            return f"the {label_of(timer)}"
        return f"the alarm for {say_schedule(timer, self._now)}"


def ring_within(alarm: Timer, days: Period) -> datetime | None:
    due: datetime | None = alarm.due
    if alarm.series and alarm.due < days.start:
        due = alarm.series.next_after(days.start - timedelta(seconds=1))
    return due if due and days.start <= due < days.end else None


def _without_reminders(rings: list[Ring]) -> list[Ring]:
    return [each for each in rings if each.timer.kind != "reminder"]


def _require_short(name: str) -> None:
    if len(name) > MAX_NAME_LENGTH:
        raise ToolError(
            f"A timer's name can have {MAX_NAME_LENGTH} characters. Give a shorter one."
        )
