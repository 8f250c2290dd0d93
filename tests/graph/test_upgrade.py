"""Drafts that release 0.1 left waiting, in a data folder that it wrote."""

import json
import shutil
from pathlib import Path

import pytest

from aura import Assistant, Settings
from tests.support.desk import Desk
from tests.support.model_server import plan, step

FOLDER = Path(__file__).parents[1] / "db/releases/0.1.0-drafts.zip"


@pytest.fixture(params=["planner", "react"])
def assistant(request, tmp_path, model):
    shutil.unpack_archive(FOLDER, tmp_path / "home")
    chosen = {"llm_base_url": model.url, "reasoner": request.param, "dst": False}
    with Assistant(Settings(now="2027-01-15T10:05", **chosen)) as opened:
        yield opened


def answer(assistant, words, text):
    [saved] = assistant.conversations.newest_first(words)
    return assistant.ask(text, conversation=saved.id)


@pytest.mark.parametrize(
    ("words", "receipt"),
    [
        ("found", "The message to zoe@example.com was not sent"),
        ("park", "Saved Jo Park: email jo@example.com."),
        ("choir", "Cancelled Choir on Monday, January 18 at 7 pm."),
    ],
)
def test_each_kind_of_draft_can_be_approved(assistant, words, receipt):
    assert answer(assistant, words, "Yes").reply.startswith(receipt)


def test_a_further_goal_is_taken_up(assistant, model):
    model.will(step("email_send", to="Zoe", text="I am cooking."))
    turn = answer(assistant, "cooking", "Yes")
    assert turn.reply.startswith("Added Lunch") and turn.reply.endswith("Shall I send it?")
    assert "tell Zoe that I am cooking" in json.dumps([model.requests, model.planner_requests])


def correction(assistant, planned, in_full):
    return plan(planned) if assistant.reasoner_name() == "planner" else in_full


def test_a_question_can_be_answered(assistant, model):
    in_full = step("calendar_add", title="Haircut", when="Tuesday at ten")
    model.will(correction(assistant, "amend when: at ten", in_full))
    turn = answer(assistant, "haircut", "At ten")
    assert turn.reply.startswith("Haircut on Tuesday, January 19 at 10 am")


def test_a_draft_can_be_corrected_and_keeps_its_further_goal(assistant, model):
    in_full = step("calendar_add", title="Lunch", when="tomorrow at one")
    model.will(correction(assistant, "amend when: at one", in_full))
    turn = answer(assistant, "cooking", "Make it one")
    assert turn.reply.startswith("Lunch on Saturday, January 16 at 1 pm")
    model.will(step("email_send", to="Zoe", text="I am cooking."))
    assert answer(assistant, "cooking", "Yes").reply.endswith("Shall I send it?")


def test_a_change_can_be_undone(assistant):
    desk = Desk(assistant)
    assert "Added Tea" in desk.write("calendar_undo").text
    assert desk.events(when="Sunday") == []


def test_a_trace_keeps_its_calls_and_goals(assistant):
    [saved] = assistant.conversations.newest_first("cooking")
    change = assistant.conversations.trace_turn(saved.id, 1).steps[1].state_change
    assert (change["call"]["tool"], change["later"]["after"]) == ("calendar_add", "calendar_add")
