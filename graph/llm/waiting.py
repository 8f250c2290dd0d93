"""Wait on this thread for a request that runs on an event loop.

Requests run there because only cancelling a task hangs up in mid-request.
"""

import queue
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from anyio.from_thread import BlockingPortal

from graph.llm.errors import AbandonedError

_POLL_SECONDS = 0.02


def pass_on(
    texts: AsyncIterator[str],
    loop: BlockingPortal,
    on_text: Callable[[str], None],
    seconds: float,
    abandon: threading.Event | None,
) -> bool:
    """Gives each text to `on_text`. Returns whether they ended within `seconds`.

    The time that `on_text` takes is not counted. However the wait ends, the request ends with it.
    """
    arrived: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    async def read() -> None:
        async for text in texts:
            arrived.put(text)

    request = loop.start_task_soon(read)
    request.add_done_callback(lambda _: arrived.put(None))
    deadline = time.monotonic() + seconds
    try:
        while time.monotonic() < deadline:
            text: str | None = ""
            with suppress(queue.Empty):
                text = arrived.get(timeout=_POLL_SECONDS)
            if text is None:
                request.result()
                return True
            if abandon and abandon.is_set():
                raise AbandonedError
            if text:
                paused = time.monotonic()
                on_text(text)
                deadline += time.monotonic() - paused
        return False
    finally:
        request.cancel()
