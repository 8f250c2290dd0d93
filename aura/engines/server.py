"""Start, pause and stop the embedded LLM server."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import httpx

from aura.errors import AuraError
from graph.budget import SMALL, Budget
from graph.llm import EMBEDDED_MODEL_PREFIX, PromptCache

REQUEST_TIMEOUT_SECONDS = 600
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
        self.model = model
        self.prefix_folder = prefix_folder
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
                env=_TUNING | dict(os.environ) | {"SERVER_OPTIONS": json.dumps(options)},
            )
            assert self._process.stdout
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

    def post(self, path: str, body: Mapping[str, object]) -> httpx.Response:
        return httpx.post(
            self.address + path,
            json=body,
            headers={"Authorization": f"Bearer {self.key}"},
            timeout=REQUEST_TIMEOUT_SECONDS,
            trust_env=False,
            verify=False,  # Loopback has no TLS, and loading certificates would outlast a request.
        )


def served_name(model: Path) -> str:
    return EMBEDDED_MODEL_PREFIX + model.stem
