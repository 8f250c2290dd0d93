"""The conversation that every system is timed on, and what a timing holds."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np

from aura.assistant import Assistant
from aura.engines.loading import Engines
from aura.evaluation.scenarios import Event, WebPage, World
from aura.evaluation.tasks import user_voice
from english.words import with_digits, words_of
from graph.hearing import transcript_of
from speech.audio import Audio, decode
from speech.engines import Hints, Synthesiser

LINES = {
    "small talk": "Good morning, how are you doing?",
    "calendar question": "What is on my calendar tomorrow?",
    "booking": "Book a piano lesson on Friday at four.",
    "approval": "Yes, please.",
    "search": "How tall is the Eiffel Tower?",
}
WORLD = World(
    now=datetime(2027, 3, 9, 9, 30),
    timezone="UTC",
    events=[
        Event(title="Team meeting", start=datetime(2027, 3, 10, 10), end=datetime(2027, 3, 10, 11)),
        Event(title="Dentist", start=datetime(2027, 3, 10, 15), end=datetime(2027, 3, 10, 16)),
    ],
    web=[
        WebPage(
            title="Eiffel Tower",
            keys=["tower"],
            text="The Eiffel Tower is in Paris and was finished in 1889. It is 330 metres tall.",
        )
    ],
)
MAX_TAKES = 4
_AUDIBLE = 0.01


@dataclass(frozen=True)
class Timing:
    turn: str
    seconds: float
    stages: dict[str, float]
    """The seconds that went to each stage. What is left over is counted as `other`."""
    reply: str = ""


def recordings(assistant: Assistant) -> dict[str, Audio]:
    voice = user_voice(assistant)
    return {turn: _clear_take(line, voice, assistant.engines) for turn, line in LINES.items()}


def _clear_take(line: str, voice: Synthesiser, engines: Engines) -> Audio:
    """The voice varies, and a take that is misheard would time some other conversation."""
    for _ in range(MAX_TAKES):
        audio = decode(voice.synthesise(line).to_wav())
        heard = transcript_of(audio, engines, Hints())
        if words_of(with_digits(heard)) == words_of(with_digits(line)):
            break
    # Cut at its last sound, so that its end is the end of speech.
    last_sound = np.flatnonzero(np.abs(audio.samples) > _AUDIBLE)[-1]
    return Audio(audio.samples[: last_sound + 1], audio.sample_rate)
