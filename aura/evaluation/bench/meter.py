"""Note every call to an engine, so that it can be timed and later made again."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import Any
from unittest.mock import patch

from aura.engines.loading import Engines
from graph.llm import PromptCache


@dataclass(frozen=True)
class EngineCall:
    stage: str
    began: float
    seconds: float
    repeat: Callable[[], object]


def seconds_by_stage(calls: Iterable[EngineCall]) -> dict[str, float]:
    seconds: dict[str, float] = defaultdict(float)
    for call in calls:
        seconds[call.stage] += call.seconds
    return dict(seconds)


@contextmanager
def metered(engines: Engines) -> Iterator[list[EngineCall]]:
    """Yields a list that grows by each call that an engine finishes."""
    calls: list[EngineCall] = []

    def meter(engine: object, method: str, stage: str) -> Any:
        original = getattr(engine, method)

        def noted(*arguments: object, **options: object) -> object:
            began = time.perf_counter()
            result = original(*arguments, **options)
            seconds = time.perf_counter() - began
            is_tracking = any(each is PromptCache.TRACKING for each in arguments)
            # By the time of a repeat, the turn has been superseded.
            again = partial(original, *(each for each in arguments if not isinstance(each, Event)))
            calls.append(EngineCall("dst" if is_tracking else stage, began, seconds, again))
            return result

        return patch.object(engine, method, noted)

    with (
        meter(engines.recogniser(), "transcribe", "asr"),
        meter(engines.llm(), "complete", "reason"),
        meter(engines.llm(), "take_step", "reason"),
        meter(engines.planner(), "predict", "reason") if engines.uses_planner else nullcontext(),
        meter(engines.synthesiser(), "synthesise", "tts"),
    ):
        yield calls
