import json

import pytest

from tests.support.model_server import step

OKAY = step("chat", text="I see.")


@pytest.fixture
def dialog(open_dialog):
    return open_dialog(dst=True)


def tracks(model, domain, **slots):
    model.tracking_outputs.extend([json.dumps({"domains": [domain]}), json.dumps(slots)])


def test_slots_add_up_over_turns_and_a_new_title_starts_afresh(dialog, model):
    tracks(model, "calendar", title="picnic")
    dialog.say("I am planning a picnic", OKAY)
    tracks(model, "calendar", location="the park")
    state = dialog.say("In the park", OKAY).dialog_state
    assert state == {"calendar": {"title": "picnic", "location": "the park"}}
    tracks(model, "calendar", title="audit")
    assert dialog.say("There is an audit too", OKAY).dialog_state == {
        "calendar": {"title": "audit"}
    }


def test_values_that_the_user_never_said_are_left_out(dialog, model):
    tracks(model, "calendar", title="picnic", location="Central Park", colour="picnic")
    assert dialog.say("A picnic", OKAY).dialog_state == {"calendar": {"title": "picnic"}}


@pytest.mark.parametrize("output", ["", "[]", '{"domains": "calendar"}', 400])
def test_a_failure_to_track_costs_the_turn_nothing(dialog, model, output):
    model.tracking_outputs.append(output)
    turn = dialog.say("A picnic", OKAY)
    assert (turn.reply, turn.error, turn.dialog_state) == ("I see.", None, {})


def test_the_state_stands_in_for_turns_that_left_the_prompt(open_dialog, model):
    dialog = open_dialog(dst=True, reasoner="react")
    tracks(model, "calendar", title="picnic")
    dialog.say("A picnic", OKAY)
    for number in range(12):
        dialog.say(f"Just chatting, take {number}. " + "On and on. " * 250, OKAY)
    prompt = str(model.requests[-1]["messages"])
    assert "A picnic" not in prompt
    assert "picnic" in prompt


def test_tracking_can_be_switched_off(open_dialog, model):
    tracks(model, "calendar", title="picnic")
    assert open_dialog(dst=False).say("A picnic", OKAY).dialog_state == {}
    assert len(model.tracking_outputs) == 2


def test_the_state_agrees_with_the_draft_and_the_receipt_and_asks_no_model(open_dialog, model):
    dialog = open_dialog(reasoner="react", dst=True)
    tracks(model, "calendar", time="two", duration="half past two")
    coffee = {"title": "Coffee", "date": "Thursday, January 21", "duration": "1 hour"}
    turn = dialog.say(
        "Coffee on Thursday at two", step("calendar_add", title="coffee", when="Thursday at two")
    )
    assert turn.dialog_state == {"calendar": coffee | {"time": "2 pm"}}
    dialog.say("Make it half past two", step("calendar_add", title="coffee", when="Thursday 2:30"))
    turn = dialog.say("Yes.", step("chat", text=""))
    assert turn.dialog_state == {"calendar": coffee | {"time": "2:30 pm"}}
    assert len(model.tracking_outputs) == 2


def test_talk_adds_to_what_a_call_settled_and_does_not_contradict_it(open_dialog, model):
    dialog = open_dialog(reasoner="react", dst=True)
    dialog.say("When is yoga?", step("calendar_list", about="yoga"), step("chat", text="At 8."))
    tracks(model, "calendar", time="nine", location="the park")
    slots = dialog.say("I thought nine, in the park", OKAY).dialog_state["calendar"]
    assert (slots["title"], slots["time"], slots["location"]) == ("Yoga", "8 am", "the park")
