"""How AURA says an event."""

import re
from datetime import date, datetime

from backends.calendar.entries import Details
from backends.calendar.events import Occurrence
from english.dates.period import Period
from english.dates.wording import say_clock, say_day, say_days, say_length, say_period, say_rule
from english.words import capitalised, listed
from graph.tools.context import Situation
from graph.tools.protocol import Slots, slots_of

MAX_GUESTS_NAMED = 6
ONWARD = " and every one after it"
# "On The Border" is a name.
_PLACE_WORD = re.compile(r"^(?:at|in|on|over|via) |^(?:At|In|On) (?=[a-z])")


def keep_as_typed(values: list[str], situation: Situation) -> None:
    """A title or place that was typed on the card is not tidied when a correction follows."""
    situation.memo["typed"] = [*situation.memo.get("typed", []), *filter(None, values)]


def title_in(value: str, situation: Situation) -> str:
    is_typed = value in situation.memo.get("typed", [])
    return value if is_typed else capitalised(" ".join(value.split()))


def location_in(value: str, situation: Situation) -> str:
    return value if value in situation.memo.get("typed", []) else _PLACE_WORD.sub("", value.strip())


def event_slots(title: str, period: Period, location: str, now: datetime) -> Slots:
    return slots_of(
        "calendar",
        title=title,
        date=say_days(period, now).removeprefix("on "),
        time="" if period.all_day else say_clock(period.start),
        duration=say_length(period.length) if period.length else "",
        location=location,
    )


def say_event(event: Occurrence, now: datetime) -> str:
    return f"{event.title} {say_period(event.period, now)}"


def say_extras(details: Details, now: datetime) -> str:
    """Whatever else is being set, to follow an event's title and time."""
    extras = []
    if details.rule:
        until = f" until {say_day(details.until, now)}" if details.until else ""
        extras.append(f"repeating {say_rule(details.rule)}{until}")
    if details.location:
        extras.append(f"at {details.location}")
    if details.guests:
        extras.append(f"with {listed(details.guests)} on the guest list")
    if details.removed_guests:
        extras.append(f"without {listed(details.removed_guests)}")
    if details.notes:
        extras.append(f"with the note “{details.notes}”")
    extras += [f"with no {name}" for name in details.cleared]
    if details.alarm is not None:
        notice = f" {say_length(details.alarm)} before" if details.alarm else ""
        extras.append(f"with a reminder{notice}")
    return "".join(f", {extra}" for extra in extras)


def guest_names(event: Occurrence) -> list[str]:
    """Of those who may come. A long list ends in a count."""
    names = [each.name or each.address for each in event.guests if each.response != "declined"]
    if len(names) > MAX_GUESTS_NAMED:
        names[MAX_GUESTS_NAMED - 1 :] = [f"{len(names) - MAX_GUESTS_NAMED + 1} others"]
    return names


def say_organiser(event: Occurrence) -> str:
    return (event.organiser.name or event.organiser.address) if event.organiser else "Someone else"


def say_in_day(event: Occurrence, day: date) -> str:
    """An event that began on an earlier day has no start on this one."""
    period = event.period
    if not period.all_day and period.start.date() == day:
        return f"{event.title} at {say_clock(period.start)}"
    ends_that_day = not period.all_day and period.end.date() == day
    return (
        f"{event.title} until {say_clock(period.end)}"
        if ends_that_day
        else f"{event.title} all day"
    )
