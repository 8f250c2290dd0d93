"""Measure start-up time, on the default models in a throwaway home.

`--first-run` also measures a first run, which downloads and converts the models again into a
throwaway cache.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import typer

from aura.evaluation.bench.memory import PeakMemory

ROUNDS = 3
_START_UP = "from aura import Assistant\nwith Assistant() as assistant: assistant.warm_up()"


def main(first_run: bool = False) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["AURA_HOME"] = folder
        if first_run:
            with PeakMemory() as memory:
                seconds = _start_up(AURA_MODEL_CACHE=str(Path(folder, "models")))
            print(f"First run: {seconds:.0f} s, peak memory {memory.gigabytes:.2f} GB")
        _start_up()  # Fills the model cache, if it is empty.
        print(f"Later start-up: {statistics.median(_start_up() for _ in range(ROUNDS)):.1f} s")


def _start_up(**environment: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", _START_UP], env=os.environ | environment, check=True)
    return time.perf_counter() - began


if __name__ == "__main__":
    typer.run(main)
