"""Time AURA, its limit and the baseline on the same engines, and sum up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

import numpy as np
from tqdm import tqdm

from aura.assistant import Assistant
from aura.evaluation.bench.baseline import Baseline
from aura.evaluation.bench.limit import limit_timings
from aura.evaluation.bench.live import LiveUser
from aura.evaluation.bench.memory import PeakMemory
from aura.evaluation.bench.meter import metered
from aura.evaluation.bench.script import LINES, WORLD, Timing, recordings
from aura.evaluation.results import Record
from aura.evaluation.world import staged
from graph.llm import PromptCache
from prompts.messages import Message, user

SYSTEMS = ("first_audio", "baseline", "limit")
STAGES = ("silence", "asr", "reason", "dst", "tts", "other")


class Bench:
    def __init__(self, assistant: Assistant) -> None:
        """Only the assistant's engines and settings are used, never its data."""
        self._assistant = assistant
        self._memory = PeakMemory()
        assistant.warm_up()
        self._recordings = recordings(assistant)

    def records(self, rounds: int) -> Iterator[Record]:
        total = rounds * len(LINES) * len(SYSTEMS)
        for system, timing in tqdm(self._timings(rounds), total=total, unit="turn"):
            stages = timing.stages | {"other": timing.seconds - sum(timing.stages.values())}
            yield asdict(timing) | {
                "system": system,
                "seconds": round(timing.seconds, 3),
                "stages": {stage: round(stages.get(stage, 0), 3) for stage in STAGES},
            }

    def summarise(self, records: Sequence[Record]) -> Record:
        summary: Record = {"turns": {turn: {} for turn in LINES}, "stages": {}}
        for system in SYSTEMS:
            own = [record for record in records if record["system"] == system]
            waits = [record["seconds"] for record in own]
            summary |= {f"{system}_s": _centile(waits, 50), f"{system}_p95_s": _centile(waits, 95)}
            summary["stages"][system] = {
                stage: _centile([record["stages"][stage] for record in own], 50) for stage in STAGES
            }
            for turn, medians in summary["turns"].items():
                medians[system] = _centile([r["seconds"] for r in own if r["turn"] == turn], 50)
        n = len(records) // len(SYSTEMS)
        return summary | {"n": n, "peak_memory_gb": round(self._memory.gigabytes, 2)}

    def _timings(self, rounds: int) -> Iterator[tuple[str, Timing]]:
        with self._memory:
            for _ in range(rounds):
                yield from self._aura_and_its_limit()
        # Last, because its prompts push AURA's out of the model's cache.
        for _ in range(rounds):
            with staged(WORLD, self._assistant.settings, self._assistant.engines) as stage:
                baseline = Baseline(stage.assistant)
                self._cache_only(baseline.prefixes)
                for turn, recording in self._recordings.items():
                    yield "baseline", baseline.answer(turn, recording)

    def _aura_and_its_limit(self) -> Iterator[tuple[str, Timing]]:
        engines = self._assistant.engines
        with staged(WORLD, self._assistant.settings, engines) as stage:
            self._cache_only({PromptCache.REASONING: []})
            with metered(engines) as calls:
                talker = LiveUser(stage.assistant)
                turns = [talker.say(turn, audio) for turn, audio in self._recordings.items()]
            yield from (("first_audio", turn.timing(calls)) for turn in turns)
        self._cache_only({PromptCache.REASONING: []})
        yield from (("limit", timing) for timing in limit_timings(turns, calls))

    def _cache_only(self, prefixes: Mapping[PromptCache, list[Message]]) -> None:
        """A pass must find the fixed part of a prompt cached, but not the pass before."""
        for cache, prefix in prefixes.items():
            self._assistant.engines.llm().complete([*prefix, user("")], None, 1, cache)


def _centile(seconds: list[float], centile: int) -> float:
    return round(float(np.percentile(seconds, centile)), 3)
