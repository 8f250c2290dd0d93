"""Timers and alarms as a model reads them, and as a sentence."""

from datetime import datetime, timedelta

from backends.timers.timer import Timer
from backends.timers.wording import label_of, say_moment, say_schedule
from english.dates.days import DAY
from english.dates.lengths import say_time_left
from graph.tools.calendar.records import moment_record
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.protocol import Records

_MINUTE = timedelta(minutes=1)


def timer_record(timer: Timer, situation: Situation) -> Records:
    now = situation.now
    timer = timer.upcoming(now)
    record = {
        "id": situation.handles.name(Kind.TIMER, timer.id),
        "what": label_of(timer),
        "rings": moment_record(timer.due.astimezone(now.tzinfo)),
        "left": say_time_left(timer.due - now) if timer.due > now else "none",
    }
    return record | ({"repeats": say_schedule(timer, now)} if timer.series else {})


def say_state(timer: Timer, now: datetime, in_full: bool = True) -> str:
    """In full, it also says when an alarm rings next."""
    timer = timer.upcoming(now)
    if timer.due <= now:
        return f"The {label_of(timer)} was due {say_moment(timer.due, now)}."
    if timer.kind == "timer":
        return f"The {label_of(timer)} has {say_time_left(timer.due - now)} left."
    subject = f"The {label_of(timer)}" if timer.name else "An alarm"
    return f"{subject} is set for {say_when(timer, now) if in_full else say_schedule(timer, now)}."


def say_when(alarm: Timer, now: datetime) -> str:
    """Exactly when it rings, so that a wrong am or pm is noticed."""
    schedule = say_schedule(alarm, now)
    left = max(round((alarm.due - now) / _MINUTE), 1) * _MINUTE
    if alarm.series:
        return f"{schedule}. It next rings {say_moment(alarm.due, now)}"
    return f"{schedule}, in {say_time_left(left)}" if left < DAY else schedule
