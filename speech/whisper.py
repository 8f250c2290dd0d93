"""Whisper on CTranslate2."""

import logging
import math
from functools import lru_cache
from pathlib import Path

import numpy as np
from ctranslate2 import DataType, Device, StorageView, get_cuda_device_count
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from numpy.typing import NDArray

from speech.audio import ASR_SAMPLE_RATE, Audio
from speech.captions import OPENING_TOKENS, caption_tokens, odds_against_caption
from speech.engines import Hints

FULL_WINDOW_SECONDS = 30
# Encoding time grows with the window, but below this one Whisper starts to repeat itself.
SHORTEST_WINDOW_SECONDS = 10
TRAILING_SILENCE_SECONDS = 3
# Faster than anyone talks: a transcript this dense is a decoding loop.
MAX_TOKENS_PER_SECOND = 7
MAX_NAME_TOKENS = 60
MAX_TITLE_TOKENS = 40
# Whisper takes this for what was said before, and so expects requests rather than narration.
# None of it is a yes, since a hint can leak into a transcript.
USUAL_REQUESTS = (
    " Add an appointment to my calendar. What is in my inbox?"
    " Write an email, cancel a meeting, save a contact, or look up the weather."
)
# Below this log probability, a second and slower pass looks for other readings.
DOUBTFUL_SCORE = -1.2
READINGS = 6

_log = logging.getLogger(__name__)


class WhisperRecogniser:
    def __init__(self, folder: Path, threads: int) -> None:
        self._whisper = _on_gpu(folder, threads) or _load(folder, threads, "cpu")
        self._tokenizer = Tokenizer(
            self._whisper.hf_tokenizer,
            self._whisper.model.is_multilingual,
            task="transcribe",
            language="en",
        )
        self._start = [*self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        self._captions = caption_tokens(self._tokenizer.non_speech_tokens, self._tokenizer.decode)
        # Encoding is most of the work, and a sound that is judged to be speech is transcribed next.
        self._encoded = lru_cache(maxsize=1)(self._encode_briefly)

    def word_odds(self, audio: Audio) -> float:
        (result,) = self._whisper.model.generate(
            self._encoded(audio),
            [self._start],
            beam_size=1,
            length_penalty=0,
            suppress_tokens=[],
            return_logits_vocab=True,
            max_length=2 * len(self._start),
        )
        steps = [_as_array(logits) for logits in result.logits[0][:OPENING_TOKENS]]
        return odds_against_caption(steps, self._captions)

    def likeliest(self, audio: Audio, hints: Hints) -> tuple[str, float]:
        """The first reading and its log probability. A decoding loop has no words."""
        scores = self._decode(self._encoded(audio), self._hint(hints), _token_limit(audio))
        return next(iter(scores.items()), ("", -math.inf))

    def transcribe(self, audio: Audio, hints: Hints) -> str:
        text, score = self.likeliest(audio, hints)
        if not text:
            encoded = _encode(self._whisper, audio, FULL_WINDOW_SECONDS)
            return next(iter(self._decode(encoded, [], self._whisper.max_length)), "")
        if hints.choose and score < DOUBTFUL_SCORE:
            encoded, hint = self._encoded(audio), self._hint(hints)
            others = self._decode(encoded, hint, _token_limit(audio), READINGS)
            return hints.choose({text: score} | others)
        return text

    def _hint(self, hints: Hints) -> list[int]:
        tokens = []
        for opening, items, limit in (
            (" My calendar: ", hints.titles, MAX_TITLE_TOKENS),
            (" Email ", hints.names, MAX_NAME_TOKENS),
        ):
            if items:
                tokens += self._tokenizer.encode(f"{opening}{', '.join(items)}.")[:limit]
        if not tokens:
            return []
        return [self._tokenizer.sot_prev, *tokens, *self._tokenizer.encode(USUAL_REQUESTS)]

    def _encode_briefly(self, audio: Audio) -> StorageView:
        window = max(SHORTEST_WINDOW_SECONDS, math.ceil(audio.seconds) + TRAILING_SILENCE_SECONDS)
        return _encode(self._whisper, audio, min(window, FULL_WINDOW_SECONDS))

    def _decode(
        self, encoded: StorageView, hint: list[int], token_limit: int, readings: int = 1
    ) -> dict[str, float]:
        """The readings that are no decoding loop, best first, each with its log probability."""
        prompt = [*hint, *self._start]
        (result,) = self._whisper.model.generate(
            encoded,
            [prompt],
            beam_size=readings,
            num_hypotheses=readings,
            length_penalty=0,
            return_scores=True,
            # CTranslate2 lets the transcript take half of this length at most.
            max_length=min(2 * max(token_limit, len(prompt)), self._whisper.max_length),
        )
        return {
            self._tokenizer.decode(tokens).strip(): score
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
            if len(tokens) < token_limit
        }


def _token_limit(audio: Audio) -> int:
    return math.ceil((audio.seconds + 1) * MAX_TOKENS_PER_SECOND)


def _load(folder: Path, threads: int, device: str) -> WhisperModel:
    return WhisperModel(str(folder), device=device, compute_type="int8", cpu_threads=threads)


def _on_gpu(folder: Path, threads: int) -> WhisperModel | None:
    """A driver is enough to load a model. CUDA's libraries are looked for only when it runs."""
    if not get_cuda_device_count():
        return None
    try:
        whisper = _load(folder, threads, "cuda")
        _encode(whisper, Audio(np.zeros(0, np.float32), ASR_SAMPLE_RATE), FULL_WINDOW_SECONDS)
    except (RuntimeError, ValueError) as error:
        _log.warning("Speech recognition runs on the CPU, since the GPU failed: %s", error)
        return None
    return whisper


def _as_array(logits: StorageView) -> NDArray[np.float32]:
    return np.ravel(logits.to_device(Device.cpu).to(DataType.float32))


def _encode(whisper: WhisperModel, audio: Audio, window_seconds: int) -> StorageView:
    window = np.zeros(window_seconds * audio.sample_rate, np.float32)
    window[: len(audio.samples)] = audio.samples
    return whisper.encode(whisper.feature_extractor(window, padding=0))
