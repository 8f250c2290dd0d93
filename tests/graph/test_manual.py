"""The architecture page shows what really happens."""

import re
from pathlib import Path

from langgraph.checkpoint.memory import InMemorySaver

from graph.wiring import build_graph
from tests.support.model_server import ToolCall, plan

PAGE = (Path(__file__).parents[2] / "docs/architecture.md").read_text(encoding="utf-8")
WITH_REACT, WITH_PLANNER = PAGE.split("### planner")


def worked_turn(part):
    """What the user says first, and then each block."""
    request = " ".join(re.search(r'(?si)the user says: "(.*?)"', part)[1].split())
    return request, *re.findall(r"(?s)```(?:text|json)\n(.*?)```", part)


def squashed(text):
    return "".join(text.split())


def test_the_drawing_is_the_graph_that_runs():
    edges = build_graph(InMemorySaver()).get_graph().edges
    assert set(re.findall(r"(\w+) --> (\w+)", PAGE)) == {(e.source, e.target) for e in edges}


def test_the_worked_turn_has_the_real_prompt_records_and_words(react):
    request, prompt, reads, records, writes, readback, receipt = worked_turn(WITH_REACT)
    steps = [
        [ToolCall(*line.split(" ", 1)) for line in each.splitlines()] for each in (reads, writes)
    ]

    assert squashed(react.say(request, *steps).reply) == squashed(readback)
    system, _, _, *results = react.model.requests[-1]["messages"]
    assert squashed(system["content"]) == squashed(prompt)
    assert squashed("".join(each["content"] for each in results)) == squashed(records)
    assert squashed(react.say("Yes.").reply) == squashed(receipt)


def test_the_planners_worked_turn_has_the_real_prompt_and_words(dialog):
    request, steps, readback, prompt, change, ending = worked_turn(WITH_PLANNER)
    assert squashed(dialog.say(request, plan(steps)).reply) == squashed(readback)
    dialog.say(prompt.partition("> ")[2], plan(change))
    assert dialog.model.planner_requests[-1]["prompt"] == prompt
    assert dialog.model.requests == []
    written = re.search("“(.*)”", ending)[1]
    assert squashed(dialog.say("Yes.", written).reply) == squashed(ending)
