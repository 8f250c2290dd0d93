"""A voice that fails costs only the sound."""

import threading
from unittest.mock import Mock

import pytest

from aura import AuraError, SpeechEvent, VoiceFailureEvent
from tests.support.model_server import call, step
from tests.support.voice_server import voice_server


def aloud(dialog, text, *outputs):
    dialog.model.will(*outputs)
    running = dialog.assistant.stream(text, conversation=dialog.conversation, speak=True)
    dialog.conversation = running.conversation
    return running.result(), list(running)


@pytest.mark.parametrize(
    "error", [AuraError("No such voice."), RuntimeError("Bad tensor."), OSError()]
)
def test_a_draft_is_read_back_and_approved_however_the_voice_fails(react, monkeypatch, error):
    monkeypatch.setattr(react.assistant.engines, "synthesiser", Mock(side_effect=error))
    turn, _ = aloud(react, "Add tea", call("calendar_add", title="Tea", when="Sunday at four"))
    assert turn.waiting == "approval" and turn.error
    assert react.assistant.conversations.open(turn.conversation).turns[0].reply.endswith("add it?")
    assert aloud(react, "Yes")[0].reply.startswith("Added Tea")


def test_a_voice_that_hangs_is_waited_for_once_in_a_turn(open_dialog, monkeypatch):
    monkeypatch.setattr("speech.servers.VOICE_TIMEOUT_SECONDS", 0.5)
    released = threading.Event()
    with voice_server() as voice:
        voice.delay = released.wait
        dialog = open_dialog(reasoner="react", dst=False, **voice.settings)
        turn, events = aloud(dialog, "Count", step("chat", text="One. Two. Three."))
        released.set()
    assert [e.text for e in events if isinstance(e, SpeechEvent)] == ["One.", "Two.", "Three."]
    assert [e.text for e in events if isinstance(e, VoiceFailureEvent)] == [turn.error]
    assert "did not answer in time" in turn.error
