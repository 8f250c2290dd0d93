"""Split a phrase into what it says about time: days, clock times, length, shift and repetition."""

import re
from dataclasses import dataclass, fields, replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from english.dates.amounts import take_amounts
from english.dates.clock import Clock, Clocks, take_clocks
from english.dates.days import Days, Viewpoint, one_day
from english.dates.repetition import take_repetition
from english.dates.spans import Span, may_name_a_day, take_days
from english.dates.spelling import in_plain_spelling
from english.dates.zones import take_zone

MAX_PHRASE_LENGTH = 400


@dataclass(frozen=True)
class PartOfDay:
    opens: time
    closes: time

    @property
    def half(self) -> str | None:
        return "am" if self.closes <= time(12) else "pm" if self.opens >= time(12) else None


PARTS_OF_DAY = {
    "morning": PartOfDay(time(0), time(12)),
    "lunchtime": PartOfDay(time(12), time(14)),
    "afternoon": PartOfDay(time(12), time(18)),
    "evening": PartOfDay(time(17), time.max),
    "night": PartOfDay(time(17), time.max),
}
# "Quiz night" is a title, and "2 nights" a length.
_PART_OF_DAY = re.compile(
    r"\b(?:in the |at )?(?:early |late )?(morning|lunchtime|afternoon|evening"
    r"|(?:^|(?<=day )|(?<=row )|(?<=at )|(?<=the )|(?<=\dth ))night)s?\b"
)
_ALL_DAY = re.compile(r"\b(?:for )?(?:the |a )?(?:all|whole|entire|full)[ -]day\b")
_OPEN_END = re.compile(r"\buntil +(?!late|further)\w")
_HOW_MUCH = ("length", "shift", "stretch")


@dataclass(frozen=True)
class When:
    days: Days | None = None
    start: Clock | None = None
    end: Clock | None = None
    part_of_day: PartOfDay | None = None
    """'In the morning', or 'after three'."""
    all_day: bool = False
    length: timedelta | None = None
    shift: timedelta | relativedelta | None = None
    """How far to move an event: negative is earlier."""
    stretch: timedelta | None = None
    """How much longer to make an event: negative is shorter."""
    notice: timedelta | None = None
    """How long before an event to remind."""
    rule: str | None = None
    """An RRULE, without UNTIL."""
    until: date | None = None
    """The last day of a series, or of a span whose first day was not named."""
    onward: bool = False
    """'From the 25th on'."""
    zone: ZoneInfo | None = None
    """The zone of `start` and `end`, if the user named one."""
    unclear: frozenset[str] = frozenset()
    """What was said but not understood, which `timing.place` asks about."""
    rest: str = ""
    """The words that are not about time."""

    def __bool__(self) -> bool:
        return any(getattr(self, part.name) for part in fields(self) if part.name != "rest")

    def completed_by(self, other: "When") -> "When":
        """This, with what it leaves open taken from the other."""
        kept = {"rest", *self._overruled(other)}
        missing = [p.name for p in fields(self) if p.name not in kept and not getattr(self, p.name)]
        whole = replace(self, **{name: getattr(other, name) for name in missing})
        if self.days and "until" in other.unclear and not self.rule:
            # This answers "Until which date?"
            whole = replace(whole, days=other.days, until=self.days.last)
        elif self.days and other.days and self.days.can_narrow(other.days):
            # "Next week", and then "Thursday".
            whole = replace(whole, days=self.days.within(other.days) or self.days)
        return replace(whole, unclear=self.unclear | other.unclear)._settled()

    def _overruled(self, other: "When") -> set[str]:
        """The other's parts that are a second reading of this one's words, or that it replaces."""
        names: set[str] = set()
        if self.shift or self.stretch or (self.notice and self.notice == other.length):
            names.update(_HOW_MUCH)
        if self.all_day or (self.start and other.start and self.start != other.start):
            names.update(("start", "end"))
        if self.start:
            names.add("all_day")
        return names

    def _settled(self) -> "When":
        known = {
            "days": self.days or self.until,
            "named day": self.days or self.until,
            "until": self.until or "COUNT" in (self.rule or ""),
            "start": self.start or self.all_day,
            "length": self.length or self.shift or self.stretch or self.end,
            "rule": self.rule or self.all_day,
        }
        unclear = frozenset(name for name in self.unclear if not known[name])
        is_bounded = self.until or self.onward or "COUNT" in (self.rule or "")
        if self.rule and self.days and self.days.last > self.days.first and not is_bounded:
            # "Every day next week".
            return replace(self, until=self.days.last, unclear=unclear)
        return replace(self, unclear=unclear)


