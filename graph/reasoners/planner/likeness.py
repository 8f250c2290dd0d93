"""How alike two requests are, by their meaning and by their wording."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from english.words import terms_of

if TYPE_CHECKING:
    from backends.search.encoder import SentenceEncoder

# Meaning alone hardly tells "I love rice" from "we need more rice".
_MEANING_SHARE = 0.6
_FADING = 0.3


class Likeness:
    """Of one request to others, from 0 to 1. With no encoder it goes by wording alone."""

    def __init__(self, request: str, encoder: "SentenceEncoder | None") -> None:
        self._encoder = encoder
        self._meaning = encoder.encode([_plain(request)])[0] if encoder else None
        self._wording = _wording(request)

    def to_nearest(self, texts: Sequence[str]) -> float:
        wordings = [
            sum(weight * self._wording.get(word, 0) for word, weight in _wording(text).items())
            for text in texts
        ]
        if self._encoder is None or self._meaning is None:
            return max(wordings)
        meanings = self._encoder.encode_and_keep([_plain(text) for text in texts]) @ self._meaning
        return max(
            _MEANING_SHARE * float(meaning) + (1 - _MEANING_SHARE) * wording
            for meaning, wording in zip(meanings, wordings, strict=True)
        )


def _plain(text: str) -> str:
    """Recognisers and typists punctuate differently, so punctuation must not count."""
    return " ".join(re.findall(r"[\w'@]+", text.lower().replace("’", "'")))


@lru_cache(maxsize=1024)
def _wording(text: str) -> dict[str, float]:
    """Words and pairs of words. What is asked for comes first, and its values follow."""
    words = terms_of(text)
    pairs = map(" ".join, pairwise(["^", *words]))
    weights: dict[str, float] = {}
    for position, features in enumerate(zip(words, pairs, strict=True)):
        for feature in features:
            weights.setdefault(feature, 1 / (1 + position * _FADING))
    length = math.hypot(*weights.values())
    return {feature: weight / length for feature, weight in weights.items()}
