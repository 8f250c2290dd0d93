"""Ctrl-C and SIGTERM, for the commands that load models."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def stopping_at_once() -> Iterator[None]:
    """Leave both to the system. Python's handlers would wait for a download or a model's library.

    Being killed is safe: the ledger guards writes, a model enters the cache only when it is whole,
    and each child process ends when its pipe from this one closes.
    """
    # The system does not kill the first process of a container.
    handler = _exit_at_once if os.getpid() == 1 else signal.SIG_DFL
    earlier = {each: signal.signal(each, handler) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, restored in earlier.items():
            signal.signal(number, restored)


def _exit_at_once(number: int, _frame: FrameType | None) -> None:
    os._exit(128 + number)
