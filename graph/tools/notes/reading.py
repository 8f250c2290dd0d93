"""The tool that looks notes up."""

import re
from datetime import datetime
from typing import Annotated

from backends.notes import Note, Notes
from backends.searching import Found
from backends.stores import Stores
from english.items import place_named
from english.words import listed
from graph.tools.arguments import about as described
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.protocol import ReadTool, Records, Result

MAX_RECORDS = 10
MAX_SAID = 5

EVERY_NOTE = re.compile(r"(?i)everything|all|(?:all )?(?:of )?(?:my |the )?notes")
_NAMING_A_NOTE = re.compile(r"(?i)^(?:the |my |that |a )?notes? (?:about|on|that|saying) | note$")
_LATEST = re.compile(r"(?i)(?:the |my )?(?:last|latest|newest|most recent)(?: one| note| thing)?")


class NoteFind(ReadTool):
    """Look up what the user has asked you to remember. With no words, the latest notes."""

    name = "note_find"

    def __init__(self, stores: Stores) -> None:
        self._notes = stores.notes

    def run(
        self, situation: Situation, about: Annotated[str, described("A few telling words")] = ""
    ) -> Result:
        about = "" if EVERY_NOTE.fullmatch(about.strip()) else about.strip()
        if about:
            found = notes_about(about, self._notes, situation)
        else:
            found = self._notes.latest(MAX_RECORDS)
        if not found.total:
            situation.handles.mention(Kind.NOTE, [])  # "Forget it" must not mean an earlier one.
        records: Records = {
            "total": found.total,
            "notes": [note_record(each, situation) for each in found.first],
        }
        if found.total > len(found.first):
            records["cut_short"] = f"Only {len(found.first)} are shown."
        if found.is_partial:
            records["warnings"] = ["The notes have only some of the words."]
        return Result(
            _said(found, about), records=records, is_empty=found.is_partial or not found.total
        )


def notes_about(about: str, notes: Notes, situation: Situation) -> Found[Note]:
    """By their words, or as "it", "n3", "the second one" or "my last note"."""
    if same := notes.saying(about):
        return Found([same], 1)
    heard, place = situation.handles.last_listed(Kind.NOTE), place_named(about)
    # The newest note is read out first, so only "the last one" counts from the end of those.
    if _LATEST.fullmatch(about) and not (about.lower().endswith("last one") and len(heard) > 1):
        latest = notes.latest(1).first
        return Found(latest, len(latest))
    words = _NAMING_A_NOTE.sub("", about)
    if place is not None and -len(heard) <= place < len(heard):
        ids = [heard[place]]
    elif not (ids := situation.handles.meant_by(Kind.NOTE, words, "about")):
        return notes.search(words, MAX_RECORDS)
    pointed = notes.with_ids(ids)
    return Found(pointed, len(pointed))


def note_record(note: Note, situation: Situation) -> Records:
    noted = datetime.fromisoformat(note.noted_at).astimezone(situation.now.tzinfo)
    handle = situation.handles.name(Kind.NOTE, note.id)
    return {"id": handle, "text": note.text, "noted": f"{noted:%a %Y-%m-%d}"}


def say_notes(found: Found[Note], conjunction: str = "and") -> str:
    said = [f"“{each.text}”" for each in found.first[:MAX_SAID]]
    more = [f"{found.total - len(said):,} more"] if found.total > len(said) else []
    return listed([*said, *more], conjunction)


def _said(found: Found[Note], about: str) -> str:
    if not found.total:
        return f"I have no note about “{about}”." if about else "You have no notes yet."
    if found.is_partial:
        nearest = say_notes(Found(found.first[:1], 1))
        return f"I have no note about “{about}”. The nearest is: {nearest}."
    opening = "Your note says" if found.total == 1 else f"You have {found.total:,} notes"
    return f"{opening}: {say_notes(found)}."
