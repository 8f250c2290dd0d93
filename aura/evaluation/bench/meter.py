"""Note every call to an engine, so that it can be timed and later made again."""

import inspect
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

from aura.engines.loading import Engines
from graph.llm import PromptCache


class _FarEnoughError(Exception):
    """Hangs up on a repeated call, once it has written what was spoken first."""


@dataclass
class EngineCall:
    stage: str
    method: Callable[..., object]
    arguments: tuple[object, ...]
    options: dict[str, Any]
    began: float
    seconds: float = 0
    """Until it ended, or until the voice took the first of its text, if that was sooner."""
    characters_before_speech: int | None = None

    @property
    def ended(self) -> float:
        return self.began + self.seconds

    def repeat(self) -> None:
        """Make it again, as far as `seconds` goes. Nothing is passed on, and nothing stops it."""
        written = 0

        def on_text(piece: str) -> None:
            nonlocal written
            written += len(piece)
            if self.characters_before_speech and written >= self.characters_before_speech:
                raise _FarEnoughError

        arguments = [each for each in self.arguments if not isinstance(each, threading.Event)]
        options = {k: v for k, v in self.options.items() if not isinstance(v, threading.Event)}
        if options.get("on_text"):
            options["on_text"] = on_text
        with suppress(_FarEnoughError):
            self.method(*arguments, **options)


def seconds_by_stage(calls: Iterable[EngineCall]) -> dict[str, float]:
    seconds: dict[str, float] = defaultdict(float)
    for call in calls:
        seconds[call.stage] += call.seconds
    return dict(seconds)


@contextmanager
def metered(engines: Engines) -> Iterator[list[EngineCall]]:
    """Yields a list that grows by each call that an engine finishes."""
    recogniser = engines.recogniser()
    public = (name for name, _ in inspect.getmembers(recogniser, inspect.ismethod))
    methods: list[tuple[object, str, str]] = [
        *((recogniser, name, "asr") for name in public if not name.startswith("_")),
        (engines.llm(), "complete", "reason"),
        (engines.llm(), "take_step", "reason"),
        (engines.synthesiser(), "synthesise", "tts"),
    ]
    if engines.uses_planner:
        methods.append((engines.planner(), "predict", "reason"))
    calls: list[EngineCall] = []
    thread = threading.local()
    with ExitStack() as patches:
        for engine, name, stage in methods:
            noted = _noting(getattr(engine, name), stage, calls, thread)
            patches.enter_context(patch.object(engine, name, noted))
        yield calls


def _noting(
    method: Callable[..., object], stage: str, calls: list[EngineCall], thread: threading.local
) -> Callable[..., object]:
    """`thread` holds the call under way, within which another may be made, and its text so far."""

    def noted(*arguments: object, **options: Any) -> object:
        began, outer = time.perf_counter(), getattr(thread, "call", None)
        if outer and outer.stage == stage:
            return method(*arguments, **options)  # An engine that calls itself counts once.
        if outer and outer.characters_before_speech is None:
            outer.seconds, outer.characters_before_speech = began - outer.began, thread.characters
        is_tracking = any(each is PromptCache.TRACKING for each in arguments)
        call = EngineCall("dst" if is_tracking else stage, method, arguments, dict(options), began)

        if listener := options.get("on_text"):

            def on_text(piece: str) -> None:
                thread.characters += len(piece)
                listener(piece)

            thread.characters, options["on_text"] = 0, on_text
        thread.call = call
        try:
            result = method(*arguments, **options)
        finally:
            thread.call = outer
        if call.characters_before_speech is None:
            call.seconds = time.perf_counter() - began
        calls.append(call)
        return result

    return noted
