"""Peak memory of this process and its children, such as the embedded model server."""

import threading
from contextlib import suppress
from typing import Self

import psutil

SAMPLING_SECONDS = 0.25


class PeakMemory:
    def __init__(self) -> None:
        self.gigabytes = 0.0
        self._is_over = threading.Event()
        self._sampler = threading.Thread(target=self._sample, daemon=True)

    def __enter__(self) -> Self:
        self._sampler.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._is_over.set()
        self._sampler.join()

    def _sample(self) -> None:
        this = psutil.Process()
        while not self._is_over.wait(SAMPLING_SECONDS):
            with suppress(psutil.NoSuchProcess):
                family = [this, *this.children(recursive=True)]
                held = sum(process.memory_info().rss for process in family) / 1e9
                self.gigabytes = max(self.gigabytes, held)
