from aura import ToolError, tool
from tests.support.model_server import plan, step

LUNCH = step("calendar_add", title="Lunch", when="tomorrow at noon")


@tool(reads_only=True)
def tide_table(port: str) -> str:
    """Give the tides of a port."""
    if port == "Denver":
        raise ToolError("Denver has no tides.")
    raise ZeroDivisionError("an internal detail")


def test_a_tools_error_is_spoken_and_stops_the_steps_after_it(open_dialog):
    dialog = open_dialog(tools=[tide_table])
    turn = dialog.say(
        "Give the tides of the port of Denver and then mail Sam",
        plan("cannot", "email_send to: Sam"),
        '{"port": "Denver"}',
    )
    assert turn.reply == "Denver has no tides. I haven't done the rest."
    assert turn.actions[0].status == "failed"


def test_a_crashing_tool_leaves_its_traceback_in_the_trace_and_the_talk_goes_on(open_dialog):
    dialog = open_dialog(tools=[tide_table])
    turn = dialog.say("Tides for Hull", step("tide_table", port="Hull"))
    assert turn.reply == "Something went wrong in tide table, so nothing was done."
    spans = dialog.assistant.conversations.trace(dialog.conversation)
    assert any("an internal detail" in span.detail.get("traceback", "") for span in spans)

    dialog.approve("Lunch tomorrow at noon", LUNCH)
    assert dialog.added == ["Lunch 01-16 12:00 to 13:00"]


def test_a_draft_outlasts_a_question_in_between(dialog):
    dialog.say("Lunch tomorrow at noon", LUNCH)
    turn = dialog.say("When is the dentist?", step("calendar_list", about="dentist"))
    assert "January 20" in turn.reply
    assert turn.reply.endswith("Shall I add it?")
    dialog.say("yes")
    assert dialog.added == ["Lunch 01-16 12:00 to 13:00"]


def test_a_yes_approves_only_the_latest_draft(dialog):
    dialog.say("Lunch tomorrow at noon", LUNCH)
    turn = dialog.say("Cancel the dentist", step("calendar_cancel", event="dentist"))
    assert turn.reply.startswith("I've dropped the earlier draft.")
    dialog.say("yes")
    assert (dialog.added, dialog.removed) == ([], ["Dentist 01-20 15:00 to 15:45"])
