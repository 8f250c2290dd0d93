"""Tell speech from the barks, sneezes and engines that get past the voice detector.

A recogniser writes words for any sound, and "Yeah." would approve a draft. Neither the detector nor
the recogniser can tell a curt word from such a sound alone, but they are fooled by different ones.
So both give their odds, as natural logarithms, which are added. docs/hearing.md has the figures.
"""

import numpy as np
from numpy.typing import NDArray

from speech.audio import Audio
from speech.engines import Recogniser, SoundJudge, log_odds
from speech.vad import FRAME_SAMPLES, speech_probabilities

# An ordinary request has a second that is mostly clear speech, and is not held up.
CLEAR_PROBABILITY = 0.9
CLEAR_SHARE = 0.75
# Below this, no recogniser is asked: one that never doubts must not outvote the detector.
MIN_VOICE_ODDS = 1.5
# A probability of 0.92. It errs towards asking again, which costs less than a mail sent.
MIN_ODDS = 2.5
_PEAK_LEVELS = (0.5, 0.15, 0.05)
_BEST_FRAMES = 3


def is_speech(passage: Audio, recogniser: Recogniser) -> bool:
    if _clearest_second(passage) >= CLEAR_SHARE:
        return True
    odds = _voice_odds(passage)
    if odds >= MIN_VOICE_ODDS and isinstance(recogniser, SoundJudge):
        odds += recogniser.word_odds(passage)
    return odds >= MIN_ODDS


def _clearest_second(passage: Audio) -> float:
    """The largest share of any one second that is clearly speech."""
    second = np.ones(passage.sample_rate // FRAME_SAMPLES)
    is_clear = speech_probabilities(passage.samples) > CLEAR_PROBABILITY
    return float(np.convolve(is_clear, second).max()) / len(second)


def _voice_odds(passage: Audio) -> float:
    """A word convinces the detector at any level and alignment. A noise does so by luck."""
    samples = passage.samples / max(float(np.abs(passage.samples).max()), 1e-6)
    shift = FRAME_SAMPLES // len(_PEAK_LEVELS)
    takes = [
        np.pad(samples * level, (index * shift, 4 * FRAME_SAMPLES)).astype(np.float32)
        for index, level in enumerate(_PEAK_LEVELS)
    ]
    return sum(map(_best_odds, takes)) / len(takes)


def _best_odds(samples: NDArray[np.floating]) -> float:
    probabilities = np.sort(speech_probabilities(samples.astype(np.float32)))
    return log_odds(float(probabilities[-_BEST_FRAMES:].mean()))
