"""One turn as the tracker reads it."""

import re
from dataclasses import dataclass
from functools import cached_property

from english.words import same_word, with_digits

# A piece of a spelled value may follow the last after a "yes, that is right".
TURNS_REMEMBERED = 2

_TOKEN = re.compile(r"\d{1,2}:\d\d|[^\W\d_]+|\d+")
_CLOCK_TIME = re.compile(
    r"\b(?P<hour>[01]?\d|2[0-4])"
    r"(?: ?: ?(?P<minute>[0-5]\d)|[ .](?P<spoken>[0-5]\d)(?= ?[ap]\.? ?m\b))?"
    r"(?P<oclock> o ?['’]? ?clock)?"
    r"(?: ?(?P<half>[ap])\.? ?m\b\.?| in the (?P<part>morning|afternoon|evening))?(?!\d)"
)
# Shorter words are too easily another word with one letter changed.
_SHORTEST_MISSPELT = 6


@dataclass(frozen=True)
class Exchange:
    asked: str
    """What the assistant said last."""
    said: str
    said_before: tuple[str, ...] = ()
    """The user's latest earlier turns, oldest first."""

    def followed_by(self, asked: str, said: str) -> "Exchange":
        return Exchange(asked, said, (*self.said_before, self.said)[-TURNS_REMEMBERED:])

    @cached_property
    def question_words(self) -> list[str]:
        """Those of the assistant's last sentence and of its questions."""
        sentences = re.split(r"(?<=[.?!])\s+", self.asked.strip())
        return tokens(" ".join([*(s for s in sentences[:-1] if s.endswith("?")), sentences[-1]]))

    @cached_property
    def words(self) -> list[str]:
        return tokens(self.said)


def tokens(text: str) -> list[str]:
    """Lower-case words, with numbers in digits and each time of day as one word, like 17:30."""
    text = re.sub(r"\b(?:noon|midday)\b", "12:00", with_digits(text.casefold()))
    return _TOKEN.findall(_CLOCK_TIME.sub(_on_24_hour_clock, text))


def find(phrase: str, words: list[str]) -> list[range]:
    """Where the words hold the phrase, give or take an ending or a slip."""
    wanted = phrase.split()
    return [
        range(start, start + len(wanted))
        for start in range(len(words) - len(wanted) + 1)
        if all(map(_matches, wanted, words[start : start + len(wanted)]))
    ]


def has_any(phrases: list[str], words: list[str]) -> bool:
    return any(find(phrase, words) for phrase in phrases)


def _matches(wanted: str, word: str) -> bool:
    if min(len(wanted), len(word)) >= _SHORTEST_MISSPELT:
        return same_word(wanted, word)
    return wanted in (word, f"{word}s") or word == f"{wanted}s"


def _on_24_hour_clock(match: re.Match[str]) -> str:
    hour, minute = int(match["hour"]), match["minute"] or match["spoken"]
    half = match["half"] or {"morning": "a", None: None}.get(match["part"], "p")
    if not (minute or half or match["oclock"]):
        return match[0]
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    return f" {hour:02}:{minute or '00'} "
