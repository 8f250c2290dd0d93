"""How a timer, an alarm and a ring are named, aloud and on the page."""

from datetime import date, datetime, timedelta

from backends.timers.timer import Ring, Timer
from english.dates.lengths import say_exact_length
from english.dates.wording import say_clock, say_day, say_rule
from english.words import capitalised

_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}


def label_of(timer: Timer) -> str:
    """Such as "pasta timer", "10 minute timer" or "7 am alarm"."""
    if timer.kind == "reminder":
        return timer.kind
    if timer.name:
        return f"{timer.name} {timer.kind}"
    if timer.seconds:
        return f"{say_exact_length(timedelta(seconds=timer.seconds), plural=False)} timer"
    return f"{_say_time_of_day(timer)} alarm"


def say_moment(moment: datetime, now: datetime) -> str:
    """Such as "tomorrow at 7 am", or "Monday, January 18 at 7 am"."""
    local = moment.astimezone(now.tzinfo)
    day = _NEAR_DAYS.get((local.date() - now.date()).days) or say_day(local.date(), now)
    return f"{day} at {say_clock(local)}"


def say_schedule(alarm: Timer, now: datetime) -> str:
    """Such as "tomorrow at 7 am", or "every weekday at 7 am"."""
    if not (series := alarm.series):
        return say_moment(alarm.due, now)
    rule, _, count = series.rule.partition(";COUNT=")
    times = f", {count} times" if count else ""
    zone = "" if series.zone == str(now.tzinfo) else f" {_city_of(series.zone)} time"
    until = f" until {say_day(date.fromisoformat(series.until), now)}" if series.until else ""
    return f"{say_rule(rule)} at {_say_time_of_day(alarm)}{zone}{times}{until}"


def say_ring(ring: Ring, now: datetime) -> str:
    timer = ring.timer
    if timer.kind == "reminder":
        is_today = timer.due.astimezone(now.tzinfo).date() == now.date()
        was_due = "" if is_today else f" It was due {say_moment(timer.due, now)}."
        return f"{'Missed reminder' if ring.is_missed else 'Reminder'}: {timer.name}.{was_due}"
    if ring.is_missed:
        return f"You missed the {label_of(timer)}. It was due {say_moment(timer.due, now)}."
    if now - timer.due > timedelta(minutes=5):
        return f"The {label_of(timer)} rang {say_moment(timer.due, now)}."
    if timer.kind == "timer":
        return f"The {label_of(timer)} is done."
    clock = say_clock(timer.due.astimezone(now.tzinfo))
    return (
        f"{capitalised(label_of(timer))}. It's {clock}." if timer.name else f"Alarm. It's {clock}."
    )


def _say_time_of_day(alarm: Timer) -> str:
    return say_clock(datetime.min + timedelta(minutes=alarm.minute_of_day or 0))


def _city_of(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")
