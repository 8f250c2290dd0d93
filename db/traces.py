"""What each stage of each turn did and how long it took, and the recordings that were kept."""

import hashlib
import json
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import delete, select

from db.database import Database
from db.tables.conversations import PrefixRow, RecordingRow, SpanRow


@dataclass(frozen=True)
class Span:
    turn: int
    node: str
    start: float  # Seconds since the turn began.
    seconds: float
    detail: dict[str, Any]


class Traces:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, conversation: str, span: Span) -> None:
        """A prompt's `prefix` is the same in turn after turn, so the span keeps only its digest."""
        row = SpanRow(conversation=conversation, **asdict(span))
        with self._database.quick_transaction() as session:
            if "prefix" in row.detail:
                from sqlalchemy.dialects import postgresql, sqlite

                messages = json.dumps(row.detail["prefix"])
                digest = row.detail["prefix"] = hashlib.sha256(messages.encode()).hexdigest()[:16]
                dialect = sqlite if self._database.engine.name == "sqlite" else postgresql
                new_prefix = dialect.insert(PrefixRow).values(digest=digest, messages=messages)
                session.execute(new_prefix.on_conflict_do_nothing())
            session.add(row)

    def turns(self, conversation: str) -> list[int]:
        query = select(SpanRow.turn).where(SpanRow.conversation == conversation).distinct()
        with self._database.transaction() as session:
            return sorted(session.scalars(query))

    def of(self, conversation: str, turn: int | None = None) -> list[Span]:
        query = select(SpanRow).where(SpanRow.conversation == conversation).order_by(SpanRow.id)
        if turn is not None:
            query = query.where(SpanRow.turn == turn)
        with self._database.transaction() as session:
            return [
                Span(row.turn, row.node, row.start, row.seconds, row.detail)
                for row in session.scalars(query)
            ]

    def prefix(self, digest: str) -> list[dict[str, str]]:
        with self._database.transaction() as session:
            return list(json.loads(session.get_one(PrefixRow, digest).messages))

    def keep_recording(self, conversation: str, turn: int, wav: bytes) -> None:
        with self._database.transaction() as session:
            session.add(RecordingRow(conversation=conversation, turn=turn, wav=wav))

    def recording(self, conversation: str, turn: int) -> bytes | None:
        with self._database.transaction() as session:
            row = session.get(RecordingRow, (conversation, turn))
            return row.wav if row else None

    def forget_turn(self, conversation: str, turn: int) -> None:
        with self._database.transaction() as session:
            for table in (SpanRow, RecordingRow):
                session.execute(delete(table).filter_by(conversation=conversation, turn=turn))
