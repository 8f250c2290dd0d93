"""Which plans are trusted, and where plug-ins come in."""

import pytest

from aura import Example, Result, tool
from graph.reasoners.planner.steps import UNSURE
from tests.support.model_server import Truncated, plan

LUNCH = "calendar_add title: Lunch | when: tomorrow at noon"
ASK_LUNCH = "Add lunch tomorrow at noon", plan(LUNCH)
ADDED = ["Lunch 01-16 12:00 to 13:00"]
TELL_SAM = "email_send to: Sam | text: I am cooking"


@pytest.fixture
def dialog(open_dialog):
    return open_dialog(dst=False)


@pytest.mark.parametrize(
    "steps", [[LUNCH], ["list_add items: rice"], ["clock", "note_add text: hm"]]
)
def test_an_unsure_plan_neither_drafts_nor_writes(dialog, steps):
    turn = dialog.say("Hm, lunch, rice", plan(*steps, probability=0.3))
    assert (turn.reply, turn.actions, turn.waiting) == (UNSURE, [], None)


def test_an_unsure_read_is_made(dialog):
    assert "Yoga" in dialog.say("Hm", plan("calendar_list when: tomorrow", probability=0.1)).reply


@pytest.mark.parametrize("doubted", ["calendar_cancel event: yoga", "amend when: one", "drop"])
def test_an_unsure_plan_leaves_the_waiting_draft_as_it_is(dialog, doubted):
    readback = dialog.say(*ASK_LUNCH).reply
    turn = dialog.say("Hm, well", plan(doubted, probability=0.3))
    assert turn.reply == f"{UNSURE} Still waiting: {readback}"
    dialog.say("Yes")
    assert (dialog.added, dialog.removed) == (ADDED, [])


@pytest.mark.parametrize(
    "output",
    [
        Truncated(plan("list_add items: rice and")),
        plan(""),
        plan("teleport to: Mars"),
        plan("list_add rice"),
        plan("else", "clock"),
        plan("amend when: one"),
    ],
)
def test_a_plan_that_is_cut_short_or_makes_no_sense_does_nothing(dialog, output):
    turn = dialog.say("We need rice and beans", output)
    assert (turn.reply, turn.actions) == (UNSURE, [])


def test_a_planner_that_fails_is_named_and_the_conversation_goes_on(dialog):
    turn = dialog.say("Hello", 500)
    assert turn.reply == turn.error and "The planner at 127.0.0.1 gave no plan" in turn.error
    assert dialog.say("Hello", plan("chat"), "Hello there.").reply == "Hello there."


def test_yes_and_also_approves_and_comes_after_the_rest_of_the_plan(dialog):
    dialog.say("Add lunch and tell Sam I am cooking", plan(LUNCH, TELL_SAM))
    turn = dialog.say("Yes, and also what time is it?", plan("clock"))
    assert dialog.added == ADDED and turn.reply.endswith("Shall I send it?")
    assert dialog.say("Yes", plan("clock")).reply.startswith("Sent to Sam Ortiz. Here it's 10 am")
    assert dialog.model.planner_requests[-1]["prompt"].endswith("> what time is it?\n")


@pytest.mark.parametrize(
    "outputs",
    [
        [plan("amend invite: Sam")] * 2,
        [plan("clock", probability=0.6)] * 2,
        [plan("calendar_edit event: yoga | invite: Sam")] * 2,
        [Truncated(plan("clock"))] * 2,
        [500, 500],
    ],
    ids=["correction", "unsure", "same family", "cut short", "down"],
)
def test_yes_and_what_may_be_a_correction_approves_nothing(dialog, outputs):
    dialog.say(*ASK_LUNCH)
    turn = dialog.say("Yes, and invite Sam", *outputs)
    assert (turn.waiting, dialog.has_written) == ("approval", False)


def test_yes_but_is_a_correction(dialog):
    dialog.say(*ASK_LUNCH)
    turn = dialog.say("Yes, but on Tuesday", plan("amend when: on Tuesday"))
    assert turn.reply.startswith("Lunch on Tuesday, January 19 at 12 pm")
    assert not dialog.has_written


