"""Take a turn in another process, which can kill itself at a chosen moment."""

import multiprocessing
import os
import signal
from contextlib import ExitStack
from itertools import count
from unittest.mock import patch

from langgraph.checkpoint.sqlite import SqliteSaver

from aura import Assistant
from db.ledger import Ledger
from db.traces import Traces
from english.dates.days import load_date_parser
from tests.support.processes import PATIENCE_SECONDS

# Forking from a server that has done the imports makes a process cheap enough to kill by the dozen.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload([__name__, "langchain_openai", "openai.resources"])
load_date_parser()

# Every node ends in a checkpoint and stores a trace, so these fall in and between all of them.
_SAVES = [
    (SqliteSaver, "put"),
    (SqliteSaver, "put_writes"),
    (Traces, "record"),
    (Ledger, "claim"),
    (Ledger, "settle"),
]


def start_turn(settings, conversation, text, killed_at=None, barrier=None, tools=()):
    """`killed_at` counts, from 0, the moments before each save and the one after a claim."""
    process = PROCESSES.Process(
        target=_take_turn,
        args=(settings, conversation, text, killed_at, barrier, tools),
        daemon=True,
    )
    process.start()
    return process


def was_killed(process):
    process.join(PATIENCE_SECONDS)
    assert process.exitcode in (0, -signal.SIGKILL)
    return process.exitcode != 0


def _take_turn(settings, conversation, text, killed_at, barrier, tools):
    moments = count()

    def pass_a_moment():
        if next(moments) == killed_at:
            os.kill(os.getpid(), signal.SIGKILL)

    def watched(save):
        def watched_save(*arguments, **options):
            pass_a_moment()
            outcome = save(*arguments, **options)
            if save.__name__ == "claim":
                pass_a_moment()
            return outcome

        return watched_save

    with ExitStack() as stack:
        for owner, name in _SAVES:
            stack.enter_context(patch.object(owner, name, watched(getattr(owner, name))))
        running = stack.enter_context(Assistant(settings, tools)).stream(
            text, conversation=conversation
        )
        if barrier:
            barrier.wait(PATIENCE_SECONDS)
        running.result()
