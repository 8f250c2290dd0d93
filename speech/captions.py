"""Whisper learnt from subtitles, so it would caption a noise, as in "(dog barks)", if it could.

Its libraries forbid the tokens that open a caption, and it then writes a word instead. How much it
wanted them is its best sign that a sound is no speech: far better than its no-speech probability.
"""

import math
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

# More would count against a long or unusual request.
OPENING_TOKENS = 2
# Whisper leans towards words for a sneeze, and is surer of itself than the voice detector.
_BIAS = 1.5
_WEIGHT = 0.5


def caption_tokens(forbidden: Iterable[int], decode: Callable[[list[int]], str]) -> list[int]:
    return [token for token in forbidden if decode([token]).strip().startswith(tuple("([*♪<{"))]


def odds_against_caption(steps: list[NDArray[np.float32]], captions: list[int]) -> float:
    """The log odds of a transcript's opening, from each step's logits with nothing forbidden."""
    scores = [logits - np.logaddexp.reduce(logits, dtype=np.float64) for logits in steps]
    if scores[0].argmax() in captions:
        return -math.inf
    odds = sum(each.max() for each in scores) - np.logaddexp.reduce(scores[0][captions])
    return _WEIGHT * (float(odds) - _BIAS)
