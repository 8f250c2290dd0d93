import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from aura.evaluation.servers import JsonHandler, http_server
from graph.llm import (
    AbandonedError,
    ContextOverflowError,
    LanguageModel,
    LanguageModelError,
    ModelStep,
    RequestedCall,
    ToolsRefusedError,
    waiting,
)
from tests.support.model_server import Chunks, Refusal, Says, ToolCall, Truncated, call, step

HI = [HumanMessage("Hi")]
TOOLS = [{"type": "function", "function": {"name": "clock", "parameters": {"type": "object"}}}]
STOP = {"delta": {}, "finish_reason": "stop"}


@pytest.fixture
def heard():
    return []


@pytest.fixture
def step_for(llm, model, heard):
    def step_for(*outputs, **options):
        model.will(*outputs)
        return llm.take_step(HI, TOOLS, 100, **{"on_text": heard.append} | options)

    return step_for


def calling(**piece):
    return {"delta": {"tool_calls": [piece]}}


def endless():
    while True:
        yield "more "


def test_an_answer_arrives_piece_by_piece_on_the_callers_thread(step_for, heard):
    taken = step_for(
        Says("It is noon.", thinking="Easy."),
        on_text=lambda text: heard.append((text, threading.current_thread())),
    )
    assert taken == ModelStep("It is noon.", "Easy.", [], False, 10, 5)
    assert heard == [(text, threading.current_thread()) for text in ("It", " is", " noon.")]


def test_text_is_passed_on_before_the_reply_is_finished(step_for):
    began = threading.Event()

    def held():
        yield "One."
        yield " Two." if began.wait(60) else " Too late."

    assert step_for(held, on_text=lambda text: began.set()).text == "One. Two."


def test_calls_keep_their_order_and_ids(step_for, model):
    taken = step_for([call("clock", place="Zürich"), call("briefing")], must_call=True)
    assert taken.calls == [
        RequestedCall("call_1", "clock", {"place": "Zürich"}),
        RequestedCall("call_2", "briefing", {}),
    ]
    assert model.requests[0]["tools"] == TOOLS
    assert model.requests[0]["tool_choice"] == "required"


@pytest.mark.parametrize(
    "written",
    [
        '{"text": "Dear Sam, I will',
        '{"a": 1}{"a": 2}',
        "[1]",
        "null",
        '{"a": ["\\ud83d"]}',
        '{"a": "\\u0000"}',
        '{"a": NaN}',
        '{"a": 1e999}',
        pytest.param('{"a":' + "[" * 5000 + "]" * 5000 + "}", id="deep"),
    ],
)
def test_arguments_that_are_not_one_storable_object_are_none(step_for, written):
    assert step_for(ToolCall("clock", written)).calls[0].arguments is None


def test_no_arguments_are_empty_unless_the_limit_cut_them_off(step_for):
    taken = step_for(Truncated([ToolCall("clock", ""), ToolCall("calendar_cancel", "")]))
    assert taken.truncated
    assert [call.arguments for call in taken.calls] == [{}, None]


@pytest.mark.filterwarnings("ignore:Pydantic serializer")  # Arguments as an object.
@pytest.mark.parametrize("marks", [{}, {"index": 0}, {"id": ""}])
def test_calls_are_told_apart_without_ids_or_indexes(step_for, marks):
    first = calling(function={"name": "clock", "arguments": "{}"}, **marks)
    second = calling(function={"name": "clock", "arguments": {"place": "Oslo"}}, **marks)
    calls = step_for(Chunks([first, second, STOP])).calls
    assert [call.arguments for call in calls] == [{}, {"place": "Oslo"}]
    assert len({call.id for call in calls} - {""}) == 2


@pytest.mark.parametrize("size", range(1, 12))
def test_thinking_in_tags_is_never_passed_on(step_for, heard, size):
    written = "\n<think>Is 1 < 2?</think>\n\nYes, 1 < 2 \ud83d\ude00 <"
    taken = step_for(lambda: (written[at : at + size] for at in range(0, len(written), size)))
    assert "".join(heard) == taken.text == "Yes, 1 < 2 😀 <"
    assert taken.thinking == "Is 1 < 2?"


