"""The conversation that every system is timed on, and what a timing holds."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np

from aura.evaluation.scenarios import Event, WebPage, World
from speech.audio import Audio, decode
from speech.engines import Synthesiser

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
_AUDIBLE = 0.01


@dataclass(frozen=True)
class Timing:
    turn: str
    seconds: float
    stages: dict[str, float]
    """The seconds that went to each stage. What is left over is counted as `other`."""
    reply: str = ""


def recordings(voice: Synthesiser) -> dict[str, Audio]:
    """Each line at 16 kHz, cut at its last sound, so that its end is the end of speech."""
    cut = {}
    for turn, line in LINES.items():
        audio = decode(voice.synthesise(line).to_wav())
        last_sound = np.flatnonzero(np.abs(audio.samples) > _AUDIBLE)[-1]
        cut[turn] = Audio(audio.samples[: last_sound + 1], audio.sample_rate)
    return cut
