from tests.support.model_server import step

ASK_LUNCH = "Put lunch with Sam in my calendar tomorrow at noon"
LUNCH = step("calendar_add", title="Lunch with Sam", when="tomorrow at noon")


def traced(dialog, turn):
    return dialog.assistant.conversations.trace_turn(dialog.conversation, turn)


def test_each_turn_has_its_own_path_and_state_changes(dialog):
    dialog.approve(ASK_LUNCH, LUNCH)
    request, approval = traced(dialog, 1), traced(dialog, 2)
    assert [each.node for each in request.steps] == ["asr", "reason", "tools", "tts", "dst"]
    assert [each.node for each in approval.steps] == ["approve", "tools", "tts", "dst"]
    assert request.steps[2].state_change["draft"]["stage"] == "approval"
    assert approval.steps[0].state_change["draft"]["stage"] == "approved"
    assert approval.steps[1].state_change["draft"] is None


def test_the_prompt_and_output_are_those_that_crossed_the_wire(dialog):
    dialog.say(ASK_LUNCH, "not JSON", LUNCH)
    tries = [each for each in traced(dialog, 1).steps if each.node == "reason"]
    calls = [call for each in tries for call in each.calls]
    assert [call.prefix + call.messages for call in calls] == [
        request["messages"] for request in dialog.model.requests
    ]
    assert [call.output for call in calls] == ["not JSON", LUNCH]
    assert (calls[0].prompt_tokens, calls[0].output_tokens) == (10, 5)
    assert [bool(each.error) for each in tries] == [True, False]


def test_a_failed_request_shows_its_prompt_and_error(dialog):
    dialog.say("Good morning", 401)
    (failed,) = [each for each in traced(dialog, 1).steps if each.error]
    assert "refused the key" in failed.error
    assert "Good morning" in failed.calls[0].messages[-1]["content"]
    assert failed.calls[0].output is None
