"""Keep the embedded server's reading of each prompt's opening on disk.

The general model's jobs share one slot, since each slot takes 0.5 GB. So each would have to read
its instructions again after another, which takes a second or two. Restoring them takes hundredths.
"""

import hashlib
import json
import os
import threading
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import httpx
from tqdm import tqdm

from aura.engines.server import EmbeddedServer
from graph.llm import Opening, PromptCache
from prompts.messages import Message, user

# A change of model, prompts or tracked domains makes new files, of up to hundreds of megabytes.
MAX_SAVED_BYTES = 1_000_000_000
MESSAGES_PER_READING_STEP = 12


class SavedOpenings:
    def __init__(self, server: EmbeddedServer) -> None:
        self._server = server
        self._lock = threading.Lock()

    def load(self, opening: Opening, slot: PromptCache = PromptCache.REASONING) -> None:
        """Put it in the slot. A failure is left to the request that follows, which reads it too."""
        saved = saved_opening(self._server.model, self._server.prefix_folder, opening)
        with self._lock, suppress(httpx.HTTPError, OSError):
            if saved.exists() and self._slot_action(slot, "restore", saved).is_success:
                saved.touch()
                return
            # Another day's reading leaves only the date to be read.
            for earlier in list(saved.parent.glob(f"{saved.stem.partition('-')[0]}-*.kv")):
                self._slot_action(slot, "restore", earlier)
                earlier.unlink(missing_ok=True)
            self._save(slot, self._read(slot, opening.messages), saved)
            _drop_the_least_used(saved)

    def _read(self, slot: PromptCache, messages: list[Message]) -> int:
        """Returns the number of tokens. It goes in steps only so that there is progress to show."""
        step = MESSAGES_PER_READING_STEP
        ends, title = range(step, len(messages) + step, step), slot.name.lower()
        for end in tqdm(ends, f"Reading the {title} prompt (once)", disable=len(ends) == 1):
            request = {"messages": [*messages[:end], user("")], "max_tokens": 1, "id_slot": slot}
            reply = self._server.post("/v1/chat/completions", request).raise_for_status()
        return int(reply.json()["usage"]["prompt_tokens"])

    def _save(self, slot: PromptCache, tokens: int, saved: Path) -> None:
        partial = saved.with_suffix(f".{os.getpid()}.partial")
        try:
            reply = self._slot_action(slot, "save", partial).raise_for_status()
            # Any other count is of a conversation that took the slot in between.
            if reply.json()["n_saved"] == tokens:
                partial.replace(saved)
        finally:
            partial.unlink(missing_ok=True)

    def _slot_action(self, slot: PromptCache, action: str, file: Path) -> httpx.Response:
        return self._server.post(f"/slots/{slot.value}?action={action}", {"filename": file.name})


def saved_opening(model: Path, folder: Path, opening: Opening) -> Path:
    """Named for the model, the build of llama.cpp and the words, and after a dash for the date."""
    undated = [
        Message(role=each["role"], content=each["content"].replace(opening.date, ""))
        for each in opening.messages
    ]
    name = _digest([str(model), model.stat().st_mtime, version("xllamacpp"), undated])
    day = _digest(opening.date) if undated != opening.messages else "any"
    return folder / f"{name}-{day}.kv"


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def _drop_the_least_used(newest: Path) -> None:
    total = 0
    for file in sorted(newest.parent.iterdir(), key=lambda path: -path.stat().st_mtime):
        total += file.stat().st_size
        if total > MAX_SAVED_BYTES and file != newest:
            file.unlink(missing_ok=True)
