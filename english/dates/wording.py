"""How AURA says dates and times. Weekdays are computed here, never by the model."""

from datetime import date, datetime, time, timedelta

import icalendar
from num2words import num2words

from english.dates.days import WEEKDAY_CODES
from english.dates.period import Period
from english.words import listed

USUAL_LENGTH = timedelta(hours=1)
_WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
_MINUTES_IN = {"week": 10080, "day": 1440, "hour": 60, "minute": 1}
_PERIODS = {"DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}


def say_day(day: date, now: datetime) -> str:
    is_near = -60 < (day - now.date()).days < 300
    return f"{day:%A, %B} {day.day}" + ("" if is_near else f", {day.year}")


def say_near_day(day: date, now: datetime) -> str:
    """'today', 'on Monday', or with its date once the weekday could be either of two."""
    ahead = (day - now.date()).days
    if ahead in (0, 1):
        return ("today", "tomorrow")[ahead]
    return f"on {day:%A}" if 0 < ahead < 7 else f"on {say_day(day, now)}"


def say_clock(moment: datetime) -> str:
    minutes = f":{moment.minute:02}" if moment.minute else ""
    return f"{moment.hour % 12 or 12}{minutes} {'am' if moment.hour < 12 else 'pm'}"


def say_hours(period: Period) -> str:
    return f"from {say_clock(period.start)} to {say_clock(period.end)}"


def say_days(period: Period, now: datetime) -> str:
    first, last = period.start.date(), (period.end - timedelta(microseconds=1)).date()
    if last <= first:
        return f"on {say_day(first, now)}"
    return f"from {say_day(first, now)} to {say_day(last, now)}"


def say_period(period: Period, now: datetime) -> str:
    if period.all_day:
        return f"{say_days(period, now)}, all day"
    day = say_day(period.start.date(), now)
    if period.length >= timedelta(days=1):
        end_day = say_day(period.end.date(), now)
        return f"from {day} at {say_clock(period.start)} to {end_day} at {say_clock(period.end)}"
    if period.length in (USUAL_LENGTH, timedelta()):
        return f"on {day} at {say_clock(period.start)}"
    return f"on {day} {say_hours(period)}"


def say_window(period: Period, now: datetime) -> str:
    """A stretch of time that was searched."""
    days = say_days(period, now)
    if period.length <= timedelta(minutes=1):
        return f"{days} at {say_clock(period.start)}"
    if period.length >= timedelta(days=1):
        return days
    if period.end.time() in (time.min, time.max):
        return f"{days} after {say_clock(period.start)}"
    if period.start.time() == time.min:
        return f"{days} before {say_clock(period.end)}"
    return f"on {say_day(period.start.date(), now)} {say_hours(period)}"


def say_length(length: timedelta) -> str:
    """In the largest unit that measures it exactly."""
    minutes = length // timedelta(minutes=1)
    unit, size = next((unit, size) for unit, size in _MINUTES_IN.items() if minutes % size == 0)
    return f"{minutes // size} {unit}{'' if minutes == size else 's'}"


def say_rule(rule: str) -> str:
    parts = icalendar.vRecur.from_ical(rule)
    interval, period = parts.get("INTERVAL", [1])[0], _PERIODS[parts["FREQ"][0]]
    every = f"every {period}" if interval == 1 else f"every {interval} {period}s"
    codes = parts.get("BYDAY", [])
    days = listed([_say_weekday(code) for code in codes])
    if codes == WEEKDAY_CODES[:5] and every == "every week":
        every = "every weekday"
    elif days:
        every = f"every {days}" if every == "every week" else f"{every} on {days}"
    elif parts.get("BYMONTHDAY") == [-1]:
        every += " on the last day"
    count = parts.get("COUNT", [0])[0]
    return f"{every}, {'once' if count == 1 else f'{count} times'}" if count else every


def _say_weekday(code: str) -> str:
    weekday = _WEEKDAYS[WEEKDAY_CODES.index(code[-2:])]
    if position := code[:-2]:
        return f"the {'last' if position == '-1' else num2words(position, to='ordinal')} {weekday}"
    return weekday
