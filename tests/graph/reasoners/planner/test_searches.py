import pytest

from tests.support.model_server import plan


@pytest.fixture
def dialog(open_dialog):
    return open_dialog(dst=False)


@pytest.mark.parametrize("read", ["calendar_list", "note_find"])
def test_a_fact_that_was_sought_in_the_wrong_place_is_found_in_the_right_one(dialog, read):
    steps = plan(f"{read} about: party", "answer")
    turn = dialog.say("What time is the party?", steps, "Sam says it is on Tuesday at 7 pm.")
    assert [each.tool for each in turn.actions][:2] == [read, "find"]
    assert turn.reply == "Sam says it is on Tuesday at 7 pm."


def test_what_is_nowhere_is_sought_once_and_needs_no_model(dialog):
    turn = dialog.say("Who comes to the regatta?", plan("calendar_list about: regatta", "answer"))
    assert [each.tool for each in turn.actions].count("find") == 1
    assert turn.reply.endswith("I can't find “regatta”.")


def test_nothing_on_a_given_day_is_an_answer(dialog):
    steps = plan("calendar_list when: Monday | about: party", "answer")
    turn = dialog.say("Is the party on Monday?", steps)
    assert "find" not in [each.tool for each in turn.actions]
