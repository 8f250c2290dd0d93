"""What the graph needs from a speech engine."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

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


class Synthesiser(Protocol):
    def synthesise(self, sentence: str) -> Audio:
        """Speak one sentence of speakable text."""
