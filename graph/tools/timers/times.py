"""From a tool's arguments to the time at which something rings."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise

from dateutil.rrule import rrulestr

from backends.errors import ToolError
from backends.timers.timer import Series, Timer
from backends.timers.wording import say_moment
from english.dates.clock import Clock
from english.dates.corrections import combined
from english.dates.days import DAY, WEEKDAY_CODES
from english.dates.lengths import exact_length_in
from english.dates.parse import When, parse_when
from english.dates.timing import half_of_day
from english.dates.values import parts_of, time_in
from english.question import Question

LONGEST_TIMER = timedelta(days=366)
# On a named day a bare hour from here to 11 is in the morning: alarms are mostly for waking.
EARLIEST_WAKING_HOUR = 4
# "Wake me at three", said after lunch, is not about the night.
LONGEST_NAP = timedelta(hours=3)
_HALF_A_DAY_MINUTES = 720
_WEEKDAY_CODE = re.compile(rf"\b(?:{'|'.join(WEEKDAY_CODES)})\b")
_NEXT_WEEKDAY = dict(pairwise([*WEEKDAY_CODES, WEEKDAY_CODES[0]]))
_ISO_SECONDS = re.compile(r"[T ]\d\d:\d\d:([0-5]\d)")


def length_of(value: str, argument: str, bare_is_minutes: bool = True) -> timedelta | None:
    """None if the value is no length, in which case it may be a time of day."""
    length = exact_length_in(value)
    if length is None and bare_is_minutes and len(value.split()) < 3:
        length = exact_length_in(f"{value} minutes") if ":" not in value else None
    if length is not None and abs(length) > LONGEST_TIMER:
        raise ToolError("A timer can run for a year at most. Put it in the calendar instead.")
    if length == timedelta():
        raise Question("That is no time at all. How long?", argument)
    return length


def counting_down(timer: Timer, length: timedelta, now: datetime, argument: str) -> Timer:
    """The timer started afresh with this length, or the alarm set for that long from now."""
    if length < timedelta():
        raise Question("It can't ring in the past. How long from now?", argument)
    rung_once = ringing_at(replace(timer, series=None), now.astimezone(UTC) + length, now)
    seconds = round(length.total_seconds())
    return replace(rung_once, seconds=seconds) if timer.kind == "timer" else rung_once


def ringing_at(timer: Timer, due: datetime, now: datetime) -> Timer:
    local = due.astimezone(now.tzinfo)
    minute = _minute_of(local.time()) if timer.kind == "alarm" else None
    return replace(timer, due=due.astimezone(UTC), minute_of_day=minute)


def alarm_at(alarm: Timer, value: str, now: datetime, argument: str = "when") -> Timer:
    """One that is already set keeps whatever the value does not change."""
    when = _one_time_in(value, now, argument)
    now_there = now.astimezone(when.zone or now.tzinfo)
    is_set = alarm.minute_of_day is not None
    alarm = replace(alarm, kind="alarm", seconds=None)
    if not (when.start or (is_set and not when.part_of_day)):
        raise Question("At what time?", argument)
    if when.rule or (alarm.series and not when.days):
        return _repeating(alarm, when, now_there, argument)

    day = when.days.first if when.days else None
    hours = _likely_times(when, alarm, now_there, day)
    if day is None:
        day = max(alarm.due.astimezone(now.tzinfo), now).date() if is_set else now_there.date()
        days = [day, day + DAY]
    elif _means_this_morning(value, day, hours[0], now_there):
        days = [now_there.date()]
    else:
        day += DAY * bool(when.start and when.start.is_next_day)
        # On a Friday, "Friday at 7" may have passed. It is then next week's.
        is_weekday = f"{day:%a}".lower() in value.lower() and day == now_there.date()
        days = [day, day + 7 * DAY] if is_weekday else [day]
    seconds = timedelta(seconds=int(found[1]) if (found := _ISO_SECONDS.search(value)) else 0)
    moments = [_moment(day, each, now_there) + seconds for day in days for each in hours]
    if due := min((each for each in moments if each > now), default=None):
        return ringing_at(replace(alarm, series=None), due, now)
    passed = say_moment(moments[-1], now)
    raise Question(f"That would be {passed}, which has passed. When should it ring?", argument)


def shifted(timer: Timer, amount: timedelta, now: datetime) -> Timer:
    """Later or earlier. A repeating alarm is moved for good."""
    if not timer.series:
        return ringing_at(timer, timer.due + amount, now)
    before = datetime.fromisoformat(timer.series.first)
    first = before + amount
    if first.date() != before.date():
        raise Question("That would move it to other days. When should it ring?", "when")
    series = replace(timer.series, first=first.isoformat())
    return replace(
        timer, due=timer.due + amount, minute_of_day=_minute_of(first.time()), series=series
    ).upcoming(now)


def _one_time_in(value: str, now: datetime, argument: str) -> When:
    *earlier, value = map(str.strip, value.split(";"))
    if "rule" in parts_of(value, now, argument).unclear:
        raise Question("An alarm can repeat once a day at most. When should it ring?", argument)
    stated = (parse_when(each, now) for each in earlier)
    known = [When(each.days, each.start, None, each.part_of_day, rule=each.rule) for each in stated]
    when = combined([*known, time_in(value, now, argument)])
    is_span = when.days and when.days.last > when.days.first and not when.rule
    if when.unclear or when.end or when.length or when.shift or when.notice or is_span:
        raise Question(f"I can't tell one time from “{value}”. When should it ring?", argument)
    return when


def _repeating(alarm: Timer, when: When, now: datetime, argument: str) -> Timer:
    old = alarm.series
    rule = when.rule or (old.rule if old else "")
    until = when.until.isoformat() if when.until else old and not when.rule and old.until
    if when.rule and when.start and when.start.is_next_day:  # "Every Friday at midnight".
        rule = _WEEKDAY_CODE.sub(lambda code: _NEXT_WEEKDAY[code[0]], rule)
    day = max(when.days.first, now.date()) if when.days else now.date()
    hour = _likely_times(when, alarm, now, date.max)[0]
    if old and not when.rule:
        first = datetime.combine(datetime.fromisoformat(old.first).date(), hour)
    else:
        # "Every other Monday" and "three times" count from the first ring that is still to come.
        every_time = re.sub(r";?(?:INTERVAL|COUNT)=\d+", "", rule).strip(";")
        is_by_date = bool(when.days) and "BY" not in rule
        start = datetime.combine(
            day + DAY * (not is_by_date and _moment(day, hour, now) <= now), hour
        )
        first = rrulestr(every_time, dtstart=start).after(now.replace(tzinfo=None)) or start
    series = Series(first.isoformat(), str(now.tzinfo), rule, until or None)
    if not (due := series.next_after(now)):
        raise Question("It would end before it first rings. When should it ring?", argument)
    return replace(alarm, due=due, minute_of_day=_minute_of(hour), series=series)


def _likely_times(when: When, alarm: Timer, now: datetime, day: date | None) -> list[time]:
    """What the hour can mean. If that is both am and pm, the next to come is meant."""
    current = alarm.minute_of_day
    clock = when.start or Clock(*divmod(current or 0, 60), is_exact=True)
    if clock.is_exact:
        return [clock.resolve()]
    am, pm = (time(clock.hour % 12 + half, clock.minute) for half in (0, 12))
    if when.part_of_day and when.part_of_day.half:
        return [clock.resolve(when.part_of_day.half)]
    if current is not None:
        return [min(am, pm, key=lambda each: _minutes_apart(_minute_of(each), current))]
    is_soon = day in (None, now.date())
    ends_a_nap = is_soon and timedelta() < _moment(now.date(), pm, now) - now <= LONGEST_NAP
    if (half := half_of_day(when, alarm.name)) and not ends_a_nap:
        return [clock.resolve(half)]
    if is_soon:
        return [am, pm]
    return [am if am.hour >= EARLIEST_WAKING_HOUR else pm]


def _means_this_morning(value: str, day: date, hour: time, now: datetime) -> bool:
    """For someone who is still up after midnight, "tomorrow" begins when they wake."""
    is_tomorrow = day == now.date() + DAY and "tomorrow" in value.lower()
    return is_tomorrow and now.hour < EARLIEST_WAKING_HOUR and now.time() < hour < time(12)


def _moment(day: date, hour: time, now: datetime) -> datetime:
    return datetime.combine(day, hour, now.tzinfo).astimezone(UTC)


def _minute_of(hour: time) -> int:
    return hour.hour * 60 + hour.minute


def _minutes_apart(one: int, other: int) -> int:
    return _HALF_A_DAY_MINUTES - abs(abs(one - other) - _HALF_A_DAY_MINUTES)
