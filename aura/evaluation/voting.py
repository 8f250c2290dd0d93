"""How a small model answers a question with options: evidence from a search, then votes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from aura.evaluation.quiz import Quiz, choosing_messages
from backends.errors import ToolError
from backends.search.sources import Page, SearchSource
from english.words import content_words
from graph.llm import LanguageModel, PromptCache
from graph.tools.excerpts import best_excerpts

# The published OpenBookQA figure was measured with these.
DECIDING_VOTES = 3
EVIDENCE_CHARACTERS = 480
MAX_QUERY_LENGTH = 400
MAX_OUTPUT_TOKENS = 12


@dataclass(frozen=True)
class Evidence:
    facts: list[str]
    """The best comes last, next to the question."""
    has_failed: bool
    """Whether no source could be searched."""


def evidence_for(quiz: Quiz, sources: Sequence[SearchSource]) -> Evidence:
    query = " ".join([quiz.question, *quiz.options])
    pages: list[Page] = []
    failures = 0
    for source in sources:
        try:
            pages += [page for page in source.search(query[:MAX_QUERY_LENGTH]) if page.text.strip()]
        except ToolError:
            failures += 1
    excerpts = best_excerpts(pages, content_words(query), EVIDENCE_CHARACTERS)
    return Evidence(list(reversed(excerpts.values())), has_failed=failures == len(sources))


def elected_option(quiz: Quiz, facts: list[str], llm: LanguageModel) -> str | None:
    """A small model is swayed by where an option stands, so it votes with them in each order."""
    votes: Counter[str] = Counter()
    for rotation in quiz.rotations():
        if option := _vote(rotation, facts, llm):
            votes[option] += 1
            if votes[option] == DECIDING_VOTES:
                break
    return votes.most_common(1)[0][0] if votes else None


def _vote(quiz: Quiz, facts: list[str], llm: LanguageModel) -> str | None:
    schema = {"type": "string", "enum": list(quiz.lettered)}
    messages = choosing_messages(quiz, facts)
    # In the tracker's cache, which is idle here, so that the reasoner's prefix stays in its own.
    completion = llm.complete(messages, schema, MAX_OUTPUT_TOKENS, PromptCache.TRACKING)
    return quiz.option_in(completion.text)
