import threading
from types import SimpleNamespace

import pytest

from aura.evaluation.bench import meter
from aura.evaluation.bench.live import PlayedTurn
from aura.evaluation.bench.meter import metered, seconds_by_stage


class Engine:
    """Every engine at once, on a clock that only its work moves."""

    now = 0

    def word_odds(self, audio):
        self.now += 1

    def transcribe(self, audio, hints):
        self.word_odds(audio)
        self.now += 2

    def complete(self, abandon=None, *, on_text):
        assert not (abandon and abandon.is_set())
        for piece in ("One", ". ", "Two", "."):
            self.now += 10
            on_text(piece)

    take_step = complete


@pytest.fixture
def engine(monkeypatch):
    engine = Engine()
    monkeypatch.setattr(meter, "time", SimpleNamespace(perf_counter=lambda: engine.now))
    llm = SimpleNamespace(complete=engine.complete, take_step=engine.take_step)
    voice = SimpleNamespace(synthesise=lambda _: setattr(engine, "now", engine.now + 5))
    engine.all = SimpleNamespace(
        recogniser=lambda: engine, llm=lambda: llm, synthesiser=lambda: voice, uses_planner=False
    )
    return engine


def test_each_of_the_recognisers_calls_counts_once(engine):
    with metered(engine.all) as calls:
        engine.word_odds("sound")
        engine.transcribe("sound", None)
    assert [(each.stage, each.seconds) for each in calls] == [("asr", 1), ("asr", 3)]


def test_a_streamed_call_counts_and_is_repeated_until_its_first_speech(engine):
    def speak(piece):
        if "." in piece:
            engine.all.synthesiser().synthesise("A sentence.")

    with metered(engine.all) as calls:
        engine.all.llm().complete(abandon := threading.Event(), on_text=speak)
    turn = PlayedTurn("chat", None, speech_ended=4, first_audio=25)
    awaited = filter(None, map(turn.part_waited_for, calls))
    assert seconds_by_stage(awaited) == {"reason": 16, "tts": 5}

    abandon.set()
    engine.now = 0
    calls[-1].repeat()
    assert engine.now == 20
