"""Measure start-up times, on the default models in a throwaway home. It needs Chromium.

`--first-run` also measures a first run, which downloads and converts the models again into a
throwaway cache.
"""

import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil
import typer
from playwright.sync_api import Browser, sync_playwright

from aura import Assistant
from aura.evaluation.bench.memory import PeakMemory

REQUEST = "What's in my calendar tomorrow?"
PATIENCE_MILLISECONDS = 180_000
_AURA = [sys.executable, "-c", "from ui.cli.main import main; main()"]
_LOAD_MODELS = [
    sys.executable,
    "-c",
    "from aura import Assistant\nwith Assistant() as assistant: assistant.warm_up()",
]


def main(first_run: bool = False, rounds: int = 3) -> None:
    if not (chromium := shutil.which("chromium")):
        sys.exit("The app is timed in Chromium: apt-get install chromium")
    # Installing does not compile an editable package, so the first use of each module must.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["AURA_HOME"] = str(Path(folder, "home"))
        if first_run:
            with PeakMemory() as memory:
                seconds = _seconds_for(_LOAD_MODELS, AURA_MODEL_CACHE=str(Path(folder, "models")))
            print(f"First run: {seconds:.0f} s, peak memory {memory.gigabytes:.2f} GB")
        _seconds_for(_LOAD_MODELS)  # Fills the model cache, if it is empty.
        with Assistant() as assistant:
            conversation = assistant.ask(REQUEST).conversation
        print(f"Seconds from launch, the median of {rounds}")
        commands = ["--help", "export calendar", "conversations list"]
        for words in [*commands, f"conversations show {conversation}"]:
            times = [_seconds_for([*_AURA, *words.split()]) for _ in range(rounds)]
            _show(f"aura {words.removesuffix(str(conversation))}", times)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
            runs = [_start_app(browser) for _ in range(rounds)]
        for milestone in runs[0]:
            _show(f"The app: {milestone}", [run[milestone] for run in runs])


def _seconds_for(command: list[str], **environment: str) -> float:
    began = time.perf_counter()
    subprocess.run(command, env=os.environ | environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def _start_app(browser: Browser) -> dict[str, float]:
    """As a user whose browser is open, and who types a command as soon as the page lets them."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # With a screen, the app would open another browser.
    environment = os.environ | {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
    page = browser.new_page()
    page.set_default_timeout(PATIENCE_MILLISECONDS)
    began = time.perf_counter()
    command = [*_AURA, "--port", str(port)]
    with (
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as app,
        ThreadPoolExecutor() as pool,
    ):
        try:
            assert app.stdout
            _time_of_line("AURA is at", app.stdout)
            ready = pool.submit(_time_of_line, "AURA is ready", app.stdout)
            page.goto(f"http://127.0.0.1:{port}", wait_until="commit")
            moments = {"page served": time.perf_counter()}
            page.get_by_test_id("stChatInputTextArea").fill(REQUEST)
            page.get_by_test_id("stChatInputSubmitButton").click()
            moments["first request taken"] = time.perf_counter()
            page.get_by_role("link", name="Trace", exact=True).wait_for()
            moments["first request answered"] = time.perf_counter()
            moments["every model loaded"] = ready.result()
            seconds_to_stop = _seconds_to_stop(app)
        finally:
            app.terminate()
    page.close()
    since_launch = {milestone: moment - began for milestone, moment in moments.items()}
    return since_launch | {"gone, after SIGTERM": seconds_to_stop}


def _seconds_to_stop(app: subprocess.Popen[str]) -> float:
    """Until its model servers have ended too."""
    processes = [psutil.Process(app.pid), *psutil.Process(app.pid).children()]
    began = time.perf_counter()
    app.terminate()
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            while process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.01)
    return time.perf_counter() - began


def _time_of_line(beginning: str, output: IO[str]) -> float:
    if not (line := output.readline()).startswith(beginning):
        raise RuntimeError(f"The app printed {line!r} in place of {beginning!r}.")
    return time.perf_counter()


def _show(name: str, seconds: list[float]) -> None:
    print(f"{name:<36}{statistics.median(seconds):>6.2f}")


if __name__ == "__main__":
    typer.run(main)
