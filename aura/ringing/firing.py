"""Fire what has come due. Each thing fires once, however many processes try."""

from collections.abc import Callable
from datetime import datetime, timedelta

from aura.accounts.agenda import GRACE, AgendaWatch
from backends.calendar.local import LocalCalendar
from backends.stores import Stores
from backends.timers.rows import TimerFilter
from backends.timers.timer import Ring, Timer

MAX_AT_ONCE = 200
# How far back a start looks for missed reminders.
LONGEST_ABSENCE = timedelta(days=7)
# The first start with an account looks back less far, since its own apps gave those reminders.
FIRST_LOOK_AT_AN_ACCOUNT = timedelta(days=1)


class Firing:
    """Each method returns the rings that it fired, and not those that another process did."""

    def __init__(self, stores: Stores, clock: Callable[[], datetime], on_since: datetime) -> None:
        """What was due before `on_since` was missed."""
        self.agenda_watch = AgendaWatch(stores.calendar, clock)
        self._stores, self._clock, self._on_since = stores, clock, on_since
        self._unfired_since: datetime | None = None
        self._tried: set[str] = set()

    def fire_timers(self) -> list[Ring]:
        now, fired = self._clock(), []
        due = TimerFilter(due_before=now + timedelta.resolution)
        for timer in self._stores.timers.find(due, MAX_AT_ONCE):
            ring = self._ring(timer, now)
            # After days off, a daily alarm is missed once. If it is also due now, it rings next.
            following = timer.following(max(timer.due, now - GRACE))
            if self._stores.rings.fire(ring, following):
                fired.append(ring)
        return fired

    def fire_reminders(self) -> list[Ring]:
        """This may wait for a calendar's server. If that fails, the last reading serves."""
        began, watch = self._clock(), self.agenda_watch
        since = self._unfired_since = self._unfired_since or self._when_last_on(began)
        was_read = watch.refresh(reminders_since=max(since - GRACE, began - LONGEST_ABSENCE))
        now = self._clock()
        rings = [
            self._ring(Timer(each.id, "reminder", each.text, each.due), now)
            for each in (watch.agenda.reminders if watch.agenda else [])
            if each.due <= now
        ]
        fired = [r for r in rings if r.key not in self._tried and self._stores.rings.fire(r)]
        self._tried = {each.key for each in rings}
        if was_read:
            self._unfired_since = began
            self._stores.rings.mark_reminders_fired(began)
        return fired

    def _when_last_on(self, now: datetime) -> datetime:
        is_local = isinstance(self._stores.calendar, LocalCalendar)
        at_first = now - (LONGEST_ABSENCE if is_local else FIRST_LOOK_AT_AN_ACCOUNT)
        return min(self._stores.rings.reminders_fired_until() or at_first, now)

    def _ring(self, timer: Timer, now: datetime) -> Ring:
        # One that is very late came due while the machine was asleep.
        return Ring(timer, is_missed=timer.due < max(self._on_since, now - GRACE))
