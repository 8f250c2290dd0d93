"""The real library, with whisper-tiny's real weights."""

import pytest

from aura import Assistant, AuraError, Settings
from english.words import words_of
from graph.hearing import transcript_of
from speech.audio import join
from speech.engines import Hints
from tests.support.voices import motor, silence, spoken


@pytest.fixture
def engines():
    with Assistant(Settings(asr_engine="openai-whisper", asr_model="openai/whisper-tiny")) as own:
        yield own.engines


def test_speech_is_heard(engines):
    heard = transcript_of(spoken("Move the dentist to Friday."), engines, Hints(["Lori Chen"]))
    assert words_of(heard) == ["move", "the", "dentist", "to", "friday"]


def test_a_word_is_told_from_a_motor(engines):
    recogniser = engines.recogniser()
    assert recogniser.word_odds(motor()) < 0 < recogniser.word_odds(spoken("Yes."))


def test_the_end_of_a_long_recording_is_heard(engines):
    recording = join(
        [spoken("Good morning."), silence(30), spoken("Cancel the meeting on Friday.")]
    )
    assert "friday" in words_of(engines.recogniser().transcribe(recording, Hints()))


def test_a_name_that_is_no_model():
    with (
        Assistant(Settings(asr_engine="openai-whisper", asr_model="huge")) as assistant,
        pytest.raises(AuraError, match=r"(?s)Cannot load huge.*asr_model"),
    ):
        assistant.engines.recogniser()
