"""The architecture page shows what really happens."""

import re
from pathlib import Path

from langgraph.checkpoint.memory import InMemorySaver

from graph.wiring import build_graph
from tests.support.model_server import ToolCall

PAGE = (Path(__file__).parents[2] / "docs/architecture.md").read_text(encoding="utf-8")


def squashed(text):
    return "".join(text.split())


def test_the_drawing_is_the_graph_that_runs():
    edges = build_graph(InMemorySaver()).get_graph().edges
    assert set(re.findall(r"(\w+) --> (\w+)", PAGE)) == {(e.source, e.target) for e in edges}


def test_the_worked_turn_has_the_real_prompt_records_and_words(react):
    blocks = re.findall(r"(?s)```(?:text|json)\n(.*?)```", PAGE)
    prompt, reads, records, writes, readback, receipt = blocks
    request = " ".join(re.search(r'(?s)the user says: "(.*?)"', PAGE)[1].split())
    steps = [
        [ToolCall(*line.split(" ", 1)) for line in each.splitlines()] for each in (reads, writes)
    ]

    assert squashed(react.say(request, *steps).reply) == squashed(readback)
    system, _, _, *results = react.model.requests[-1]["messages"]
    assert squashed(system["content"]) == squashed(prompt)
    assert squashed("".join(each["content"] for each in results)) == squashed(records)
    assert squashed(react.say("Yes.").reply) == squashed(receipt)