def test_with_search_always_talk_is_looked_up_first(open_dialog):
    dialog = open_dialog(search="always")
    turn = dialog.say("The {museum} | when\ndoes it open?", plan("chat"), "At 10 am.")
    assert turn.actions[0].arguments == {"query": "The museum when does it open?"}
    assert dialog.say("And the time?", plan("clock")).actions[0].tool == "clock"


def test_a_read_that_needed_a_yes_is_spoken_after_it(dialog):
    dialog.say("What did Billing write?", plan("email_read person: Billing"))
    asked = dialog.say("Look that up", plan("web_search query: museum invoice", "answer"))
    assert asked.waiting == "approval"
    assert dialog.say("Yes", "It opens at 10 am.").reply == "It opens at 10 am."


@pytest.fixture
def watered():
    return []


@pytest.fixture
def gardener(open_dialog, watered):
    @tool(examples=[Example("Water the roses", {"bed": "roses"})])
    def water(bed: str) -> str:
        """Water a bed in the garden."""
        watered.append(bed)
        return f"Watered the {bed}."

    @tool(reads_only=True, examples=[Example("How damp is the soil?", {})])
    def soil() -> Result:
        """Read the soil's sensors."""
        return Result("The sensors work.", evidence="North bed 41 percent, south bed 17 percent.")

    return open_dialog(tools=[water, soil], dst=False)


def test_a_plug_in_takes_the_place_of_one_step_and_the_others_stay(gardener, watered):
    steps = plan("list_add items: water the roses", TELL_SAM)
    gardener.say("Water the roses and tell Sam I am cooking", steps, '{"bed": "roses"}')
    assert watered == []
    assert gardener.say("Yes").reply.startswith("Watered the roses. Mail to Sam")


def test_a_plug_ins_draft_is_corrected_by_the_general_model(gardener, watered, model):
    gardener.say("Water the roses", plan("cannot"), '{"bed": "roses"}')
    gardener.approve("No, the beans", plan("amend title: beans"), '{"bed": "beans"}')
    assert watered == ["beans"]


def test_a_plug_ins_question_gets_whatever_the_planner_cannot_place(gardener, watered):
    assert gardener.say("Water a bed", plan("cannot"), '{"bed": ""}').waiting == "answer"
    gardener.approve("Leeks", plan("chat"), '{"tool": "none"}', '{"bed": "leeks"}')
    assert watered == ["leeks"]


@pytest.mark.parametrize(
    ("output", "said"), [("It is 17 percent.",) * 2, (500, "The sensors work.")]
)
def test_a_plug_ins_evidence_is_answered_from_before_the_plan_goes_on(gardener, output, said):
    outputs = [output] * (2 if output == 500 else 1)  # The client tries a failed request again.
    turn = gardener.say("How damp is the soil? And the time?", plan("cannot", "clock"), *outputs)
    assert turn.reply.startswith(f"{said} Here it's 10 am")
    assert "south bed 17" in gardener.model.last_prompt


def test_a_step_goes_to_the_plug_in_that_has_its_name(open_dialog):
    @tool(reads_only=True)
    def weather(station: str) -> str:
        """Read a station."""
        return f"Calm at {station}."

    turn = open_dialog(tools=[weather]).say(
        "Is it windy at Fastnet?", plan("weather place: Fastnet"), '{"station": "Fastnet"}'
    )
    assert turn.reply == "Calm at Fastnet."


@pytest.mark.parametrize("name", ["answer", "drop", "amend", "cannot"])
def test_a_plug_in_may_be_named_like_a_word_of_the_plan(open_dialog, name):
    def rest(bed: str) -> str:
        """Let a bed lie fallow."""
        return f"The {bed} are resting."

    rest.__name__ = name
    plug_in = tool(examples=[Example("Rest the roses", {"bed": "roses"})])(rest)
    dialog = open_dialog(tools=[plug_in], dst=False)
    turn = dialog.approve("Rest the roses", plan("cannot"), '{"bed": "roses"}')
    assert turn.reply == "The roses are resting."
