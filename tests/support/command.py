"""Run the `aura` command: in this process, which is quick, or in one of its own."""

import io
import json
import signal
import subprocess
import sys
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

import pytest

from ui.cli.main import main

COMMAND = [sys.executable, "-c", "from ui.cli.main import main; main()"]


@dataclass(frozen=True)
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def complaint(self):
        """The one message of a command that failed."""
        assert self.code == 1 and self.err.count("aura: ") == 1, self
        assert "Traceback" not in self.err
        return self.err.partition("aura: ")[2]


def commands(group, path=()):
    for name, command in getattr(group, "commands", {}).items():
        yield (*path, name), command
        yield from commands(command, (*path, name))


def aura(*words, typed=""):
    stdin = io.TextIOWrapper(io.BytesIO(typed if isinstance(typed, bytes) else typed.encode()))
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    on_termination = signal.getsignal(signal.SIGTERM)
    with (
        patch.multiple(sys, argv=["aura", *map(str, words)], stdin=stdin),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ending,
    ):
        main()
    signal.signal(signal.SIGTERM, on_termination)
    return Outcome(ending.value.code, *(each.buffer.getvalue().decode() for each in (out, err)))


@contextmanager
def started(*words, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *map(str, words)], text=True, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()
