"""Servers that want their requests another way. The refusals are in their own words."""

import pytest
from langchain_core.messages import HumanMessage

from graph.llm import THINKING_TOKENS, ContextOverflowError, LanguageModelError, PromptCache
from prompts.messages import user
from tests.support.model_server import Refusal, Says, Truncated, call

TOOLS = [{"type": "function", "function": {"name": "clock", "parameters": {"type": "object"}}}]
OBJECT = {"type": "object", "properties": {"a": {"type": "integer"}}}

NO_MAX_TOKENS = (
    "Unsupported parameter: 'max_tokens' is not supported with this model. "
    "Use 'max_completion_tokens' instead."
)
NO_TEMPERATURE = (
    "Unsupported value: 'temperature' does not support 0 with this model. "
    "Only the default (1) value is supported."
)
MUST_THINK = (
    "Unsupported value: 'reasoning_effort' does not support 'none' with this model. "
    "Supported values are: 'minimal', 'low', 'medium', and 'high'."
)
NO_OTHER_ROOT = (
    "Invalid schema for response_format 'reply': "
    "schema must be a JSON Schema of 'type: \"object\"', got 'type: \"None\"'."
)


def complete(llm, schema=OBJECT, max_tokens=100):
    return llm.complete([user("Hi")], schema, max_tokens, PromptCache.REASONING)


def take_step(llm, **options):
    return llm.take_step([HumanMessage("Hi")], TOOLS, 100, **options)


@pytest.fixture(params=[complete, take_step])
def ask(request, llm):
    return lambda: request.param(llm)


def test_a_reasoning_model_of_openai_s_is_learnt_once(ask, model):
    def as_openai():
        request = model.requests[-1]
        if "max_tokens" in request:
            return Refusal(400, NO_MAX_TOKENS)
        if "temperature" in request:
            return Refusal(400, NO_TEMPERATURE)
        if request["reasoning_effort"] == "none":
            return Refusal(400, MUST_THINK)
        return "{}" if request["max_completion_tokens"] > 4000 else Truncated("")

    model.will(*[as_openai] * 5)
    assert [ask().text, ask().text] == ["{}", "{}"]
    assert len(model.requests) == 5
    assert model.requests[-1]["reasoning_effort"] == "low"


def test_a_model_is_asked_not_to_think(ask, model):
    model.will("{}")
    ask()
    [request] = model.requests
    assert (request["reasoning_effort"], request["temperature"]) == ("none", 0)
    assert request["max_tokens"] == 100


@pytest.mark.parametrize(
    "reason",
    [
        "Unrecognized request argument supplied: reasoning_effort",
        "Harmony does not support reasoning_effort='none'",
    ],
)
def test_a_server_that_knows_no_such_effort(ask, model, reason):
    model.will(Refusal(400, reason), "{}")
    assert ask().text == "{}"
    assert "reasoning_effort" not in model.requests[-1]


@pytest.mark.parametrize(
    "outcome",
    [
        Truncated(Says(thinking="Let me see")),
        Truncated("<think>Let me see"),
        Truncated(""),
        Refusal(
            400,
            "Could not finish the message because max_tokens or model output limit was reached.",
        ),
    ],
)
def test_thinking_that_uses_up_the_limit_is_given_room(ask, model, outcome):
    model.will(outcome, "{}")
    assert ask().text == "{}"
    assert model.requests[-1]["max_tokens"] >= 100 + THINKING_TOKENS


def test_room_to_think_is_given_only_once(ask, model):
    model.will(*[Truncated(Says(thinking='{"a":1}'))] * 2)
    outcome = ask()
    assert (outcome.text, outcome.truncated) == ("", True)


def test_reading_a_prompt_ahead_needs_no_room(llm, model):
    model.will(Truncated(""))
    assert complete(llm, None, max_tokens=1).truncated


@pytest.mark.filterwarnings("ignore:Invalid schema for OpenAI")
@pytest.mark.parametrize(
    ("schema", "written"), [({"anyOf": [OBJECT]}, '{"a":1}'), ({"enum": ["A", "B"]}, '"B"')]
)
def test_a_schema_whose_root_is_no_object_is_wrapped(llm, model, schema, written):
    model.will(Refusal(400, NO_OTHER_ROOT), f'{{"reply": {written}}}', '{"reply": 2}')
    assert complete(llm, schema).text == written
    assert complete(llm, OBJECT).text == '{"reply": 2}'
    sent = [request["response_format"]["json_schema"]["schema"] for request in model.requests]
    assert (sent[1]["type"], sent[1]["properties"]) == ("object", {"reply": schema})
    assert sent[2] == OBJECT


def test_lm_studio_files_constrained_output_as_thinking(llm, model):
    model.will(*[Says(thinking='{"a":1}')] * 3, Says('{"a":2}', thinking='{"a":1}'))
    assert complete(llm).text == '{"a":1}'
    assert complete(llm, None).text == take_step(llm).text == ""
    assert complete(llm).text == '{"a":2}'


@pytest.mark.parametrize(
    ("field", "status", "reason"),
    [
        ("stream", 400, "Your organization must be verified to stream this model."),
        ("stream_options", 422, "['body', 'stream_options']: Extra inputs are not permitted"),
        ("tool_choice", 400, "deepseek-reasoner does not support this tool_choice"),
    ],
)
def test_a_step_does_without_a_field_that_is_refused(llm, model, field, status, reason):
    model.will(Refusal(status, reason), call("clock"))
    assert take_step(llm, must_call=True).calls[0].name == "clock"
    assert [bool(request.get(field)) for request in model.requests] == [True, False]


def test_a_lesson_that_does_not_help_is_forgotten(ask, model):
    model.will(*[Refusal(400, NO_TEMPERATURE)] * 2, "{}")
    with pytest.raises(LanguageModelError, match="does not support 0"):
        ask()
    ask()
    assert ["temperature" in request for request in model.requests] == [True, False, True]


def test_an_overflow_that_names_the_limit_is_still_an_overflow(ask, model):
    reason = "'max_tokens' or 'max_completion_tokens' is too large. The maximum context length is 8"
    model.will(Refusal(400, reason))
    with pytest.raises(ContextOverflowError):
        ask()


def test_a_template_that_opens_the_thought_itself_is_learnt(llm, model):
    model.will(*["A greeting. </think> Hello there."] * 2, "Just hello.")
    first = take_step(llm)
    assert (first.thinking, first.text) == ("A greeting.", "Hello there.")
    heard = []
    take_step(llm, on_text=heard.append)
    take_step(llm, on_text=heard.append)
    assert heard == ["Hello", " there.", "Just hello."]
