"""Answers, corrections and stand-ins, from a scripted plan through the real graph to the tools."""

import pytest

from tests.support.desk import Desk
from tests.support.model_server import plan

ASK_BOTH = (
    "Tell Lori and Sam I am cooking",
    plan("email_send to: Lori and Sam | text: I am cooking"),
)


@pytest.fixture
def two_sams(open_dialog):
    dialog = open_dialog(dst=False)
    Desk(dialog.assistant).write("contact_add", name="Sam Whitlock", details="555 0101")
    assert dialog.say(*ASK_BOTH).reply == "Do you mean Sam Ortiz or Sam Whitlock?"
    return dialog


def test_an_answer_keeps_the_other_recipients(two_sams):
    turn = two_sams.say("The first one", plan("amend to: the first one"))
    assert turn.reply.startswith("Mail to Lori Chen (lori@example.com) and Sam Ortiz")


def test_a_new_request_does_not_inherit_them(two_sams):
    turn = two_sams.say(
        "Tell Sam Ortiz it is off", plan("email_send to: Sam Ortiz | text: it is off")
    )
    assert turn.reply.startswith("Mail to Sam Ortiz (sam@example.com):")


def test_corrections_add_up_and_the_dialog_state_follows_them(open_dialog, model):
    dialog = open_dialog(dst=True)
    dialog.say(
        "Coffee in the first gap on Thursday",
        plan("calendar_free when: Thursday", "calendar_add title: coffee | when: the first gap"),
    )
    dialog.say("Make it half past two", plan("amend when: half past two"))
    dialog.say("Call it budget review", plan("amend title: budget review"))
    slots = dialog.say("Yes").dialog_state["calendar"]
    assert dialog.added == ["Budget review 01-21 14:30 to 15:30"]
    assert (slots["title"], slots["time"]) == ("Budget review", "2:30 pm")
    assert model.requests == []


def test_a_choice_among_events_and_then_a_mail_to_its_people(open_dialog):
    dialog = open_dialog(dst=False)
    Desk(dialog.assistant).write("calendar_add", title="Tea with Lori", when="Monday at 4")
    asked = dialog.say(
        "Cancel Monday's meeting and tell them I am ill",
        plan("calendar_cancel when: Monday", "email_send to: the guests | text: I am ill"),
    )
    assert asked.reply.startswith("Which one:")
    dialog.say("The one at four", plan("amend event: the one at four"))
    assert "Mail to Lori Chen" in dialog.say("Yes").reply
