"""A stretch of time on the user's clock."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any


@dataclass(frozen=True)
class Period:
    """A stretch of local time. If it is all-day, it runs from midnight to midnight."""

    start: datetime
    end: datetime
    all_day: bool = False

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    def overlaps(self, other: "Period") -> bool:
        return self.start < other.end and other.start < self.end


def period_to_json(period: Period) -> list[Any]:
    return [period.start.isoformat(), period.end.isoformat(), period.all_day]


def period_from_json(saved: list[Any], now: datetime) -> Period:
    start, end = (datetime.fromisoformat(moment).astimezone(now.tzinfo) for moment in saved[:2])
    return Period(start, end, *saved[2:])


def whole_days(first: date, last: date, zone: tzinfo | None) -> Period:
    return Period(local(first, zone), local(last + timedelta(days=1), zone), all_day=True)


def local(moment: date | datetime, zone: tzinfo | None) -> datetime:
    """A date is its midnight, and a time with no zone is the user's own."""
    if not isinstance(moment, datetime):
        return datetime.combine(moment, time(), zone)
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
