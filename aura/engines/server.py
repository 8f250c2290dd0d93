"""Start, prime and stop the embedded LLM server."""

import hashlib
import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import httpx
from tqdm import tqdm

from aura.errors import AuraError
from graph.budget import SMALL, Budget
from graph.llm import EMBEDDED_MODEL_PREFIX, PromptCache
from prompts.messages import Message

Prefixes = Mapping[PromptCache, list[Message]]

# Each saved prefix takes hundreds of megabytes, and a change of model or domains makes a new one.
SAVED_PREFIXES_KEPT = 4
REQUEST_TIMEOUT_SECONDS = 600
MESSAGES_PER_PRIMING_STEP = 8
_TUNING = {
    # Huge pages: every token is a walk through more than a gigabyte.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
    # A thread that spins for its partner can hold the very core that the partner needs.
    "OMP_WAIT_POLICY": "PASSIVE",
}


class EmbeddedServer:
    """llama.cpp's server on loopback, in a child process."""

    def __init__(
        self,
        model: Path,
        prefix_folder: Path,
        threads: int,
        key: str | None,
        port: int = 0,
        budget: Budget = SMALL,
        slots: int = len(PromptCache),
    ) -> None:
        self.key = key
        self.model_name = served_name(model)
        self._model = model
        self._prefix_folder = prefix_folder
        prefix_folder.mkdir(parents=True, exist_ok=True)
        options = {
            "model": str(model),
            "alias": self.model_name,
            "port": port,
            "key": key,
            "slots": slots,
            "context": budget.context_tokens,
            "prefix_folder": str(prefix_folder),
            "threads": threads,
        }
        with tempfile.TemporaryFile("w+", errors="replace") as log:
            # Its own group keeps a terminal's Ctrl-C for AURA, which then stops the server.
            # In a session of its own, it would not be ended if AURA died while it was paused.
            self._process = subprocess.Popen(
                [sys.executable, "-P", str(Path(__file__).with_name("llama_process.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                process_group=0,
                env=_TUNING | dict(os.environ),
            )
            assert self._process.stdin and self._process.stdout
            print(json.dumps(options), file=self._process.stdin, flush=True)
            self.address = self._process.stdout.readline().strip()
            if not self.address:
                self.stop()
                log.seek(0)
                raise AuraError(
                    f"The language model did not load: {log.readline().strip()}\n"
                    f"If {model} is damaged, delete it and run AURA again."
                )

    @property
    def base_url(self) -> str:
        return f"{self.address}/v1"

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def wait(self) -> None:
        self._process.wait()

    def stop(self) -> None:
        self._process.kill()
        self._process.communicate()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """llama.cpp cannot hold a request, so its process is held. Windows has no such signal."""
        if sys.platform == "win32":
            yield
            return
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def prime(self, prefixes: Prefixes) -> None:
        """Put each prompt's fixed part in its slot: from disk, or else by reading it once."""
        for slot, messages in prefixes.items():
            saved = saved_prefix(self._model, self._prefix_folder, messages)
            if saved.exists() and self._slot_action(slot, "restore", saved).is_success:
                saved.touch()
            else:
                self._read(slot, messages)
                self._save(slot, saved)

    def _read(self, slot: PromptCache, messages: list[Message]) -> None:
        # In steps, only so that there is progress to show. Each step reuses the one before.
        ends = [*range(1, len(messages), MESSAGES_PER_PRIMING_STEP), len(messages)]
        for end in tqdm(ends, desc=f"Reading the {slot.name.lower()} prompt (once)", unit="part"):
            opening = [*messages[:end], {"role": "user", "content": ""}]
            self._post(
                "/v1/chat/completions", {"messages": opening, "max_tokens": 1, "id_slot": slot}
            )

    def _save(self, slot: PromptCache, saved: Path) -> None:
        partial = saved.with_suffix(f".{os.getpid()}.partial")
        if self._slot_action(slot, "save", partial).is_success:
            partial.replace(saved)
        by_age = sorted(self._prefix_folder.iterdir(), key=lambda path: path.stat().st_mtime)
        for stale in by_age[:-SAVED_PREFIXES_KEPT]:
            stale.unlink(missing_ok=True)

    def _slot_action(self, slot: PromptCache, action: str, file: Path) -> httpx.Response:
        return self._post(f"/slots/{slot.value}?action={action}", {"filename": file.name})

    def _post(self, path: str, body: Mapping[str, object]) -> httpx.Response:
        try:
            return httpx.post(
                self.address + path,
                json=body,
                headers={"Authorization": f"Bearer {self.key}"},
                timeout=REQUEST_TIMEOUT_SECONDS,
                trust_env=False,
            )
        except httpx.HTTPError as error:
            raise AuraError(
                "The language model stopped while starting. Free some memory and run AURA again."
            ) from error


def served_name(model: Path) -> str:
    return EMBEDDED_MODEL_PREFIX + model.stem


def saved_prefix(model: Path, folder: Path, messages: list[Message]) -> Path:
    """Where the KV cache of these messages is kept for this model and this build of llama.cpp."""
    identity = [str(model), model.stat().st_mtime, version("xllamacpp"), messages]
    return folder / f"{hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:24]}.kv"
