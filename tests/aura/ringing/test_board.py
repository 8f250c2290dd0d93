from datetime import timedelta

import pytest

from aura.ringing.firing import Firing
from tests.support.desk import Desk
from tests.support.model_server import call


def ring(assistant, *names):
    settings = assistant.settings
    firing = Firing(assistant.accounts.stores, settings.clock, settings.clock())
    for name in names:
        Desk(assistant).write("timer_set", duration="1 minute", name=name)
    settings.now += timedelta(minutes=1)
    firing.fire_timers()


@pytest.mark.parametrize("words", ["stop", "Okay, stop it please!", "Yes, stop."])
def test_stop_ends_the_ringing_with_no_model_and_leaves_a_draft_waiting(react, words):
    react.say("Add lunch", call("calendar_add", title="Lunch", when="tomorrow at noon"))
    ring(react.assistant, "tea")
    asked = len(react.model.requests)

    turn = react.say(words)
    assert turn.reply.startswith("Stopped the tea timer. Still waiting:")
    assert (turn.waiting, len(react.model.requests)) == ("approval", asked)
    assert not react.assistant.board.view().notices and not react.has_written
    assert "Added Lunch" in react.say("Yes", "").reply


def test_with_nothing_ringing_stop_is_still_a_no(react):
    ring(react.assistant, "tea", "egg")
    assert "tea timer" in react.say("Stop").reply
    react.say("Add lunch", call("calendar_add", title="Lunch", when="tomorrow at noon"))
    assert react.say("Stop", "").waiting is None


def test_a_timer_is_set_extended_and_undone_in_a_conversation(react):
    said = [
        react.say("Tea, 4 minutes", call("timer_set", duration="4 minutes", name="tea"), ""),
        react.say("Eggs, 6 minutes", call("timer_set", duration="6 minutes", name="egg"), ""),
        react.say("Give it one more", call("timer_change", name="it", add="1 minute"), ""),
        react.say("Undo that", call("undo"), ""),
    ]
    assert [turn.reply for turn in said[1:]] == [
        "Egg timer set for 6 minutes.",
        "The egg timer now has 7 minutes left.",
        "Undone. The egg timer has 6 minutes left.",
    ]


def test_a_ring_that_nobody_stops_falls_silent_but_is_still_shown(react):
    board = react.assistant.board
    ring(react.assistant, "a", "b", "c", "d")
    view = board.view()
    assert (len(view.notices), view.more_notices, view.sounds) == (3, 1, True)
    react.assistant.settings.now += timedelta(hours=1)
    assert not board.view().sounds and board.stop_ringing() is None
    assert board.view().notices[0].text.endswith("timer rang today at 10:01 am.")
    board.dismiss_all()
    assert board.view().notices == []
