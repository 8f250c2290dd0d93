"""What the graph needs from a speech engine."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from speech.audio import Audio

# After each sentence.
PAUSE_SECONDS = 0.2


class SpeechError(Exception):
    """An engine failed for now. The message names the cause and the remedy."""


@dataclass(frozen=True)
class Hints:
    """What the speaker is likely to say. An engine uses as much of it as it can."""

    names: Sequence[str] = ()
    titles: Sequence[str] = ()
    mail_domains: Collection[str] = ()
    choose: Callable[[dict[str, float]], str] | None = None
    """Picks from readings and their log probabilities. The engine's own choice is first."""


class Recogniser(Protocol):
    def transcribe(self, audio: Audio, hints: Hints) -> str:
        """The words in 16 kHz speech."""


@runtime_checkable
class SoundJudge(Protocol):
    """A recogniser that can also say whether a sound holds words at all."""

    def word_odds(self, audio: Audio) -> float:
        """The log odds that it does, judged without hints. Zero is no opinion."""


class Synthesiser(Protocol):
    def synthesise(self, sentence: str) -> Audio:
        """Speak one sentence of speakable text."""


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return math.log(probability / (1 - probability))
