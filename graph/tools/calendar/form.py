"""An event's fields, and what a change to them makes of the event and of a tool's arguments."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

from dateutil import tz

from backends.calendar.entries import Details, starting_on_rule
from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.stores import Stores
from english.dates.days import DAY, WEEKDAY_CODES
from english.dates.period import Period, local
from english.dates.values import YEARS, length_in
from english.dates.wording import USUAL_LENGTH, say_clock, say_day, say_length, say_period, say_rule
from english.question import Question
from english.words import capitalised
from graph.tools.calendar.drafted import DraftedEvent
from graph.tools.calendar.wording import keep_as_typed
from graph.tools.context import Situation
from graph.tools.forms import Changes, Field, Item, fixed
from graph.tools.people.typed import typed_people

TIME_FIELDS = frozenset(["day", "time", "length", "all_day"])
_ONE_WEEKDAY = re.compile(r"(?<=BYDAY=)[A-Z]{2}(?!,)")


def event_item(event: DraftedEvent, now: datetime, drafted_at: datetime, is_editable: bool) -> Item:
    after = event.after
    name = f"{after.title} {say_period(after.period, now)}"
    fields = _fields(event, now)
    if not is_editable:
        fields = [fixed(each.label, each.text) for each in fields]
    deadline = after.period.end if after.period.all_day else after.period.start
    return Item(name, fields, f"{name} is now in the past." if drafted_at < deadline < now else "")


def changed_event(
    event: Details, changes: Changes, stores: Stores, situation: Situation
) -> Details:
    if changes.get("title") == "":
        raise ToolError("The title is empty. Give the event one.")
    texts = {name: changes[name] for name in ("title", "location", "notes") if name in changes}
    keep_as_typed([texts.get("title", ""), texts.get("location", "")], situation)
    event = replace(event, **texts)
    if "guests" in changes:
        before = [Contact(each, [each]) for each in event.guests]
        guests = typed_people(changes["guests"], before, stores, situation)
        event = replace(event, guests=[each.address for each in guests])
    if TIME_FIELDS.isdisjoint(changes):
        return event
    return _with_rule_fitted(replace(event, period=_period(event.period, changes, situation.now)))


def time_arguments(event: Details) -> dict[str, Any]:
    """The `when` and `duration` that give exactly this event's time, whenever they are read."""
    start, end = event.period.start, event.period.end
    if event.period.all_day:
        when = f"{start.date()}/{(end - DAY).date()}"
    else:
        when = "/".join(f"{each:%Y-%m-%dT%H:%M}" for each in dict.fromkeys([start, end]))
    if event.rule:
        until = f" until {event.until}" if event.until else ""
        when = f"{say_rule(event.rule)}{until}; {when}"
    return {"when": when, "duration": ""}


def reminder_argument(event: Details) -> dict[str, Any]:
    """It may have been a part of the `when` that `time_arguments` replaces."""
    return {} if event.alarm is None else {"reminder": str(event.alarm // timedelta(minutes=1))}


def _fields(event: DraftedEvent, now: datetime) -> list[Field]:
    after, before = event.after, event.before
    period, start = after.period, after.period.start
    clock, hour = ("", "All day") if period.all_day else (f"{start:%H:%M}", say_clock(start))
    has_moved = before and before.period != period
    until = f" until {say_day(after.until, now)}" if after.until else ""
    return [
        Field("title", "Title", after.title),
        Field("day", "Day", start.date().isoformat(), "day", say_day(start.date(), now)),
        Field("time", "Time", clock, "time", hour),
        Field("length", "Length", say_length(period.length) if period.length else "", "length"),
        Field("all_day", "All day", period.all_day, "switch", ""),
        Field("location", "Place", after.location),
        Field("guests", "Guests", ", ".join(after.guests), "people"),
        Field("notes", "Notes", after.notes, "text"),
        fixed("Repeats", capitalised(say_rule(after.rule) + until) if after.rule else ""),
        fixed("Reminder", _say_reminder(after.alarm)),
        fixed("Series", "This and the later ones" if event.is_onward else ""),
        fixed("Was", capitalised(say_period(before.period, now)) if before and has_moved else ""),
    ]


def _say_reminder(alarm: timedelta | None) -> str:
    if alarm is None:
        return ""
    return f"{say_length(alarm)} before" if alarm else "At the start"


def _period(before: Period, changes: Changes, now: datetime) -> Period:
    """Giving an all-day event a time makes it an ordinary one."""
    day = _day(changes["day"]) if "day" in changes else before.start.date()
    is_all_day = changes.get("all_day", before.all_day and not changes.get("time"))
    length = before.length if is_all_day == before.all_day else DAY if is_all_day else USUAL_LENGTH
    if "length" in changes:
        length = _length(changes["length"], now)
    if is_all_day:
        if length % DAY:
            raise ToolError("An all-day event lasts whole days. Change Length, or untick All day.")
        return Period(local(day, now.tzinfo), local(day + length, now.tzinfo), all_day=True)
    if "time" in changes or before.all_day:
        start = datetime.combine(day, _time(changes.get("time", "")), now.tzinfo)
    else:
        start = datetime.combine(day, before.start.time(), now.tzinfo)
    if not tz.datetime_exists(start):
        raise ToolError(
            f"There is no {say_clock(start)} on {say_day(day, now)}, because the clocks change. "
            "Choose another time."
        )
    return Period(start, start + length)


def _day(value: str) -> date:
    try:
        if (day := date.fromisoformat(value)).year in YEARS:
            return day
    except ValueError:
        pass
    raise ToolError(f"Choose a day between the years {YEARS[0]} and {YEARS[-1]}.")


def _time(value: str) -> time:
    try:
        return time.fromisoformat(value)
    except ValueError:
        raise ToolError("Give the event a time, or tick All day.") from None


def _length(value: str, now: datetime) -> timedelta:
    try:
        if value and (length := length_in(value, now, "")):
            return length
    except Question:
        pass
    raise ToolError("Give a length such as 45 minutes, 2 hours or 3 days.")


def _with_rule_fitted(event: Details) -> Details:
    """A series on one weekday follows its first event to another. Any other rule must fit."""
    if not event.rule:
        return event
    first = event.period.start.date()
    rule = _ONE_WEEKDAY.sub(WEEKDAY_CODES[first.weekday()], event.rule)
    event = replace(event, rule=rule)
    if starting_on_rule(event) != event or (event.until and event.until < first):
        raise ToolError(
            f"It repeats {say_rule(rule)}, which leaves out that day. "
            "Choose another, or say how it should repeat."
        )
    return event
