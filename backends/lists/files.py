"""List items as the VTODOs of an iCalendar file."""

import hashlib
from collections.abc import Collection, Iterable
from datetime import date, datetime, timedelta, tzinfo
from typing import Any

from backends.calendar.files import entry_with
from backends.calendar.parsing import PARSING_ERRORS, parse
from backends.errors import ToolError
from backends.lists.items import Item, checked_item, due_text, todo_in
from backends.lists.names import TO_DO, list_called
from english.words import shortened

# iCalendar has no word for a list. Other programs show the category that goes with this.
LIST_PROPERTY = "X-AURA-LIST"
MAX_UID_LENGTH = 255

_READ_HERE = ("SUMMARY", "DUE", "DTSTART", "DURATION", "SEQUENCE", "STATUS", LIST_PROPERTY)


def read_todos(
    calendars: list[Any], zone: tzinfo | None, lists: Collection[str], skipped: list[str]
) -> list[Item]:
    """One item for each to-do, with no position yet. `lists` are those that there are.

    One that can be parsed but not used is only noted in `skipped`, and keeps no other out.
    """
    items, names = [], dict.fromkeys(lists)
    for calendar in calendars:
        zones = calendar.timezones  # Each use of this property walks the whole calendar.
        for todos in _with_their_occurrences(calendar.walk("VTODO")):
            try:
                item = _item(todos, zones, zone, names)
            except (ToolError, *PARSING_ERRORS) as error:
                title = shortened(str(todos[0].get("SUMMARY", "")), 60)
                skipped.append(f"the to-do {title!r}: {str(error).rstrip('.')}")
            else:
                items.append(item)
                names[item.list_name] = None
    return items


def write_todos(items: Iterable[Item]) -> str:
    todos, zones = [], []
    for item in items:
        calendar = parse(item.icalendar)
        if item.list_name != TO_DO:
            todo = todo_in(calendar)
            todo.add(LIST_PROPERTY, item.list_name)
            if "CATEGORIES" not in todo:
                todo.add("CATEGORIES", [item.list_name])
        todos += calendar.walk("VTODO")
        zones += calendar.timezones
    return entry_with(todos, zones)


def uid_by_content(list_name: str, text: str, due: str) -> str:
    """For a to-do that has no UID of its own."""
    return hashlib.sha256(f"{list_name}\n{text}\n{due}".encode()).hexdigest()[:32]


def _with_their_occurrences(todos: list[Any]) -> list[list[Any]]:
    """Each to-do, and after it those of its occurrences that were changed."""
    groups = [[todo] for todo in todos if "RECURRENCE-ID" not in todo]
    by_uid = {str(group[0].get("UID")): group for group in groups}
    for todo in todos:
        if "RECURRENCE-ID" in todo:
            if not (group := by_uid.setdefault(str(todo.get("UID")), [])):
                groups.append(group)
            group.append(todo)
    return groups


def _item(todos: list[Any], zones: list[Any], zone: tzinfo | None, lists: Iterable[str]) -> Item:
    todo = todos[0]
    if repeated := [name for name in _READ_HERE if isinstance(todo.get(name), list)]:
        raise ValueError(f"it has more than one {repeated[0]}")
    if not (summary := str(todo.get("SUMMARY", "")).strip()):
        raise ValueError("it has no text")
    text, due = checked_item(summary), _due(todo, zone)
    written = todo.pop(LIST_PROPERTY, None)
    if getattr(todo.get("CATEGORIES"), "cats", None) == [written]:
        del todo["CATEGORIES"]
    list_name = list_called(str(written or ""), lists) or TO_DO
    uid = str(todo.get("UID", ""))
    if not (0 < len(uid) <= MAX_UID_LENGTH and uid.isprintable()):
        uid = uid_by_content(list_name, text, due)
    for each in todos:
        each["UID"] = uid
    entry = entry_with(todos, zones).replace("\0", "")
    return Item(uid, 0, list_name, text, due, _is_done(todo), entry)


def _due(todo: Any, zone: tzinfo | None) -> str:
    name = "DUE" if "DUE" in todo else "DTSTART" if "DURATION" in todo else ""
    if name not in todo:
        return ""
    try:
        due = todo[name].dt + (timedelta() if name == "DUE" else todo["DURATION"].dt)
        text = due_text(due, zone) if isinstance(due, date) else ""
    except PARSING_ERRORS:
        text = ""
    if not text:
        raise ValueError("its due date cannot be read")
    if isinstance(due, datetime) and not due.tzinfo and "TZID" in todo[name].params:
        raise ValueError(f"it is in the unknown time zone {todo[name].params['TZID']!r}")
    return text


def _is_done(todo: Any) -> bool:
    """One that was cancelled is no longer to be done either."""
    if status := str(todo.get("STATUS", "")).strip().upper():
        return status in ("COMPLETED", "CANCELLED")
    return "COMPLETED" in todo or todo.get("PERCENT-COMPLETE") == 100
