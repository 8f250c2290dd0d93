"""Drafts that release 0.1 left waiting, in a data folder that it wrote."""

import json
import shutil
from pathlib import Path

import pytest

from aura import Assistant, Settings
from tests.support.desk import Desk
from tests.support.model_server import step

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
    assert "tell Zoe that I am cooking" in json.dumps(model.requests[-1]["messages"])


def test_a_question_can_be_answered(assistant, model):
    model.will(step("calendar_add", title="Haircut", when="Tuesday at ten"))
    assert answer(assistant, "haircut", "At ten").reply.startswith("Haircut on Tuesday")


def test_a_change_can_be_undone(assistant):
    desk = Desk(assistant)
    assert "Added Tea" in desk.write("calendar_undo").text
    assert desk.events(when="Sunday") == []


def test_a_trace_keeps_its_calls_and_goals(assistant):
    [saved] = assistant.conversations.newest_first("cooking")
    change = assistant.conversations.trace_turn(saved.id, 1).steps[1].state_change
    assert (change["call"]["tool"], change["later"]["after"]) == ("calendar_add", "calendar_add")
