"""Create and rewrite iCalendar entries. Whatever AURA does not understand in one is kept."""

import copy
import uuid
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from typing import Any

import icalendar
from dateutil.rrule import rrulestr

from backends.calendar.events import Occurrence
from backends.calendar.guests import addresses_on
from english.dates.days import WEEKDAY_CODES
from english.dates.period import Period, local


@dataclass(frozen=True)
class Details:
    """The values to give an event. An empty one leaves what is there."""

    period: Period
    title: str = ""
    location: str = ""
    guests: list[str] = field(default_factory=list)
    alarm: timedelta | None = None
    """How long before the start."""
    rule: str | None = None
    until: date | None = None


def empty_calendar() -> icalendar.Calendar:
    return icalendar.Calendar(prodid="-//AURA//Voice assistant//EN", version="2.0")


def new_entry(details: Details, now: datetime) -> tuple[str, str]:
    """A new event's UID and its entry."""
    event = icalendar.Event(uid=uuid.uuid4().hex)
    _assign(event, details, now)
    calendar = empty_calendar()
    calendar.add_component(event)
    return str(event["UID"]), _text(calendar, now)


def with_one_changed(entry: str, occurrence: Occurrence, details: Details, now: datetime) -> str:
    calendar = icalendar.Calendar.from_ical(entry)
    event = _exception_for(calendar, occurrence) or _master(calendar)
    if occurrence.is_in_series and "RECURRENCE-ID" not in event:
        event = copy.deepcopy(event)
        for series_property in ("RRULE", "RDATE", "EXDATE"):
            event.pop(series_property, None)
        event.add("RECURRENCE-ID", occurrence.recurrence_id)
        calendar.add_component(event)
    _assign(event, details, now)
    return _text(calendar, now)


def without_one(entry: str, occurrence: Occurrence) -> str | None:
    if not occurrence.is_in_series:
        return None
    calendar = icalendar.Calendar.from_ical(entry)
    if exception := _exception_for(calendar, occurrence):
        calendar.subcomponents.remove(exception)
    if master := _master(calendar):
        master.add("EXDATE", occurrence.recurrence_id)
    return calendar.to_ical().decode() if calendar.walk("VEVENT") else None


def ended_before(entry: str, occurrence: Occurrence) -> str | None:
    """The series without this occurrence and those after it. Its past stays."""
    calendar = icalendar.Calendar.from_ical(entry)
    zone = occurrence.period.start.tzinfo
    cut = local(occurrence.recurrence_id, zone)
    for event in calendar.walk("VEVENT"):
        if local(event.get("RECURRENCE-ID", event["DTSTART"]).dt, zone) >= cut:
            calendar.subcomponents.remove(event)
    if master := _master(calendar):
        kept_dates = [start for start, _ in master.rdates if local(start, zone) < cut]
        master.pop("RDATE", None)
        if kept_dates:
            master.add("RDATE", kept_dates)
        if rule := master.get("RRULE"):
            rule.pop("COUNT", None)
            rule["UNTIL"] = [_last_moment_before(cut, master.start)]
    return calendar.to_ical().decode() if calendar.walk("VEVENT") else None


def continued_from(
    entry: str, occurrence: Occurrence, details: Details, now: datetime
) -> tuple[str, str]:
    """A new series that takes over at this occurrence, with the details changed."""
    calendar = icalendar.Calendar.from_ical(entry)
    master = _master(calendar)
    calendar.subcomponents = [*calendar.walk("VTIMEZONE"), master]
    zone = occurrence.period.start.tzinfo
    cut = local(occurrence.recurrence_id, zone).replace(tzinfo=None)
    moved_by = details.period.start.replace(tzinfo=None) - cut

    rule = master["RRULE"]
    if "COUNT" in rule:
        starts = rrulestr(
            rule.to_ical().decode(), dtstart=local(master.start, zone).replace(tzinfo=None)
        )
        rule["COUNT"] = [sum(start >= cut for start in starts)]
    elif "UNTIL" in rule and (until := rule["UNTIL"][0]).year < date.max.year:
        # Or a later time would put the last occurrence past the end.
        days = details.period.start.date() - cut.date()
        rule["UNTIL"] = [until + (moved_by if isinstance(until, datetime) else days)]
    if days_moved := (details.period.start.date() - cut.date()).days:
        _shift_days(rule, days_moved, details.period.start)
    skipped = [local(start, zone) + moved_by for start in master.exdates]
    master.pop("EXDATE", None)
    if skipped := [start for start in skipped if start >= details.period.start]:
        master.add("EXDATE", [s.date() if details.period.all_day else s for s in skipped])
    master["UID"] = uuid.uuid4().hex
    _assign(master, details, now)
    return str(master["UID"]), _text(calendar, now)


def rule_of(entry: str) -> str | None:
    master = _master(icalendar.Calendar.from_ical(entry))
    return str(master["RRULE"].to_ical().decode()) if master and "RRULE" in master else None


def starting_on_rule(details: Details) -> Details:
    """Move a new series' start forward to the first day that its rule allows."""
    if not details.rule:
        return details
    period = details.period
    # With its interval, "every other Tuesday" said on a Friday would skip the coming Tuesday.
    every_time = ";".join(part for part in details.rule.split(";") if "INTERVAL" not in part)
    start = rrulestr(every_time, dtstart=period.start)[0]
    return replace(details, period=replace(period, start=start, end=start + period.length))


def _assign(event: Any, details: Details, now: datetime) -> None:
    period = details.period
    event.pop("DURATION", None)
    event.start = period.start.date() if period.all_day else period.start
    event.end = period.end.date() if period.all_day else period.end
    if "DTSTAMP" in event:
        event.sequence += 1
    event.DTSTAMP = now.astimezone(UTC)
    if details.title:
        event.summary = details.title
    if details.location:
        event.location = details.location
    for address in details.guests:
        if address.lower() not in addresses_on(event):
            event.add("ATTENDEE", icalendar.vCalAddress(f"mailto:{address}"))
    if details.alarm is not None:
        alarm = icalendar.Alarm(action="DISPLAY", description=event.summary)
        alarm.TRIGGER = -details.alarm
        event.add_component(alarm)
    if details.rule:
        rule = icalendar.vRecur.from_ical(details.rule)
        if details.until:
            day_after = local(details.until + timedelta(days=1), period.start.tzinfo)
            rule["UNTIL"] = [_last_moment_before(day_after, event.start)]
        event["RRULE"] = rule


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


def _last_moment_before(cut: datetime, series_start: date | datetime) -> date | datetime:
    """UNTIL takes the form of the series' start: a date, a floating time, or else UTC."""
    moment = cut - timedelta(seconds=1)
    if not isinstance(series_start, datetime):
        return moment.date()
    return moment.astimezone(UTC) if series_start.tzinfo else moment.replace(tzinfo=None)


def _master(calendar: Any) -> Any:
    return next((event for event in calendar.walk("VEVENT") if "RECURRENCE-ID" not in event), None)


def _exception_for(calendar: Any, occurrence: Occurrence) -> Any:
    zone = occurrence.period.start.tzinfo
    original_start = local(occurrence.recurrence_id, zone)
    exceptions = (event for event in calendar.walk("VEVENT") if "RECURRENCE-ID" in event)
    return next(
        (e for e in exceptions if local(e["RECURRENCE-ID"].dt, zone) == original_start), None
    )


def _text(calendar: Any, now: datetime) -> str:
    # Spelling out a zone's rules is slow, so it covers only the years that plans reach.
    calendar.add_missing_timezones(date(now.year - 1, 1, 1), date(now.year + 10, 1, 1))
    return str(calendar.to_ical().decode())
