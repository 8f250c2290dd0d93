"""What code can tell about a model's words before anyone hears them."""

import re

from english.words import FUNCTION_WORDS, occurs, with_digits, words_of
from graph.llm import Completion
from graph.reasoners.claims import is_claim

_SENTENCE_END = re.compile(
    r"(?<!\b[A-Za-z])(?<!\b[DM]r)(?<!\bMrs)(?<!\bMs)(?<!\bSt)(?<!^\d)[.!?…][\"'”’)]*(?=\s|$)|\n",
    re.MULTILINE,
)
_NUMBER = re.compile(r"\d+(?:[.:]\d+)?")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")
# A capital says nothing at the start of a sentence, a quotation or an item of a list.
_NAME = re.compile(r"(?<=[\w,;] )[A-Z][^\W\d_]+")
_ADDRESS = re.compile(r"[\w.+-]+@[\w.-]*\w|https?://\S*\w")
QUOTED = re.compile(r'["“]([^"“”]*)["”]')
_SUM_OF_MONEY = re.compile(r"[$£€](\d+(?:[.,]\d+)*)")
_SMALL_CHANGE = re.compile(r"(\d+) ?(?:cents?|pence|p)\b")
_NO_CLASH = re.compile(r"(?i)(?:\bno|\bnot|n't)\b[^.]*\b(?:clash|conflict|overlap|double)")
_REFUSAL = re.compile(r"(?i)\bI (?:can't|cannot|am unable to) (?:assist|help)\b")
_FIELD = re.compile(r"; \w+: ")
_NO_NAMES = FUNCTION_WORDS | {"aura", "pm", "mr", "mrs", "ms", "dr"}


def sentences_in(text: str) -> list[str]:
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    parts = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, None], strict=True))
    return [part for part in parts if part]


def speakable(completion: Completion) -> str:
    """Its whole sentences, or nothing if it is data and not words."""
    text = completion.text.strip()
    if completion.truncated:
        text = text[: max((match.end() for match in _SENTENCE_END.finditer(text)), default=0)]
    return text.strip() if words_of(text) and not text.startswith("{") else ""


def has_claim(text: str, looked_up: str) -> bool:
    return any(is_claim(sentence, looked_up) for sentence in sentences_in(text))


def denies_a_clash(text: str, evidence: str) -> bool:
    """The default model says that there is none even when the records spell one out."""
    return "clashes with" in evidence and bool(_NO_CLASH.search(text))


def is_no_answer(text: str) -> bool:
    """The default model may refuse to give users their own data, or recite a record's fields."""
    return bool(_REFUSAL.search(text) or _FIELD.search(text))


def numbers_in(text: str) -> set[str]:
    """Alike for "three", "3:00" and "3.00". A time on the 24-hour clock is given on the 12-hour."""
    return set(map(_plain_number, _NUMBER.findall(_THOUSANDS.sub("", with_digits(text)))))


def unsupported(text: str, known: str, counts_to: int = 1) -> list[str]:
    """The numbers, names and addresses that `known` lacks. Small numbers may have been counted."""
    words = set(words_of(known))
    numbers = numbers_in(known) | {str(count) for count in range(counts_to + 1)}
    names = (each for each in _NAME.findall(text) if each.lower() not in _NO_NAMES)
    return [
        *sorted(numbers_in(text) - numbers),
        *(name for name in names if not all(occurs(word, words) for word in words_of(name))),
        *(each for each in _ADDRESS.findall(text) if each.lower() not in known.lower()),
    ]


def misquotes(text: str, known: str) -> bool:
    """It puts words of its own in quotes, or takes cents or pence for dollars or pounds."""
    quoted, words = words_of(" ".join(QUOTED.findall(text))), set(words_of(known))
    unknown_sums = set(_SUM_OF_MONEY.findall(text)) - set(_SUM_OF_MONEY.findall(known))
    has_own_words = not all(occurs(word, words) for word in quoted)
    return has_own_words or not unknown_sums.isdisjoint(_SMALL_CHANGE.findall(known))


def _plain_number(number: str) -> str:
    hour, is_time, minutes = number.partition(":")
    if is_time:
        return f"{int(hour[-2:]) % 12 or 12}:{minutes}".removesuffix(":00")
    return (number.rstrip("0").rstrip(".") if "." in number else number.lstrip("0")) or "0"
