import json
import threading
from itertools import pairwise

import pytest

from aura import (
    Assistant,
    Draft,
    Question,
    Result,
    SpeechEvent,
    ThoughtEvent,
    ToolContext,
    WriteTool,
    tool,
)
from tests.support.model_server import Refusal, Says, ToolCall, Truncated, call, step
from tests.support.processes import PATIENCE_SECONDS

LUNCH = call("calendar_add", title="Lunch", when="2027-01-19T12:00")
LATE = call("email_send", to="Sam", text="I am late.")
OVERFLOW = Refusal(400, "This model's maximum context length is 4096 tokens.")


def results(dialog):
    """The tool results in the last request."""
    messages = dialog.model.requests[-1]["messages"]
    return [json.loads(each["content"]) for each in messages if each["role"] == "tool"]


def test_the_model_reads_records_and_answers_in_its_own_words(react):
    answer = "You see the dentist on Wednesday at three."
    turn = react.say("When's the dentist?", call("calendar_list", about="dentist"), answer)

    assert turn.reply == answer
    assert [(each.tool, each.status) for each in turn.actions] == [("calendar_list", "done")]
    [event] = results(react)[0]["events"]
    assert (event["id"], event["start"]) == ("e1", "Wed 2027-01-20 15:00")
    assert "Friday, 2027-01-15" in react.model.requests[0]["messages"][0]["content"]


def test_several_calls_in_one_step_are_answered_under_their_own_ids(react):
    calls = [call("calendar_list", when="tomorrow"), call("email_read"), call("clock")]
    react.say("Catch me up", calls, "Yoga, and two mails.")

    *_, asking, first, second, third = react.model.requests[-1]["messages"]
    ids = [each["id"] for each in asking["tool_calls"]]
    assert ids == [each["tool_call_id"] for each in (first, second, third)]
    assert ids == ["call_1", "call_2", "call_3"]


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (call("calendar_lookup"), "no tool calendar_lookup"),
        (call("calendar_list", day="Monday"), "no argument day"),
        (call("calendar_add", title="Lunch"), "when: Field required"),
        (ToolCall("calendar_list", '{"when": "Mon'), "not one whole JSON"),
        (call("calendar_cancel", event="e9"), "No event has the id e9"),
        (call("calendar_add", title="Lunch", when="on Diwali at 12"), "When do you mean?"),
    ],
)
def test_a_mistake_goes_back_to_the_model_and_not_to_the_user(react, mistake, told):
    turn = react.say("Lunch on Tuesday", mistake, LUNCH)
    assert told in results(react)[0]["result"]
    assert turn.reply == "Lunch on Tuesday, January 19 at 12 pm. Shall I add it?"


def test_a_question_that_the_model_passes_on_waits_for_an_answer(react):
    asked = react.say(
        "Lunch Tuesday", call("calendar_add", title="Lunch", when="Tuesday"), "What time?"
    )
    assert (asked.reply, asked.waiting) == ("What time?", "answer")
    assert react.say("Noon", LUNCH).waiting == "approval"


def test_the_model_goes_on_after_a_receipt_and_sees_it(react):
    react.say("Book lunch and tell Sam I'm late", LUNCH)
    turn = react.say("Yes", LATE)

    assert turn.reply.startswith("Added Lunch") and turn.reply.endswith("Shall I send it?")
    assert [each["status"] for each in results(react)] == ["pending", "done"]
    assert react.say("Yes").reply == "Sent to Sam Ortiz."
    assert (len(react.added), len(react.mails)) == (1, 1)


@pytest.mark.parametrize(("verdict", "writes"), [("Yes", 1), ("No", 0)])
def test_a_call_that_was_just_settled_is_not_proposed_again(react, verdict, writes):
    react.say("Tell Sam I'm late", LATE)
    assert react.say(verdict, LATE).waiting is None
    assert len(react.mails) == writes


def test_a_model_that_fails_after_the_yes_does_not_hide_the_receipt(react):
    react.say("Tell Sam I'm late", LATE)
    turn = react.say("Yes", Refusal(400, "Out of credit"))
    assert turn.reply.startswith("Sent to Sam Ortiz. If you asked for more")
    assert turn.error is None


