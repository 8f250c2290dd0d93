"""The time that a calendar tool's arguments give an event."""

import re
from dataclasses import replace

from backends.stores import Stores
from english.dates.parse import When
from english.dates.timing import starting_at
from english.dates.values import length_in, time_in
from english.dates.wording import USUAL_LENGTH
from english.question import Question
from graph.tools.calendar.finding import EventFilter, EventFinder
from graph.tools.context import Situation

_BESIDE_AN_EVENT = re.compile(r"(?i)(?:right |just |straight )?(.*?) ?\b(before|after) (.+)")


def stated_time(when: str, duration: str, stores: Stores, situation: Situation) -> When:
    """`when` may also count from another event, as "two hours before the interview" does."""
    now = situation.now
    length = length_in(duration, now, "duration") if duration else None
    try:
        stated = time_in(when, now)
    except Question:
        if not (beside := _BESIDE_AN_EVENT.fullmatch(when.strip())):
            raise
        amount, side, event = beside.groups()
        anchor = EventFinder(stores, situation).targets(EventFilter(event))[0].period
        distance = length_in(amount, now, "when") if amount else None
        if side.lower() == "after":
            stated = starting_at(anchor.end + distance if distance else anchor.end)
        else:
            stated = starting_at(anchor.start - (distance or length or USUAL_LENGTH))
    return replace(stated, length=length) if length is not None else stated
