"""Compare words that were spoken, misheard or reworded, and put words into sentences."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

import jellyfish
from rapidfuzz.distance import Levenshtein
from text_to_num import alpha2digit


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


PERSON_PRONOUNS = vocabulary("he him his she her they them their")
THING_PRONOUNS = vocabulary("it its that this these those them there one both")
FUNCTION_WORDS = (
    PERSON_PRONOUNS
    | THING_PRONOUNS
    | vocabulary(
        """a about actually after again all also am an and any anything are as at be been before but
        by can could d did do does for from get got had has have hey how i if im in instead into is
        just ll m me my no not now of off ok okay on or other our out over please re s should so
        some something t than the then to too up us ve was we were what whats when where which who
        will with would yes you your"""
    )
)
_ORDINALS = {"1st": 0, "2nd": 1, "3rd": 2, "4th": 3, "5th": 4, "6th": 5, "former": 0}
_LAST = vocabulary("last final latter")
_WORD = re.compile(r"[^\W_]+")
_SUFFIX = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|e)$")


def words_of(text: str) -> list[str]:
    """Lower-case words without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    if not letters.isascii():
        letters = "".join(c for c in letters if not unicodedata.combining(c))
    return _WORD.findall(letters)


def with_digits(text: str) -> str:
    """'the twenty ninth at ten thirty' becomes 'the 29th at 10 30'."""
    return str(alpha2digit(text, "en", threshold=0))


def terms_of(text: str) -> list[str]:
    """The words with every number as "#", so that requests compare by their wording alone."""
    return ["#" if word[0].isdigit() else word for word in words_of(with_digits(text))]


def content_words(text: str, ignoring: frozenset[str] = frozenset()) -> list[str]:
    return [word for word in words_of(text) if word not in FUNCTION_WORDS and word not in ignoring]


def mentions(text: str, words: frozenset[str]) -> bool:
    return not words.isdisjoint(words_of(text))


def same_word(one: str, other: str) -> bool:
    """Whether two words differ only by an ending or, if they are long, by a slip."""
    if one == other or one[0].isdigit() or other[0].isdigit():
        return one == other
    stems = _stem(one), _stem(other)
    return stems[0] == stems[1] or Levenshtein.normalized_similarity(*stems) > 0.8


def occurs(word: str, among: Iterable[str]) -> bool:
    return any(same_word(word, other) for other in among)


def misheard_for(word: str, among: Iterable[str]) -> str:
    """The word that a recogniser may have turned into this one: "sink" for "sync"."""
    alike = (
        other
        for other in sorted(among)
        if len(other) > 3
        and jellyfish.metaphone(other) == jellyfish.metaphone(word)
        and jellyfish.jaro_winkler_similarity(other, word) > 0.6
    )
    return next(alike, word)


def without(text: str, removed: str) -> str:
    """The text without a phrase: as a whole if it is there, or else word by word."""
    phrase = r"\W+".join(map(re.escape, words_of(removed)))
    for pattern in (phrase, "|".join(map(re.escape, content_words(removed)))):
        if pattern and re.search(rf"(?i)\b(?:{pattern})\b", text):
            return re.sub(rf"(?i)\b(?:{pattern})\b", " ", text, count=int(pattern == phrase))
    return text


def position_named(text: str) -> int | None:
    """The index that 'the second one' or 'the last' points at in a list just read out."""
    for word in words_of(with_digits(text)):
        if word in _LAST:
            return -1
        if word in _ORDINALS:
            return _ORDINALS[word]
    return None


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """'a, b and c'."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def shortened(text: str, length: int) -> str:
    """One line of at most about `length` characters, cut between words."""
    line = " ".join(text.split())
    return line if len(line) <= length else line[:length].rsplit(" ", 1)[0] + "…"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def as_sentence(text: str) -> str:
    text = text.strip()
    return capitalised(text) + ("" if text.endswith((".", "!", "?", "…")) else ".")


@lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    return re.sub(r"(\w)\1$", r"\1", _SUFFIX.sub("", word))
