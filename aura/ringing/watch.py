"""The threads that fire timers, alarms and reminders while a program runs."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from typing import Self

from aura.accounts.agenda import AgendaWatch
from aura.assistant import Assistant
from aura.errors import DRIVER_ERRORS, storage_failure
from aura.ringing.board import Notice, notice_of
from aura.ringing.firing import Firing
from backends.errors import AccountError
from backends.timers.timer import Ring
from backends.timers.wording import say_ring

TICK_SECONDS = 0.5
MAX_IN_ONE_MESSAGE = 10
# How long closing waits for a calendar's server.
_PATIENCE_SECONDS = 2


class RingWatch:
    """Nothing fires unless some process has one running. Use it in a `with` block.

    Timers, the calendar and the phone each have a thread, so that no server can delay a timer.
    """

    def __init__(
        self,
        assistant: Assistant,
        on_tick: Callable[["RingWatch"], None] = lambda _: None,
        on_problem: Callable[[str], None] = logging.warning,
        after: "RingWatch | None" = None,
    ) -> None:
        """`on_tick` is called twice a second. `after` is a watch that this one takes over from."""
        self._assistant, self._on_tick, self._on_problem = assistant, on_tick, on_problem
        self._clock, stores = assistant.settings.clock, assistant.accounts.stores
        self._rings = stores.rings
        self._on_since: datetime = after._on_since if after else self._clock()
        self._firing = Firing(stores, self._clock, self._on_since)
        self._announced: set[str] | None = None
        self._failures: dict[str, str] = {}
        self._closed = threading.Event()
        self._sender = ThreadPoolExecutor(1)
        self._timers, self._calendar = (
            threading.Thread(target=self._repeat, args=(job,), daemon=True)
            for job in (self._check_timers, self._check_calendar)
        )

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def agenda_watch(self) -> AgendaWatch:
        return self._firing.agenda_watch

    def start(self) -> None:
        """What was missed is fired before this returns, unless that needs a server."""
        accounts = self._assistant.accounts
        self._attempt(lambda: self._rings.forget_old(self._clock()))
        if not accounts.has_calendar_account:
            self._attempt(self._check_calendar)
        self._attempt(self._check_timers)
        self._timers.start()
        self._calendar.start()

    def close(self) -> None:
        """It waits for what is on its way to the phone."""
        self._closed.set()
        self._timers.join()
        self._calendar.join(_PATIENCE_SECONDS)
        self._sender.shutdown()

    def take_news(self) -> list[Notice]:
        """What the caller should now announce, whichever process fired it. The oldest is first.

        The first call leaves out what was announced before, here or elsewhere.
        """
        waiting = self._rings.waiting(MAX_IN_ONE_MESSAGE)
        if self._announced is None:
            self._announced = {each.key for each in waiting if each.is_told}
        news = [each for each in reversed(waiting) if each.key not in self._announced]
        if news:
            self._rings.mark_told([each.key for each in news])
            self._announced.update(each.key for each in news)
        return [notice_of(each, self._clock()) for each in news]

    def _repeat(self, job: Callable[[], None]) -> None:
        while not self._closed.wait(TICK_SECONDS):
            self._attempt(job)

    def _attempt(self, job: Callable[[], None]) -> None:
        """No failure may end all later rings. One that lasts is reported once."""
        try:
            job()
            self._failures.pop(job.__name__, None)
        except Exception as error:
            is_storage = isinstance(error, DRIVER_ERRORS)
            cause = storage_failure(self._assistant.settings.home, error) if is_storage else error
            problem = f"Timers or reminders may not ring. {cause}"
            if self._failures.get(job.__name__) != problem and not self._closed.is_set():
                self._on_problem(problem)
            self._failures[job.__name__] = problem

    def _check_timers(self) -> None:
        self._notify(self._firing.fire_timers())
        self._on_tick(self)

    def _check_calendar(self) -> None:
        self._notify(self._firing.fire_reminders())

    def _notify(self, rings: list[Ring]) -> None:
        if rings and self._assistant.accounts.phone:
            self._sender.submit(self._send, rings)

    def _send(self, rings: list[Ring]) -> None:
        phone, now = self._assistant.accounts.phone, self._clock()
        assert phone
        lines = [say_ring(each, now) for each in rings[:MAX_IN_ONE_MESSAGE]]
        if len(rings) > len(lines):
            lines.append(f"And {len(rings) - len(lines)} more.")
        try:
            phone.send("\n".join(lines))
        except AccountError as error:
            self._on_problem(str(error))
            with suppress(*DRIVER_ERRORS):  # The next tick reports that.
                self._rings.note_problem([each.key for each in rings], str(error))
