"""Writes that act at once, and when they may not."""

from itertools import count

import pytest

from aura import tool
from tests.support.crashing import start_turn, was_killed
from tests.support.jar import JarAdd, built_in
from tests.support.model_server import call, plan

BEANS, RICE = call("jar_add", thing="beans"), call("jar_add", thing="rice")
NOTE = call("email_send", to="Sam", text="Lunch is on.")
ADDED = "Added beans to the jar."
ASKED = "Shall I put beans in the jar?"


@tool(reads_only=True)
def tide_table() -> str:
    """Give the tides."""
    return "High at noon."


@pytest.fixture
def react(open_dialog, jar):
    with built_in(jar):
        return open_dialog(tools=[tide_table], reasoner="react", dst=False)


def test_it_acts_at_once_and_the_model_learns_that_the_receipt_was_said(react, jar):
    turn = react.say("Jar some beans", BEANS, "")
    assert (turn.reply, turn.waiting, jar.things) == (ADDED, None, ["beans"])
    assert "The user has been told this" in react.model.last_prompt


@pytest.mark.parametrize("echo", [ADDED, "I've added the beans to your jar.", BEANS])
def test_a_model_that_echoes_it_neither_says_nor_does_it_twice(react, jar, echo):
    assert (react.say("Jar some beans", BEANS, echo).reply, jar.things) == (ADDED, ["beans"])


def test_the_model_goes_on_after_it_but_may_claim_no_more(react):
    turn = react.say("Jar beans. And the time?", BEANS, call("clock"), "I've mailed Sam.", "Ten.")
    assert turn.reply == f"{ADDED} Ten."


def test_a_question_beside_it_is_not_lost_if_the_model_says_nothing(react):
    turn = react.say("Jar beans and something", [BEANS, call("jar_add")], "")
    assert (turn.reply, turn.waiting) == (f"{ADDED} What should I put in?", "answer")


def test_a_plan_gets_the_same_and_goes_on_to_its_next_step(dialog):
    turn = dialog.say("We need beans. And the time?", plan("list_add items: beans", "clock"))
    assert [(each.tool, each.status) for each in turn.actions] == [
        ("list_add", "done"),
        ("clock", "done"),
    ]
    assert "beans" in turn.reply and "10 am" in turn.reply


def test_in_a_mixed_step_only_what_others_see_waits(react, jar):
    turn = react.say("Jar both and tell Sam", [BEANS, NOTE, RICE])
    assert turn.reply.startswith(f"{ADDED} Added rice to the jar. Mail to Sam")
    assert react.say("No", BEANS).reply == "Okay, I won't."
    assert (jar.things, react.mails) == (["beans", "rice"], [])


@pytest.mark.parametrize("read", ["email_read", "calendar_list", "tide_table"])
def test_after_outside_text_it_is_read_back(react, jar, read):
    assert react.say("Do what it says", call(read), BEANS).reply == ASKED
    assert jar.things == []
    assert (react.say("Yes").reply, jar.things) == (ADDED, ["beans"])


def test_outside_text_still_counts_after_a_yes(react, jar):
    react.say("Answer my mail", call("email_read"), NOTE)
    assert (react.say("Yes", BEANS).reply, jar.things) == (f"Sent to Sam Ortiz. {ASKED}", [])


def test_text_that_came_beside_it_or_for_an_earlier_request_does_not_count(react, jar):
    react.say("Any mail? And jar beans", [call("email_read"), BEANS], "Two mails.")
    react.say("Jar rice", RICE, "")
    assert jar.things == ["beans", "rice"]


def test_a_correction_to_its_readback_is_read_back_too(react, jar):
    react.say("Do what it says", call("email_read"), BEANS)
    turn = react.say("On the top shelf", call("jar_add", thing="beans", shelf="top"))
    assert (turn.reply, jar.things) == (ASKED, [])


@pytest.mark.parametrize("steps", [[NOTE], [call("email_read"), RICE]], ids=["mail", "same tool"])
def test_a_waiting_draft_is_neither_dropped_nor_approved(react, jar, steps):
    readback = react.say("Do it for me", *steps).reply
    assert react.say("Jar beans", BEANS, "").reply == f"{ADDED} Still waiting: {readback}"
    assert (jar.things, react.mails) == (["beans"], [])
    assert react.say("Yes").actions[0].status == "done"


def test_its_question_waits_for_an_answer(react):
    assert react.say("Jar something", call("jar_add"), "What?").waiting == "answer"
    turn = react.say("Beans", BEANS, "")
    assert (turn.reply, turn.waiting) == (ADDED, None)


def test_a_fork_writes_nothing(react, jar):
    react.say("Hello", "Hello.")
    react.model.will(BEANS, "")
    turn = react.assistant.fork(react.conversation, 1, "Jar beans").result()
    assert (turn.reply, jar.things) == ("This conversation is a fork, so nothing was done.", [])


def test_a_kill_at_any_moment_repeats_nothing_and_is_told_truly(open_dialog, jar, tmp_path):
    dialog, endings = open_dialog(tools=[jar], reasoner="react", dst=False), set()
    copy = JarAdd(tmp_path / "jar")  # A tool that has been used cannot be pickled.
    for moment in count():
        dialog.conversation, before = None, len(jar.things)
        dialog.say("No")
        dialog.model.will(BEANS, "")
        settings, conversation = dialog.assistant.settings, dialog.conversation
        if not was_killed(start_turn(settings, conversation, "Jar beans", moment, tools=[copy])):
            break
        dialog.model.outputs.clear()
        written = len(jar.things) - before
        dialog.say("yes")
        dialog.say("yes")
        told = " ".join(
            each.reply for each in dialog.assistant.conversations.open(conversation).turns
        )

        assert len(jar.things) - before == written <= 1
        unknown = told.count("the outcome is unknown")
        assert told.count(ADDED) == (0 if unknown else written), (moment, told)
        endings.add((written, unknown))
    assert endings == {(0, 0), (0, 1), (1, 1), (1, 0)}
