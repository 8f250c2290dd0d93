"""Announce timers, alarms and reminders in a terminal."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import typer

import aura
from ui.cli.output import complain, show


class Announcer:
    """A terminal cannot go on ringing, so each ring is one line, with its bell."""

    def __init__(self, assistant: aura.Assistant, to_stderr: bool) -> None:
        self._board, self._to_stderr = assistant.board, to_stderr
        self._watch = aura.RingWatch(assistant, self._announce, complain)
        self._shown: list[str] = []
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        self._watch.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._watch.close()
        self._dismiss(self._take_shown())

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Whoever types has seen the rings above. They end after the turn, which may be "stop"."""
        seen = self._take_shown()
        yield
        self._dismiss(seen)

    def _announce(self, watch: aura.RingWatch) -> None:
        for notice in watch.take_news():
            show(notice.text, to_stderr=self._to_stderr)
            if notice.is_missed:
                self._dismiss([notice.key])
                continue
            with self._lock:
                self._shown.append(notice.key)
            if sys.stderr.isatty():
                typer.echo("\a", nl=False, err=True)

    def _take_shown(self) -> list[str]:
        with self._lock:
            shown, self._shown = self._shown, []
        return shown

    def _dismiss(self, keys: list[str]) -> None:
        if keys:
            self._board.dismiss(keys)
