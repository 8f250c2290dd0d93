"""Find list items and notes by words that need not be exact."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA
from sqlalchemy import ColumnElement, and_, case, false, func, literal, or_, select
from sqlalchemy.orm import Session

from backends.errors import ToolError
from backends.mail.terms import searchable_words, stem
from db.tables.lists import Searchable
from english.words import FUNCTION_WORDS, vocabulary

MAX_SEARCHED_WORDS = 12
# Under this, one letter makes another word: "beer" and "beef", "batter" and "butter".
SLIP_SIMILARITY = 0.85

Thing = TypeVar("Thing")
Row = TypeVar("Row", bound=Searchable)
Condition = ColumnElement[bool]

_ARTICLES = vocabulary("a an the some my our")
# Both "berry" and "berries" leave "berri", and both "quiche" and "quiches" leave "quich".
_PLURAL = re.compile(r"(?:(?<=\w[iox]|[cs]h|ss)es?|(?<=\w\w[^s])s)$")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Found(Generic[Thing]):
    first: list[Thing]
    """As many as were asked for."""
    total: int
    is_partial: bool = False
    """Nothing had all of the words, so these have only some."""


def checked_line(text: str, limit: int, what: str) -> str:
    """The text as it is stored: on one line, and neither empty nor past the limit."""
    if len(text) > limit:
        raise ToolError(f"That is too long: {what} can have {limit:,} characters. Shorten it.")
    line = " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", text)).split())
    if not line:
        raise ToolError(f"That is empty: {what} needs some text.")
    return line


def gist_of(text: str) -> str:
    """Ignores case, articles and plurals. It is a digest, since PostgreSQL indexes no long text."""
    words = [word.strip(".,!?\"“”'") for word in text.casefold().replace("’", "'").split()]
    telling = [word for word in words if word not in _ARTICLES] or words
    singular = (re.sub("y$", "i", _PLURAL.sub("", word)) for word in telling)
    return hashlib.sha256(" ".join(singular).encode(errors="replace")).hexdigest()[:24]


def search_columns(text: str) -> dict[str, str]:
    terms = " ".join(dict.fromkeys(map(stem, searchable_words(text))))
    return {"text": text, "gist": gist_of(text), "terms": f" {terms} "}


def has_word(table: type[Searchable], word: str) -> Condition:
    return _has(table, stem(word))


def next_position(session: Session, table: type[Searchable]) -> int:
    return (session.scalar(select(func.max(table.position))) or 0) + 1


def count(session: Session, table: type[Searchable], *conditions: Condition) -> int:
    return session.scalar(select(func.count()).select_from(table).where(*conditions)) or 0


def search(
    session: Session, table: type[Row], text: str, among: Sequence[Condition], limit: int
) -> Found[Row]:
    """The rows with all of the words, allowing for a slip, or else with the most. Latest first."""
    words = searchable_words(text)
    telling = [word for word in words if word not in FUNCTION_WORDS] or words
    if not (words := list(dict.fromkeys(telling))[:MAX_SEARCHED_WORDS]):
        return Found([], 0)
    query = select(table).where(*among).limit(limit)
    tests = [has_word(table, word) for word in words]
    if not (total := count(session, table, *among, *tests)):
        tests = _allowing_slips(session, table, words, among)
        total = count(session, table, *among, *tests)
    if total:
        rows = session.scalars(query.where(*tests).order_by(table.position.desc()))
        return Found(list(rows), total)
    # A word that few rows have tells more than one that many have.
    counts = [(test, count(session, table, *among, test)) for test in tests]
    weights = [case((test, 1 / rows), else_=0.0) for test, rows in counts if rows]
    if not weights:
        return Found([], 0)
    best_first = sum(weights, literal(0.0)).desc()
    rows = session.scalars(query.where(or_(*tests)).order_by(best_first, table.position.desc()))
    return Found(list(rows), count(session, table, *among, or_(*tests)), is_partial=True)


def _allowing_slips(
    session: Session, table: type[Searchable], words: list[str], among: Sequence[Condition]
) -> list[Condition]:
    """For each word, a test that also takes it misspelt, split in two, or joined to the next."""
    known = set(" ".join(session.scalars(select(table.terms).where(*among))).split())
    tests = []
    for place, word in enumerate(words):
        joined = ("".join(words[start : start + 2]) for start in (max(place - 1, 0), place))
        forms = [[stem(each)] for each in {word, *joined}]
        if stem(word) not in known and word.isalpha():
            near = process.extract(
                stem(word), known, scorer=OSA.normalized_similarity, score_cutoff=SLIP_SIMILARITY
            )
            forms += [[term] for term, *_ in near]
            forms += [[stem(word[:cut]), stem(word[cut:])] for cut in range(2, len(word) - 1)]
        present = (terms for terms in forms if known.issuperset(terms))
        tests.append(or_(false(), *(and_(*(_has(table, t) for t in terms)) for terms in present)))
    return tests


def _has(table: type[Searchable], term: str) -> Condition:
    return table.terms.like(f"% {term} %")  # A term has only letters and digits.
