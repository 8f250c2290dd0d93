"""An item on a list. It carries its own VTODO, so what another program wrote there is kept."""

import uuid
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, tzinfo
from typing import Any

import icalendar

from backends.calendar.files import entry_with
from backends.calendar.parsing import parse
from backends.searching import checked_line
from english.dates.period import local

MAX_ITEM_LENGTH = 1000


@dataclass(frozen=True)
class Item:
    """Its values are plain JSON."""

    id: str
    position: int
    list_name: str
    text: str
    due: str
    """On the user's clock: "2027-01-15", "2027-01-15T17:00", or empty. These sort by time."""
    is_done: bool
    icalendar: str

    @property
    def due_on(self) -> date | datetime | None:
        """A day, or a time with no zone."""
        if not self.due:
            return None
        return datetime.fromisoformat(self.due) if "T" in self.due else date.fromisoformat(self.due)

    def is_overdue(self, now: datetime) -> bool:
        """What is due on a day with no time is overdue once that day is over."""
        present = due_text(now, now.tzinfo)[: len(self.due)]
        return not self.is_done and self.due < present


def due_text(moment: date | datetime, zone: tzinfo | None) -> str:
    if isinstance(moment, datetime):
        return local(moment, zone).replace(tzinfo=None).isoformat(timespec="minutes")
    return moment.isoformat()


def checked_item(text: str) -> str:
    return checked_line(text, MAX_ITEM_LENGTH, "an item")


def new_item(list_name: str, text: str, due: str, position: int, now: datetime) -> Item:
    item = Item(uuid.uuid4().hex, position, list_name, checked_item(text), due, False, "")
    todo = icalendar.Todo(uid=item.id, summary=item.text, status="NEEDS-ACTION")
    _set_due(todo, item, now)
    _stamp(todo, now)
    return replace(item, icalendar=entry_with([todo], []))


def revised(item: Item, now: datetime, **changes: Any) -> Item:
    """With other values for some of `list_name`, `text`, `due` and `is_done`."""
    new = replace(item, **changes)
    if new == item:
        return item
    calendar = parse(item.icalendar)
    todo = todo_in(calendar)
    if new.text != item.text:
        new = replace(new, text=checked_item(new.text))
        _set(todo, "SUMMARY", new.text)
    if new.due != item.due:
        _set_due(todo, new, now)
    if new.is_done != item.is_done:
        _set(todo, "STATUS", "COMPLETED" if new.is_done else "NEEDS-ACTION")
        _set(todo, "COMPLETED", now.astimezone(UTC) if new.is_done else None)
        _set(todo, "PERCENT-COMPLETE", None)
    _set(todo, "SEQUENCE", todo.sequence + 1)
    _stamp(todo, now)
    return replace(new, icalendar=entry_with(calendar.walk("VTODO"), calendar.timezones))


def todo_in(calendar: Any) -> Any:
    """The to-do itself. Any others are changed occurrences of it."""
    return min(calendar.walk("VTODO"), key=lambda todo: "RECURRENCE-ID" in todo)


def _set_due(todo: Any, item: Item, now: datetime) -> None:
    due = item.due_on
    if isinstance(due, datetime):
        due = local(due, now.tzinfo).astimezone(UTC)
    _set(todo, "DUE", due)
    _set(todo, "DURATION", None)
    # A start must come before the due date and be of its type. A repeat counts from the start.
    if "DTSTART" in todo and due:
        start = todo["DTSTART"].dt
        if type(start) is not type(due) or local(start, now.tzinfo) > local(due, now.tzinfo):
            _set(todo, "DTSTART", due)


def _stamp(todo: Any, now: datetime) -> None:
    for name in ("DTSTAMP", "LAST-MODIFIED"):
        _set(todo, name, now.astimezone(UTC))


def _set(todo: Any, name: str, value: object) -> None:
    todo.pop(name, None)
    if value is not None:
        todo.add(name, value)
