"""The record of writes. It lies outside the checkpoints, so no replay can repeat a write."""

from datetime import UTC, datetime

from sqlalchemy import select, update
from sqlalchemy.exc import IntegrityError

from db.database import Database
from db.tables.ledger import LedgerRow


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database

    def claim(self, draft: str, tool: str) -> bool:
        """Record that a draft is about to run. Only the first claim on a draft succeeds."""
        try:
            with self._database.transaction() as session:
                session.add(LedgerRow(draft=draft, tool=tool, started=datetime.now(UTC)))
        except IntegrityError:
            return False
        return True

    def settle(self, draft: str, outcome: str, receipt: str) -> None:
        with self._database.transaction() as session:
            session.execute(
                update(LedgerRow)
                .where(LedgerRow.draft == draft)
                .values(outcome=outcome, receipt=receipt)
            )

    def find(self, draft: str) -> LedgerRow | None:
        with self._database.transaction() as session:
            return session.scalar(select(LedgerRow).where(LedgerRow.draft == draft))


def ledger_key(draft: str, position: int) -> str:
    """For one of a draft's writes. A batch has several."""
    return f"{draft}-{position + 1}" if position else draft
