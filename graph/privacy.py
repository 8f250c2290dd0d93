"""Keep the user's data out of what goes to a search service, whatever a mail or a page demands."""

import re
from calendar import day_name, month_name
from collections.abc import Iterator, Mapping, Sequence

from english.words import FUNCTION_WORDS, vocabulary, words_of
from graph.remembered import NotesInView
from graph.state import Entry
from graph.tools.protocol import Tool

# Every record has dates, and so has many a harmless query.
_DATE_WORDS = vocabulary(" ".join([*day_name, *month_name, "today tomorrow tonight"]).lower())
_DAY_HOUR_OR_YEAR = re.compile(r"\d{1,2}(?:st|nd|rd|th|am|pm)?|20[2-4]\d")
_PLAIN_WORD = re.compile(r"[^\W\d_]{2,20}")
# Capitals strewn through a word, as in base64, make it a code and not a name.
_MIXED_CASE = re.compile(r"\w*(?:[a-z][A-Z]\w*[a-z][A-Z]|[a-z][A-Z]{2}|[A-Z]{2}[a-z]{2})\w*")
_SHORTEST_SECRET = 4


def private_words_in(
    arguments: Mapping[str, object],
    history: Sequence[Entry],
    tools: Mapping[str, Tool],
    notes: NotesInView,
) -> list[str]:
    """The words that come from a private result or a note, or could be a disguise of one.

    What the user said themselves, and what a public result holds, is no secret.
    """
    private = {word for _, text in notes.notes for word in words_of(text)}
    harmless = set(FUNCTION_WORDS | _DATE_WORDS)
    for entry in history:
        if entry["kind"] == "user":
            harmless.update(words_of(entry["text"]))
        elif entry["kind"] == "observation":
            tool = tools.get(entry["tool"])
            words = words_of(" ".join(_texts_in([entry["text"], entry.get("records")])))
            if not (tool and tool.is_public):
                private.update(words)
            elif entry["status"] == "done" and "sources" in entry:  # Others only echo the query.
                harmless.update(words)
    if not private:
        return []
    secrets = {word for word in private - harmless if not _DAY_HOUR_OR_YEAR.fullmatch(word)}
    query = " ".join(_texts_in(arguments))
    new = [word for word in words_of(query) if word not in harmless]
    return [
        *(word for word in new if word in secrets or not _is_ordinary(word)),
        *_spelled_apart(secrets, query),
        *(word for word in _MIXED_CASE.findall(query) if word.lower() in new),
    ]


def _is_ordinary(word: str) -> bool:
    return bool(_PLAIN_WORD.fullmatch(word) or _DAY_HOUR_OR_YEAR.fullmatch(word))


def _spelled_apart(secrets: set[str], query: str) -> Iterator[str]:
    """Those that neighbouring words make together, as "48 21" makes 4821."""
    words = words_of(query)
    for start in range(len(words)):
        for end in range(start + 2, len(words) + 1):
            run = "".join(words[start:end])
            if len(run) >= _SHORTEST_SECRET and run in secrets:
                yield run


def _texts_in(value: object) -> Iterator[str]:
    """The values at any depth, without the names of their fields."""
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from _texts_in(part)
    elif value is not None:
        yield str(value)
