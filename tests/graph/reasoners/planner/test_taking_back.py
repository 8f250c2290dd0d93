"""What "forget that" and "cancel it" mean, and what is left of a forgotten note."""

import pytest

from tests.support.model_server import plan

REMEMBER = "Remember the gate code", plan("note_add text: The gate code is 4821")
FORGET = "Forget that", plan("note_forget about: that")


@pytest.fixture
def dialog(open_dialog):
    return open_dialog(dst=False)


def test_forget_that_means_the_note_and_not_an_older_question(dialog, model):
    assert dialog.say("Set a timer", plan("timer_set")).waiting == "answer"
    dialog.say(*REMEMBER)
    assert dialog.say(*FORGET).reply.startswith("I have forgotten")
    assert model.planner_requests[-1]["prompt"].startswith("[last] note_add")


def test_cancel_it_means_the_timer_that_was_just_read_out(dialog):
    dialog.say("Ten minutes, please", plan("timer_set duration: ten minutes"))
    dialog.say("How long is left?", plan("timer_read"))
    assert dialog.say("Cancel it", plan("timer_cancel name: it")).reply.startswith("Cancelled")


def test_a_note_that_is_not_found_leaves_an_earlier_one_alone(dialog):
    dialog.say(*REMEMBER)
    steps = plan("note_find about: parking", "note_forget about: it")
    turn = dialog.say("Find my parking note and forget it", steps)
    assert turn.reply.endswith("Which note do you mean?")


def test_a_follow_up_is_not_answered_from_a_forgotten_note(dialog, model):
    dialog.say(*REMEMBER)
    dialog.say("What's the code?", plan("note_find about: gate code"))
    dialog.say(*FORGET)
    turn = dialog.say("What did it end in?", plan("answer"), "It is 4821.")
    assert "4821" not in model.last_prompt + turn.reply
