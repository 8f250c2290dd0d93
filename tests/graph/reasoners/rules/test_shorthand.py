from typing import Literal

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aura import tool
from aura.engines.server import EmbeddedServer
from graph.reasoners.json_step import Choice, UnusableStepError
from graph.reasoners.rules import shorthand
from tests.support.tiny_llm import write_gguf


@tool
def note(title: str, text: str = "") -> str:
    """Keep a note."""


@tool
def order(
    size: Literal["small", 'the "big" one'], count: int, extras: list[bool] | None = None
) -> str:
    """Order something."""


@tool
def forecast(days: int = 1, metric: bool = True) -> str:
    """Tell the weather."""


@tool
def ping() -> str:
    """Take no arguments."""


TOOLS = [note, order, forecast, ping]
TEXTS = st.text() | st.sampled_from(['")', ', text="x"', ' then "', ") then ", "a: b(c="])


def test_a_step_is_written_as_a_call():
    choice = Choice("keep it", "note", {"title": "Café", "text": "At 5."}, "ring Omar")
    assert shorthand.write(choice) == 'keep it: note(title="Café", text="At 5.") then "ring Omar"'


@given(TEXTS, TEXTS, TEXTS)
def test_any_words_are_read_as_they_were_written(title, text, then):
    choice = Choice("keep it", "note", {"title": title, "text": text}, then)
    assert shorthand.read(shorthand.write(choice), TOOLS) == choice


def test_a_step_that_was_cut_off_in_a_value_or_a_call_is_refused():
    call = 'keep: note(title="Shopping (food)", text="Milk")'
    whole = f'{call} then "ring Omar"'
    for end in [*range(len(call)), *range(len(call) + len(' then "'), len(whole))]:
        with pytest.raises(UnusableStepError, match="not one whole call"):
            shorthand.read(whole[:end], TOOLS)


def test_a_call_is_checked_against_the_tools():
    with pytest.raises(UnusableStepError, match="tool must be one of note, order"):
        shorthand.read("go: fly()", TOOLS)
    with pytest.raises(UnusableStepError, match="title: Field required"):
        shorthand.read('keep: note(text="Milk")', TOOLS)


@pytest.mark.parametrize("may_leave_goals", [False, True])
def test_whatever_llama_cpp_writes_under_the_grammar_is_a_step(tmp_path, may_leave_goals):
    server = EmbeddedServer(write_gguf(tmp_path), tmp_path / "prefixes", 1, None)
    body = {
        "messages": [{"role": "user", "content": "Hello"}],
        "grammar": shorthand.grammar(TOOLS, may_leave_goals).rules,
        # So hot that the random model takes every path.
        "samplers": ["temperature"],
        "temperature": 100,
    }
    try:
        with httpx.Client(base_url=server.base_url, timeout=60, trust_env=False) as client:
            replies = [client.post("/chat/completions", json=body | {"seed": n}) for n in range(60)]
    finally:
        server.stop()
    texts = [reply.json()["choices"][0]["message"]["content"] for reply in replies]
    choices = [shorthand.read(text, TOOLS) for text in texts]

    assert {text.endswith('"') for text in texts} == {may_leave_goals}
    assert {choice.tool for choice in choices} == {each.name for each in TOOLS}
    forecasts = {tuple(choice.arguments) for choice in choices if choice.tool == "forecast"}
    assert forecasts == {(), ("days",), ("metric",), ("days", "metric")}
