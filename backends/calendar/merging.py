"""What importing an entry does to the calendar. Nothing newer than the file is lost."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any, Literal

from icalendar import vDDDTypes

from backends.calendar.entries import ORIGINAL_MARK, outline_of
from backends.calendar.events import UNTITLED
from backends.calendar.files import entry_with, tidied, uid_by_content
from backends.calendar.parsing import by_occurrence, parse
from backends.calendar.skipping import fault_of_entry
from english.dates.period import local

# Calendar programs make random UIDs of at least this length. A script may count 1, 2, 3.
MIN_UNIQUE_UID_LENGTH = 20

Outcome = Literal["added", "updated", "unchanged", "kept"]

_NO_STAMP = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Merge:
    outcome: Outcome
    uid: str
    entry: str | None = None
    """What to store under `uid`, or None if there is nothing to write."""
    note: str = ""
    """For the report: why the stored event was kept, or why there are now two."""


def merge(incoming: str, stored_entry: Callable[[str], str | None]) -> Merge:
    """`stored_entry` looks up a UID. An unrelated event with a taken UID is given another."""
    new = parse(incoming)
    lead = _lead(new)
    uid = str(lead["UID"])
    if not (stored := stored_entry(uid)):
        return Merge("added", uid, incoming)
    old = parse(tidied(stored))
    if not _is_unrelated(old, new):
        if fault_of_entry(stored):  # Version 0.1 let in rules that cannot be listed.
            return Merge("updated", uid, incoming)
        return _merge_revisions(uid, old, new)

    uid = uid_by_content(lead)
    for event in new.walk("VEVENT"):
        event["UID"] = uid
    if stored := stored_entry(uid):
        return _merge_revisions(uid, parse(tidied(stored)), new)
    note = f"{_name(new)} has the same UID as {_name(old)}, so both are kept"
    return Merge("added", uid, new.to_ical().decode(), note)


def _merge_revisions(uid: str, old: Any, new: Any) -> Merge:
    stored, incoming = by_occurrence(old.walk("VEVENT")), by_occurrence(new.walk("VEVENT"))
    # A file with only some occurrences of a series says nothing about the others.
    is_whole = None in stored and None in incoming
    merged = incoming if is_whole else stored | incoming
    if content_of(merged) == content_of(stored):
        return Merge("unchanged", uid)

    replaced = {start: e for start, e in stored.items() if is_whole or start in incoming}
    if replaced and ORIGINAL_MARK in old and not _supersedes(incoming, replaced):
        return Merge("kept", uid, note=f"{_name(old)}, which was changed through AURA")
    if replaced and _is_newer(replaced, incoming):
        return Merge("kept", uid, note=f"{_name(old)}, which is newer than the file's")
    result = parse(entry_with(list(merged.values()), [*old.timezones, *new.timezones]))
    if ORIGINAL_MARK in old and not is_whole:
        result[ORIGINAL_MARK] = old[ORIGINAL_MARK]
    return Merge("updated", uid, result.to_ical().decode())


def _is_unrelated(old: Any, new: Any) -> bool:
    """Whether nothing but a weak UID links them: not the start, the title, or a revision number."""
    stored, incoming = _lead(old), _lead(new)
    is_unique = len(str(incoming["UID"]).partition("@")[0]) >= MIN_UNIQUE_UID_LENGTH
    if is_unique or "RECURRENCE-ID" in stored or "RECURRENCE-ID" in incoming:
        return False
    if outline_of(stored).partition(" ")[2] == outline_of(incoming).partition(" ")[2]:
        return False
    sequence, start, words = _parts(str(old.get(ORIGINAL_MARK) or outline_of(stored)))
    new_sequence, new_start, new_words = _parts(outline_of(incoming))
    is_same_title = words <= new_words or new_words <= words
    return sequence == new_sequence and start != new_start and not is_same_title


def _parts(outline: str) -> tuple[str, str, set[str]]:
    sequence, start, title = f"{outline} ".split(" ", 2)
    return sequence, start, set(re.findall(r"\w+", title.casefold()))


def _supersedes(incoming: dict[Any, Any], stored: dict[Any, Any]) -> bool:
    """Whether the file's is later by its revision number and by its time alike."""
    numbers = [max(event.sequence for event in each.values()) for each in (incoming, stored)]
    return bool(numbers[0] > numbers[1]) and stamp_of(incoming) > stamp_of(stored)


def _is_newer(stored: dict[Any, Any], incoming: dict[Any, Any]) -> bool:
    mine, theirs = (
        ((each.get(None) or next(iter(each.values()))).sequence, stamp_of(each))
        for each in (stored, incoming)
    )
    if mine != theirs:
        return mine > theirs
    # Version 0.1 left no other trace of an occurrence that it moved or cancelled.
    return bool(_departures(stored) - _departures(incoming))


def _departures(events: dict[Any, Any]) -> set[Any]:
    """Where a series departs from its plain rule: changed and cancelled days, and having an end."""
    master = events.get(None)
    ends = ["end" for rule in master.rrules if "UNTIL" in rule] if master else []
    return {*events, *ends, *(master.exdates if master else [])}


def stamp_of(events: dict[Any, Any]) -> datetime:
    # Google's DTSTAMP is only the time of the export.
    stamps = (event.get("LAST-MODIFIED") or event.get("DTSTAMP") for event in events.values())
    moments = [stamp.dt for stamp in stamps if isinstance(stamp, vDDDTypes)]
    return max((local(each, UTC) for each in moments if isinstance(each, date)), default=_NO_STAMP)


def content_of(events: dict[Any, Any]) -> dict[Any, list[str]]:
    return {
        start: [line for line in event.content_lines() if not line.startswith("DTSTAMP")]
        for start, event in events.items()
    }


def _lead(calendar: Any) -> Any:
    return min(calendar.walk("VEVENT"), key=lambda event: "RECURRENCE-ID" in event)


def _name(calendar: Any) -> str:
    return repr(str(_lead(calendar).get("SUMMARY", UNTITLED)))
