import pytest

from graph.reasoners.rules.conditions import Conditional, conditional_in
from graph.reasoners.rules.judging import compared, is_stated
from tests.support.model_server import step

HOLDS, FAILS = '{"true": "yes"}', '{"true": "no"}'
FORECAST = (
    step("web_search", query="Seattle weather Saturday"),
    step("chat", text="Seattle will have heavy rain on Saturday."),
)
CANCEL = step("calendar_cancel", event="yoga")


@pytest.fixture
def dialog(open_dialog):
    return open_dialog(retrieve_examples=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("If it rains, cancel yoga", Conditional("it rains", False, "cancel yoga")),
        ("Unless it rains, add a run", Conditional("it rains", True, "add a run")),
        ("If it isn't raining, add a run", Conditional("it is raining", True, "add a run")),
        (
            "If there's nothing on, add a run",
            Conditional("there's something on", True, "add a run"),
        ),
        ("If he said no, cancel it", Conditional("he said no", False, "cancel it")),
        ("If so, cancel it", Conditional("", False, "cancel it")),
        ("If not, cancel it", Conditional("", True, "cancel it")),
        (
            "If it's dry, add a run, otherwise add gym",
            Conditional("it's dry", False, "add a run", "add gym"),
        ),
        ("If you don't mind, cancel yoga", None),
        ("Ask Sam if he is free", None),
    ],
)
def test_conditions_are_taken_apart(text, expected):
    assert conditional_in(text, None) == expected


@pytest.mark.parametrize(
    ("test", "facts", "expected"),
    [
        ("it's under twenty dollars", "Opens at 10 am. Tickets cost 18 dollars.", True),
        ("it's under $20", "Tickets cost 1,800 dollars.", False),
        ("it's above 25", "Sunny on May 3, 28 degrees.", True),
        ("it's below 0 degrees", "Expect -4 degrees.", True),
        ("it's over 20 degrees", "From 12 degrees to 24 degrees.", None),
        ("it takes more than 2 hours", "Tickets cost 18 dollars.", None),
        ("it rains", "12 degrees.", None),
    ],
)
def test_amounts_are_compared_in_code(test, facts, expected):
    assert compared(test, facts) is expected


@pytest.mark.parametrize("comma", [",", ""])
def test_a_condition_is_looked_up_before_its_action_is_drafted(dialog, comma):
    request = f"If it's going to rain in Seattle on Saturday{comma} cancel yoga"
    turn = dialog.say(request, *FORECAST, HOLDS, CANCEL)
    assert "heavy rain" in turn.reply
    assert turn.reply.endswith("Shall I cancel it?")


def test_an_unmet_condition_drafts_nothing_and_says_so(dialog):
    turn = dialog.say("Check the Seattle weather and if it's sunny, cancel yoga", *FORECAST, FAILS)
    assert "I haven't done this: “cancel yoga”" in turn.reply
    assert turn.waiting is None


def test_the_other_branch_is_taken(dialog):
    request = "Check the Seattle weather. If it's dry, add a run at noon, otherwise cancel yoga."
    assert dialog.say(request, *FORECAST, FAILS, CANCEL).reply.endswith("Shall I cancel it?")


@pytest.mark.parametrize(("hour", "is_drafted"), [("eight am", False), ("noon", True)])
def test_being_free_is_read_from_the_calendar_and_not_judged(dialog, hour, is_drafted):
    steps = [step("calendar_free", when=f"tomorrow at {hour}")]
    steps += [step("calendar_add", title="Swim", when=f"tomorrow at {hour}")] * is_drafted
    turn = dialog.say(f"Am I free tomorrow at {hour}? If so, add a swim.", *steps)
    assert bool(turn.waiting) is is_drafted


@pytest.mark.parametrize(
    ("facts", "expected"),
    [("Fog is expected.", True), ("No fog is expected.", False), ("It will be clear.", False)],
)
def test_only_a_plain_statement_settles_a_test(facts, expected):
    assert is_stated("there's going to be fog", facts) is expected
