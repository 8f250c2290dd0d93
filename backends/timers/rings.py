"""What has fired. Every process on the database sees the same rings, and can stop them."""

from collections.abc import Collection
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, delete, func, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from backends.timers.rows import TimerFilter, timer_of
from backends.timers.store import EVERY_TIMER, take
from backends.timers.timer import RINGS_FOR, Ring, Timer
from db.database import Database
from db.tables.timers import ReminderMarkRow, RingRow, TimerRow

# How long after it was stopped "five more minutes" still means that one.
JUST_RANG = timedelta(minutes=10)
# Its row is what keeps a reminder from firing again, also after a backup is restored.
KEPT_FOR = timedelta(days=90)


class RingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def fire(self, ring: Ring, following: Timer | None = None) -> bool:
        """Whether this call fired it. `following` takes the place of an alarm that repeats."""
        with self._database.transaction() as session:
            if ring.timer.kind != "reminder" and not take(session, ring.timer):
                return False
            if following:
                session.execute(insert(TimerRow).values(asdict(following)))
            values = asdict(ring.timer) | {"is_missed": ring.is_missed, "is_told": False}
            claim = _insert(session, RingRow).values(key=ring.key, **values)
            return bool(session.scalar(claim.on_conflict_do_nothing().returning(RingRow.key)))

    def waiting(self, limit: int | None = None) -> list[Ring]:
        """Those that nobody has stopped or dismissed, the latest first."""
        return self._select(RingRow.stopped.is_(None), limit=limit)

    def count_waiting(self) -> int:
        query = select(func.count()).where(RingRow.stopped.is_(None))
        with self._database.transaction() as session:
            return session.scalar(query) or 0

    def ringing(self, now: datetime, wanted: TimerFilter = EVERY_TIMER) -> list[Ring]:
        rings = self._select(
            RingRow.stopped.is_(None), RingRow.due > now - RINGS_FOR, *wanted.conditions(RingRow)
        )
        return [ring for ring in rings if ring.is_ringing(now)]

    def just_rang(self, now: datetime, wanted: TimerFilter = EVERY_TIMER) -> list[Ring]:
        return self._select(
            RingRow.stopped > now - JUST_RANG,
            RingRow.due > now - JUST_RANG - RINGS_FOR,
            *wanted.conditions(RingRow),
        )

    def stop(self, keys: Collection[str], now: datetime) -> None:
        self._update(RingRow.key.in_(keys) & RingRow.stopped.is_(None), stopped=now)

    def stop_all(self, now: datetime) -> None:
        self._update(RingRow.stopped.is_(None), stopped=now)

    def mark_told(self, keys: Collection[str]) -> None:
        self._update(RingRow.key.in_(keys), is_told=True)

    def note_problem(self, keys: Collection[str], problem: str) -> None:
        self._update(RingRow.key.in_(keys), problem=problem)

    def forget_old(self, now: datetime) -> None:
        with self._database.transaction() as session:
            session.execute(delete(RingRow).where(RingRow.stopped < now - KEPT_FOR))

    def reminders_fired_until(self) -> datetime | None:
        with self._database.transaction() as session:
            return session.scalar(select(ReminderMarkRow.until))

    def mark_reminders_fired(self, until: datetime) -> None:
        with self._database.quick_transaction() as session:
            mark = _insert(session, ReminderMarkRow).values(id=1, until=until)
            session.execute(
                mark.on_conflict_do_update(index_elements=["id"], set_={"until": until})
            )

    def _select(self, *conditions: ColumnElement[bool], limit: int | None = None) -> list[Ring]:
        query = select(RingRow).where(*conditions).order_by(RingRow.due.desc(), RingRow.key)
        with self._database.transaction() as session:
            return [
                Ring(timer_of(row), row.is_missed, row.is_told, row.stopped, row.problem)
                for row in session.scalars(query.limit(limit))
            ]

    def _update(self, condition: ColumnElement[bool], **values: object) -> None:
        with self._database.transaction() as session:
            session.execute(update(RingRow).where(condition).values(values))


def _insert(session: Session, table: type[Any]) -> sqlite.Insert | postgresql.Insert:
    """Each database has its own way to say what a conflict does."""
    is_sqlite = session.get_bind().dialect.name == "sqlite"
    return sqlite.insert(table) if is_sqlite else postgresql.insert(table)
