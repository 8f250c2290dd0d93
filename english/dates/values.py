"""Read a tool's time argument, in words or ISO 8601. What is not understood gets a question."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta

from english.dates.clock import Clock
from english.dates.days import Days
from english.dates.parse import When, parse_when
from english.dates.period import Period, local
from english.dates.timing import place, starting_at, window
from english.dates.wording import say_clock
from english.question import Question
from english.words import content_words, mentions, vocabulary

# How far "from Monday on" reaches in a calendar.
HORIZON = timedelta(days=370)

# After a space, and not a T, the "-10:00" of "09:00-10:00" is an end and no offset.
_ISO = (
    r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?! ?[apAP]\.?[mM])"
    r"(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d(?<!\d \d\d:\d\d-\d\d:\d\d))?)?"
)
_ISO_RANGE = re.compile(
    rf"(?i)(?:from |between )?({_ISO}) ?(?:/|\.\.|to|until|and|-|\u2013) ?({_ISO})"
)
_OPEN_ENDED = re.compile(r"(?i)(before|until|after|since|from) (?!.* (?:to|until|through) )(.+)")
_AHEAD = vocabulary("next coming upcoming future now onward onwards")
_BEHIND = vocabulary("last past previous")
# The parser leaves these where they only join the parts of a time.
_JOINING = vocabulary(
    """same time since until through between starting start starts beginning ending ends around
    onward onwards remind reminder long lasting sharp day days repeat repeating"""
)


def time_in(value: str, now: datetime, argument: str = "when", looks_back: bool = False) -> When:
    """What the value says about an event's time."""
    when = parts_of(value, now, argument, looks_back)
    if content_words(when.rest, ignoring=_JOINING) or (value.strip() and not when):
        raise _not_understood(value, argument)
    return when


def period_in(
    value: str,
    now: datetime,
    argument: str = "when",
    looks_back: bool = False,
    horizon: timedelta = HORIZON,
) -> Period:
    """The stretch of time that a look-up asks about. A time of day alone is that one minute."""
    value = value.strip()
    if (ends := _iso_range(value, now, argument)) and all(isinstance(e, datetime) for e in ends):
        return Period(local(ends[0], now.tzinfo), local(ends[1], now.tzinfo))
    edge = _OPEN_ENDED.fullmatch(value)
    if (
        edge
        and not ends
        and (inner := parts_of(edge[2], now, argument, looks_back)).days
        and not inner.end
    ):
        side = edge[1].lower()
        named = period_in(edge[2], now, argument, looks_back or side == "since", horizon)
        return _beside(named, side, now, looks_back, horizon)
    when = parts_of(value, now, argument, looks_back)
    is_bare = not content_words(when.rest, ignoring=_JOINING | _AHEAD | _BEHIND)
    if is_bare and not (when.days or when.start or when.part_of_day):
        if mentions(value, _BEHIND):
            return Period(now - (when.length or horizon), now)
        if mentions(value, _AHEAD):
            return Period(now, now + (when.length or horizon))
    when = time_in(value, now, argument, looks_back)
    if when.start and not when.end:
        start = place(replace(when, length=None), "", now).start
        return Period(start, start + (when.length or timedelta(minutes=1)))
    if period := window(when, now):
        return period
    raise _not_understood(value, argument)


def length_in(value: str, now: datetime, argument: str) -> timedelta:
    """A bare number is minutes."""
    amount = re.sub(r"(?i)^for | (?:before|ahead|earlier)\b.*", "", value.strip())
    if amount.isdecimal() and len(amount) < 7:
        return timedelta(minutes=int(amount))
    if length := time_in(f"for {amount}", now, argument).length:
        return length
    raise Question(f"I don't understand “{value}” as a length of time. How long?", argument)


def parts_of(value: str, now: datetime, argument: str = "when", looks_back: bool = False) -> When:
    """Like `time_in`, but words that are not understood are left in `rest`."""
    if not (ends := _iso_range(value.strip(), now, argument)):
        words = re.sub(_ISO, lambda match: _in_words(_moment(match[0], now, argument)), value)
        return parse_when(words, now, looks_back)
    start, end = ends
    if not (isinstance(start, datetime) and isinstance(end, datetime)):
        first, last = (local(each, now.tzinfo).date() for each in ends)
        return When(days=Days(first, last), all_day=True)
    if start.date() == end.date():
        return replace(starting_at(start), end=Clock(end.hour, end.minute, is_exact=True))
    return replace(starting_at(start), length=end - start)


def _iso_range(value: str, now: datetime, argument: str) -> tuple[date, date] | None:
    if not (match := _ISO_RANGE.fullmatch(value)):
        return None
    start, end = (_moment(each, now, argument) for each in match.groups())
    if local(end, now.tzinfo) < local(start, now.tzinfo):
        raise Question("It would end before it starts. When should it end?", argument)
    return start, end


def _moment(iso: str, now: datetime, argument: str) -> date | datetime:
    try:
        if ":" in iso:
            return local(datetime.fromisoformat(iso.upper()), now.tzinfo)
        return date.fromisoformat(iso)
    except (ValueError, OverflowError):
        raise Question(f"There is no {iso}. Which day and time do you mean?", argument) from None


def _in_words(moment: date | datetime) -> str:
    clock = f" at {say_clock(moment)}" if isinstance(moment, datetime) else ""
    return f"{moment:%B} {moment.day} {moment.year}{clock}"


def _beside(
    named: Period, side: str, now: datetime, looks_back: bool, horizon: timedelta
) -> Period:
    if side in ("before", "until"):
        end = named.start if side == "before" else named.end
        return Period(now if now < end and not looks_back else end - horizon, end)
    start = named.end if side == "after" else named.start
    return Period(start, max(now, start) if side == "since" else start + horizon)


def _not_understood(value: str, argument: str) -> Question:
    return Question(f"I don't understand “{value}” as a time. When do you mean?", argument)
