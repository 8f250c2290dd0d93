"""A long conversation, whose old turns leave the state and stay in its past."""

from dataclasses import replace

import pytest

from aura.history import checkpoints
from graph.budget import BUDGETS, SMALL
from tests.support.model_server import step

TURNS = 24


@pytest.fixture(autouse=True)
def short_memory(monkeypatch):
    monkeypatch.setitem(BUDGETS, "small", replace(SMALL, history_characters=500))
    monkeypatch.setattr("graph.memory.TURNS_ALWAYS_KEPT", 2)
    monkeypatch.setattr(checkpoints, "MAX_TURNS_IN_STATE", 8)


@pytest.fixture
def long(open_dialog):
    dialog = open_dialog(dst=False)
    for number in range(1, TURNS + 1):
        dialog.say(f"Hello n{number}x", step("chat", text="Hello there."))
    return dialog


def heard_in(dialog, conversation):
    return [turn.heard for turn in dialog.assistant.conversations.open(conversation).turns]


def hellos(count):
    return [f"Hello n{number}x" for number in range(1, count + 1)]


def test_old_turns_leave_the_state_and_can_still_be_read_found_traced_and_forked(long):
    saved = long.assistant.conversations
    state = checkpoints.current_state(long.assistant._graph, long.conversation)
    assert len({entry["turn"] for entry in state["history"]} - {0}) <= 8

    assert heard_in(long, long.conversation) == hellos(TURNS)
    assert [each.id for each in saved.newest_first("n1x n24x")] == [long.conversation]
    for number, hello in enumerate(hellos(TURNS), start=1):
        traced = saved.trace_turn(long.conversation, number)
        assert traced.heard == hello
        assert [each.node for each in traced.steps] == ["asr", "reason", "reason", "tts", "dst"]

    forks = {turn: saved.fork(long.conversation, turn) for turn in (3, 20)}
    saved.delete(long.conversation)
    for turn, fork in forks.items():
        long.conversation = fork
        long.say("Goodbye", step("chat", text="Bye."))
        assert heard_in(long, fork) == [*hellos(turn - 1), "Goodbye"]


def test_any_turn_can_be_taken_back_and_leaves_nothing_to_find(open_dialog):
    dialog = open_dialog(dst=False)
    saved = dialog.assistant.conversations
    for hello in hellos(12):
        dialog.say(hello, step("chat", text="Hello there."))
        dialog.model.will(step("chat", text="Go on."))
        unfinished = dialog.assistant.stream("Actually", conversation=dialog.conversation)
        unfinished.result()
        assert saved.take_back(unfinished)
    assert heard_in(dialog, dialog.conversation) == hellos(12)
    assert (len(saved.newest_first("n1x")), saved.newest_first("actually")) == (1, [])


def test_a_waiting_draft_is_approved_wherever_the_cut_falls(open_dialog):
    dialog = open_dialog(dst=False)
    for hour in range(1, 8):
        booking = step("calendar_add", title="Lunch", when=f"March 3 at {hour} pm")
        assert dialog.approve(f"Add lunch on March 3 at {hour} pm", booking).waiting is None
    assert len(dialog.added) == 7
    assert checkpoints.current_state(dialog.assistant._graph, dialog.conversation)["earlier"]
