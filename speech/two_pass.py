"""Hear with a quick Whisper first, and with a careful one only where that is in doubt."""

from speech.audio import Audio
from speech.engines import Hints
from speech.whisper import WhisperRecogniser

# The log probability above which the quick model makes no more errors than the careful one.
SURE_SCORE = -1.5
# Few words always score well, and they may be a yes or a no.
FEWEST_WORDS = 4


class TwoPassRecogniser:
    def __init__(self, quick: WhisperRecogniser, careful: WhisperRecogniser) -> None:
        self._quick = quick
        self._careful = careful
        self._judged: Audio | None = None

    def word_odds(self, audio: Audio) -> float:
        self._judged = audio
        return self._careful.word_odds(audio)

    def transcribe(self, audio: Audio, hints: Hints) -> str:
        # A sound that had to be judged is unclear, and the careful model has encoded it already.
        if audio is not self._judged:
            text, score = self._quick.likeliest(audio, hints)
            if score >= SURE_SCORE and len(text.split()) >= FEWEST_WORDS:
                return text
        return self._careful.transcribe(audio, hints)
