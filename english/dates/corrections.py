"""An event's time that was given in several goes: "Thursday at two", then "half past two"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time
from functools import reduce

from english.dates.days import DAY, WEEKDAY_CODES
from english.dates.parse import When
from english.dates.period import Period
from english.dates.timing import place
from english.question import Question

_DAWN = time(5)


def combined(parts: Sequence[When]) -> When:
    """All that they say. Where they differ, the later one counts."""
    return reduce(_corrected, parts)


def place_in_turn(
    parts: Sequence[When], title: str, now: datetime, current: Period | None = None
) -> Period:
    """Each part moves the period that those before it gave, or completes them if they gave none."""
    period, unplaced, whole = current, When(), When()
    for position, part in enumerate(parts):
        if current and position and part.shift and whole.shift not in (None, part.shift):
            # "An hour later", "no, half an hour later": both count from where the event is.
            period = period if whole.days or whole.start else current
        if not current and part.days and whole.days and part.days.can_narrow(whole.days):
            # "Next week" was not the whole of it, if the user goes on to name a day.
            period = None if period and period.all_day else period
        whole = _corrected(whole, part)
        days = whole.days if part.days else None
        unplaced = _corrected(unplaced, replace(part, days=days, rule=whole.rule))
        try:
            period, unplaced = place(unplaced, title, now, period), When()
        except Question:
            if position == len(parts) - 1:
                raise
    assert period
    if len(parts) > 1 and not (current or whole.days or period.all_day) and period.start < now:
        return Period(period.start + DAY, period.end + DAY)
    return period


def _corrected(earlier: When, later: When) -> When:
    # The user was asked about these, and has put it another way.
    earlier = replace(earlier, unclear=earlier.unclear - {"length", "rule"})
    if (part := earlier.part_of_day) and later.start:
        is_within = max(part.opens, _DAWN) <= later.start.resolve(part.half) <= part.closes
        earlier = earlier if is_within else replace(earlier, part_of_day=None)
    if earlier.rule and later.days and later.days.kind == "weekday" and not later.rule:
        code = WEEKDAY_CODES[later.days.first.weekday()]
        earlier = replace(earlier, rule=re.sub(r"(?<=BYDAY=)[A-Z]{2}(?!,)", code, earlier.rule))
    return later.completed_by(earlier)
