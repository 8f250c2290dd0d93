"""What the tables of timers and of rings share: how a row is found, and how it is read."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import cast

from sqlalchemy import ColumnElement

from backends.timers.timer import Series, Timer, TimerKind
from db.tables.timers import RingRow, TimerRow


@dataclass(frozen=True)
class TimerFilter:
    """What is None does not narrow the search."""

    kind: TimerKind | None = None
    ids: Collection[str] | None = None
    names: Collection[str] | None = None
    seconds: int | None = None
    minutes_of_day: Collection[int] | None = None
    due_before: datetime | None = None
    lasting_until: datetime | None = None
    """It is due no sooner than this, or it repeats."""
    only_repeating: bool = False

    def conditions(self, table: type[TimerRow | RingRow]) -> list[ColumnElement[bool]]:
        among = [
            (table.kind, self.kind and [self.kind]),
            (table.id, self.ids),
            (table.name, self.names),
            (table.seconds, self.seconds and [self.seconds]),
            (table.minute_of_day, self.minutes_of_day),
        ]
        conditions: list[ColumnElement[bool]] = [
            column.in_(values) for column, values in among if isinstance(values, Collection)
        ]
        if self.due_before:
            conditions.append(table.due < self.due_before)
        if self.lasting_until:
            conditions.append((table.due >= self.lasting_until) | table.series.is_not(None))
        if self.only_repeating:
            conditions.append(table.series.is_not(None))
        return conditions


def timer_of(row: TimerRow | RingRow) -> Timer:
    series = Series(**row.series) if row.series else None
    kind = cast(TimerKind, row.kind)
    return Timer(row.id, kind, row.name, row.due, row.seconds, row.minute_of_day, series)
