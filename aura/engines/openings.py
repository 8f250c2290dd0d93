"""Keep the embedded server's reading of each prompt's opening on disk.

The general model's jobs share one slot, since each slot takes 0.6 GB. So each would have to read
its instructions again after another, which takes a second or two. Restoring them takes hundredths.
"""

import hashlib
import os
import threading
from contextlib import suppress
from pathlib import Path

import httpx

from aura.engines.server import REQUEST_TIMEOUT_SECONDS, EmbeddedServer, saved_prefix
from graph.llm import Opening, PromptCache
from prompts.messages import Message, user

_SLOT = PromptCache.REASONING.value


class SavedOpenings:
    def __init__(self, server: EmbeddedServer, model: Path, folder: Path) -> None:
        self._server = server
        self._model = model
        self._folder = folder
        self._lock = threading.Lock()

    def load(self, opening: Opening) -> None:
        """Put it in the slot. A failure is left to the request that follows, which reads it too."""
        undated = [
            Message(role=each["role"], content=each["content"].replace(opening.date, ""))
            for each in opening.messages
        ]
        name = saved_prefix(self._model, self._folder, undated).stem
        has_date = undated != opening.messages
        day = hashlib.sha256(opening.date.encode()).hexdigest()[:8] if has_date else "any"
        saved = self._folder / f"{name}-{day}.kv"
        with self._lock, suppress(httpx.HTTPError, OSError), self._client() as http:
            if saved.exists() and _slot_action(http, "restore", saved).is_success:
                return
            # Another day's reading leaves only the date to be read.
            for earlier in list(self._folder.glob(f"{name}-*.kv")):
                _slot_action(http, "restore", earlier)
                earlier.unlink(missing_ok=True)
            _read_and_save(http, opening, saved)

    def _client(self) -> httpx.Client:
        return httpx.Client(
            base_url=self._server.address,
            headers={"Authorization": f"Bearer {self._server.key}"},
            timeout=REQUEST_TIMEOUT_SECONDS,
            trust_env=False,
            verify=False,  # Loopback has no TLS, and loading certificates would outlast a restore.
        )


def _read_and_save(http: httpx.Client, opening: Opening, saved: Path) -> None:
    request = {"messages": [*opening.messages, user("")], "max_tokens": 1, "id_slot": _SLOT}
    usage = http.post("/v1/chat/completions", json=request).raise_for_status().json()["usage"]
    partial = saved.with_suffix(f".{os.getpid()}.partial")
    try:
        count = _slot_action(http, "save", partial).raise_for_status().json()["n_saved"]
        # Any other count is of a conversation that took the slot in between.
        if count == usage["prompt_tokens"]:
            partial.replace(saved)
    finally:
        partial.unlink(missing_ok=True)


def _slot_action(http: httpx.Client, action: str, file: Path) -> httpx.Response:
    return http.post(f"/slots/{_SLOT}?action={action}", json={"filename": file.name})
