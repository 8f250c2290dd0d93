"""What a button in Settings sets going.

Streamlit abandons a run of the page at the next click, and with it whatever that run had to tell.
So the work is done in a thread, and its outcome waits in the session for a run to show it.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st

from aura import AuraError, ToolError
from aura.errors import LanguageModelError, StorageError
from ui.app.settings.links import show_problem
from ui.app.tab import page_is_outdated

_POLL_SECONDS = 0.05


class _Job(threading.Thread):
    def __init__(self, work: Callable[[], object], progress: str) -> None:
        super().__init__(daemon=True)
        self._work = work
        self.progress = progress
        self.result: object = None
        self.problem: str | None = None
        self.had_ended = False
        """Before this run of the page began, so that all of the page shows what it did."""
        self.was_shown = False

    def run(self) -> None:
        try:
            self.result = self._work()
        except (AuraError, LanguageModelError, StorageError, ToolError) as error:
            self.problem = str(error)
        except Exception as error:
            logging.exception("A job in Settings failed")
            self.problem = f"That failed ({type(error).__name__}). The terminal has the details."


def begin(place: str, work: Callable[[], object], progress: str) -> None:
    """A press does nothing until the user has seen what came of the last one in that `place`."""
    jobs = _jobs()
    if place not in jobs or jobs[place].was_shown:
        job = _Job(work, progress)
        job.start()
        jobs[place] = job


def button(label: str, place: str, work: Callable[[], object], progress: str, **style: Any) -> None:
    """For work that changes nothing. A run that is just ending cannot swallow a callback's press.

    A write stays under `if st.button`, so that it begins only while the page still offers it.
    """
    st.button(label, on_click=begin, args=(place, work, progress), **style)


def outcome(place: str) -> Any:
    """The job's result. While it runs, or if it failed, this shows that and returns None."""
    job = _jobs().get(place)
    if job is None:
        return None
    if not job.had_ended:
        st.status(job.progress, type="compact")
        return None
    job.was_shown = True
    if job.problem:
        show_problem(job.problem)
    return job.result


def places() -> list[str]:
    return list(_jobs())


def forget(*places: str) -> None:
    """With no place, all that the user has seen."""
    jobs = _jobs()
    for place in places or [place for place, job in jobs.items() if job.was_shown]:
        jobs.pop(place, None)


@contextmanager
def page_with_jobs() -> Iterator[None]:
    """Around a whole page. It is run again as soon as one of its jobs ends."""
    for job in _jobs().values():
        job.had_ended = not job.is_alive()
    yield
    # Each look at the session lets Streamlit end this run, if a newer one has begun.
    while awaited := [job for job in _jobs().values() if not job.had_ended]:
        if page_is_outdated() or not all(job.is_alive() for job in awaited):
            st.rerun()
        time.sleep(_POLL_SECONDS)


def _jobs() -> dict[str, _Job]:
    jobs: dict[str, _Job] = st.session_state.setdefault("jobs", {})
    return jobs