def test_thinking_as_ollama_names_it(step_for, heard):
    taken = step_for(Chunks([{"delta": {"reasoning": "Hm."}}, {"delta": {"content": "Hi"}}, STOP]))
    assert (taken.thinking, heard) == ("Hm.", ["Hi"])


def test_text_with_or_after_a_call_is_not_passed_on(step_for, heard):
    both = calling(index=0, function={"name": "clock"})
    both["delta"]["content"] = " Done."
    taken = step_for(
        Chunks([{"delta": {"content": "Wait."}}, both, {"delta": {"content": " Sent."}}, STOP])
    )
    assert (heard, taken.text) == (["Wait."], "Wait. Done. Sent.")


def test_a_listener_that_raises_hangs_up(step_for, model):
    with pytest.raises(ZeroDivisionError):
        step_for(endless, on_text=lambda text: 1 / 0)
    assert model.hung_up.wait(60)


def test_abandoning_hangs_up(step_for, model):
    abandon = threading.Event()
    with pytest.raises(AbandonedError):
        step_for(endless, on_text=lambda text: abandon.set(), abandon=abandon)
    assert model.hung_up.wait(60)


def test_the_listeners_time_is_not_the_servers(step_for, heard, monkeypatch):
    monkeypatch.setattr(waiting, "time", SimpleNamespace(monotonic=lambda: 1000 * len(heard)))
    assert step_for("Each word takes long to say.").text == "Each word takes long to say."


def test_a_stream_without_a_finish_is_an_error(step_for):
    with pytest.raises(LanguageModelError, match="broke off"):
        step_for(Chunks([{"delta": {"content": "You have no"}}]))


@pytest.mark.parametrize(
    ("status", "message"),
    [
        (400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser'),
        (500, "tools param requires --jinja flag"),
        (500, "Unsupported param: tools"),
        (400, "registry.ollama.ai/library/gemma3:latest does not support tools"),
        (404, "No endpoints found that support tool use."),
        (400, "Unrecognized request argument supplied: tools"),
        (400, "Function calling is not enabled for models/gemma-3-27b-it"),
    ],
)
def test_a_server_without_tool_calls(step_for, status, message):
    with pytest.raises(ToolsRefusedError, match="AURA_REASONER"):
        step_for(*[Refusal(status, message)] * 2)


def test_overflow(step_for):
    with pytest.raises(ContextOverflowError):
        step_for(Refusal(400, "request (9000 tokens) exceeds the available context size"))


def test_a_server_that_does_not_stream(heard):
    class Handler(JsonHandler):
        def do_POST(self):
            self.request_body()
            calls = [{"id": "a", "function": {"name": "clock", "arguments": "{}"}}]
            self.answer({"choices": [{"message": {"content": "Wait.", "tool_calls": calls}}]})

    with http_server(Handler) as url, closing(LanguageModel(url, None, "m", 60)) as llm:
        taken = llm.take_step(HI, TOOLS, 100, on_text=heard.append)
    assert (taken.text, taken.calls, heard) == ("Wait.", [RequestedCall("a", "clock", {})], [])


def test_the_scripted_server_turns_a_step_into_a_call(step_for):
    assert step_for(step("clock", place="Oslo")).calls[0].arguments == {"place": "Oslo"}
    assert step_for(step("chat", text="Hello.")).text == "Hello."


def test_the_scripted_server_wants_one_result_for_each_call(llm):
    asked = AIMessage("", tool_calls=[{"id": "a", "name": "clock", "args": {}}])
    result = ToolMessage("Noon.", tool_call_id="a")
    assert llm.take_step([*HI, asked, result], TOOLS, 100).text == ""
    for messages in ([*HI, asked, *HI], [*HI, result]):
        with pytest.raises(LanguageModelError, match="status 400"):
            llm.take_step(messages, TOOLS, 100)
