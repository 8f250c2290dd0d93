"""The grammar under llama.cpp's real server, with a tiny model of random weights."""

from contextlib import closing

import pytest

from aura import tool
from aura.engines.server import EmbeddedServer
from graph.llm.planning import PlannerModel
from graph.reasoners.planner import plan
from graph.reasoners.planner.grammar import grammar_for
from graph.tools.built_in import every_built_in
from graph.tools.schema import schema_of
from tests.support.tiny_llm import write_gguf


@tool
def dial(level: int) -> None:
    """Turn the dial."""


@pytest.fixture(scope="module")
def planner(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planner")
    server = EmbeddedServer(write_gguf(folder), folder / "prefixes", 1, "secret", slots=1)
    with closing(PlannerModel(server.address, server.key, 60)) as client:
        yield client
    server.stop()


@pytest.fixture
def tools(desk):
    return {each.name: each for each in every_built_in(desk.stores)}


def steps_written(planner, grammar):
    """Of many plans, without the last line of one that was cut short."""
    for number in range(40):
        prediction = planner.predict(f"> {chr(48 + number) * (number % 7 + 1)}\n", grammar, 40)
        assert all(0 <= chance <= 1 for _, chance in prediction.tokens)
        lines = prediction.text.split("\n")
        yield from map(plan.step_in, lines[:-1] if prediction.truncated else lines)


def test_only_known_steps_with_their_own_arguments_come_out(planner, tools):
    steps = list(steps_written(planner, grammar_for(list(tools.values()), [])))
    assert len({step.name for step in steps}) > 1
    for step in steps:
        assert step.name in {*tools, *plan.WORDS} - {plan.AMEND, plan.DROP}
        allowed = schema_of(tools[step.name]).get("properties", {}) if step.name in tools else {}
        assert step.arguments.keys() <= allowed.keys()


def test_it_loads_with_any_draft_waiting_and_the_tokens_spell_the_plan(planner, tools):
    grammar = grammar_for(list(tools.values()), [*tools.values(), dial])
    prediction = planner.predict("> hello\n", grammar, 3)
    assert "".join(token for token, _ in prediction.tokens) == prediction.text != ""


def test_weather_and_search_are_planned_even_when_they_are_off(open_dialog):
    assistant = open_dialog(search="off").assistant
    assert not {"weather", "web_search"} & assistant.tools.keys()
    names = {each.name for each in every_built_in(assistant.accounts.stores)}
    assert names == {"weather", "web_search", *assistant.tools} - {"chat"}
