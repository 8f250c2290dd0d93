"""What is coming up in the calendar, and when its reminders are due."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import icalendar
import recurring_ical_events

from backends.calendar.events import CalendarStore, Occurrence, occurrences_of, period_of_event
from backends.calendar.parsing import PARSING_ERRORS, parse
from backends.calendar.people import own_response
from backends.errors import ToolError
from english.dates.period import Period, local
from english.dates.wording import say_clock, say_period

__all__ = ["Agenda", "AgendaWatch", "Occurrence", "Reminder", "read_agenda"]

DAYS_AHEAD = 7
# An event this far off can still have a reminder today.
LONGEST_NOTICE = timedelta(weeks=4, days=1)
# A reminder that came due this long before the app was opened is still announced.
GRACE = timedelta(minutes=5)
FRESH_SECONDS = 60
MAX_REPEATS = 20  # Of one alarm.


@dataclass(frozen=True)
class Reminder:
    due: datetime
    text: str


@dataclass(frozen=True)
class Agenda:
    events: list[Occurrence] = field(default_factory=list)
    reminders: list[Reminder] = field(default_factory=list)
    problem: str | None = None
    """Why the calendar could not be read. The rest is then from the last reading."""


class AgendaWatch:
    """Keeps the agenda at hand, so that nothing that shows it waits for a calendar server."""

    def __init__(self, calendar: CalendarStore, clock: Callable[[], datetime]) -> None:
        self.agenda: Agenda | None = None
        self._calendar = calendar
        self._clock = clock
        self._read_at = 0.0
        self._is_outdated = threading.Event()
        self._is_outdated.set()
        self._taken: set[Reminder] = set()

    def mark_outdated(self) -> None:
        self._is_outdated.set()

    def refresh(self) -> bool:
        """Read the calendar if it is time to, and return whether the agenda changed."""
        if not self._is_outdated.is_set() and time.monotonic() - self._read_at < FRESH_SECONDS:
            return False
        self._is_outdated.clear()
        self._read_at, before = time.monotonic(), self.agenda
        try:
            self.agenda = read_agenda(self._calendar, self._clock())
        except ToolError as error:
            known = before or Agenda()
            self.agenda = Agenda(known.events, known.reminders, str(error))
        return self.agenda != before

    def take_due(self) -> list[Reminder]:
        """Each reminder is handed out once."""
        now = self._clock()
        reminders = set(self.agenda.reminders if self.agenda else []) - self._taken
        due = [each for each in reminders if now - GRACE <= each.due <= now]
        self._taken.update(due)
        return sorted(due, key=lambda each: (each.due, each.text))


def read_agenda(calendar: CalendarStore, now: datetime) -> Agenda:
    """Raises `ToolError` if the calendar's server fails."""
    ahead = Period(now, now + timedelta(days=DAYS_AHEAD))
    entries = calendar.entries_near(now - GRACE, now + LONGEST_NOTICE)
    own = calendar.own_addresses()
    events = [
        event
        for entry in entries
        for event in occurrences_of(entry, ahead, own)
        if event.response != "declined"
    ]
    return Agenda(
        sorted(events, key=lambda event: (event.period.start, event.title)),
        [reminder for entry in entries for reminder in _reminders(entry, now, own)],
    )


def _reminders(entry: str, now: datetime, own_addresses: list[str]) -> list[Reminder]:
    calendar = parse(entry)
    with suppress(*PARSING_ERRORS):  # An odd alarm costs only its own event's reminders.
        for alarm in calendar.walk("VALARM"):
            alarm.REPEAT = min(alarm.REPEAT, MAX_REPEATS)
        alarms = recurring_ical_events.of(calendar, components=["VALARM"], skip_bad_series=True)
        triggers = [
            (event, local(alarm.trigger, now.tzinfo))
            for event in alarms.between(now - GRACE, now + timedelta(days=1))
            if event.name == "VEVENT" and event.get("STATUS") != "CANCELLED"
            if own_response(event, own_addresses) != "declined"
            for alarm in event.alarms.times
        ]
        return [Reminder(due, _wording(event, due)) for event, due in triggers]
    return []


def _wording(event: icalendar.Event, due: datetime) -> str:
    period = period_of_event(event, due.tzinfo)
    is_that_day = period.start.date() == due.date() and not period.all_day
    when = f"at {say_clock(period.start)}" if is_that_day else say_period(period, due)
    return f"Reminder: {' '.join(str(event.get('SUMMARY', 'An event')).split())} {when}."
