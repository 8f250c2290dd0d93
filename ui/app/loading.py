"""Load an assistant's models in the background, and know how far that has come."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus

from aura import Assistant, AuraError
from aura.engines.downloads import missing_models
from aura.errors import LanguageModelError

RETRY_SECONDS = 3
_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Loading:
    is_under_way: bool
    downloads: tuple[str, ...] = ()
    """The models that must be fetched first, in words."""
    problem: str | None = None


class Loader:
    def __init__(
        self,
        assistant: Assistant,
        is_watched: Callable[[], bool],
        after: "Loader | None" = None,
        seconds_for_a_tab: float = 0,
    ) -> None:
        """`is_watched` says whether a tab is open. `after` is the loader that this replaces.

        Loading takes every core, so it first waits up to `seconds_for_a_tab` for one to be drawn.
        """
        self.state = Loading(is_under_way=True)
        self._assistant = assistant
        self._is_watched = is_watched
        self._begins_by = time.monotonic() + seconds_for_a_tab
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(after,), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Try no more. A download cannot be interrupted from here."""
        self._stopped.set()

    def _run(self, earlier: "Loader | None") -> None:
        if earlier:
            earlier.stop()
            earlier._thread.join()
            if earlier._assistant.engines is not self._assistant.engines:
                earlier._assistant.engines.close()  # There may not be memory for both at once.
        while time.monotonic() < self._begins_by and not self._is_watched():
            time.sleep(_POLL_SECONDS)
        may_pass = self._load()
        # The warning must go when the server is back, whether or not anyone presses Try again.
        while may_pass and not self._stopped.wait(RETRY_SECONDS):
            may_pass = not self._is_watched() or self._load()

    def _load(self) -> bool:
        """Returns whether it failed in a way that may pass by itself."""
        assistant = self._assistant
        try:
            if self.state.is_under_way:
                missing = missing_models(assistant.settings, assistant.engines.uses_planner)
                self.state = Loading(True, tuple(missing))
            assistant.warm_up()
        except Exception as error:
            if not isinstance(error, AuraError | LanguageModelError | OSError):
                logging.exception("The models did not load")
            if str(error) != self.state.problem:
                print(f"aura: {error}", flush=True)
            self.state = Loading(False, problem=str(error) or repr(error))
            return isinstance(error, LanguageModelError) and not _is_refused_key(error)
        self.state = Loading(is_under_way=False)
        print("AURA is ready.", flush=True)
        return False


def _is_refused_key(error: LanguageModelError) -> bool:
    statuses = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
    return bool(error.refusal and error.refusal.status in statuses)
