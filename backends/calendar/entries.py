"""Create and rewrite iCalendar entries. Whatever AURA does not understand in one is kept."""

import copy
import uuid
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from itertools import takewhile
from typing import Any

import icalendar
from dateutil.rrule import rrulestr

from backends.calendar.events import Occurrence, period_of_event
from backends.calendar.guests import SHARED_MARK, copy_prefix
from backends.calendar.parsing import parse
from backends.calendar.people import PARTSTATS, Response, address_of, is_user, persons
from backends.calendar.times import keep_dates, last_moment_before, move_series, set_times, start_at
from backends.errors import ToolError
from english.dates.period import Period, local

# On an entry that was changed through AURA, with its outline from before, so that importing its
# file again does not take the change back. It is never written to a server.
ORIGINAL_MARK = "X-AURA-ORIGINAL"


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
    notes: str = ""
    removed_guests: list[str] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)
    """Which of "location" and "notes" to take off the event."""


def empty_calendar() -> icalendar.Calendar:
    return icalendar.Calendar(prodid="-//AURA//Voice assistant//EN", version="2.0")


def new_entry(details: Details, now: datetime) -> tuple[str, str]:
    """A new event's UID and its entry."""
    event = icalendar.Event(uid=uuid.uuid4().hex)
    set_times(event, details.period)
    _assign(event, details, now)
    calendar = empty_calendar()
    calendar.add_component(event)
    return str(event["UID"]), _text(calendar, now)


def with_one_changed(entry: str, occurrence: Occurrence, details: Details, now: datetime) -> str:
    calendar = _open_for_change(entry)
    event = _event_for(calendar, occurrence)
    if period_of_event(event, details.period.start.tzinfo) != details.period:
        set_times(event, details.period)
    # Only the organiser numbers the revisions. A higher one here would hide their next update.
    _assign(event, details, now, is_revision=not occurrence.is_invitation)
    return _text(calendar, now)


def with_response(
    entry: str,
    occurrence: Occurrence,
    own_addresses: Collection[str],
    response: Response,
    whole_series: bool,
    now: datetime,
) -> str:
    """The entry with the user's answer to one occurrence, or to every one of its series."""
    calendar = _open_for_change(entry)
    events = calendar.walk("VEVENT") if whole_series else [_event_for(calendar, occurrence)]
    invited = [
        (event, person)
        for event in events
        for person in persons(event)
        if is_user(person, own_addresses)
    ]
    if not invited:
        raise ToolError("You are not among that event's guests, so there is nothing to answer.")
    for event, person in invited:
        person.params["PARTSTAT"] = PARTSTATS[response]
        person.params.pop("RSVP", None)
        _stamp(event, now)
    return _text(calendar, now)


def without_one(entry: str, occurrence: Occurrence) -> str | None:
    if not occurrence.is_in_series:
        return None
    calendar = _open_for_change(entry)
    if exception := _exception_for(calendar, occurrence):
        calendar.subcomponents.remove(exception)
    if master := _master(calendar):
        master.add("EXDATE", occurrence.recurrence_id)
    return calendar.to_ical().decode() if calendar.walk("VEVENT") else None


def ended_before(entry: str, occurrence: Occurrence) -> str | None:
    """The series without this occurrence and those after it. Its past stays."""
    calendar = _open_for_change(entry)
    zone = occurrence.period.start.tzinfo
    cut = local(occurrence.recurrence_id, zone)
    for event in calendar.walk("VEVENT"):
        if local(event.get("RECURRENCE-ID", event["DTSTART"]).dt, zone) >= cut:
            calendar.subcomponents.remove(event)
    if master := _master(calendar):
        keep_dates(master, "RDATE", [s for s, _ in master.rdates if local(s, zone) < cut])
        if rule := master.get("RRULE"):
            rule.pop("COUNT", None)
            rule["UNTIL"] = [last_moment_before(cut, master.start)]
    return calendar.to_ical().decode() if calendar.walk("VEVENT") else None


def continued_from(
    entry: str, occurrence: Occurrence, details: Details, now: datetime
) -> tuple[str, str]:
    """A new series that takes over at this occurrence, with the details changed."""
    calendar = parse(entry)
    calendar.pop(ORIGINAL_MARK, None)
    master = _master(calendar)
    zone = occurrence.period.start.tzinfo
    cut = local(occurrence.recurrence_id, zone)
    rule = master["RRULE"]
    if rule.get("COUNT", [0])[0] > 0:
        own_zone = getattr(master.start, "tzinfo", None) or zone
        starts = rrulestr(rule.to_ical().decode(), dtstart=local(master.start, own_zone))
        rule["COUNT"] = [rule["COUNT"][0] - sum(1 for _ in takewhile(lambda s: s < cut, starts))]
    keep_dates(master, "RDATE", [s for s, _ in master.rdates if local(s, zone) >= cut])
    keep_dates(master, "EXDATE", [s for s in master.exdates if local(s, zone) >= cut])

    events = [master]
    if details.period == occurrence.period and not details.rule:
        start_at(master, occurrence.recurrence_id)
        events += [e for e in _exceptions(calendar) if local(e["RECURRENCE-ID"].dt, zone) >= cut]
    else:
        move_series(master, cut, details.period)
    uid = (copy_prefix(occurrence.uid) if occurrence.is_invitation else "") + uuid.uuid4().hex
    for event in events:
        event["UID"] = uid
        if occurrence.is_invitation:
            # The user cannot start a series in someone else's name, so this one is private.
            for name in ("ORGANIZER", "ATTENDEE", SHARED_MARK):
                event.pop(name, None)
        _assign(event, details, now, is_revision=True)
    calendar.subcomponents = [*calendar.walk("VTIMEZONE"), *events]
    return uid, _text(calendar, now)


