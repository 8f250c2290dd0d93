"""Set the times of an iCalendar event, and those of its repeats."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

from english.dates.days import WEEKDAY_CODES
from english.dates.period import Period, local


def set_times(event: Any, period: Period) -> None:
    event.pop("DURATION", None)
    event.start = period.start.date() if period.all_day else period.start
    event.end = period.end.date() if period.all_day else period.end
    if not period.length:
        del event["DTEND"]  # RFC 5545 wants an end to be later than the start.


def start_at(event: Any, start: date | datetime) -> None:
    """Put a series' event on one of its own occurrences, in the zone that it has."""
    length = event.duration
    event.pop("DURATION", None)
    event.start, event.end = start, start + length


def keep_dates(master: Any, name: str, starts: list[Any]) -> None:
    master.pop(name, None)
    for start in starts:
        master.add(name, [start])


def move_series(master: Any, cut: datetime, period: Period) -> None:
    """Shift the series as its occurrence at `cut` is shifted to `period`."""
    moved_by = period.start.replace(tzinfo=None) - cut.replace(tzinfo=None)
    days = period.start.date() - cut.date()
    rule = master["RRULE"]
    if "UNTIL" in rule and (until := rule["UNTIL"][0]).year < date.max.year:
        # Or a later time would put the last occurrence past the end.
        rule["UNTIL"] = [until + (moved_by if isinstance(until, datetime) else days)]
    if days:
        _shift_days(rule, days.days, period.start)
    skipped = [local(start, cut.tzinfo) + moved_by for start in master.exdates]
    keep_dates(master, "EXDATE", [each.date() if period.all_day else each for each in skipped])
    set_times(master, period)


def _shift_days(rule: Any, days: int, new_start: datetime) -> None:
    if "BYDAY" in rule:
        rule["BYDAY"] = [
            code[:-2] + WEEKDAY_CODES[(WEEKDAY_CODES.index(code[-2:]) + days) % 7]
            for code in rule["BYDAY"]
        ]
    if "BYMONTHDAY" in rule:
        rule["BYMONTHDAY"] = [new_start.day]
    if "BYMONTH" in rule:
        rule["BYMONTH"] = [new_start.month]


def last_moment_before(cut: datetime, series_start: date | datetime) -> date | datetime:
    """UNTIL takes the form of the series' start: a date, a floating time, or else UTC."""
    moment = cut - timedelta(seconds=1)
    if not isinstance(series_start, datetime):
        return moment.date()
    return moment.astimezone(UTC) if series_start.tzinfo else moment.replace(tzinfo=None)
