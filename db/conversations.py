"""The index of saved conversations. Their contents are in the checkpoints."""

from collections.abc import Sequence
from datetime import UTC, datetime

from sqlalchemy import delete, select, update
from sqlalchemy.orm import undefer

from db.database import Database
from db.tables.conversations import ConversationRow


class ConversationIndex:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin_turn(self, conversation: str) -> ConversationRow:
        """Count a new turn in `turns`. The caller holds the conversation's lock."""
        with self._database.quick_transaction() as session:
            row = session.get(ConversationRow, conversation) or _new_row(conversation)
            row.turns += 1
            row.updated = datetime.now(UTC)
            session.add(row)
            return row

    def add_fork(self, conversation: str, original: str, turns: int) -> None:
        row = _new_row(conversation)
        row.forked_from, row.turns = original, turns
        with self._database.transaction() as session:
            session.add(row)

    def name_if_untitled(self, conversation: str, title: str) -> None:
        untitled = update(ConversationRow).filter_by(id=conversation, title="")
        with self._database.quick_transaction() as session:
            session.execute(untitled.values(title=title))

    def rename(self, conversation: str, title: str) -> None:
        self._change(conversation, title=title)

    def make_findable(self, conversation: str, lines: Sequence[str]) -> None:
        """Add to the transcript in mid-turn, without waiting for the disk."""
        with self._database.quick_transaction() as session:
            row = session.get_one(ConversationRow, conversation)
            row.searchable = _with_lines(row.searchable, lines)

    def add_to_transcript(self, conversation: str, lines: Sequence[str]) -> None:
        """Lines that it already holds may be given again. The caller holds the lock."""
        with self._database.transaction() as session:
            stored = session.scalar(select(ConversationRow.searchable).filter_by(id=conversation))
        searchable = _with_lines(stored or "", lines)
        self._change(conversation, searchable=searchable, updated=datetime.now(UTC))

    def rewind(self, conversation: str, turns: int, transcript: Sequence[str]) -> None:
        self._change(conversation, turns=turns, searchable=_with_lines("", transcript))

    def find(self, conversation: str) -> ConversationRow | None:
        with self._database.transaction() as session:
            return session.get(ConversationRow, conversation)

    def newest_first(self, search: str = "") -> list[ConversationRow]:
        """Those that have every word of the search in their title or transcript."""
        query = select(ConversationRow).order_by(ConversationRow.updated.desc())
        if words := search.casefold().split():
            query = query.options(undefer(ConversationRow.searchable))
        with self._database.transaction() as session:
            # Not in SQL, where SQLite would ignore the case of ASCII letters alone.
            return [
                row
                for row in session.scalars(query)
                if all(word in row.title.casefold() or word in row.searchable for word in words)
            ]

    def forks_of(self, conversation: str) -> list[str]:
        query = select(ConversationRow.id).filter_by(forked_from=conversation)
        with self._database.transaction() as session:
            return list(session.scalars(query.order_by(ConversationRow.created)))

    def delete(self, conversation: str) -> None:
        """Remove the entry and, by cascade, its traces and recordings."""
        with self._database.transaction() as session:
            session.execute(delete(ConversationRow).where(ConversationRow.id == conversation))
        self._database.erase_deleted()

    def _change(self, conversation: str, **values: object) -> None:
        matching = update(ConversationRow).filter_by(id=conversation)
        with self._database.transaction() as session:
            session.execute(matching.values(**values))


def _with_lines(searchable: str, lines: Sequence[str]) -> str:
    added = "\n".join(lines).casefold().splitlines()
    return "\n".join(dict.fromkeys([*searchable.splitlines(), *added]))


def _new_row(conversation: str) -> ConversationRow:
    now = datetime.now(UTC)
    return ConversationRow(id=conversation, title="", turns=0, created=now, updated=now)
