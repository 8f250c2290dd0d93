"""What a front end shows of timers, alarms and rings, and what its buttons do."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime

from backends.stores import Stores
from backends.timers.rows import TimerFilter
from backends.timers.timer import Ring, Timer
from backends.timers.wording import label_of, say_ring, say_schedule
from english.words import capitalised, listed

MAX_SHOWN_OF_A_KIND = 5
MAX_NOTICES = 3


@dataclass(frozen=True)
class Countdown:
    """A timer or an alarm that is set."""

    id: str
    label: str
    due: datetime
    schedule: str | None
    """An alarm's, such as "Every weekday at 7 am"."""


@dataclass(frozen=True)
class Notice:
    """Something that has fired, until the user stops or dismisses it."""

    key: str
    text: str
    is_missed: bool
    sounds: bool
    """A reminder is said once. A timer or an alarm goes on ringing."""
    problem: str | None


@dataclass(frozen=True)
class BoardView:
    countdowns: list[Countdown]
    more_countdowns: int
    notices: list[Notice]
    more_notices: int

    @property
    def sounds(self) -> bool:
        return any(each.sounds for each in self.notices)


class Board:
    """It reads the database, so it shows the same in every process. It fires nothing."""

    def __init__(self, stores: Stores, clock: Callable[[], datetime]) -> None:
        self._timers, self._rings, self._clock = stores.timers, stores.rings, clock

    def view(self) -> BoardView:
        now = self._clock()
        timers = [
            *self._timers.find(TimerFilter("timer"), MAX_SHOWN_OF_A_KIND),
            *self._timers.find(TimerFilter("alarm"), MAX_SHOWN_OF_A_KIND),
        ]
        # What makes a sound comes first, so that it can always be stopped.
        sounding = [each for each in self._rings.ringing(now) if _sounds(each, now)]
        rings = list(dict.fromkeys([*sounding, *self._rings.waiting(MAX_NOTICES)]))[:MAX_NOTICES]
        return BoardView(
            [_countdown(each, now) for each in timers],
            max(self._timers.count() - len(timers), 0),
            [notice_of(each, now) for each in rings],
            max(self._rings.count_waiting() - len(rings), 0),
        )

    def cancel(self, timer_id: str) -> None:
        self._timers.cancel(timer_id)

    def dismiss(self, keys: Collection[str]) -> None:
        self._rings.stop(keys, self._clock())

    def dismiss_all(self) -> None:
        self._rings.stop_all(self._clock())

    def stop_ringing(self) -> str | None:
        """What to say about it, or None if nothing rings."""
        rings = self._rings.ringing(self._clock())
        if not rings:
            return None
        self.dismiss([each.key for each in rings])
        labels = list(dict.fromkeys(f"the {label_of(each.timer)}" for each in rings))
        return f"Stopped {listed(labels) if len(labels) <= MAX_NOTICES else 'them all'}."


def notice_of(ring: Ring, now: datetime) -> Notice:
    return Notice(ring.key, say_ring(ring, now), ring.is_missed, _sounds(ring, now), ring.problem)


def _sounds(ring: Ring, now: datetime) -> bool:
    return ring.is_ringing(now) and ring.timer.kind != "reminder"


def _countdown(timer: Timer, now: datetime) -> Countdown:
    if timer.kind == "timer":
        return Countdown(timer.id, capitalised(timer.name or label_of(timer)), timer.due, None)
    schedule = capitalised(say_schedule(timer, now))
    return Countdown(timer.id, capitalised(timer.name or "alarm"), timer.due, schedule)
