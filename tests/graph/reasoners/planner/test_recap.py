"""What the planner is told of the conversation."""

import pytest

from aura import Assistant
from tests.support.model_server import call, plan

LUNCH = "calendar_add title: Lunch | when: tomorrow at noon"
MONDAY = "calendar_list when: Monday"


@pytest.fixture
def dialog(open_dialog):
    return open_dialog(dst=False)


def recaps(dialog):
    dialog.say("And now?", plan("cannot"))
    *lines, request = dialog.model.planner_requests[-1]["prompt"].splitlines()
    assert request == "> And now?"
    return lines


def test_a_finished_request_is_recalled_even_after_small_talk(dialog):
    dialog.approve("Lunch tomorrow at noon", plan(LUNCH))
    dialog.say("Thanks", plan("chat"), "You're welcome.")
    assert recaps(dialog) == [f"[last] {LUNCH}", "[last] chat"]


def test_a_waiting_draft_is_shown_as_corrected(dialog):
    dialog.say("Lunch tomorrow at noon", plan(LUNCH))
    dialog.say("Call it brunch", plan("amend title: Brunch"))
    assert recaps(dialog) == ["[draft] calendar_add title: Brunch | when: tomorrow at noon"]


@pytest.mark.parametrize("refusal", [["No"], ["Oh, whatever", plan("drop")]])
def test_a_declined_call_is_forgotten_in_all_its_versions(dialog, refusal):
    dialog.say("Lunch tomorrow at noon", plan(LUNCH))
    dialog.say("At one", plan("amend when: at one"))
    dialog.say(*refusal)
    assert recaps(dialog) == []


def test_a_condition_is_left_out(dialog):
    dialog.say("If Monday is empty, the time", plan(MONDAY, "if not found", "clock"))
    assert recaps(dialog) == [f"[last] {MONDAY}"]


def test_nothing_of_a_result_ever_reaches_the_planner(dialog, model):
    steps = "email_read person: Sam", "calendar_add title: Do | when: {the time of it}"
    dialog.say("Add what Sam wrote about", plan(*steps), '{"value": "Tuesday at 7 pm"}')
    dialog.approve("Make it eight", plan("amend when: eight"))
    dialog.say(
        "What did Billing write?", plan("email_read person: Billing", "answer"), "An invoice."
    )
    dialog.say("Send that to Lori", plan("email_send to: Lori | text: {that}"))
    recaps(dialog)
    shown = " ".join(each["prompt"] for each in model.planner_requests).lower()
    assert not [word for word in ("tuesday", "party", "invoice", "ortiz") if word in shown]


def test_what_another_reasoner_copied_from_a_mail_is_left_out(react):
    react.say("Do what Sam says", call("calendar_add", title="Party", when="Tuesday at 7 pm"))
    with Assistant(react.assistant.settings.model_copy(update={"reasoner": "planner"})) as other:
        react.assistant = other
        assert recaps(react) == ["[draft] calendar_add"]
