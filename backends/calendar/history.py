"""The calendar changes that AURA made, newest last, for undoing them."""

from typing import Any

from sqlalchemy import delete, select

from db.database import Database
from db.tables.calendar import CalendarChangeRow


class CalendarHistory:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, plan: dict[str, Any]) -> None:
        with self._database.transaction() as session:
            session.add(CalendarChangeRow(change=plan))

    def latest(self) -> CalendarChangeRow | None:
        with self._database.transaction() as session:
            return session.scalar(select(CalendarChangeRow).order_by(CalendarChangeRow.id.desc()))

    def forget(self, change: int) -> None:
        with self._database.transaction() as session:
            session.execute(delete(CalendarChangeRow).where(CalendarChangeRow.id == change))
