"""The lists and notes, for a front end to show and change. A refusal raises `ToolError`."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from backends.errors import ToolError
from backends.lists.items import MAX_ITEM_LENGTH, Item, new_item, revised
from backends.lists.names import MAX_NAME_LENGTH, SHOPPING, TO_DO, list_called
from backends.lists.store import ListSize
from backends.notes import MAX_NOTE_LENGTH, Note
from backends.searching import Found
from backends.stores import Stores
from english.question import Question
from graph.tools.handles import Handles, Kind
from graph.tools.lists.dues import due_in
from graph.tools.lists.wording import say_due

__all__ = [
    "MAX_ITEM_LENGTH",
    "MAX_NAME_LENGTH",
    "MAX_NOTE_LENGTH",
    "Item",
    "ListEditor",
    "ListSize",
    "Note",
    "NoteEditor",
    "say_due",
]


class ListEditor:
    def __init__(self, stores: Stores, clock: Callable[[], datetime]) -> None:
        self._lists = stores.lists
        self._clock = clock

    def sizes(self) -> list[ListSize]:
        """The to-do and shopping lists are always there, and come first."""
        usual = {name: ListSize(name, 0, 0) for name in (TO_DO, SHOPPING)}
        return list((usual | {each.name: each for each in self._lists.sizes()}).values())

    def items(self, list_name: str, limit: int, skip: int = 0) -> list[Item]:
        return self._lists.items(list_name, None, limit, skip).first

    def place_meant(self, handles: Mapping[str, Any]) -> tuple[str, int] | None:
        """The list that a result was about, and the index on it of its first item."""
        mentioned = Handles([handles])
        if len(names := mentioned.last_mentioned(Kind.LIST)) != 1:
            return None
        first = self._lists.with_ids(mentioned.last_mentioned(Kind.ITEM)[:1])
        return names[0], self._lists.open_before(first[0]) if first else 0

    def add(self, list_name: str, text: str) -> int:
        """Returns its index on the list. One that was ticked is unticked."""
        same, now = self._lists.saying(text, list_name), self._clock()
        if same and not same[0].is_done:
            raise ToolError(f"“{same[0].text}” is already on this list.")
        if same:
            item = revised(same[0], now, is_done=False, due="")
        else:
            item = new_item(list_name, text, "", self._lists.next_position(), now)
        self._lists.apply([(same[0] if same else None, item)], made=list_name)
        return self._lists.open_before(item)

    def tick(self, item: Item, is_done: bool) -> None:
        self._lists.apply([(item, revised(item, self._clock(), is_done=is_done))])

    def change(self, item: Item, text: str, due: str) -> None:
        """`due` is words or ISO 8601, or empty for none."""
        now = self._clock()
        try:
            due = item.due if due.replace(" ", "T") == item.due else due_in(due, now)
        except Question as question:
            raise ToolError(str(question)) from question
        self._lists.apply([(item, revised(item, now, text=text, due=due))])

    def remove(self, item: Item) -> None:
        self._lists.apply([(item, None)])

    def make(self, name: str) -> str:
        """Returns the name that it is kept under, as `rename` does."""
        name = self._free_name(name)
        self._lists.apply([], made=name)
        return name

    def rename(self, list_name: str, name: str) -> str:
        name = self._free_name(name, giving_up=list_name)
        self._lists.rename(list_name, name)
        return name

    def delete(self, list_name: str, only_ticked: bool = False) -> None:
        self._lists.delete(list_name, only_ticked)

    def _free_name(self, words: str, giving_up: str = "") -> str:
        taken = [each.name for each in self.sizes() if each.name != giving_up]
        if not (name := list_called(words, taken)):
            raise ToolError("Give the list a name.")
        if name in taken:
            raise ToolError(f"You already have a {name} list.")
        return name


class NoteEditor:
    def __init__(self, stores: Stores, clock: Callable[[], datetime]) -> None:
        self._notes = stores.notes
        self._clock = clock

    def count(self) -> int:
        return self._notes.latest(0).total

    def found(self, words: str, limit: int, skip: int = 0) -> Found[Note]:
        """The latest first. With no words, every note is found."""
        if not words.strip():
            return self._notes.latest(limit, skip)
        found = self._notes.search(words, skip + limit)
        return Found(found.first[skip:], found.total, found.is_partial)

    def add(self, text: str) -> None:
        if self._notes.saying(text):
            raise ToolError("You already have that note.")
        self._notes.add(text, self._clock())

    def reword(self, note: Note, text: str) -> None:
        self._notes.reword(note.id, text)

    def forget(self, note: Note) -> None:
        self._notes.forget([note.id])

    def forget_all(self) -> None:
        self._notes.forget_all()
