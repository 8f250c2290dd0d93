"""The conversation that every system is timed on, and what a timing holds."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np

from aura.assistant import Assistant
from aura.engines.loading import Engines
from aura.evaluation.scenarios import Event, Person, ReceivedMail, WebPage, World
from aura.evaluation.tasks import user_voice
from english.words import with_digits, words_of
from graph.hearing import transcript_of
from speech.audio import Audio, decode
from speech.engines import Hints, Synthesiser


@dataclass(frozen=True)
class Line:
    """What the user says, and for the floor, the least that the models must then read and write."""

    said: str
    plan: str = ""
    facts: str = ""
    reply: str = ""
    """The general model's words before anything can be spoken, if it has any."""


LINES = {
    "small talk": Line("Good morning, how are you doing?", "chat", reply="Fine."),
    "calendar question": Line("What is on my calendar tomorrow?", "calendar_list when: tomorrow"),
    "booking": Line(
        "Book a piano lesson on Friday at four.",
        "calendar_add title: piano lesson | when: Friday at four",
    ),
    "approval": Line("Yes, please."),
    "timer": Line("Set a timer for ten minutes.", "timer_set duration: ten minutes"),
    "search": Line(
        "How tall is the Eiffel Tower?",
        "web_search query: Eiffel Tower height",
        facts="It is 330 metres tall.",
        reply="330 metres.",
    ),
    "mail question": Line(
        "What did Sam ask me to bring in his email?",
        "email_read person: Sam\nanswer",
        facts="Could you bring a salad and two chairs?",
        reply="A salad and two chairs.",
    ),
    # Last, since its draft is left waiting.
    "written mail": Line(
        "Email Sam and thank him for the flowers.",
        "email_send to: Sam | text: {thank for the flowers}",
        reply="Thanks for the flowers.",
    ),
}
COMMANDS = ("calendar question", "booking", "approval", "timer")
WORLD = World(
    now=datetime(2027, 3, 9, 9, 30),
    timezone="UTC",
    allow=["sam@example.com"],
    contacts=[Person(name="Sam Ortiz", email="sam@example.com")],
    inbox=[
        ReceivedMail.model_validate(
            {
                "from": "Sam Ortiz <sam@example.com>",
                "date": datetime(2027, 3, 8, 16, 20),
                "subject": "Picnic",
                "body": "The picnic is on Saturday. Could you bring a salad and two chairs?",
            }
        )
    ],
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
    return {turn: _clear_take(line.said, voice, assistant.engines) for turn, line in LINES.items()}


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
