"""The timers and alarms that are set."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, cast

from sqlalchemy import CursorResult, delete, func, insert, select
from sqlalchemy.orm import Session

from backends.errors import ToolError
from backends.timers.rows import TimerFilter, timer_of
from backends.timers.timer import Timer
from db.database import Database
from db.tables.timers import TimerRow

EVERY_TIMER = TimerFilter()


class TimerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, wanted: TimerFilter = EVERY_TIMER, limit: int | None = None) -> list[Timer]:
        """The soonest first."""
        query = select(TimerRow).where(*wanted.conditions(TimerRow))
        with self._database.transaction() as session:
            rows = session.scalars(query.order_by(TimerRow.due, TimerRow.name).limit(limit))
            return list(map(timer_of, rows))

    def count(self, wanted: TimerFilter = EVERY_TIMER) -> int:
        query = select(func.count()).select_from(TimerRow).where(*wanted.conditions(TimerRow))
        with self._database.transaction() as session:
            return session.scalar(query) or 0

    def names(self) -> list[str]:
        with self._database.transaction() as session:
            return list(session.scalars(select(TimerRow.name).distinct()))

    def replace(self, old: Sequence[Timer], new: Sequence[Timer]) -> None:
        """All of it or, if one has rung or been changed since it was read, none of it."""
        returning = TimerFilter(ids={each.id for each in new} - {each.id for each in old})
        with self._database.transaction() as session:
            # A repeating alarm is still the same one after it has rung.
            are_taken = all(take(session, each, at_any_time=bool(each.series)) for each in old)
            clash = select(TimerRow.id).where(*returning.conditions(TimerRow)).limit(1)
            if not are_taken or session.scalar(clash):
                raise ToolError("It has rung or been changed since, so I have left it as it is.")
            if new:
                session.execute(insert(TimerRow), [asdict(each) for each in new])

    def cancel(self, timer_id: str) -> None:
        with self._database.transaction() as session:
            session.execute(delete(TimerRow).where(TimerRow.id == timer_id))


def take(session: Session, timer: Timer, at_any_time: bool = False) -> bool:
    """Delete its row. Of several transactions that try, in any process, only one succeeds."""
    statement = delete(TimerRow).where(TimerRow.id == timer.id)
    if not at_any_time:
        statement = statement.where(TimerRow.due == timer.due)
    return bool(cast(CursorResult[Any], session.execute(statement)).rowcount)
