"""ESPnet's OWSM recognisers and VITS voices, as in the paper."""

import threading
from pathlib import Path
from typing import Any

import numpy as np
import torch
from espnet_model_zoo.downloader import ModelDownloader

from speech.audio import Audio
from speech.engines import PAUSE_SECONDS, Hints

_PLAIN_TEXT = 3  # In a hypothesis, the text without its language, task and time marks.


class OwsmRecogniser:
    def __init__(self, model: str, downloads: Path, threads: int) -> None:
        from espnet2.bin.s2t_inference import Speech2Text

        self._model = Speech2Text(**_arguments(model, downloads, threads))
        self._lock = threading.Lock()  # A call changes the decoder's state.

    def transcribe(self, audio: Audio, hints: Hints) -> str:
        """OWSM takes no hints."""
        with self._lock:
            # A plain call drops whatever lies beyond the model's window, without saying so.
            if audio.seconds > self._model.preprocessor_conf["speech_length"]:
                return " ".join(text for *_, text in self._model.decode_long(audio.samples)).strip()
            hypotheses = self._model(audio.samples)
        return str(hypotheses[0][_PLAIN_TEXT]).strip() if hypotheses else ""


class EspnetSynthesiser:
    def __init__(self, model: str, downloads: Path, threads: int) -> None:
        from espnet2.bin.tts_inference import Text2Speech

        self._model = Text2Speech(**_arguments(model, downloads, threads), always_fix_seed=True)
        self._lock = threading.Lock()  # The seed is global.

    def synthesise(self, sentence: str) -> Audio:
        with self._lock:
            samples = self._model(sentence)["wav"].reshape(-1).cpu().numpy()
        pause = np.zeros(int(PAUSE_SECONDS * self._model.fs))
        return Audio(np.concatenate([samples, pause], dtype=np.float32), self._model.fs)


def _arguments(model: str, downloads: Path, threads: int) -> dict[str, Any]:
    """`model` is a name in ESPnet's zoo or on the hub, or the path of a packed model."""
    torch.set_num_threads(threads)
    files = ModelDownloader(downloads).download_and_unpack(model)
    return {**files, "device": "cuda" if torch.cuda.is_available() else "cpu"}
