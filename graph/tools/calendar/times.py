"""The time that a calendar tool's arguments give an event."""

import re
from dataclasses import replace
from datetime import timedelta

from backends.errors import ToolError
from backends.stores import Stores
from english.dates.parse import When, parse_when
from english.dates.period import period_from_json
from english.dates.timing import starting_at
from english.dates.values import length_in, parts_of, time_in
from english.dates.wording import USUAL_LENGTH, say_length
from english.question import Question
from english.words import position_named
from graph.tools.calendar.finding import EventFilter, EventFinder, say_missing
from graph.tools.context import Situation
from graph.tools.handles import Kind

_BESIDE_AN_EVENT = re.compile(r"(?i)(.*?) ?(?:right |just |straight )?\b(before|after) (.+)")
_GAP = re.compile(r"(?i)(?:in |at )?(?:(?:the|that|my) (?:\w+ ){0,2}(?:gap|slot)|that time|then)")
_GAP_OF_A_LENGTH = re.compile(
    r"(?i)(?:in |at )?((?:the|my) first (?:[\w-]+ ){0,3}(?:hours?|minutes))"
)


class StatedTime:
    """`when` has a part for each answer or correction, with semicolons between them."""

    def __init__(self, when: str, duration: str, stores: Stores, situation: Situation) -> None:
        self._values = [each.strip() for each in when.split(";") if each.strip()] or [""]
        if gap := _GAP_OF_A_LENGTH.fullmatch(self._values[0]):
            self._values[0], duration = "the first gap", duration or gap[1]
        self._stores = stores
        self._situation = situation
        self._now = situation.now
        self._duration = self._duration_in(duration)
        # "For an hour" and "until five" overrule each other, so it matters which came last.
        if situation.memo.get("duration", [None])[0] != duration:
            situation.memo["duration"] = [duration, len(self._values) - 1]
        self._given_with = min(situation.memo["duration"][1], len(self._values) - 1)

    def parts(self, own_length: timedelta | None = None) -> list[When]:
        """`own_length` is that of an event which is being moved."""
        *earlier, latest = self._values
        parts = [self._usable_part_of(each, own_length) for each in earlier]
        parts.append(self._read(latest, own_length))
        if self._duration:
            part = replace(parts[self._given_with], end=None, stretch=None, all_day=False)
            parts[self._given_with] = replace(
                self._duration.completed_by(part), start=part.start, shift=part.shift
            )
        return parts

    def _duration_in(self, value: str) -> When:
        if not value.strip():
            return When()
        stated = parse_when(value, self._now)
        if stated.all_day or stated.end or stated.stretch:
            return When(all_day=stated.all_day, end=stated.end, stretch=stated.stretch)
        return When(length=length_in(value, self._now, "duration"))

    def _usable_part_of(self, value: str, own_length: timedelta | None) -> When:
        """The user has already been asked about whatever is wrong with it."""
        try:
            return self._read(value, own_length)
        except (Question, ToolError):
            known = parse_when(value, self._now)
            return When(known.days, known.start, known.end, rule=known.rule)

    def _read(self, value: str, own_length: timedelta | None) -> When:
        length = self._duration.length or own_length
        if _GAP.fullmatch(value):
            return self._in_gap(position_named(value) or 0, length)
        try:
            return time_in(value, self._now)
        except Question:
            if beside := _BESIDE_AN_EVENT.fullmatch(value):
                return self._beside(beside, length or USUAL_LENGTH)
            raise

    def _in_gap(self, position: int, length: timedelta | None) -> When:
        """From that one of the gaps last found, the first that is long enough."""
        found = self._situation.handles.last_mentioned(Kind.GAP)
        if not found:
            raise Question("I have no free time in mind. When should it be?", "when")
        sought = timedelta(minutes=found[0]["minutes"])
        needed = length or sought or USUAL_LENGTH
        gaps = [period_from_json(each["period"], self._now) for each in found]
        for gap in gaps[::-1] if position < 0 else gaps[position:]:
            if gap.length >= needed:
                return replace(starting_at(gap.start), length=None if length else sought or None)
        raise Question(f"That leaves no gap of {say_length(needed)}. When should it be?", "when")

    def _beside(self, match: re.Match[str], length: timedelta) -> When:
        """Counted from another event: "two hours before the interview", "Monday after lunch"."""
        now, (lead, side, event) = self._now, match.groups()
        day = lead if parts_of(lead, now).days else ""
        distance = length_in(lead, now, "when") if lead and not day else timedelta()
        finder = EventFinder(self._stores, self._situation, arguments=("when", "when"))
        wanted = EventFilter(event, day)
        found, period = finder.matching(wanted)
        coming = [each.period for each in found if each.period.end > now]
        if not coming:
            raise Question(f"{say_missing(wanted, period, now)} What time do you mean?", "when")
        if side.lower() == "after":
            return starting_at(coming[0].end + distance)
        return starting_at(coming[0].start - (distance or length))
