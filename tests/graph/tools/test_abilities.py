import pytest

from aura import Assistant, Settings, tool
from graph.tools.context import Situation
from tests.support.model_server import call, step


@tool(reads_only=True)
def tide_table(port: str) -> str:
    """Give the tides of a port. They are in local time."""
    return "High at noon."


def abilities(tools=(), **changes):
    with Assistant(Settings(**changes), tools) as assistant:
        return assistant.tools["abilities"].run(Situation(assistant.settings.clock())).text


def test_it_names_what_is_there_with_the_plug_ins():
    said = abilities([tide_table], wikipedia=True)
    assert said.startswith("I can look after your calendar, your mail and your contacts.")
    assert said.endswith("a web search. Your plug-ins add these: Give the tides of a port.")


@pytest.mark.parametrize("changes", [{"search": "off"}, {"wikipedia": False}])
def test_it_leaves_out_what_is_turned_off(changes):
    assert "search" not in abilities(**changes)


@pytest.mark.parametrize(
    ("reasoner", "outputs"),
    [
        ("planner", [step("web_search", query="owls")]),
        ("react", [call("web_search", query="owls")]),
    ],
)
def test_a_search_with_no_source_says_that_it_has_none(model, reasoner, outputs):
    model.will(*outputs)
    settings = Settings(
        llm_base_url=model.url, reasoner=reasoner, wikipedia=False, retrieve_examples=False
    )
    with Assistant(settings) as assistant:
        assert "I have no search source" in assistant.ask("Look up owls").reply
