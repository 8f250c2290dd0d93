"""Read a tool's time argument, in words or ISO 8601. What is not understood gets a question."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from english.dates.clock import Clock
from english.dates.days import DAY, Days
from english.dates.lengths import exact_length_in
from english.dates.parse import When, parse_when
from english.dates.period import Period, local, whole_days
from english.dates.timing import place, starting_at, window
from english.dates.wording import say_clock
from english.question import Question
from english.words import content_words, mentions, vocabulary

# How far "from Monday on" reaches in a calendar.
HORIZON = timedelta(days=370)

_ISO = (
    r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?! ?[apAP]\.?[mM])"
    r"(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?"
)
_ISO_RANGE = re.compile(
    rf"(?i)(?:from |between )?({_ISO}) ?(?:/|\.\.|to|until|and|-|\u2013) ?({_ISO})"
)
_HOURS = re.compile(r"(?<=\d[T ])(\d\d:\d\d)-(\d\d:\d\d)")
_OPEN_ENDED = re.compile(r"(?i)(before|until|after|since|from) (?!.* (?:to|until|through) )(.+)")
_NOW = re.compile(r"(?i)(?:(?:right|just) )?now\W*|at the moment\W*|currently\W*")
_FROM_NOW = re.compile(r"(?i)^(?:(?:from|starting|right) )?now\b(?! on)|^(?:for )?the next\b")
OVERNIGHT = re.compile(r"(?i)over[ -]?night|(?:during|in|through|over) the night")
_PAST_NIGHT = (time(17), time(9))
_COMING_NIGHT = (time(21), time(7))
# Until then, "overnight" is the night that has already begun.
_DAWN = time(5)
_HOUR = r"(?:[\d:.]{1,5}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon)"
# These say where a look-up begins or ends, but are too vague for an event's own time.
_AS_HOURS = [
    (r"\bafter lunch(?: ?time)?\b", "after 1 pm"),
    (r"\b(before|since|until) lunch(?: ?time)?\b", r"\1 12 pm"),
    (r"(?<=day |row )lunch$", "lunchtime"),
    (r"\bafter work\b", "after 5 pm"),
    (r"\bbefore work\b", "before 9 am"),
    (rf"\bfrom ({_HOUR}(?: ?[ap]\.?m\.?| o'clock)?) onwards?\b", r"after \1"),
]
YEARS = range(1800, 2400)
_AHEAD = vocabulary("next coming upcoming ahead future now onward onwards")
_BEHIND = vocabulary("last past previous")
# The parser leaves these where they only join the parts of a time.
_JOINING = vocabulary(
    """same time since until through between starting start starts beginning ending ends around
    onward onwards remind reminder long lasting sharp day days repeat repeating"""
)


def time_in(value: str, now: datetime, argument: str = "when", looks_back: bool = False) -> When:
    """What the value says about an event's time."""
    when = parts_of(value, now, argument, looks_back)
    if _FROM_NOW.match(value.strip()) and not (when.days or when.start):
        rest = parts_of(_FROM_NOW.sub("", value.strip()), now, argument)
        when = replace(starting_at(now).completed_by(rest), rest=rest.rest)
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
    if ends := _iso_range(value, now, argument):
        return ends
    if _NOW.fullmatch(value):
        return Period(now, now + timedelta(minutes=1))
    if looks_back and value.lower() == "last night":
        return _night_after(now.date() - DAY, _PAST_NIGHT, now)
    if OVERNIGHT.fullmatch(value):
        if looks_back:
            return replace(_night_after(now.date() - DAY, _PAST_NIGHT, now), end=now)
        return _night_after(now.date() - DAY * (now.time() < _DAWN), _COMING_NIGHT, now)
    if value.lower() == "in the morning" and now.hour >= 12 and not looks_back:
        value = "tomorrow morning"
    for words, hours in _AS_HOURS:
        value = re.sub(f"(?i){words}", hours, value)
    edge = _OPEN_ENDED.fullmatch(value)
    if edge and edge[1].lower() == "since" and (start := _latest_at(edge[2], now)):
        return Period(start, now)
    if edge and (inner := parts_of(edge[2], now, argument, looks_back)).days and not inner.end:
        side = edge[1].lower()
        named = period_in(edge[2], now, argument, looks_back or side == "since", horizon)
        if not inner.start:
            return _beside(named, side, now, looks_back, horizon)
        beside = _beside(Period(named.start, named.start), side, now, looks_back, horizon)
        if side == "since" or re.search(_ISO, value):
            return beside
        # In words, "after six on Thursday" ends with that day.
        day = whole_days(named.start.date(), named.start.date(), now.tzinfo)
        return Period(max(beside.start, day.start), min(beside.end, day.end))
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
        return _as_meant(period, when, value, now, looks_back)
    raise _not_understood(value, argument)


