"""What the engines alone take: the calls that the user waited for, with nothing between them."""

import time
from collections.abc import Iterator
from dataclasses import replace

from aura.evaluation.bench.live import PlayedTurn
from aura.evaluation.bench.meter import EngineCall, seconds_by_stage
from aura.evaluation.bench.script import Timing
from speech.utterances import CLOSING_SECONDS


def engine_timings(turns: list[PlayedTurn], calls: list[EngineCall]) -> Iterator[Timing]:
    """Make the calls of a played conversation again, and time those that the user waited for."""
    # The reasoning calls that nobody waited for leave the model's cache as it was.
    pending = sorted(calls, key=lambda call: call.began)
    for turn in turns:
        timed = []
        while pending and pending[0].began < turn.first_audio:
            call = pending.pop(0)
            if awaited := turn.part_waited_for(call):
                began = time.perf_counter()
                call.repeat()
                share = awaited.seconds / call.seconds
                timed.append(replace(call, seconds=share * (time.perf_counter() - began)))
            elif call.stage == "reason":
                call.repeat()
        stages = {"silence": CLOSING_SECONDS, **seconds_by_stage(timed)}
        yield Timing(turn.name, sum(stages.values()), stages)
