"""Decide which events a change is meant for: by name, by place in a list, or by "it"."""

import re
from datetime import datetime, timedelta
from functools import partial

from backends.calendar.events import (
    CalendarStore,
    EventRef,
    Occurrence,
    occurrences,
    occurrences_of,
)
from backends.errors import ToolError
from english.dates import When, parse_when
from english.dates.period import Period
from english.dates.timing import window
from english.dates.wording import say_days
from english.question import Question
from english.words import listed, mentions, occurs, position_named, vocabulary, without
from graph.reasoners.rules.tools.calendar.finding import (
    KINDS,
    Query,
    from_today,
    search,
    shares_a_word,
    title_words,
)
from graph.tools.calendar.wording import say_event
from graph.tools.context import ToolContext

MAX_CHOICES = 4

_EACH = r"(?<!after )(?<!at )all(?! right)|every"
_ALL = re.compile(rf"(?i)\b(?:{_EACH}|everything|anything|both|whole|entire|clear|wipe)\b")
_WHOLE_SERIES = re.compile(
    rf"(?i)\b(?:{_EACH}|series|altogether|permanently|future|for good|from now on|any ?more)\b"
)
_VERBS = (
    r"(?:move|change|shift|push|bump|bring|switch|postpone|reschedule|make|cancel|delete|remove"
    r"|drop|take|call|clear)"
)
_ANY_VERB = re.compile(rf"(?i)\b{_VERBS}\b(?= )")
_LEADING_VERB = re.compile(rf"(?i)^{_VERBS} (?=(?:it|that|them|off|my|the)\b)")
_MOVE = re.compile(rf"(?i)\b{_VERBS} (?P<event>.+) (?:to|until) (?P<when>.+)")
# What follows is the new time or a reason, and may name some other event.
_END_OF_TARGET = re.compile(r"(?i)\b(?:it|that|them|after(?! all)|before|because|since)\b")


def targets(
    store: CalendarStore, context: ToolContext, phrase: str, new_time: str = ""
) -> list[Occurrence]:
    """The events to change or cancel: one, unless the user asked for several."""
    now, request = context.now, without(context.request, new_time)
    phrase = _LEADING_VERB.sub("", phrase) if context.is_grounded(phrase) else ""
    if not context.is_in_request(" ".join(Query.of(phrase, now).words)):
        # The model writes "it", or an earlier title, even when the user has named the event.
        phrase = _title_in(store, request, now, phrase) or phrase
    query = Query.of(phrase, now)
    if not new_time:
        # The model often leaves out the day that tells two events apart.
        query = Query(query.words, query.when.completed_by(Query.of(request, now).when))
    if pointed_at := _pointed_at(store, context, request, query):
        return pointed_at

    found = search(store, phrase, query, now)
    if not found:
        within = window(query.when, now)
        what = " ".join(query.words) if query.names_a_title else "anything"
        days = f" {say_days(within, now)}" if within else ""
        raise ToolError(f"I can't find {what} in your calendar{days}.")
    if not query.when.days and not _ALL.search(request):
        in_mind = _in_focus(store, context) or _last_listed(store, context)
        found = [event for event in found if event in in_mind] or found
    return _meant_among(found, query, phrase, request, now)


def event_and_new_time(request: str, now: datetime) -> tuple[str, str] | None:
    """The halves of "move Monday's audit to four", where each half has a time of its own."""
    move = _MOVE.search(request)
    if not move or " from " in move["event"] or not parse_when(move["event"], now).days:
        return None
    destination = Query.of(move["when"], now)
    return (move["event"], move["when"]) if destination.when and not destination.words else None


def _title_in(store: CalendarStore, request: str, now: datetime, phrase: str) -> str:
    """The request's words that are in a coming event's title, unless the phrase gives a time."""
    said = Query.of(_ANY_VERB.sub(" ", _END_OF_TARGET.split(request)[0], count=1), now).words
    if not said or parse_when(phrase, now):
        return ""
    coming = occurrences(store, from_today(now), partial(shares_a_word, said))
    titles = {tuple(title_words(event)) for event in coming}
    shared = [[word for word in said if occurs(word, title)] for title in sorted(titles)]
    return " ".join(max(shared, key=lambda words: len(set(words) - KINDS), default=[]))


def _pointed_at(
    store: CalendarStore, context: ToolContext, request: str, query: Query
) -> list[Occurrence]:
    """The events that the request picks from the conversation, with no search."""
    now, listing = context.now, _last_listed(store, context)
    said_when, position = Query.of(request, now).when, position_named(request)
    is_named = context.is_in_request(" ".join(query.words))
    if position is not None and listing and not (said_when.days or is_named):
        return [_at(listing, position)]
    offered = _resolve_all(store, context.notes.get("choices", []), now)
    if offered and (chosen := _among(offered, Query.of(context.request, now), now)):
        return _one_of(chosen, now)
    if not query.words and not query.when:
        if mentions(request, vocabulary("both them those")) and listing:
            return listing
        if not (_ALL.search(request) or mentions(request, vocabulary("next"))):
            return [_last_mentioned(store, context)]
    if is_named or said_when or not query.words:
        return []
    # The user said "it", and the model wrote a title of its own choice.
    if mentions(request, vocabulary("it")) and not search(store, "", query, now):
        return [_last_mentioned(store, context)]
    return _in_focus(store, context)


