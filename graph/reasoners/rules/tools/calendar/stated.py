"""The time that the user stated, which the model's copy of it may not add to."""

import re
from dataclasses import replace

from english.dates import When, parse_when
from english.dates.clock import MONTH
from english.dates.days import WEEKDAY
from english.question import Question
from english.words import mentions, vocabulary, without
from graph.tools.context import ToolContext

_SELF_CORRECTION = re.compile(r"(?i)\bnot\b|\w,? (?:no|sorry|I mean|rather|instead of)\b")
_UNREAD_DATE = re.compile(rf"\b{MONTH} \d|\d(?:st|nd|rd|th) of {MONTH}")


def stated_time(context: ToolContext, when: str, *other_values: str) -> When:
    """The time in the model's `when`, less anything invented, plus anything that it left out.

    `other_values` are the call's other arguments, whose words say nothing about this time.
    """
    request = context.request
    for value in other_values:
        request = without(request, value)
    said = parse_when(request, context.now)
    copied = parse_when(when if context.is_quoted(when) else "", context.now)

    is_from_earlier = not context.is_quoted_in_request(when)
    if said and is_from_earlier and not mentions(request, vocabulary("same")):
        # An earlier turn may have named the day, but its hours belong to another event.
        copied = When(days=None if said.shift or said.stretch else copied.days)
    # The user's own words outrank a copy: "next Friday" may have been cut down to "Friday".
    is_contested = _is_contested(said, request) and not is_from_earlier
    stated = copied.completed_by(said) if is_contested else said.completed_by(copied)
    if not stated.days and _UNREAD_DATE.search(said.rest):
        raise Question("I don't know that date. Which day do you mean?", "when")
    return replace(stated, rest=said.rest)


def _is_contested(said: When, request: str) -> bool:
    """In "Tuesday, no, Wednesday" or "not at two, at four", the model says which is meant."""
    names_another_day = re.search(rf"{WEEKDAY}|tomorrow|today", said.rest)
    return bool(names_another_day or _SELF_CORRECTION.search(request))
