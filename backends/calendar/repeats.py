"""The limits on a repeat rule.

Listing steps through every repeat since the series began, and looks for the next one until the year
9999. So a rule that repeats very often, or never, would stall it.
"""

import calendar
from datetime import date, datetime
from functools import lru_cache
from math import ceil, prod
from typing import Any

from dateutil.rrule import rrulestr

MAX_TIMES_A_DAY = 48
MAX_POSITIONS = 12
# The steps from a series' start to about now: daily since 1760, or hourly since 2019.
MAX_STEPS = 100_000
STEPS_COUNTED_UNTIL = 2030

_PERIODS_A_YEAR = {"YEARLY": 1, "MONTHLY": 12, "WEEKLY": 52, "DAILY": 365, "HOURLY": 365}
_CALENDAR_CYCLE = 28
_ENDS = ("COUNT", "UNTIL")


def fault_of_rule(rule: Any, start: date | datetime) -> str | None:
    """What is wrong with it, to follow the event's name. Raises `ValueError` if it is garbled."""
    frequency = str(rule.get("FREQ", [""])[0]).upper()
    interval = rule.get("INTERVAL", [1])[0]
    if frequency in ("SECONDLY", "MINUTELY"):
        return "repeats by the second or minute, which is too often to list"
    if frequency not in _PERIODS_A_YEAR:
        return "repeats without saying how often"
    if interval < 1:
        return f"repeats at an interval of {interval}"
    times_a_day = _times_a_day(rule, frequency, interval)
    if times_a_day > MAX_TIMES_A_DAY:
        return f"repeats more than {MAX_TIMES_A_DAY} times a day, which is too often to list"
    if len(rule.get("BYSETPOS", [])) > (0 if frequency == "HOURLY" else MAX_POSITIONS):
        return "repeats by a rule that is too intricate to list"
    if _steps(rule, frequency, start) * times_a_day > MAX_STEPS:
        return "has repeated too many times to list"
    parts = [part for part in rule.to_ical().decode().split(";") if part[:5] not in _ENDS]
    if not _ever_occurs(";".join(parts), _near_the_end_of_time(start)):
        return "repeats on a day that never comes"
    return None


def _times_a_day(rule: Any, frequency: str, interval: int) -> int:
    hours = len(rule.get("BYHOUR", [])) or (ceil(24 / interval) if frequency == "HOURLY" else 1)
    return hours * prod(len(rule.get(part, [0])) for part in ("BYMINUTE", "BYSECOND"))


def _steps(rule: Any, frequency: str, start: date) -> int:
    last_year = min([STEPS_COUNTED_UNTIL, *(until.year for until in rule.get("UNTIL", []))])
    days = max(len(rule.get(part, [0])) for part in ("BYDAY", "BYMONTHDAY", "BYYEARDAY"))
    steps = (last_year - start.year) * min(_PERIODS_A_YEAR[frequency] * days, 365)
    count: int = rule.get("COUNT", [0])[0]
    return min(steps, count) if count > 0 else steps


def _near_the_end_of_time(start: date | datetime) -> datetime:
    """The same day in a year with the same calendar, from which a search soon reaches 9999."""
    years = range(date.max.year - 2 * _CALENDAR_CYCLE, date.max.year)
    year = next(each for each in years if _kind_of_year(each) == _kind_of_year(start.year))
    return datetime(year, start.month, start.day, getattr(start, "hour", 0))


def _kind_of_year(year: int) -> tuple[int, int]:
    is_skipped_leap_year = year % 4 == 0 and not calendar.isleap(year)
    return calendar.weekday(year, 1, 1), 1 if is_skipped_leap_year else year % 4


@lru_cache(maxsize=1024)
def _ever_occurs(endless_rule: str, start: datetime) -> bool:
    return next(iter(rrulestr(endless_rule, dtstart=start)), None) is not None