def _meant_among(
    found: list[Occurrence], query: Query, phrase: str, request: str, now: datetime
) -> list[Occurrence]:
    when = query.when
    is_plural = any(
        word in KINDS and word.endswith("s") and word != "class" for word in query.words
    )
    is_whole_day = when.days and not (query.words or when.start) and position_named(request) is None
    if _ALL.search(request) or is_plural or is_whole_day:
        if not when.days and not query.names_a_title:
            raise Question("For which days?", "event")
        return found if when.days and not when.onward else _first_of_each(found)
    if mentions(request, vocabulary("next")) and not when.days:
        return found[:1]
    position = position_named(when.rest + phrase)
    if position is not None and len(found) > 1 and not query.names_a_title:
        return [_at(found, position)]
    return _one_of(_first_of_each(found), now)


def means_whole_series(context: ToolContext, phrase: str) -> bool:
    when = parse_when(phrase, context.now).completed_by(parse_when(context.request, context.now))
    is_everything_on_a_day = when.days and not Query.of(phrase, context.now).names_a_title
    return when.onward or bool(
        (when.rule or _WHOLE_SERIES.search(context.request)) and not is_everything_on_a_day
    )


def resolve(store: CalendarStore, ref: EventRef, now: datetime) -> Occurrence | None:
    entry = store.entry(ref["uid"])
    start = datetime.fromisoformat(ref["start"]).astimezone(now.tzinfo)
    around = Period(start, start + timedelta(minutes=1))
    found = occurrences_of(entry, around) if entry else []
    return next((event for event in found if event.period.start == start), None)


def _resolve_all(store: CalendarStore, refs: list[EventRef], now: datetime) -> list[Occurrence]:
    return [event for ref in refs if (event := resolve(store, ref, now))]


def _in_focus(store: CalendarStore, context: ToolContext) -> list[Occurrence]:
    ref = context.focus.get("event")
    return _resolve_all(store, [ref] if ref else [], context.now)


def _last_listed(store: CalendarStore, context: ToolContext) -> list[Occurrence]:
    """The choices in an open "which one?", or else the events that were last read out."""
    offered = _resolve_all(store, context.notes.get("choices", []), context.now)
    return offered or _resolve_all(store, context.focus.get("events", []), context.now)


def _last_mentioned(store: CalendarStore, context: ToolContext) -> Occurrence:
    if focused := _in_focus(store, context):
        return focused[0]
    if listing := _resolve_all(store, context.focus.get("events", []), context.now):
        return _one_of(listing, context.now)[0]
    # "Tell Ben that I'll miss the audit, and cancel it."
    for earlier in reversed(context.said[-2:]):
        mention = _title_in(store, re.sub(r"(?i)\bthat\b", "", earlier), context.now, "")
        query = Query(Query.of(mention, context.now).words, When())
        if query.names_a_title and (found := search(store, mention, query, context.now)):
            return _one_of(_first_of_each(found), context.now)[0]
    raise Question("Which event?", "event")


def _among(offered: list[Occurrence], answer: Query, now: datetime) -> list[Occurrence]:
    """The choices that an answer such as "the one on Tuesday" leaves."""
    within, clock = window(answer.when, now), answer.when.start
    left = [
        event
        for event in offered
        if (not within or within.overlaps(event.period))
        and (not clock or event.period.start.hour % 12 == clock.hour % 12)
    ]
    shared = {word: sum(occurs(word, title_words(e)) for e in left) for word in answer.words}
    telling = [word for word, count in shared.items() if 0 < count < len(left)]
    left = [e for e in left if all(occurs(word, title_words(e)) for word in telling)]
    return left if len(left) < len(offered) else []


def _one_of(events: list[Occurrence], now: datetime) -> list[Occurrence]:
    if len(events) == 1:
        return events
    choices = events[:MAX_CHOICES]
    raise Question(
        f"Which one: {listed([say_event(event, now) for event in choices], 'or')}?",
        "event",
        choices=[event.ref for event in choices],
    )


def _at(events: list[Occurrence], position: int) -> Occurrence:
    if position >= len(events):
        raise Question(f"There are only {len(events)}. Which one do you mean?", "event")
    return events[position]


def _first_of_each(events: list[Occurrence]) -> list[Occurrence]:
    first: dict[str, Occurrence] = {}
    for event in events:
        first.setdefault(event.uid, event)
    return list(first.values())
