"""In a spoken turn, an answer's sentences are said while the model writes on."""

import threading
from contextlib import contextmanager

import pytest

from aura import SpeechEvent
from graph.reasoners.claims import NOTHING_DONE
from graph.reasoners.planner.general.chatting import NOT_LOOKED_UP
from tests.support.model_server import Chunks, Truncated, plan
from tests.support.processes import PATIENCE_SECONDS
from tests.support.voice_server import voice_server

YOGA = plan("calendar_list about: yoga", "answer")
MUSEUM = plan("web_search query: museum")


@pytest.fixture
def aloud(open_dialog):
    """Takes a spoken turn, and returns it with the parts in which it was said."""
    with voice_server() as voice:
        dialog = open_dialog(dst=False, **voice.settings)

        def take_turn(*outputs, on_speech=lambda: None):
            dialog.model.will(*outputs)
            running, parts = dialog.assistant.stream("Well?", speak=True), []
            for event in running:
                if isinstance(event, SpeechEvent) and event.text:
                    assert event.audio
                    parts.append(event.text)
                    on_speech()
            assert not dialog.model.outputs
            assert running.result().reply == " ".join(parts)
            return running.result(), parts

        take_turn.engines = dialog.assistant.engines
        yield take_turn


@pytest.mark.parametrize("planned", [MUSEUM, plan("chat")])
def test_the_first_sentence_is_heard_before_the_next_is_written(aloud, planned):
    was_heard = threading.Event()

    def slowly():
        yield "It opens at 10 am. "
        yield "Do go." if was_heard.wait(PATIENCE_SECONDS) else "Nobody heard that."

    turn, parts = aloud(planned, slowly, on_speech=was_heard.set)
    assert parts == ["It opens at 10 am.", "Do go."]
    assert len(turn.sources) == (planned is MUSEUM)


@pytest.mark.parametrize("fault", ["It is with Priya.", "It ends at 11.", "I've cancelled it."])
def test_the_tool_speaks_in_place_of_a_faulty_sentence_and_all_after_it(aloud, fault):
    _, (first, own) = aloud(YOGA, f"It is tomorrow. {fault} Enjoy it. Bye.")
    assert first == "It is tomorrow."
    assert "Yoga" in own and "8 am" in own
    assert fault not in own and "Enjoy" not in own


def test_nothing_of_an_answer_is_spoken_if_it_begins_with_a_fault(aloud):
    _, [said] = aloud(YOGA, "It is with Priya. Enjoy it. Bye.")
    assert "Yoga" in said and "Priya" not in said and "Enjoy" not in said


@pytest.mark.parametrize(
    ("rest", "instead"),
    [("I've cancelled it.", NOTHING_DONE), ("You have a meeting with Priya.", NOT_LOOKED_UP)],
)
def test_talk_that_turns_false_is_put_right(aloud, rest, instead):
    assert aloud(plan("chat"), f"What a day. {rest} Bye.")[1] == ["What a day.", instead]


def test_a_bare_yes_waits_for_what_it_introduces(aloud):
    _, parts = aloud(plan("chat"), "Yes. I've sent it. Bye.", "No. Not by me. Ask me to.")
    assert parts == ["No. Not by me.", "Ask me to."]


def test_half_a_sentence_is_dropped_and_the_sources_kept(aloud):
    turn, parts = aloud(MUSEUM, Truncated("It opens at 10 am. It is"))
    assert parts == ["It opens at 10 am."]
    assert [each["title"] for each in turn.sources] == ["Harbor Museum"]


@pytest.mark.parametrize("planned", [YOGA, plan("chat")])
def test_what_was_heard_is_kept_if_the_server_breaks_off(aloud, planned):
    _, parts = aloud(planned, Chunks([{"delta": {"content": "It is tomorrow. And"}}]))
    assert parts[0] == "It is tomorrow."
    assert len(parts) == 2


def test_the_model_is_paused_for_the_first_audio_alone(aloud):
    happened = []

    @contextmanager
    def paused():
        happened.append("paused")
        yield
        happened.append("resumed")

    aloud.engines.llm().paused = paused
    voice = aloud.engines.synthesiser()
    synthesise = voice.synthesise
    voice.synthesise = lambda sentence: happened.append(sentence) or synthesise(sentence)
    aloud(plan("chat"), "Red. Green. Blue.")
    assert happened == ["paused", "Red.", "resumed", "Green.", "Blue."]
