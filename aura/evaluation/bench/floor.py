"""The least that a turn could take with these models on this processor, whatever the software.

A model reads a token with one multiply-add for each weight, and writes one by fetching every weight
from memory. Nothing else is counted: no closing wait, instructions, attention, tools or synthesis.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from ctranslate2 import get_cuda_device_count
from gguf import GGUFReader

from aura.engines.cache import ModelCache
from aura.engines.loading import planner_weights
from aura.engines.speech import whisper_models
from aura.evaluation.bench.rates import Rates
from aura.evaluation.bench.script import Line
from aura.settings.schema import DEFAULT_LLM, Settings

# Tokenizers cut a text at least this finely.
_PIECE = re.compile(r"[A-Za-z']+|\d+|[^A-Za-z'\d\s]+")
_WHISPER_POSITIONS_PER_SECOND = 50


@dataclass(frozen=True)
class ModelSize:
    weights: int = 0
    """Of its layers, through which every token that it reads must pass."""
    bytes: int = 0
    """Of all that it must fetch to choose a token."""

    @classmethod
    def of(cls, gguf: Path) -> "ModelSize":
        tensors = {each.name: each for each in GGUFReader(gguf).tensors}
        if "output.weight" in tensors:
            del tensors["token_embd.weight"]  # It is then only looked up in.
        layers = (each for name, each in tensors.items() if name.startswith("blk."))
        return cls(
            sum(int(each.n_elements) for each in layers),
            sum(int(each.n_bytes) for each in tensors.values()),
        )

    def seconds(self, read: str, written: str, rates: Rates) -> float:
        if not written:
            return 0
        fetching = self.bytes / rates.bytes_per_second
        reading = self.weights * fewest_tokens(read) / rates.multiply_adds_per_second
        # Reading yields the first token, and one more pass shows that the last is the last.
        return max(reading, fetching) + fewest_tokens(written) * fetching


@dataclass(frozen=True)
class Floor:
    """A model that does not run on this processor has no size, and adds nothing."""

    rates: Rates
    whisper_bytes: int
    planner: ModelSize
    general: ModelSize

    @classmethod
    def of(cls, settings: Settings, uses_planner: bool, rates: Rates) -> "Floor":
        cache, whisper_bytes, general = ModelCache(settings.model_cache), 0, ModelSize()
        if (whispers := whisper_models(settings)) and not get_cuda_device_count():
            whisper_bytes = (cache.whisper(whispers[0]) / "model.bin").stat().st_size
        if not settings.llm_base_url:
            general = ModelSize.of(cache.llm(settings.llm_model or DEFAULT_LLM))
        if not uses_planner:
            planner = general
        elif settings.planner_url:
            planner = ModelSize()
        else:
            planner = ModelSize.of(cache.planner(planner_weights(settings)))
        return cls(rates, whisper_bytes, planner, general)

    def seconds(self, line: Line, speech_seconds: float) -> float:
        return (
            self._hearing(line.said, speech_seconds)
            + self.planner.seconds(line.said, line.plan, self.rates)
            + self.general.seconds(f"{line.facts} {line.said}", line.reply, self.rates)
        )

    def _hearing(self, said: str, speech_seconds: float) -> float:
        """A weight is a byte, in the encoder or the decoder. Each is put where it costs less."""
        positions = _WHISPER_POSITIONS_PER_SECOND * speech_seconds
        encoding = positions / self.rates.multiply_adds_per_second
        decoding = len(said.split()) / self.rates.bytes_per_second
        return self.whisper_bytes * min(encoding, decoding)


def fewest_tokens(text: str) -> int:
    return len(_PIECE.findall(text))
