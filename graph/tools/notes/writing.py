"""The tools that remember and forget."""

import re
from typing import Annotated, Any

from backends.errors import ToolError
from backends.notes import Note, checked_note
from backends.searching import Found
from backends.stores import Stores
from english.question import Question
from english.words import content_words, words_of
from graph.tools.arguments import about as described
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.notes.reading import EVERY_NOTE, MAX_SAID, note_record, notes_about, say_notes
from graph.tools.protocol import Draft, PrivateWrite, Result

# Each is kept in the conversation, to be put back by an undo.
MAX_AT_ONCE = 1000

# The end of "remember that", when it was copied along with the note.
_LEAD_IN = re.compile(r"^that (?=(?i:my|our|the|i|we)\b|[A-Z])")


class NoteAdd(PrivateWrite):
    """Remember something for later conversations. Use it only when the user asks you to."""

    name = "note_add"

    def __init__(self, stores: Stores) -> None:
        self._notes = stores.notes

    def draft(
        self,
        situation: Situation,
        text: Annotated[str, described('In their own words: "My sister is Ana Ruiz"')] = "",
    ) -> Draft:
        if not text.strip() or (len(words_of(text)) == 1 and not content_words(text)):
            raise Question("What should I remember?", "text")
        text = _LEAD_IN.sub("", checked_note(text))
        summary = f"Remember “{text}”."
        return Draft(f"{summary} Shall I go ahead?", {"text": text}, summary=summary)

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        known = self._notes.saying(plan["text"])
        note = known or self._notes.add(plan["text"], situation.now)
        situation.handles.name(Kind.NOTE, note.id)
        if known:
            return Result(f"I already have that note: “{note.text}”.")
        return Result(f"Noted: “{note.text}”.", undo={"id": note.id})

    def undo(self, situation: Situation, record: dict[str, Any]) -> Result:
        if not (notes := self._notes.with_ids([record["id"]])):
            raise ToolError("That note has already been forgotten.")
        self._notes.forget([record["id"]])
        return Result(f"I have forgotten “{notes[0].text}”.")


class NoteForget(PrivateWrite):
    """Forget a note."""

    name = "note_forget"

    def __init__(self, stores: Stores) -> None:
        self._notes = stores.notes

    def draft(
        self,
        situation: Situation,
        about: Annotated[str, described('Ids, words from the note, or "everything"')] = "",
    ) -> Draft:
        ids = [each.id for each in self._meant(about.strip() or "it", situation)]
        summary = f"Forget {_say(self._notes.with_ids(ids))}."
        return Draft(
            f"{summary} Shall I go ahead?", {"ids": ids}, summary=summary, touches=frozenset(ids)
        )

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        if not (notes := self._notes.with_ids(plan["ids"])):
            raise ToolError("That note has already been forgotten.")
        self._notes.forget(plan["ids"])
        return Result(f"I have forgotten {_say(notes)}.", undo={"notes": list(map(vars, notes))})

    def undo(self, situation: Situation, record: dict[str, Any]) -> Result:
        notes = [Note(**each) for each in record["notes"]]
        self._notes.put_back(notes)
        for note in notes[:MAX_SAID]:
            situation.handles.name(Kind.NOTE, note.id)
        return Result(f"I remember {_say(notes)} again.")

    def _meant(self, about: str, situation: Situation) -> list[Note]:
        if EVERY_NOTE.fullmatch(about):
            return self._every_note()
        found = notes_about(about, self._notes, situation)
        is_pointed_at = {each.id for each in found.first} <= set(_pointed_at(about, situation))
        if found.total and not found.is_partial and (found.total == 1 or is_pointed_at):
            return found.first
        if not found.total:
            raise ToolError(f"I have no note about “{about}”.")
        doubt = f"I have no note about “{about}”. " if found.is_partial else ""
        question = Question(f"{doubt}Do you mean {say_notes(found, 'or')}?", "about")
        question.records = {"notes": [note_record(x, situation) for x in found.first[:MAX_SAID]]}
        raise question

    def _every_note(self) -> list[Note]:
        found = self._notes.latest(MAX_AT_ONCE)
        if not found.total:
            raise ToolError("You have no notes.")
        if found.total > MAX_AT_ONCE:
            raise ToolError(
                f"That is {found.total:,} notes, and I can forget {MAX_AT_ONCE:,} at a time. "
                "The Talk page can delete them all."
            )
        return found.first


def _pointed_at(about: str, situation: Situation) -> list[str]:
    """Those that "both" or "n1, n2" names. Words that fit several notes name none of them."""
    return situation.handles.meant_by(Kind.NOTE, about, "about")


def _say(notes: list[Note]) -> str:
    return (
        say_notes(Found(notes, len(notes))) if len(notes) <= MAX_SAID else f"{len(notes):,} notes"
    )
