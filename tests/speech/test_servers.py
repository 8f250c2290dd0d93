"""How a speech server helps to judge a short sound. tests/aura/engines has whole turns."""

from contextlib import contextmanager

import pytest

from aura.evaluation.servers import JsonHandler, http_server
from speech.engines import Hints, SpeechError
from speech.noise import is_speech
from speech.servers import ServerRecogniser, SpeechServer
from speech.vad import spoken_passages
from tests.support.voices import motor, spoken


@contextmanager
def serving(details, status=200):
    """Hears "Yes." in anything. Asked for details, it answers with these, and this status."""
    requests = []

    class Handler(JsonHandler):
        def do_POST(self):
            requests.append(self.request_body())
            if b"verbose_json" in requests[-1]:
                self.answer({"text": " Yes.", **details}, status)
            else:
                self.answer({"text": " Yes."})

    with http_server(Handler) as url:
        yield ServerRecogniser(SpeechServer(url, None, "any", "AURA_ASR", SpeechError)), requests


def doubting(probability):
    return {"segments": [{"no_speech_prob": probability}]}


@pytest.mark.models
@pytest.mark.parametrize(
    ("details", "status", "uploads"),
    [(doubting(0.1), 200, 1), (doubting(None), 200, 1), ({}, 200, 1), ({}, 400, 2)],
)
def test_a_curt_answer_counts_with_or_without_details(details, status, uploads):
    [passage] = spoken_passages(spoken("Yes."))
    with serving(details, status) as (recogniser, requests):
        assert is_speech(passage, recogniser)
        assert recogniser.transcribe(passage, Hints()) == "Yes."
    assert len(requests) == uploads


@pytest.mark.models
def test_a_server_that_doubts_a_short_sound_is_believed():
    [passage] = spoken_passages(spoken("Yes."))
    with serving(doubting(0.9)) as (recogniser, _):
        assert not is_speech(passage, recogniser)


def test_a_server_that_never_doubts_lets_no_motor_through():
    [passage] = spoken_passages(motor())
    with serving(doubting(0)) as (recogniser, _):
        assert not is_speech(passage, recogniser)