def length_in(value: str, now: datetime, argument: str) -> timedelta:
    """A bare number is minutes."""
    amount = re.sub(r"(?i)^for | (?:before(?:hand)?|ahead|earlier)\b.*", "", value.strip())
    amount = re.sub(r"(?i)^(?:the |my )?first (?:free )?", "", amount)
    amount = re.sub(r"(?i)^(?:the )?(?=(?:hour|day|night|week)\b)", "1 ", amount)
    if amount.isdecimal() and len(amount) < 7:
        return timedelta(minutes=int(amount))
    if (exact := exact_length_in(amount)) and timedelta(minutes=1) <= exact <= HORIZON:
        return timedelta(minutes=round(exact / timedelta(minutes=1)))
    if length := time_in(f"for {amount}", now, argument).length:
        return length
    raise Question(f"I don't understand “{value}” as a length of time. How long?", argument)


def parts_of(value: str, now: datetime, argument: str = "when", looks_back: bool = False) -> When:
    """Like `time_in`, but words that are not understood are left in `rest`."""
    if not (period := _iso_range(value.strip(), now, argument)):
        text = _HOURS.sub(lambda match: _as_range(match, now), value)
        words = re.sub(_ISO, lambda match: _in_words(_moment(match[0], now, argument)), text)
        return parse_when(words, now, looks_back)
    start, end = period.start, period.end
    if period.all_day:
        return When(days=Days(start.date(), end.date() - DAY), all_day=True)
    if start.date() == end.date():
        return replace(starting_at(start), end=Clock(end.hour, end.minute, is_exact=True))
    return replace(starting_at(start), length=period.length)


def _night_after(day: date, hours: tuple[time, time], now: datetime) -> Period:
    evening = datetime.combine(day, hours[0], now.tzinfo)
    return Period(evening, datetime.combine(day + DAY, hours[1], now.tzinfo))


def _latest_at(value: str, now: datetime) -> datetime | None:
    """The last time that the clock showed this, if the value is only a time of day."""
    when = parts_of(value, now)
    if when.days or not when.start or content_words(when.rest):
        return None
    halves = [when.part_of_day.half] if when.part_of_day else ["am", "pm"]
    moments = (
        datetime.combine(day, when.start.resolve(half), now.tzinfo)
        for day in (now.date() - DAY, now.date())
        for half in halves
    )
    return max(each for each in moments if each <= now)


def _as_meant(period: Period, when: When, value: str, now: datetime, looks_back: bool) -> Period:
    """A period that takes in this moment, cut or stretched to what a person means by it."""
    if not (period.start < now < period.end and when.days):
        return period
    days, today = when.days, now.date()
    if days.kind == "period" and days.last == today and mentions(value, vocabulary("week")):
        # On a Sunday, "this week" is mostly about the days ahead.
        return period if looks_back else replace(period, end=period.end + 7 * DAY)
    if mentions(value, vocabulary("rest")) or (
        mentions(value, _AHEAD) and days.first == today < days.last
    ):
        return Period(now, period.end)
    if mentions(value, _BEHIND) and days.first < days.last == today:
        return Period(period.start, now)
    return period


def _iso_range(value: str, now: datetime, argument: str) -> Period | None:
    """A last day is included."""
    if not (match := _ISO_RANGE.fullmatch(value)):
        return None
    first, last = (_moment(each, now, argument) for each in match.groups())
    start = local(first, now.tzinfo)
    end = last if isinstance(last, datetime) else local(last + DAY, now.tzinfo)
    if end <= start:
        raise Question("It would end before it starts. When should it end?", argument)
    return Period(start, end, all_day=":" not in value)


def _as_range(hours: re.Match[str], now: datetime) -> str:
    """The "-15:30" of "14:00-15:30" is an end. The "-08:00" of "07:00-08:00" may be an offset."""
    seasons = (now, now + timedelta(days=182))
    is_own_offset = any(each.isoformat().endswith(f"-{hours[2]}") for each in seasons)
    return f"{hours[1]} to {hours[2]}" if hours[2] > hours[1] and not is_own_offset else hours[0]


def _moment(iso: str, now: datetime, argument: str) -> date | datetime:
    try:
        moment = datetime.fromisoformat(iso.upper())
        if moment.year not in YEARS:
            raise ValueError(iso)
        return local(moment, now.tzinfo) if ":" in iso else moment.date()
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
