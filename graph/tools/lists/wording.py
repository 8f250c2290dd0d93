"""Lists and their items, for a model and for the ear."""

import re
from collections.abc import Sequence
from datetime import datetime

from backends.lists.items import Item
from english.dates.wording import say_clock, say_day
from english.words import listed
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.protocol import Records

MAX_SAID = 20

_COULD_BE_TWO = re.compile(r"(?i),| and ")


def say_list(name: str) -> str:
    return f"your {name} list" if name else "your lists"


def say_count(count: int) -> str:
    return "1 item" if count == 1 else f"{count:,} items"


def say_text(item: Item) -> str:
    """In quotes if it might be taken for two items."""
    return f"“{item.text}”" if _COULD_BE_TWO.search(item.text) else item.text


def say_due(item: Item, now: datetime) -> str:
    """'Due today at 5 pm', in lower case. It is empty for an item with no date."""
    if not (due := item.due_on):
        return ""
    day, clock = (due.date(), f" at {say_clock(due)}") if isinstance(due, datetime) else (due, "")
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((day - now.date()).days)
    return f"due {near or f'on {say_day(day, now)}'}{clock}"


def say_dated(item: Item, now: datetime) -> str:
    return f"{say_text(item)} ({say_due(item, now)})" if item.due else say_text(item)


def say_some(said: Sequence[str], total: int = 0) -> str:
    """'a, b and 3 more'."""
    first = list(said[:MAX_SAID])
    more = max(total, len(said)) - len(first)
    return listed([*first, f"{more:,} more"] if more else first)


def say_items(items: Sequence[Item]) -> str:
    return say_some([say_text(each) for each in items])


def say_place(items: Sequence[Item]) -> str:
    names = list(dict.fromkeys(each.list_name for each in items))
    return say_list(listed(names)) + ("s" if len(names) > 1 else "")


def item_record(item: Item, situation: Situation) -> Records:
    record = {
        "id": situation.handles.name(Kind.ITEM, item.id),
        "list": item.list_name,
        "text": item.text,
        "due": item.due_on and f"{item.due_on:%a} {item.due.replace('T', ' ')}",
        "is_overdue": item.is_overdue(situation.now),
        "is_ticked": item.is_done,
    }
    return {key: value for key, value in record.items() if value}
