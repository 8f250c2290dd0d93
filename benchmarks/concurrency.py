"""Measure how many turns several AURA processes serve from one database.

A stand-in answers at once for the planner, so the figures are AURA's own ceiling.
"""

import multiprocessing
import os
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Barrier
from typing import Annotated

import typer
from pydantic import SecretStr

from aura import Assistant, Settings
from aura.evaluation.servers import JsonHandler, http_server

QUESTION = "What is on tomorrow?"


class StandIn(JsonHandler):
    def do_POST(self) -> None:
        self.request_body()
        plan = "calendar_list when: tomorrow"
        self.answer(
            {
                "content": plan,
                "stop_type": "eos",
                "completion_probabilities": [{"token": plan, "logprob": 0}],
                "tokens_evaluated": 0,
            }
        )


@dataclass(frozen=True)
class Share:
    """What one process did."""

    seconds: float
    cpu_seconds: float
    waits: list[float]


def main(
    database_url: Annotated[str, typer.Option(help="A scratch PostgreSQL database.")] = "",
    processes: int = 2,
    conversations: int = 50,
    turns: int = 4,
) -> None:
    for name in [name for name in os.environ if name.startswith("AURA_")]:
        del os.environ[name]  # One of them could name a real calendar.
    spawning = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as home,
        http_server(StandIn) as url,
        spawning.Manager() as manager,
        ProcessPoolExecutor(processes, spawning) as pool,
    ):
        settings = Settings(
            home=Path(home),
            database_url=SecretStr(database_url) if database_url else None,
            llm_base_url=url,
            llm_model="stand-in",
            reasoner="planner",
            planner_url=url,
            retrieve_examples=False,
            dst=False,
        )
        serve = partial(_serve, settings, manager.Barrier(processes), turns)
        shares = list(pool.map(serve, [conversations // processes] * processes))

    waits = [wait for share in shares for wait in share.waits]
    cpu_seconds = sum(share.cpu_seconds for share in shares)
    print(f"turns a second: {len(waits) / max(share.seconds for share in shares):.1f}")
    print(f"median time to the reply: {statistics.median(waits):.2f} s")
    print(f"slowest: {max(waits):.2f} s")
    print(f"AURA's processor time a turn: {cpu_seconds / len(waits) * 1000:.0f} ms")


def _serve(settings: Settings, all_ready: Barrier, turns: int, conversations: int) -> Share:
    with Assistant(settings, plugins=False) as assistant, ThreadPoolExecutor(conversations) as pool:
        _converse(assistant, 1)  # The first turn loads libraries.
        all_ready.wait()
        began, cpu_began = time.perf_counter(), time.process_time()
        talks = pool.map(partial(_converse, assistant), [turns] * conversations)
        waits = [wait for talk in talks for wait in talk]
        return Share(time.perf_counter() - began, time.process_time() - cpu_began, waits)


def _converse(assistant: Assistant, turns: int) -> list[float]:
    conversation, waits = None, []
    for _ in range(turns):
        turn = assistant.ask(QUESTION, conversation=conversation)
        if turn.error:
            raise RuntimeError(turn.error)
        conversation = turn.conversation
        waits.append(turn.timings["reply"])
    return waits


if __name__ == "__main__":
    typer.run(main)
