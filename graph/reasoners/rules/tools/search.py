"""The web search tool."""

import re
from collections.abc import Sequence

from backends.search.documents import Documents
from backends.search.sources import SearchSource
from english.dates import parse_when
from english.question import Question
from english.words import (
    PERSON_PRONOUNS,
    content_words,
    listed,
    mentions,
    occurs,
    vocabulary,
    words_of,
)
from graph.tools.context import ToolContext
from graph.tools.excerpts import best_excerpts
from graph.tools.generic import with_warnings
from graph.tools.protocol import Example, ReadTool, Result
from graph.tools.web import search_all

MAX_QUERY_LENGTH = 400

_HERE = re.compile(r"(?i)\b(?:(?:around|near|round) (?:here|me)|nearby|here|locally|in my area)\b")
_WEATHER = vocabulary(
    """weather forecast rain raining rainy snow snowing temperature sunny windy umbrella storm
    storms humid humidity cloudy cold hot warm frost sunrise sunset"""
)
# Any other word in a query about the weather may be a place, even if it has no capital.
_ABOUT_WEATHER = vocabulary(
    """like going look looks looking outside need current currently right chance check report day
    week weekend next expected high low conditions local later take bring today tomorrow"""
)
_NAME = re.compile(r"\b[A-Z][\w'’-]+(?: [A-Z][\w'’-]+)*")


class WebSearch(ReadTool):
    """Look up facts, news, weather and places."""

    name = "web_search"
    examples = (Example("Will I need a coat tonight?", {"query": "weather tonight"}),)

    def __init__(self, sources: Sequence[SearchSource], home_location: str | None) -> None:
        self._sources = sources
        self._home_location = home_location

    def run(self, context: ToolContext, query: str) -> Result:
        query = _with_referent(context, query[:MAX_QUERY_LENGTH])
        query = self._localised(context, query).strip()
        if not query:
            raise Question("What should I look up?", "query")
        pages, failures = search_all(self._sources, query)
        skipped = [
            note for each in self._sources if isinstance(each, Documents) for note in each.skipped()
        ]
        if not pages:
            caveat = f" {listed(failures)}." if failures else ""
            nothing = Result(f"I found nothing for “{query}”.{caveat}", focus={"topic": ""})
            return with_warnings(nothing, skipped)

        excerpts = best_excerpts(
            pages, content_words(f"{query} {context.request}"), context.budget.evidence_characters
        )
        best_page, best = next(iter(excerpts.items()))
        return Result(
            best,
            evidence=" ".join(f"{page.title}: {text}" for page, text in excerpts.items()),
            sources=[{"title": page.title, "url": page.url} for page in pages],
            focus={"subject": best_page.title, "topic": best, "gaps": []},
        )

    def _localised(self, context: ToolContext, query: str) -> str:
        home = self._home_location
        if home and _HERE.search(query):
            return _HERE.sub(lambda _: f"in {home}", query, count=1)
        if home and _HERE.search(context.request) and home.casefold() not in query.casefold():
            return f"{query} in {home}"
        untimed = parse_when(query, context.now).rest
        names_a_place = content_words(untimed, ignoring=_WEATHER | _ABOUT_WEATHER)
        if home and mentions(query, _WEATHER) and not names_a_place:
            return f"{query} in {home}"
        return query


def _with_referent(context: ToolContext, query: str) -> str:
    """A search engine does not know who "she" is: add the names from the last answer."""
    topic = context.focus.get("topic", "")
    names = [name for name in _NAME.findall(topic) if content_words(name)]
    if mentions(context.request, PERSON_PRONOUNS):
        # The person is the name that the answer brought in, not one that the user had asked about.
        asked = words_of(" ".join(context.said))
        names = [name for name in names if not set(words_of(name)) <= set(asked)] or names
        names = [name for name in names if " " in name][:1] or names[:1]
    elif mentions(context.request, vocabulary("it its there")) and not _NAME.search(
        context.request[1:].replace(" I ", " ")
    ):
        is_impersonal = mentions(f"{context.request} {query}", _WEATHER) and not mentions(
            context.request, vocabulary("there")
        )
        names = [] if is_impersonal else [context.focus.get("subject", "")]
    else:
        return query
    missing = [
        name for name in names if not any(occurs(w, words_of(query)) for w in content_words(name))
    ]
    return " ".join([*missing, query])
