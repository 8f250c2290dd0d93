from datetime import UTC, datetime

import pytest

from backends.errors import ToolError
from backends.search.sources import Page
from graph.reasoners.rules.tools.search import WebSearch
from graph.tools.context import ToolContext


class Source:
    name = "Shelf"

    def __init__(self, *pages):
        self.pages, self.queries = pages, []

    def search(self, query):
        self.queries.append(query)
        return list(self.pages)


class BrokenSource:
    name = "Attic"

    def search(self, query):
        raise TimeoutError


MUSEUM = Page(title="Museum", url="http://museum.test", text="It opens at 10 am.")


def search(sources, query, home=None, **conversation):
    context = ToolContext(datetime(2027, 1, 15, tzinfo=UTC), query, **conversation)
    return WebSearch(sources, home).run(context, query)


def test_one_source_failing_does_not_lose_the_other():
    result = search([BrokenSource(), Source(MUSEUM)], "museum hours")
    assert result.text == "It opens at 10 am."
    assert result.sources == [{"title": "Museum", "url": "http://museum.test"}]


def test_every_source_failing_is_an_error_that_names_them():
    with pytest.raises(ToolError, match="Attic"):
        search([BrokenSource()], "museum hours")


@pytest.mark.parametrize(
    ("query", "sent"),
    [
        ("weather here", "weather in Leeds"),
        ("will it rain tomorrow", "will it rain tomorrow in Leeds"),
        ("weather in oslo", "weather in oslo"),
        ("capital of Peru", "capital of Peru"),
    ],
)
def test_the_home_location_fills_in_for_a_missing_place(query, sent):
    source = Source()
    search([source], query, home="Leeds")
    assert source.queries == [sent]


def test_a_pronoun_becomes_the_name_from_the_last_answer():
    source = Source()
    search([source], "when was she born", focus={"topic": "It was written by Mary Shelley."})
    assert source.queries == ["Mary Shelley when was she born"]
