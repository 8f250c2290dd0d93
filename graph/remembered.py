"""What a model is shown of the user's notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo

from backends.notes import Notes
from english.words import shortened
from graph.state import Entry
from graph.tools.handles import Kind
from prompts.messages import defused

MAX_NOTES = 40
MAX_CHARACTERS = 2000
MAX_CHARACTERS_EACH = 300


@dataclass(frozen=True)
class NotesInView:
    notes: Sequence[tuple[str, str]] = ()
    """The day and the text of each, oldest first."""
    others: int = 0


def latest_notes(notes: Notes, zone: tzinfo | None) -> NotesInView:
    """As many as fit a prompt."""
    found, room = notes.latest(MAX_NOTES), MAX_CHARACTERS
    shown: list[tuple[str, str]] = []
    for note in found.first:
        text = defused(shortened(note.text, MAX_CHARACTERS_EACH))
        if (room := room - len(text)) < 0:
            break
        shown.insert(0, (str(datetime.fromisoformat(note.noted_at).astimezone(zone).date()), text))
    return NotesInView(shown, found.total - len(shown))


def without_forgotten(history: Sequence[Entry], notes: Notes) -> list[Entry]:
    """The history, less the notes in earlier look-ups' records that have been forgotten since."""
    ids = {
        handle: note_id
        for entry in history
        if entry["kind"] == "observation"
        for handle, note_id in entry.get("handles", {}).items()
        if handle.startswith(Kind.NOTE)
    }
    kept = {note.id for note in notes.with_ids(list(ids.values()))} if ids else set()
    gone = {handle for handle, note_id in ids.items() if note_id not in kept}
    return [_without(entry, gone) for entry in history]


def _without(entry: Entry, gone: set[str]) -> Entry:
    if entry["kind"] != "observation" or gone.isdisjoint(entry.get("handles", {})):
        return entry
    if not (records := entry.get("records")):
        return entry
    left = [{"is_forgotten": True} if each["id"] in gone else each for each in records["notes"]]
    return {
        **entry,
        "text": "Some of these notes are forgotten.",
        "records": records | {"notes": left},
    }
