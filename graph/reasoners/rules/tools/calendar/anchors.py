"""Times given by pointing at something else: "the first gap", "after lunch", "put that in"."""

import re
from dataclasses import replace

from backends.calendar.events import CalendarStore
from backends.errors import ToolError
from english.dates import When, parse_when
from english.dates.period import period_from_json
from english.dates.timing import starting_at
from english.dates.wording import USUAL_LENGTH
from english.words import mentions, position_named, vocabulary
from graph.reasoners.rules.tools.calendar.finding import Query, search
from graph.reasoners.rules.tools.calendar.reading import free_gaps
from graph.reasoners.rules.tools.calendar.targets import resolve
from graph.tools.context import ToolContext

_GAP = re.compile(
    r"(?i)\b(?:(?:first|second|third|last|next|earliest|that|a|the|any) (?:\w+ )?"
    r"(?:free|available|gap|slot|opening)|(?:whenever|when|where) I(?:'m| am) free)\b"
)
_BESIDE = re.compile(r"(?i)\b(after|before) (?!tomorrow|next)(.+)")
_POINTS_BACK = vocabulary("it that this then there")


def anchored(store: CalendarStore, context: ToolContext, when: When) -> When:
    """Fill in a start that the request gives only by reference."""
    if _GAP.search(context.request) and not (
        when.start and context.is_in_request(str(when.start.hour % 12 or 12))
    ):
        return _in_a_gap(store, context, when)
    if (beside := _BESIDE.search(context.request)) and (
        start := _beside(store, context, when, beside)
    ):
        return start.completed_by(when)
    if when.start or not mentions(context.request, _POINTS_BACK):
        return when
    told = parse_when(context.focus.get("topic", ""), context.now)
    return when.completed_by(
        When(told.days, told.start, None if context.focus.get("gaps") else told.end)
    )


def _in_a_gap(store: CalendarStore, context: ToolContext, when: When) -> When:
    asked = parse_when(context.request, context.now)
    length = asked.length or USUAL_LENGTH
    gaps = [period_from_json(gap, context.now) for gap in context.focus.get("gaps", [])]
    if asked.days or asked.part_of_day or not gaps:
        gaps = free_gaps(
            store, replace(asked.completed_by(when), start=None, end=None), context.now
        )
    gaps = [gap for gap in gaps if gap.length >= length]
    position = position_named(asked.rest) or 0
    if position >= len(gaps) or not gaps:
        raise ToolError("You have no free time long enough for that then.")
    return replace(starting_at(gaps[position].start), length=asked.length)


def _beside(
    store: CalendarStore, context: ToolContext, when: When, beside: re.Match[str]
) -> When | None:
    now = context.now
    asked = parse_when(context.request, now)
    if asked.start:
        return None
    query = Query.of(beside[2], now)
    if query.names_a_title:
        found = search(store, beside[2], Query(query.words, When(days=asked.days)), now)
    else:
        ref = context.focus.get("event")
        found = [event] if ref and (event := resolve(store, ref, now)) else []
    if not found or found[0].period.all_day:
        return None
    neighbour = found[0].period
    start = (
        neighbour.end
        if beside[1].lower() == "after"
        else neighbour.start - (when.length or USUAL_LENGTH)
    )
    return starting_at(start)
