from unittest.mock import create_autospec

import pytest

from aura import Assistant, Settings
from speech.engines import Hints
from speech.two_pass import TwoPassRecogniser
from speech.whisper import WhisperRecogniser
from tests.support.voices import silence, spoken


def two_passes(text, score):
    quick, careful = (create_autospec(WhisperRecogniser, instance=True) for _ in range(2))
    quick.likeliest.return_value = text, score
    careful.transcribe.return_value = "careful"
    careful.word_odds.return_value = -3
    return TwoPassRecogniser(quick, careful)


@pytest.mark.parametrize(
    ("text", "score", "expected"),
    [
        ("Set a timer for tea.", -0.5, "Set a timer for tea."),
        ("Set a time of forty.", -4, "careful"),
        ("Yes, send it.", -0.01, "careful"),
    ],
)
def test_the_quick_model_is_believed_only_when_sure_of_a_whole_request(text, score, expected):
    assert two_passes(text, score).transcribe(silence(1), Hints()) == expected


def test_a_sound_that_may_be_a_noise_is_left_to_the_careful_model():
    recogniser, sound = two_passes("Yes, go right ahead.", 0), silence(1)
    assert recogniser.word_odds(sound) == -3
    assert recogniser.transcribe(sound, Hints()) == "careful"


@pytest.mark.models
@pytest.mark.parametrize("has_quick_pass", [True, False])
def test_a_plain_request_needs_the_careful_model_only_if_the_setting_says(
    has_quick_pass, steady_voices, monkeypatch
):
    monkeypatch.setattr(WhisperRecogniser, "transcribe", lambda *_: "careful")
    with Assistant(Settings(asr_quick_pass=has_quick_pass)) as assistant:
        recogniser = assistant.engines.recogniser()
        heard = recogniser.transcribe(spoken("What is on my calendar tomorrow?"), Hints())
    assert heard == ("What is on my calendar tomorrow?" if has_quick_pass else "careful")
