"""What is coming up in the calendar, and when its reminders are due."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from hashlib import sha256

import icalendar
import recurring_ical_events

from backends.calendar.events import CalendarStore, Occurrence, occurrences_of, period_of_event
from backends.calendar.local import LocalCalendar
from backends.calendar.parsing import PARSING_ERRORS, parse
from backends.calendar.people import own_response
from backends.errors import ToolError
from english.dates.period import Period, local
from english.dates.wording import say_clock, say_period
from english.words import shortened

__all__ = ["Agenda", "AgendaWatch", "Occurrence", "Reminder", "read_agenda"]

DAYS_AHEAD = 7
# An event this far off can still have a reminder today.
LONGEST_NOTICE = timedelta(weeks=4, days=1)
# A reminder that is found this late is still announced as due.
GRACE = timedelta(minutes=5)
FRESH_SECONDS = 60
MAX_REPEATS = 20  # Of one alarm.
MAX_TITLE_LENGTH = 200


@dataclass(frozen=True)
class Reminder:
    id: str
    """The same for each of one occurrence's reminders."""
    due: datetime
    text: str
    """Such as "Tea at 4 pm"."""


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
        self._local_entries: list[str] = []

    def mark_outdated(self) -> None:
        self._is_outdated.set()

    def refresh(self, reminders_since: datetime | None = None) -> bool:
        """Read the calendar if it is time to, and return whether there is a new reading."""
        is_old = time.monotonic() - self._read_at >= FRESH_SECONDS
        if not (self._has_changed_locally() or self._is_outdated.is_set() or is_old):
            return False
        self._is_outdated.clear()
        self._read_at = time.monotonic()
        try:
            self.agenda = read_agenda(self._calendar, self._clock(), reminders_since)
        except ToolError as error:
            known = self.agenda or Agenda()
            self.agenda = Agenda(known.events, known.reminders, str(error))
        return self.agenda.problem is None

    def _has_changed_locally(self) -> bool:
        """Another process may have added a reminder. Only the local store is cheap to ask."""
        if not isinstance(self._calendar, LocalCalendar):
            return False
        now, before = self._clock(), self._local_entries
        self._local_entries = self._calendar.entries_near(now, now + timedelta(days=1))
        return self._local_entries != before


def read_agenda(
    calendar: CalendarStore, now: datetime, reminders_since: datetime | None = None
) -> Agenda:
    """Raises `ToolError` if the calendar's server fails."""
    ahead = Period(now, now + timedelta(days=DAYS_AHEAD))
    since = reminders_since or now - GRACE
    entries = calendar.entries_near(since, now + LONGEST_NOTICE)
    own = calendar.own_addresses()
    events = [
        event
        for entry in entries
        for event in occurrences_of(entry, ahead, own)
        if event.response != "declined"
    ]
    reminders = [each for entry in entries for each in _reminders(entry, since, now, own)]
    return Agenda(
        sorted(events, key=lambda event: (event.period.start, event.title)),
        sorted(reminders, key=lambda each: (each.due, each.text)),
    )


def _reminders(
    entry: str, since: datetime, now: datetime, own_addresses: list[str]
) -> list[Reminder]:
    if "VALARM" not in entry.upper():
        return []
    calendar = parse(entry)
    with suppress(*PARSING_ERRORS):  # An odd alarm costs only its own event's reminders.
        for alarm in calendar.walk("VALARM"):
            alarm.REPEAT = min(alarm.REPEAT, MAX_REPEATS)
        alarms = recurring_ical_events.of(calendar, components=["VALARM"], skip_bad_series=True)
        triggers = [
            (event, local(alarm.trigger, now.tzinfo))
            for event in alarms.between(since, now + timedelta(days=1))
            if event.name == "VEVENT" and event.get("STATUS") != "CANCELLED"
            if own_response(event, own_addresses) != "declined"
            for alarm in event.alarms.times
        ]
        return [_reminder(event, due) for event, due in triggers]
    return []


def _reminder(event: icalendar.Event, due: datetime) -> Reminder:
    period = period_of_event(event, due.tzinfo)
    is_that_day = period.start.date() == due.date() and not period.all_day
    when = f"at {say_clock(period.start)}" if is_that_day else say_period(period, due)
    title = shortened(str(event.get("SUMMARY", "An event")), MAX_TITLE_LENGTH)
    occurrence = f"{event.get('UID')} {period.start.timestamp()}"
    return Reminder(sha256(occurrence.encode()).hexdigest()[:32], due, f"{title} {when}")
