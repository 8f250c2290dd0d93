import pytest

from tests.support.model_server import Truncated, step

HELLO = step("chat", text="Hello there.")


def goes_on(dialog):
    return dialog.say("Hello", HELLO).reply == "Hello there."


@pytest.mark.parametrize(
    "unusable",
    [
        "",
        "Sure, let me see.",
        '{"thought": "x", "tool": "teleport", "with": {}}',
        '{"thought": "x", "tool": "calendar_add", "with": {"title": ["a"]}}',
        '{"thought": "x", "tool": "chat", "with": {"text": "\\ud83d"}}',
        step("chat", text='{"tool": "calendar_list"}'),
        step("chat", text=" … "),
    ],
)
def test_unusable_output_gets_one_retry_and_is_never_spoken(dialog, unusable):
    assert dialog.say("Hello", unusable, HELLO).reply == "Hello there."
    assert dialog.say("Hello", unusable, unusable).reply.startswith("Sorry, I couldn't work")
    assert goes_on(dialog)


def test_truncated_output_is_asked_for_again_with_more_room(dialog, model):
    assert dialog.say("Hello", Truncated(HELLO[:30]), HELLO).reply == "Hello there."
    first, second = (request["max_tokens"] for request in model.requests)
    assert second > first


@pytest.mark.parametrize(
    "wrapping", ["```json\n%s\n```", "<think>{hm}</think>%s", "Here you are: %s Anything else?"]
)
def test_a_step_is_found_inside_chatter(dialog, wrapping):
    assert dialog.say("Hello", wrapping % HELLO).reply == "Hello there."


def test_a_refusing_server_gives_an_error_and_the_conversation_goes_on(dialog):
    turn = dialog.say("Hello", 400)
    assert turn.error
    assert turn.reply == turn.error
    assert goes_on(dialog)


def test_a_dead_server_is_named(open_dialog):
    turn = open_dialog(llm_base_url="http://127.0.0.1:9/v1").say("Hello")
    assert "127.0.0.1:9" in turn.error


def test_a_model_that_keeps_searching_is_stopped(open_dialog):
    dialog = open_dialog(max_steps=3)
    searches = [step("web_search", query=f"museum {word}") for word in ("a", "b", "c")]
    assert "I've stopped after 3 steps" in dialog.say("Tell me about the museum", *searches).reply
    assert goes_on(dialog)


def test_a_repeated_search_ends_in_its_best_result(dialog):
    search = step("web_search", query="museum tickets")
    assert "18 dollars" in dialog.say("What are museum tickets?", search, search).reply


def test_goals_are_served_in_order_each_with_its_own_approval(dialog):
    turn = dialog.say(
        "Cancel yoga and then tell Lori I am ill",
        step("calendar_cancel", event="yoga", then="tell Lori I am ill"),
    )
    assert "Lori" not in turn.reply
    turn = dialog.say("Yes", step("email_send", to="Lori", text="I am ill."))
    assert turn.reply.startswith("Cancelled Yoga")
    assert (turn.waiting, dialog.mails) == ("approval", [])
    assert dialog.say("Yes").reply == "Sent to Lori Chen."
    assert dialog.removed == ["Yoga 01-16 08:00 to 09:00"]


def test_a_goal_that_the_model_invents_is_not_pursued(dialog):
    cancel = step("calendar_cancel", event="yoga", then="email the teacher")
    assert dialog.approve("I'm tired, cancel yoga", cancel).waiting is None


def test_a_long_conversation_stays_small_and_keeps_its_draft(dialog, model):
    for number in range(30):
        dialog.say(f"Say something nice, take {number}. " + "Really nice. " * 10, HELLO)
    dialog.say("Cancel yoga", step("calendar_cancel", event="yoga"))
    dialog.say("What is on Monday?", step("calendar_list", about="Monday"))
    assert "take 0." not in str(model.requests[-1]["messages"])
    assert dialog.say("Yes").reply.startswith("Cancelled Yoga")
