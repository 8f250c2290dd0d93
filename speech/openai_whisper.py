"""Whisper on its makers' PyTorch code, as in the paper."""

import threading
from pathlib import Path

import torch
import whisper

from speech.audio import Audio
from speech.engines import Hints


class OpenAiWhisperRecogniser:
    def __init__(self, model: str, downloads: Path, threads: int) -> None:
        """`model` is a name such as large-v3, or the path of a checkpoint."""
        torch.set_num_threads(threads)
        self._model = whisper.load_model(model, download_root=str(downloads))
        self._lock = threading.Lock()  # Decoding puts hooks on the shared model.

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
