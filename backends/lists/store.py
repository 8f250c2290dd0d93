"""The lists in AURA's own database."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime, timedelta

from sqlalchemy import and_, delete, func, or_, select, update
from sqlalchemy.orm import Session

from backends.errors import ToolError
from backends.lists.items import Item, due_text
from backends.searching import (
    Condition,
    Found,
    count,
    gist_of,
    next_position,
    search,
    search_columns,
)
from db.database import Database
from db.tables.lists import ListItemRow, ListRow
from english.dates.period import Period

# What an item was and what it becomes. None is no item.
Change = tuple[Item | None, Item | None]


@dataclass(frozen=True)
class ListSize:
    name: str
    open: int
    done: int


class Lists:
    """Where a method takes a `list_name`, an empty one means every list."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def sizes(self) -> list[ListSize]:
        """Every list, by name."""
        groups = (ListItemRow.list_name, ListItemRow.is_done)
        with self._database.transaction() as session:
            rows = session.execute(select(*groups, func.count()).group_by(*groups))
            counts = {(name, is_done): size for name, is_done, size in rows}
            names = {*session.scalars(select(ListRow.name)), *(name for name, _ in counts)}
        return [
            ListSize(name, counts.get((name, False), 0), counts.get((name, True), 0))
            for name in sorted(names, key=str.casefold)
        ]

    def names(self) -> list[str]:
        return [each.name for each in self.sizes()]

    def items(
        self, list_name: str, is_done: bool | None, limit: int | None, skip: int = 0
    ) -> Found[Item]:
        """In the order in which they were added, with the ticked ones last."""
        among = _among(list_name, is_done)
        query = select(ListItemRow).where(*among)
        query = query.order_by(ListItemRow.is_done, ListItemRow.position, ListItemRow.id)
        with self._database.transaction() as session:
            rows = session.scalars(query.limit(limit).offset(skip))
            return Found(list(map(item_of, rows)), count(session, ListItemRow, *among))

    def due(self, period: Period, limit: int, list_name: str = "") -> Found[Item]:
        """The open items that are due in a period, or on one of its days. The soonest is first."""
        zone, last = period.start.tzinfo, period.end - timedelta(microseconds=1)
        is_a_day = func.length(ListItemRow.due) == len("YYYY-MM-DD")
        is_due = or_(
            and_(is_a_day, ListItemRow.due.between(str(period.start.date()), str(last.date()))),
            ListItemRow.due.between(due_text(period.start, zone), due_text(last, zone)),
        )
        return self._soonest_first(is_due, limit, list_name)

    def overdue(self, now: datetime, limit: int, list_name: str = "") -> Found[Item]:
        is_past = ListItemRow.due < due_text(now, now.tzinfo)
        is_late = and_(is_past, ListItemRow.due.not_in(["", str(now.date())]))
        return self._soonest_first(is_late, limit, list_name)

    def search(
        self, words: str, limit: int, list_name: str = "", is_done: bool | None = None
    ) -> Found[Item]:
        with self._database.transaction() as session:
            found = search(session, ListItemRow, words, _among(list_name, is_done), limit)
        return Found(list(map(item_of, found.first)), found.total, found.is_partial)

    def saying(self, text: str, list_name: str = "", is_done: bool | None = None) -> list[Item]:
        """Those with just this text, but for case, articles and plurals. Open ones are first."""
        query = select(ListItemRow).filter_by(gist=gist_of(text)).where(*_among(list_name, is_done))
        with self._database.transaction() as session:
            rows = session.scalars(query.order_by(ListItemRow.is_done, ListItemRow.position))
            return list(map(item_of, rows))

    def with_ids(self, ids: Sequence[str]) -> list[Item]:
        """In that order, without those that were removed."""
        with self._database.transaction() as session:
            rows = session.scalars(select(ListItemRow).where(ListItemRow.id.in_(ids)))
            return sorted(map(item_of, rows), key=lambda item: ids.index(item.id))

    def open_before(self, item: Item) -> int:
        """How many open items come before this one on its list."""
        is_earlier = ListItemRow.position < item.position
        with self._database.transaction() as session:
            return count(session, ListItemRow, is_earlier, *_among(item.list_name, False))

    def next_position(self) -> int:
        with self._database.transaction() as session:
            return next_position(session, ListItemRow)

    def apply(self, changes: Sequence[Change], made: str = "", dropped: str = "") -> None:
        """All or nothing. `made` names a list to keep from now on, and `dropped` one to let go."""
        with self._database.lock("lists"), self._database.transaction() as session:
            for before, after in changes:
                _change(session, before, after)
            if made:
                session.merge(ListRow(name=made))
            session.execute(delete(ListRow).filter_by(name=dropped))

    def rename(self, list_name: str, new_name: str) -> None:
        with self._database.lock("lists"), self._database.transaction() as session:
            session.execute(delete(ListRow).filter_by(name=list_name))
            session.merge(ListRow(name=new_name))
            moving = update(ListItemRow).filter_by(list_name=list_name)
            session.execute(moving.values(list_name=new_name))

    def delete(self, list_name: str, only_ticked: bool = False) -> None:
        items = delete(ListItemRow).filter_by(list_name=list_name)
        with self._database.lock("lists"), self._database.transaction() as session:
            session.execute(items.filter_by(is_done=True) if only_ticked else items)
            if not only_ticked:
                session.execute(delete(ListRow).filter_by(name=list_name))

    def _soonest_first(self, is_due: Condition, limit: int, list_name: str) -> Found[Item]:
        among = [is_due, *_among(list_name, False)]
        query = select(ListItemRow).where(*among).order_by(ListItemRow.due, ListItemRow.position)
        with self._database.transaction() as session:
            rows = session.scalars(query.limit(limit))
            return Found(list(map(item_of, rows)), count(session, ListItemRow, *among))


def item_of(row: ListItemRow) -> Item:
    return Item(*(getattr(row, each.name) for each in fields(Item)))


def row_of(item: Item) -> ListItemRow:
    return ListItemRow(**vars(item) | search_columns(item.text))


def _among(list_name: str, is_done: bool | None) -> list[Condition]:
    on_list = [ListItemRow.list_name == list_name] if list_name else []
    return on_list if is_done is None else [*on_list, ListItemRow.is_done == is_done]


def _change(session: Session, before: Item | None, after: Item | None) -> None:
    item = before or after
    assert item
    row = session.get(ListItemRow, item.id)
    if (item_of(row) if row else None) != before:
        raise ToolError(
            f"“{item.text}” has changed in the meantime, so I left everything as it is."
        )
    if after:
        session.merge(row_of(after))
    else:
        session.delete(row)