def test_a_correction_replaces_the_draft_and_the_model_can_drop_it(react):
    react.say("Lunch on Tuesday", LUNCH)
    moved = react.say("One o'clock", call("calendar_add", title="Lunch", when="Tuesday at 1"))
    assert moved.reply == "Lunch on Tuesday, January 19 at 1 pm. Shall I add it?"

    dropped = react.say("I'll eat at my desk", call("discard_waiting_draft"))
    assert (dropped.reply, dropped.waiting) == ("Okay, I've dropped it.", None)
    assert not react.has_written


def test_the_steps_are_capped(open_dialog):
    dialog = open_dialog(reasoner="react", dst=False, max_steps=3)
    assert "stopped after 3 steps" in dialog.say("Loop", *[call("clock")] * 3).reply


@pytest.mark.parametrize(
    "answer",
    [
        "It was written around 1600.",
        "Boil your egg for 7 minutes.",
        "Three tickets come to 54 dollars.",
        "Renting keeps you flexible. Buying builds equity.\n\nIt depends on how long you stay.",
    ],
)
def test_talk_is_said_as_written(react, answer):
    assert react.say("Compare these: A. renting B. buying", answer).reply == answer


def test_a_yes_to_the_models_own_offer_reaches_it(react):
    react.say("A joke", "Knock knock. Would you like another?")
    assert react.say("Yes please", "Here is another.").reply == "Here is another."
    react.approve("Tell Sam I'm late", LATE)
    assert "Nothing is waiting" in react.say("Yes").reply


def test_the_users_sentence_cannot_overrule_a_call(react):
    react.approve(
        "Cancel Monday's stand-up, that's all", call("calendar_cancel", event="Monday's stand-up")
    )
    assert react.removed == ["Stand-up 01-18 09:00 to 09:30"]

    react.say("Have I got mail?", call("email_read"), "Two.")
    assert results(react)[-1]["total"] == 2

    react.approve(
        "Book a run two hours before my interview",
        call("calendar_add", title="Run", when="Monday at 4 pm"),
    )
    assert react.added == ["Run 01-18 16:00 to 17:00"]


@pytest.mark.parametrize(
    "text",
    [
        "Thank you for thinking of me. I can't take this on. I wish you well with it.",
        "Hola Sam, llegaré tarde. ¡Lo siento!",
        "The answer is yes.",
    ],
)
def test_a_mails_text_is_sent_whole(react, text):
    react.say("Tell Sam no", call("email_send", to="Sam", text="No."))
    react.approve("Make it more formal", call("email_send", to="Sam", text=text))
    [sent] = react.mails
    assert sent.message.get_content().strip() == text


def test_a_claim_is_never_spoken_and_gets_one_retry(react):
    turn = react.say("Tell Sam I'm late", "Of course. I've sent it to Sam.", LATE)
    assert "I've sent" not in turn.reply and turn.waiting == "approval"
    assert "I've sent it to Sam." in react.model.last_prompt

    react.say("No")
    turn = react.say("Book lunch", "I've booked it.", "It has been booked.")
    assert turn.reply == "I haven't sent or changed anything just now."


def test_thinking_is_traced_and_never_spoken(react):
    react.model.will(
        Says("I'll look.", [call("clock")], thinking="They want the time."),
        "<think>It is ten. Say so. </think>It's ten.",
    )
    running = react.assistant.stream("What time is it?")
    events = list(running)

    assert [each.text for each in events if isinstance(each, SpeechEvent)] == ["It's ten."]
    thoughts = [each.text for each in events if isinstance(each, ThoughtEvent)]
    assert thoughts == ["They want the time.\nI'll look.", "It is ten. Say so."]
    steps = react.assistant.conversations.trace_turn(running.conversation, 1).steps
    assert [each.node for each in steps] == ["asr", "reason", "tools", "reason", "tts", "dst"]
    assert steps[1].detail["thought"].startswith("They want the time.")


def test_a_sentence_is_spoken_while_the_next_is_being_written(react):
    was_heard = threading.Event()

    def slowly():
        yield "Dr. Lee is in at 3 p.m. today. "
        yield "Bring the form." if was_heard.wait(PATIENCE_SECONDS) else "Nobody heard that."

    react.model.will(slowly)
    said = []
    for event in react.assistant.stream("Who is in?"):
        if isinstance(event, SpeechEvent):
            said.append(event.text)
            was_heard.set()
    assert said == ["Dr. Lee is in at 3 p.m. today.", "Bring the form."]


