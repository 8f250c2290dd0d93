from tests.support.model_server import plan, step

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
    dialog.say("Good morning", plan("chat", probability=0.75), "Hello.")
    planning, talking = [each for each in traced(dialog, 1).steps if each.node == "reason"]
    assert (planning.detail["thought"], planning.detail["probability"]) == ("chat", 0.75)
    [planned], [talked] = planning.calls, talking.calls
    assert planned.messages[0]["content"] == dialog.model.planner_requests[0]["prompt"]
    assert talked.prefix + talked.messages == dialog.model.requests[0]["messages"]
    assert (planned.output, talked.output) == ("chat", "Hello.")
    assert (talked.prompt_tokens, talked.output_tokens) == (10, 5)


def test_a_failed_request_shows_its_prompt_and_error(dialog):
    dialog.say("Good morning", plan("chat"), 401)
    (failed,) = [each for each in traced(dialog, 1).steps if each.error]
    assert "refused the key" in failed.error
    assert "Good morning" in failed.calls[0].messages[-1]["content"]
    assert failed.calls[0].output is None


def test_a_tool_that_failed_is_a_failed_step(dialog):
    dialog.say("Mail zed@example.net hi", step("email_send", to="zed@example.net", text="Hi."))
    (failed,) = [each for each in traced(dialog, 1).steps if each.error]
    assert failed.node == "tools" and "allow-list" in failed.error
