"""Sentence embeddings from MiniLM, on ONNX Runtime."""

import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

MAX_TOKENS = 64
Vectors = NDArray[np.float32]


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Idle workers would spin on the cores that the LLM needs.
        self._session = onnxruntime.InferenceSession(folder / "onnx/model_quantized.onnx", options)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text."""
        return np.stack([self._encode_one(text) for text in texts])

    def encode_and_keep(self, texts: Sequence[str]) -> Vectors:
        """Like `encode`, for a long list that stays the same from run to run."""
        saved = self._folder / f"{hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:24]}.npy"
        if not saved.exists():
            partial = saved.with_suffix(f".{os.getpid()}.npy")
            np.save(partial, self.encode(texts))
            partial.replace(saved)
        return np.asarray(np.load(saved))

    def _encode_one(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        vector = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(vector / np.linalg.norm(vector))