def test_an_answer_that_is_cut_off_or_missing_says_so(react):
    assert react.say("A saga", Truncated("Once upon a")).reply.endswith("too long.")
    assert "couldn't work that out" in react.say("Well?", "").reply
    turn = react.say("Lunch on Tuesday", call("calendar_add", title="Lunch", when="Tuesday"), "")
    assert (turn.reply, turn.waiting) == ("What time on Tuesday, January 19?", "answer")


def test_a_long_conversation_stays_within_bounds_and_keeps_its_end(react):
    for number in range(14):
        react.say(
            f"Story {number}", call("calendar_list", when="the next 300 days"), "Wordinesses " * 150
        )
    sizes = [len(json.dumps(each["messages"])) for each in react.model.requests]
    assert max(sizes) < 60_000
    prompt = json.dumps(react.model.requests[-1]["messages"])
    assert "Story 12" in prompt and 'Story 1"' not in prompt


def test_a_smaller_context_gets_less(react):
    react.say("The year", call("calendar_list", when="the next 300 days"), "Stand-ups.")
    assert react.say("Thanks", OVERFLOW, OVERFLOW, "Any time.").reply == "Any time."
    first, _, last = (len(json.dumps(each["messages"])) for each in react.model.requests[-3:])
    assert last < first


def test_an_answer_from_the_web_has_its_sources(react):
    turn = react.say("Museum hours?", call("web_search", query="museum hours"), "From ten.")
    assert {each["title"] for each in turn.sources} == {"Harbor Museum"}


def test_a_server_without_tool_calling_gets_the_other_reasoner(open_dialog):
    refusal = Refusal(400, "this model does not support tools")
    dialog = open_dialog(reasoner="auto", dst=False)
    assert dialog.assistant.reasoner_name() == "react"
    turn = dialog.say("What is on tomorrow?", refusal, step("calendar_list", when="tomorrow"))
    assert "Yoga" in turn.reply and dialog.assistant.reasoner_name() == "planner"

    assert "does not support tools" in open_dialog(reasoner="react").say("Hello", refusal).error


def test_a_plug_in_gets_the_conversation_and_its_notes_back(open_dialog):
    class Order(WriteTool):
        """Order tea."""

        name = "order"

        def draft(self, context: ToolContext, size: str = "") -> Draft:
            if not size:
                raise Question("What size?", "size", wish=context.request)
            return Draft(f"{context.notes['wish']}, {size}. Shall I order it?", {"size": size})

        def commit(self, context, plan):
            return Result(f"Ordered a {plan['size']} one.")

    @tool(reads_only=True)
    def menu() -> list[str]:
        """Read the menu."""
        return ["green", "black"]

    dialog = open_dialog(reasoner="react", dst=False, tools=[Order(), menu])
    dialog.say("Green tea", call("menu"), call("order"), "What size?")
    assert "black" in results(dialog)[0]["result"]
    assert dialog.say("Large", call("order", size="large")).reply.startswith("Green tea, large.")
    with Assistant(dialog.assistant.settings, [Order()]) as restarted:
        assert (
            restarted.ask("Yes", conversation=dialog.conversation).reply == "Ordered a large one."
        )


def test_a_mail_that_was_sent_is_never_denied(react):
    react.approve("Tell Sam I'm late", LATE)
    react.say("Thanks", "Any time.")
    turn = react.say("Did you send it?", "Yes, I sent it.", "I sent it.")
    assert turn.reply == "I haven't done anything since this: Sent to Sam Ortiz."


def test_the_prompt_suits_a_strict_server(react):
    react.say("Hello", call("multi_tool_use.parallel"), LATE)
    react.model.call_ids = iter(["call_1"])
    react.say(
        "",
    )
    react.say("What time is it?", call("clock"), "Ten.")

    messages = react.model.requests[-1]["messages"]
    calls = [each for message in messages for each in message.get("tool_calls", [])]
    assert calls[0]["function"]["name"] == "multi_tool_use_parallel"
    assert len({each["id"] for each in calls}) == len(calls) == 3
    assert all(one["role"] != other["role"] for one, other in pairwise(messages))


def test_a_plug_in_takes_the_models_own_values_and_knows_what_was_mentioned(open_dialog):
    @tool
    def task_add(due: str, context: ToolContext) -> str:
        """Add a task."""
        return f"Due {due}, after {context.focus['event']['start']}."

    dialog = open_dialog(reasoner="react", dst=False, tools=[task_add])
    steps = call("calendar_list", about="yoga"), call("task_add", due="2027-01-19")
    assert "2027-01-19, after 2027-01-16" in dialog.approve("A task for Tuesday", *steps).reply
