"""Find where speech begins, pauses for breath and ends in a live microphone stream."""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from speech.audio import ASR_SAMPLE_RATE, MAX_RECORDING_SECONDS, Audio
from speech.vad import FRAME_SAMPLES, VoiceDetector

FRAME_SECONDS = FRAME_SAMPLES / ASR_SAMPLE_RATE
# The detector fires a little after the first sound, so an utterance takes what came just before.
LEAD_IN_SECONDS = 0.3
# Transcribing starts here. Any sooner, it starts within phrases too and is busy when they end.
BREATH_SECONDS = 0.12
CLOSING_SECONDS = 0.6
# Anything shorter is a click. A curt "no" is barely longer.
MIN_SPEECH_SECONDS = 0.06
_BEGINS_ABOVE = 0.5
_CONTINUES_ABOVE = 0.35

Frame = NDArray[np.float32]


@dataclass
class Utterance:
    frames: list[Frame]
    speech_seconds: float = 0
    quiet_seconds: float = 0
    """Since the last sound of speech."""
    phrase_end: int = 0
    """How many frames there were at the last breath. That much is ready to transcribe."""

    @property
    def is_over(self) -> bool:
        return self.quiet_seconds >= CLOSING_SECONDS or self._is_full

    @property
    def _is_full(self) -> bool:
        return len(self.frames) * FRAME_SECONDS >= MAX_RECORDING_SECONDS

    def audio(self, start: int = 0, end: int | None = None) -> Audio:
        return Audio(np.concatenate(self.frames[start:end]), ASR_SAMPLE_RATE)

    def add(self, frame: Frame, is_speech: bool) -> None:
        if self._is_full:
            return
        self.frames.append(frame)
        was_speaking = self.quiet_seconds < BREATH_SECONDS
        self.speech_seconds += FRAME_SECONDS * is_speech
        self.quiet_seconds = 0 if is_speech else self.quiet_seconds + FRAME_SECONDS
        if was_speaking and (self.quiet_seconds >= BREATH_SECONDS or self._is_full):
            self.phrase_end = len(self.frames)


class Segmenter:
    """Gathers frames into an utterance, which goes on growing until it is cleared."""

    def __init__(self) -> None:
        self.utterance: Utterance | None = None
        self._detector = VoiceDetector()
        self._lead_in: deque[Frame] = deque(maxlen=round(LEAD_IN_SECONDS / FRAME_SECONDS))

    def feed(self, frame: Frame) -> None:
        probability = self._detector.speech_probability(frame)
        if self.utterance is None and probability > _BEGINS_ABOVE:
            self.utterance = Utterance(list(self._lead_in))
        self._lead_in.append(frame)
        if self.utterance:
            self.utterance.add(frame, probability > _CONTINUES_ABOVE)
            if self.utterance.phrase_end and self.utterance.speech_seconds < MIN_SPEECH_SECONDS:
                self.clear()

    def clear(self) -> None:
        self.utterance = None
