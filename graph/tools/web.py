"""The tool that searches the web."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

from backends.errors import ToolError
from backends.search.sources import Page, SearchSource, explain
from backends.stores import Stores
from english.question import Question
from english.words import content_words, listed
from graph.tools.arguments import about
from graph.tools.context import Situation
from graph.tools.excerpts import best_excerpts
from graph.tools.generic import with_warnings
from graph.tools.protocol import ReadTool, Result, slots_of

EXCERPT_CHARACTERS = 4000

_NEARBY = re.compile(r"(?i)\b(?:(?:near|around|close to) (?:me|here)|near ?by)\b")
# With a capital, or before other words than these, it is likely a title: "here comes the sun".
_HERE = re.compile(
    r"\b(?:(from|to|in) )?here(?=\W*$| (?:to|today|tonight|tomorrow|now|this|next|on|in|at|for)\b)"
)


class WebSearch(ReadTool):
    """Search the web for facts, news and places."""

    name = "web_search"
    carries_outside_text = True
    is_public = True
    query = "query"

    def __init__(self, stores: Stores) -> None:
        self._sources = stores.web_sources
        self._home = stores.home
        self._stands_in_for_weather = stores.weather is None

    @property
    def description(self) -> str:
        return super().description + (" Also the weather." if self._stands_in_for_weather else "")

    def run(
        self,
        situation: Situation,
        query: Annotated[str, about("It must stand on its own: name the place or person")],
    ) -> Result:
        if not query.strip():
            raise Question("What should I look up?", "query")
        if home := self._home.name:
            query = _with_home_town(query, home)
        pages, failures = search_all(self._sources, query)
        excerpts = best_excerpts(pages, content_words(query), EXCERPT_CHARACTERS)
        result = Result(
            next(iter(excerpts.values()), f"I found nothing for “{query}”."),
            sources=[{"title": page.title, "url": page.url} for page in excerpts],
            records={
                "pages": [{"title": page.title, "text": text} for page, text in excerpts.items()]
            },
            focus={"subject": next((page.title for page in excerpts), query)},
            is_empty=not excerpts,
            slots=slots_of("search", topic=query),
        )
        return with_warnings(result, [f"{failure}." for failure in failures])


def _with_home_town(query: str, home: str) -> str:
    """A search engine does not know where "near me" is."""
    query = _NEARBY.sub(lambda _: f"near {home}", query)
    return _HERE.sub(lambda here: f"{here[1] or 'in'} {home}", query)


def search_all(sources: Sequence[SearchSource], query: str) -> tuple[list[Page], list[str]]:
    """The pages of the sources that answer, and why the others did not."""
    if not sources:
        raise ToolError("I have no search source: every source is turned off in the settings.")
    with ThreadPoolExecutor() as pool:
        searches = [(source, pool.submit(source.search, query)) for source in sources]
    pages: list[Page] = []
    failures = []
    for source, search in searches:
        try:
            pages += [page for page in search.result() if page.text.strip()]
        except Exception as error:  # Whatever is wrong with one source, the others still count.
            failures.append(explain(source, error))
    if len(failures) == len(sources):
        raise ToolError(f"The search failed: {listed(failures)}.")
    return pages, failures