def parse_when(phrase: str, now: datetime, looks_back: bool = False) -> When:
    """A weekday, or a date with no year, is its next occurrence; with `looks_back`, its last."""
    view = Viewpoint(now.date(), str(now.tzinfo), looks_back)
    text = in_plain_spelling(phrase[:MAX_PHRASE_LENGTH], view.zone)
    zone, text = take_zone(text)
    repetition, text = take_repetition(text, view.today)
    clocks, text = take_clocks(text)
    part = _PART_OF_DAY.search(text)
    text, all_day = _ALL_DAY.subn(" ", _PART_OF_DAY.sub(" ", text, count=1))
    if clocks.start:
        # "For a week from Monday" is a length, but with a time of day it is a date.
        text = re.sub(r"\bfor (?=\d+ \w+ (?:from|on) )", "", text)
    span, text = take_days(text, view)
    if repetition.rule:
        span, text = _with_series_ends(span, text, view)
    has_unknown_day = may_name_a_day(text)
    amounts, text = take_amounts(text, span.days.first if span.days else view.today)

    named_part = PARTS_OF_DAY[part[1]] if part else None
    days, start = span.days, _in_the_small_hours(clocks.start, part and part[1])
    if amounts.from_now and not (days or start):
        moment = (now.astimezone(UTC) + amounts.from_now).astimezone(now.tzinfo)
        days, start = one_day(moment.date()), Clock(moment.hour, moment.minute, is_exact=True)
    doubts = {
        "days": span.is_unclear,
        "named day": (start or repetition.rule) and has_unknown_day,
        "until": repetition.rule and _OPEN_END.search(text),
        "start": clocks.is_unclear,
        "length": amounts.is_unclear,
        # "Monday to Friday, 9 to 5" may be one long event or five.
        "rule": repetition.is_unclear or (clocks.is_one_range and days and days.last > days.first),
    }
    return When(
        days=days,
        start=start,
        end=clocks.end,
        part_of_day=_bounded(named_part, clocks),
        all_day=bool(all_day),
        length=amounts.length,
        shift=amounts.shift,
        stretch=amounts.stretch,
        notice=amounts.notice,
        rule=repetition.rule,
        until=span.until,
        onward=span.onward or "from now on" in text,
        zone=zone,
        unclear=frozenset(name for name, is_unclear in doubts.items() if is_unclear),
        rest=" ".join(text.split()),
    )._settled()


def _with_series_ends(span: Span, text: str, view: Viewpoint) -> tuple[Span, str]:
    """A series may name its first day and its last apart, in either order."""
    other, remainder = take_days(text, view)
    if (span.days and other.until) or (span.until and other.days):
        span = replace(span, days=span.days or other.days, until=span.until or other.until)
        text = remainder
    if span.days and span.days.kind != "exact" and re.search(r"\b(?:from|starting)\b", text):
        span = replace(span, days=one_day(span.days.first))
    return span, text


def _in_the_small_hours(clock: Clock | None, part: str | None) -> Clock | None:
    """'Saturday night at 1' is on Sunday, and '12:30 in the morning' is not after noon."""
    if not clock or clock.hour % 12 > 4 or (clock.is_exact and clock.hour >= 12):
        return clock
    if part == "night" or (part == "morning" and clock.hour == 12):
        return Clock(clock.hour % 12, clock.minute, is_exact=True, is_next_day=part == "night")
    return clock


def _bounded(part: PartOfDay | None, clocks: Clocks) -> PartOfDay | None:
    """'After 3' and 'before 11' narrow the part of the day, or make one."""
    if not (clocks.after or clocks.before):
        return part
    part = part or PartOfDay(time.min, time.max)
    opens = clocks.after.resolve(part.half) if clocks.after else part.opens
    closes = clocks.before.resolve(part.half) if clocks.before else part.closes
    return PartOfDay(opens, closes if closes > opens else time.max)
