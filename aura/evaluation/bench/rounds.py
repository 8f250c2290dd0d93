"""Time AURA, its engines alone and the baseline, and sum up beside the floor."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

import numpy as np
from tqdm import tqdm

from aura.assistant import Assistant
from aura.evaluation.bench.baseline import Baseline
from aura.evaluation.bench.engine_time import engine_timings
from aura.evaluation.bench.floor import Floor
from aura.evaluation.bench.live import LiveUser
from aura.evaluation.bench.memory import PeakMemory
from aura.evaluation.bench.meter import metered
from aura.evaluation.bench.rates import measured_rates
from aura.evaluation.bench.script import COMMANDS, LINES, WORLD, Timing, recordings
from aura.evaluation.results import Record
from aura.evaluation.world import staged
from graph.llm import PromptCache
from prompts.messages import Message, user

# "limit" is the released key for engine time.
SYSTEMS = ("first_audio", "baseline", "limit")
STAGES = ("silence", "asr", "reason", "dst", "tts", "other")


class Bench:
    def __init__(self, assistant: Assistant) -> None:
        """Only the assistant's engines and settings are used, never its data."""
        self._assistant = assistant
        self._memory = PeakMemory()
        settings, engines = assistant.settings, assistant.engines
        rates = measured_rates(settings.threads)  # While no model holds the memory.
        assistant.warm_up()
        assistant.reasoners.current().warm_up(engines, WORLD.now)  # Prompts hold the date.
        self._floor = Floor.of(settings, engines.uses_planner, rates)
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
        summary: Record = {"turns": {turn: {} for turn in LINES}, "commands": {}, "stages": {}}
        for system in SYSTEMS:
            own = [record for record in records if record["system"] == system]
            waits = [record["seconds"] for record in own]
            summary |= {f"{system}_s": _centile(waits, 50), f"{system}_p95_s": _centile(waits, 95)}
            summary["stages"][system] = {
                stage: _centile([record["stages"][stage] for record in own], 50) for stage in STAGES
            }
            for turn, medians in summary["turns"].items():
                medians[system] = _centile([r["seconds"] for r in own if r["turn"] == turn], 50)
            commands = [record["seconds"] for record in own if record["turn"] in COMMANDS]
            summary["commands"][system] = _centile(commands, 50)

        floors = {t: self._floor.seconds(LINES[t], a.seconds) for t, a in self._recordings.items()}
        for turn, medians in summary["turns"].items():
            medians["floor"] = round(floors[turn], 3)
        summary["commands"]["floor"] = _centile([floors[turn] for turn in COMMANDS], 50)
        for medians in (*summary["turns"].values(), summary["commands"]):
            medians["ratio"] = round(medians["baseline"] / medians["first_audio"], 2)
        return summary | {
            "floor_s": _centile(list(floors.values()), 50),
            "ratio": round(summary["baseline_s"] / summary["first_audio_s"], 2),
            "rates": {name: round(rate) for name, rate in asdict(self._floor.rates).items()},
            "n": len(records) // len(SYSTEMS),
            "peak_memory_gb": round(self._memory.gigabytes, 2),
        }

    def _timings(self, rounds: int) -> Iterator[tuple[str, Timing]]:
        with self._memory:
            for _ in range(rounds):
                yield from self._aura_and_its_engines()
        # Last, because its prompts push AURA's out of the model's cache.
        for _ in range(rounds):
            with staged(WORLD, self._assistant.settings, self._assistant.engines) as stage:
                baseline = Baseline(stage.assistant)
                self._cache_only(baseline.prefixes)
                for turn, recording in self._recordings.items():
                    yield "baseline", baseline.answer(turn, recording)

    def _aura_and_its_engines(self) -> Iterator[tuple[str, Timing]]:
        engines = self._assistant.engines
        with staged(WORLD, self._assistant.settings, engines) as stage:
            self._cache_only({PromptCache.REASONING: []})
            with metered(engines) as calls:
                talker = LiveUser(stage.assistant)
                turns = [talker.say(turn, audio) for turn, audio in self._recordings.items()]
            yield from (("first_audio", turn.timing(calls)) for turn in turns)
        self._cache_only({PromptCache.REASONING: []})
        yield from (("limit", timing) for timing in engine_timings(turns, calls))

    def _cache_only(self, prefixes: Mapping[PromptCache, list[Message]]) -> None:
        """A pass must find the fixed part of a prompt cached, but not the pass before."""
        for cache, prefix in prefixes.items():
            self._assistant.engines.llm().complete([*prefix, user("")], None, 1, cache)


def _centile(seconds: list[float], centile: int) -> float:
    return round(float(np.percentile(seconds, centile)), 3)
