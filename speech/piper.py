"""Piper's VITS voices. Piper is GPL-licensed, so no other module imports it."""

import json
import threading
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice

from speech.audio import Audio
from speech.engines import PAUSE_SECONDS


class PiperSynthesiser:
    def __init__(self, voice: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Idle workers would spin on the cores that the other engines need.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Optimising takes most of a second, and leaves synthesis no faster.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._voice = PiperVoice(
            onnxruntime.InferenceSession(voice, options, providers=["CPUExecutionProvider"]),
            PiperConfig.from_dict(json.loads(Path(f"{voice}.json").read_bytes())),
        )
        self._lock = threading.Lock()  # The phonemiser keeps global state.

    def synthesise(self, sentence: str) -> Audio:
        sample_rate = self._voice.config.sample_rate
        with self._lock:
            pieces = [chunk.audio_float_array for chunk in self._voice.synthesize(sentence)]
        pause = np.zeros(int(PAUSE_SECONDS * sample_rate))
        return Audio(np.concatenate([*pieces, pause], dtype=np.float32), sample_rate)
