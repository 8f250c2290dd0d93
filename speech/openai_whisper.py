"""Whisper on its makers' PyTorch code, as in the paper."""

import threading
from pathlib import Path

import torch
import whisper
from whisper.tokenizer import get_tokenizer

from speech.audio import Audio
from speech.captions import OPENING_TOKENS, caption_tokens, odds_against_caption
from speech.engines import Hints


class OpenAiWhisperRecogniser:
    def __init__(self, model: str, downloads: Path, threads: int) -> None:
        """`model` is a name such as large-v3, or the path of a checkpoint."""
        torch.set_num_threads(threads)
        self._model = whisper.load_model(model, download_root=str(downloads))
        self._lock = threading.Lock()  # Decoding puts hooks on the shared model.
        tokenizer = get_tokenizer(
            self._model.is_multilingual, num_languages=self._model.num_languages
        )
        self._start = tokenizer.sot_sequence_including_notimestamps
        self._captions = caption_tokens(tokenizer.non_speech_tokens, tokenizer.decode)

    def word_odds(self, audio: Audio) -> float:
        model, tokens, steps = self._model, list(self._start), []
        sound = whisper.log_mel_spectrogram(whisper.pad_or_trim(audio.samples), model.dims.n_mels)
        with self._lock, torch.no_grad():
            encoded = model.embed_audio(sound[None].to(model.device))
            for _ in range(OPENING_TOKENS):
                logits = model.logits(torch.tensor([tokens], device=model.device), encoded)[0, -1]
                steps.append(logits.cpu().numpy())
                tokens.append(int(logits.argmax()))
        return odds_against_caption(steps, self._captions)

    def transcribe(self, audio: Audio, hints: Hints) -> str:
        with self._lock:
            result = self._model.transcribe(
                audio.samples,
                language="en",
                temperature=0,  # Its fallback samples at random.
                initial_prompt=f"{', '.join(hints.names)}." if hints.names else None,
                condition_on_previous_text=False,
                fp16=self._model.device.type == "cuda",
            )
        return str(result["text"]).strip()