def later_exceptions(entry: str, occurrence: Occurrence) -> int:
    """How many occurrences after this one were changed by themselves."""
    zone = occurrence.period.start.tzinfo
    starts = (
        each["RECURRENCE-ID"].dt for each in parse(entry).walk("VEVENT") if "RECURRENCE-ID" in each
    )
    return sum(local(start, zone) > local(occurrence.recurrence_id, zone) for start in starts)


def rule_of(entry: str) -> str | None:
    master = _master(parse(entry))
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


def outline_of(event: Any) -> str:
    """Its revision number, start and title."""
    return f"{event.sequence} {local(event.start, UTC).isoformat()} {event.get('SUMMARY', '')}"


def _open_for_change(entry: str) -> Any:
    calendar = parse(entry)
    if ORIGINAL_MARK not in calendar:
        calendar.add(ORIGINAL_MARK, outline_of(_master(calendar) or _exceptions(calendar)[0]))
    return calendar


def _assign(event: Any, details: Details, now: datetime, is_revision: bool = False) -> None:
    """Set everything but the times."""
    if is_revision:
        event.sequence += 1
    _stamp(event, now)
    if details.title:
        event.summary = details.title
    if details.location:
        event.location = details.location
    if details.notes:
        event.description = details.notes
        event.pop(
            "X-ALT-DESC", None
        )  # Outlook would go on showing this HTML form of the old notes.
    for name in details.cleared:
        for key in ("LOCATION",) if name == "location" else ("DESCRIPTION", "X-ALT-DESC"):
            event.pop(key, None)
    _set_guests(event, details)
    if details.alarm is not None:
        alarm = icalendar.Alarm(action="DISPLAY", description=event.summary)
        alarm.TRIGGER = -details.alarm
        event.subcomponents = [each for each in event.subcomponents if each.name != "VALARM"]
        event.add_component(alarm)
    if details.rule:
        rule = icalendar.vRecur.from_ical(details.rule)
        if details.until:
            day_after = local(details.until + timedelta(days=1), details.period.start.tzinfo)
            rule["UNTIL"] = [last_moment_before(day_after, event.start)]
        event["RRULE"] = rule


def _set_guests(event: Any, details: Details) -> None:
    removed = {address.lower() for address in details.removed_guests}
    staying = [person for person in persons(event) if address_of(person) not in removed]
    event.pop("ATTENDEE", None)
    for person in staying:
        event.add("ATTENDEE", person)
    for address in details.guests:
        if address.lower() not in map(address_of, persons(event)):
            event.add("ATTENDEE", icalendar.vCalAddress(f"mailto:{address}"))


def _stamp(event: Any, now: datetime) -> None:
    event.DTSTAMP = now.astimezone(UTC)
    if "LAST-MODIFIED" in event:
        event.LAST_MODIFIED = now.astimezone(UTC)


def _master(calendar: Any) -> Any:
    return next((event for event in calendar.walk("VEVENT") if "RECURRENCE-ID" not in event), None)


def _exceptions(calendar: Any) -> list[Any]:
    return [event for event in calendar.walk("VEVENT") if "RECURRENCE-ID" in event]


def _exception_for(calendar: Any, occurrence: Occurrence) -> Any:
    zone = occurrence.period.start.tzinfo
    by_start = {local(event["RECURRENCE-ID"].dt, zone): event for event in _exceptions(calendar)}
    return by_start.get(local(occurrence.recurrence_id, zone))


def _event_for(calendar: Any, occurrence: Occurrence) -> Any:
    """The event that stands for this occurrence alone. A series is given an exception for it."""
    event = _exception_for(calendar, occurrence) or _master(calendar)
    if occurrence.is_in_series and "RECURRENCE-ID" not in event:
        event = copy.deepcopy(event)
        for series_property in ("RRULE", "RDATE", "EXDATE"):
            event.pop(series_property, None)
        event.add("RECURRENCE-ID", occurrence.recurrence_id)
        start_at(event, occurrence.recurrence_id)
        calendar.add_component(event)
    return event


def _text(calendar: Any, now: datetime) -> str:
    # Spelling out a zone's rules is slow, so it covers only the years that plans reach.
    calendar.add_missing_timezones(date(now.year - 1, 1, 1), date(now.year + 10, 1, 1))
    return str(calendar.to_ical().decode())
