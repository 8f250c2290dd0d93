"""Leave out an entry that cannot be listed, so that it does not take the calendar with it."""

import re
import threading
from functools import lru_cache

from backends.calendar.parsing import PARSING_ERRORS, events_in, fault_of, unfolded

MAX_TITLE_LENGTH = 60
UNREADABLE = "is written in a way that I can't read"

_TITLE = re.compile(r"(?im)^SUMMARY[^:\n]*:(.*)")


class Skipped(threading.local):
    """What the latest read left out. Each thread has its own, since the agenda reads in another."""

    def __init__(self) -> None:
        self.sentences: list[str] = []

    def begin_read(self) -> None:
        self.sentences = []

    def note(self, title: str, fault: str) -> None:
        title = " ".join(title.split())[:MAX_TITLE_LENGTH]
        name = f"the event {title}" if title else "an event"
        self.sentences.append(f"I left out {name}, because it {fault}.")

    def admits(self, entry: str) -> bool:
        """Whether the entry can be listed. If not, that is noted."""
        if fault := fault_of_entry(entry):
            title = _TITLE.search(unfolded(entry))
            self.note(title[1].replace("\\", "") if title else "", fault)
        return not fault


@lru_cache(maxsize=2048)
def fault_of_entry(entry: str) -> str | None:
    try:
        events = events_in(entry)
    except PARSING_ERRORS:
        return UNREADABLE
    if not events or any("UID" not in event for event in events):
        return UNREADABLE
    return next(filter(None, map(fault_of, events)), None)
