"""What the user has asked AURA to remember."""

import uuid
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, or_, select

from backends.errors import ToolError
from backends.searching import (
    Found,
    checked_line,
    count,
    gist_of,
    has_word,
    next_position,
    search,
    search_columns,
)
from db.database import Database
from db.tables.lists import NoteRow

MAX_NOTE_LENGTH = 4000


@dataclass(frozen=True)
class Note:
    """Its values are plain JSON."""

    id: str
    position: int
    text: str
    noted_at: str
    """In ISO 8601."""


def checked_note(text: str) -> str:
    return checked_line(text, MAX_NOTE_LENGTH, "a note")


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def latest(self, limit: int, skip: int = 0) -> Found[Note]:
        query = select(NoteRow).order_by(NoteRow.position.desc()).limit(limit).offset(skip)
        with self._database.transaction() as session:
            return Found(list(map(_note, session.scalars(query))), count(session, NoteRow))

    def search(self, words: str, limit: int) -> Found[Note]:
        with self._database.transaction() as session:
            found = search(session, NoteRow, words, [], limit)
        return Found(list(map(_note, found.first)), found.total, found.is_partial)

    def texts_with_any(self, words: Collection[str]) -> list[str]:
        """The latest is first."""
        query = select(NoteRow.text).where(or_(*(has_word(NoteRow, word) for word in words)))
        with self._database.transaction() as session:
            return list(session.scalars(query.order_by(NoteRow.position.desc())))

    def with_ids(self, ids: Sequence[str]) -> list[Note]:
        """In that order, without those that were forgotten."""
        with self._database.transaction() as session:
            rows = session.scalars(select(NoteRow).where(NoteRow.id.in_(ids)))
            return sorted(map(_note, rows), key=lambda note: ids.index(note.id))

    def saying(self, text: str) -> Note | None:
        with self._database.transaction() as session:
            row = session.scalar(select(NoteRow).filter_by(gist=gist_of(text)).limit(1))
        return _note(row) if row else None

    def add(self, text: str, now: datetime) -> Note:
        with self._database.transaction() as session:
            position = next_position(session, NoteRow)
            note = Note(uuid.uuid4().hex, position, checked_note(text), now.isoformat())
            session.add(_row(note))
        return note

    def reword(self, note_id: str, text: str) -> None:
        with self._database.transaction() as session:
            if not (row := session.get(NoteRow, note_id)):
                raise ToolError("That note has been forgotten in the meantime.")
            for column, value in search_columns(checked_note(text)).items():
                setattr(row, column, value)

    def put_back(self, notes: Sequence[Note]) -> None:
        with self._database.transaction() as session:
            for note in notes:
                session.merge(_row(note))

    def forget(self, ids: Sequence[str]) -> None:
        with self._database.transaction() as session:
            session.execute(delete(NoteRow).where(NoteRow.id.in_(ids)))

    def forget_all(self) -> None:
        with self._database.transaction() as session:
            session.execute(delete(NoteRow))


def _note(row: NoteRow) -> Note:
    return Note(row.id, row.position, row.text, row.noted_at.isoformat())


def _row(note: Note) -> NoteRow:
    noted_at = datetime.fromisoformat(note.noted_at)
    return NoteRow(
        id=note.id, position=note.position, noted_at=noted_at, **search_columns(note.text)
    )
