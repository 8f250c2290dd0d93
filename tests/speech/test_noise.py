from types import SimpleNamespace

import pytest

from speech.audio import Audio, join
from speech.noise import is_speech
from speech.vad import spoken_passages
from tests.support.voices import AURA_VOICE, USER_VOICE, hiss, motor, silence, spoken

NO_OPINION = SimpleNamespace()


def passage_of(sound):
    [passage] = spoken_passages(sound)
    return passage


@pytest.mark.parametrize(
    "sound", [motor(), motor((200, 120), seconds=0.25), motor((120, 120), (700, 1100, 2600))]
)
def test_a_noise_that_passes_the_detector_is_no_speech(sound):
    assert not is_speech(passage_of(sound), NO_OPINION)


def test_a_recogniser_that_never_doubts_cannot_outvote_the_detector():
    credulous = SimpleNamespace(word_odds=lambda _: 100)
    assert not is_speech(passage_of(motor((200, 120), (700, 1100, 2600))), credulous)


@pytest.mark.models
def test_a_recogniser_can_overrule_the_detector_about_a_short_sound():
    passage = passage_of(spoken("Yes."))
    assert is_speech(passage, NO_OPINION)
    assert not is_speech(passage, SimpleNamespace(word_odds=lambda _: -5))


@pytest.mark.models
@pytest.mark.parametrize("voice", [USER_VOICE, AURA_VOICE])
def test_an_ordinary_request_waits_for_no_second_opinion(voice):
    unasked = SimpleNamespace(word_odds=lambda _: pytest.fail("The recogniser was asked."))
    assert is_speech(passage_of(spoken("What is on my calendar today?", voice)), unasked)


@pytest.mark.models
def test_a_faint_word_in_hiss_is_speech():
    word = join([silence(0.5), spoken("Yes."), silence(0.5)])
    background = hiss(word.seconds + 1, level=0.0005).samples[: len(word.samples)]
    faint = Audio(0.03 * word.samples + background, word.sample_rate)
    assert is_speech(passage_of(faint), NO_OPINION)
