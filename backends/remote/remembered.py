"""Spare a server the same question several times in one turn."""

import threading
from collections.abc import Callable
from time import monotonic
from typing import Generic, TypeVar

T = TypeVar("T")


class Remembered(Generic[T]):
    """Call it for the result of `fetch`, which is reused for some seconds."""

    def __init__(self, fetch: Callable[[], T], seconds: float) -> None:
        self._fetch = fetch
        self._seconds = seconds
        self._lock = threading.Lock()
        self._latest: tuple[float, T] | None = None

    def __call__(self) -> T:
        with self._lock:
            if self._latest is None or monotonic() - self._latest[0] >= self._seconds:
                value = self._fetch()
                self._latest = monotonic(), value
            return self._latest[1]

    def forget(self) -> None:
        with self._lock:
            self._latest = None
