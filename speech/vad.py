"""Voice activity detection. Whisper invents words for silence, so it is given only speech."""

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps, get_vad_model
from numpy.typing import NDArray

from speech.audio import Audio

# Whisper reads at most 30 seconds at once; the rest is room for the padding.
MAX_PASSAGE_SECONDS = 28
# Silero judges 32 ms at a time, together with the end of the frame before.
FRAME_SAMPLES = 512
_CONTEXT_SAMPLES = 64

_OPTIONS = VadOptions(
    min_speech_duration_ms=60,  # A curt "no" is barely longer.
    max_speech_duration_s=MAX_PASSAGE_SECONDS,
    min_silence_duration_ms=700,
    speech_pad_ms=300,
)


def spoken_passages(audio: Audio) -> list[Audio]:
    """The speech in 16 kHz audio, without its silences, in as few passages as ASR can take."""
    if not len(audio.samples):
        return []
    passages: list[Audio] = []
    for stretch in get_speech_timestamps(audio.samples, _OPTIONS):
        speech = Audio(audio.samples[stretch["start"] : stretch["end"]], audio.sample_rate)
        if passages and passages[-1].seconds + speech.seconds <= MAX_PASSAGE_SECONDS:
            samples = np.concatenate([passages.pop().samples, speech.samples])
            speech = Audio(samples, audio.sample_rate)
        passages.append(speech)
    return passages


def speech_probabilities(samples: NDArray[np.float32]) -> NDArray[np.float32]:
    """One for each frame of a 16 kHz recording."""
    whole_frames = np.pad(samples, (0, -len(samples) % FRAME_SAMPLES))
    return np.ravel(get_vad_model()(whole_frames))


class VoiceDetector:
    """Silero on a live 16 kHz stream: it remembers what it has heard."""

    def __init__(self) -> None:
        self._model = get_vad_model().session
        self._context = np.zeros(_CONTEXT_SAMPLES, np.float32)
        self._hidden = self._cell = np.zeros((1, 1, 128), np.float32)

    def speech_probability(self, frame: NDArray[np.float32]) -> float:
        window = np.concatenate([self._context, frame])[np.newaxis]
        probability, self._hidden, self._cell = self._model.run(
            None, {"input": window, "h": self._hidden, "c": self._cell}
        )
        self._context = frame[-_CONTEXT_SAMPLES:]
        return float(probability.item())
