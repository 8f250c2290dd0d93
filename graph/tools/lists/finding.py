"""Which list, and which of its items, a tool's arguments mean."""

import json
import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator

from backends.errors import ToolError
from backends.lists.items import Item
from backends.lists.names import SHOPPING, TO_DO, list_called
from backends.lists.store import Lists
from backends.searching import Found
from english.items import entries_in, items_in, place_named
from english.question import Question
from english.words import content_words, listed, occurs, words_of
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.lists.wording import item_record, say_dated, say_list, say_some

MAX_CHOICES = 5
MAX_NAMED = 100
MAX_VALUE_LENGTH = 10_000
# Each is kept in the conversation, to be put back by an undo.
MAX_AT_ONCE = 1000

_THIS_LIST = re.compile(r"(?i)it|there|(?:that|this|the same)(?: one| list)?")
_EVERY_LIST = re.compile(r"(?i)(?:all|every)(?: of)?(?: my| the)?(?: lists?)?|everything")
_EVERYTHING = re.compile(r"(?i)everything|all(?: the| my)?(?: items| things| tasks)?")
_TICKED = re.compile(
    r"(?i)(?:all |everything )?(?:the |my )?(?:(?:ticked|checked|crossed)(?:[ -]off)?|done"
    r"|completed|finished)(?: ones| items| things| tasks)?"
)
_FILLER = re.compile(r"(?i)^the one (?:about|with|for) | (?:one|item|task|thing)$")
_JOINED = re.compile(r"(?i),| and | & ")


def _as_json(value: object) -> object:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value


# Words, or a JSON list, which a model may write with or without quotes around it.
Items = Annotated[str, BeforeValidator(_as_json)]


@dataclass(frozen=True)
class Meant:
    items: list[Item]
    doubts: str = ""
    """About what else was named and could not be found, to follow the receipt."""


class _DoubtError(Exception):
    """The message says why some words name no one item."""

    def __init__(self, reason: str, choices: list[Item]) -> None:
        super().__init__(reason)
        self.choices = choices


def named_items(value: str, argument: str, are_tasks: bool) -> list[str]:
    if len(value) > MAX_VALUE_LENGTH:
        raise ToolError(f"That is too long: {argument} can have {MAX_VALUE_LENGTH:,} characters.")
    if len(texts := items_in(value, are_tasks)) > MAX_NAMED:
        raise ToolError(f"That is {len(texts)} items. I can take {MAX_NAMED} at a time.")
    return texts


class Finder:
    def __init__(self, lists: Lists, situation: Situation) -> None:
        self._lists = lists
        self._situation = situation
        self._handles = situation.handles
        self.names = lists.names()

    def last_list(self) -> str:
        """It is empty unless just one was last mentioned, and that one is still there."""
        latest = self._handles.last_mentioned(Kind.LIST)
        return str(latest[0]) if len(latest) == 1 and self.exists(latest[0]) else ""

    def exists(self, name: str) -> bool:
        return name in (*self.names, SHOPPING, TO_DO)

    def list_to_add_to(self, words: str) -> str:
        """It may be a new one. It is empty if the words name none."""
        if _THIS_LIST.fullmatch(words.strip()):
            return self.last_list()
        return list_called(words, self.names)

    def list_meant(self, words: str) -> str:
        """One that there is, also by a part of its name. It is empty if the words name none."""
        name = "" if _EVERY_LIST.fullmatch(words.strip()) else self.list_to_add_to(words)
        if not name or self.exists(name):
            return name
        wanted = content_words(name) or [name]
        alike = [each for each in self.names if all(occurs(w, words_of(each)) for w in wanted)]
        if len(alike) == 1:
            return alike[0]
        others = f" You have {say_some(alike or self.names)}." if self.names else ""
        raise Question(f"There is no {name} list.{others} Which list do you mean?", "list_name")

    def whole_list(self, list_name: str) -> str:
        """For a change to all of one list."""
        if name := list_name or self.last_list() or (len(self.names) == 1 and self.names[0]):
            return name
        raise Question("Which list do you mean?", "list_name")

    def all_on(self, list_name: str, is_done: bool | None) -> list[Item]:
        return _within_limit(self._lists.items(self.whole_list(list_name), is_done, MAX_AT_ONCE))

    def items(
        self, value: str, list_name: str, argument: str, is_done: bool, takes_all: bool = False
    ) -> Meant:
        """Items that are in the state `is_done` are preferred to others with the same words.

        If only some can be found, those are given. An answer to a question would replace them all.
        """
        texts = named_items(value, argument, are_tasks=True)
        if not texts:
            raise Question("Which item do you mean?", argument)
        if entries_in(value) is None and self._lists.saying(value, list_name):
            texts = [value]
        found: dict[str, Item] = {}
        doubts: list[_DoubtError] = []
        for text in (part for each in texts for part in self._apart(each, list_name)):
            try:
                items = self._named(text, list_name, is_done, takes_all, argument)
                found |= {each.id: each for each in items}
            except _DoubtError as doubt:
                doubts.append(doubt)
        reasons = " ".join(map(str, doubts))
        if found:
            return Meant(list(found.values()), reasons and f" {reasons}")
        question = Question(f"{reasons} Which item do you mean?", argument)
        if choices := [each for doubt in doubts for each in doubt.choices]:
            question.records = {"items": [item_record(each, self._situation) for each in choices]}
        raise question

    def _apart(self, text: str, list_name: str) -> list[str]:
        """'Call Mum and Dad' is two things only if no one item is like that."""
        if not _JOINED.search(text):
            return [text]
        found = self._lists.search(text, MAX_CHOICES, list_name)
        if not found.is_partial and any(_JOINED.search(each.text) for each in found.first):
            return [text]
        return [part.strip() for part in _JOINED.split(text) if part.strip()]

    def _named(
        self, text: str, list_name: str, is_done: bool, takes_all: bool, argument: str
    ) -> list[Item]:
        same = self._lists.saying(text, list_name)
        if not same and (pointed := self._pointed_at(text, list_name, argument)) is not None:
            if not pointed:
                raise _DoubtError(f"Nothing on {say_list(list_name)} is “{text}” now.", [])
            return pointed
        if same and not takes_all:
            same = [each for each in same if each.is_done == is_done] or same
            return [self._one_of(Found(same, len(same)), text)]
        words, limit = _FILLER.sub("", text), MAX_AT_ONCE if takes_all else MAX_CHOICES
        found = self._lists.search(words, limit, list_name, None if takes_all else is_done)
        if found.is_partial or not found.total:
            in_any_state = self._lists.search(words, limit, list_name)
            found = found if in_any_state.is_partial and found.total else in_any_state
        if found.total and not found.is_partial:
            return _within_limit(found) if takes_all else [self._one_of(found, text)]
        if list_name and not found.total:
            found = self._lists.search(words, MAX_CHOICES)
        near = found.first[:MAX_CHOICES]
        nearest = f" I do have {self._labels(near, list_name, len(near))}." if near else ""
        raise _DoubtError(f"I can't find “{text}” on {say_list(list_name)}.{nearest}", near)

    def _pointed_at(self, text: str, list_name: str, argument: str) -> list[Item] | None:
        """What "it", "i3", "the second one" or "everything" stands for. Other words give None."""
        if _EVERYTHING.fullmatch(text):
            return self.all_on(list_name, None)
        if _TICKED.fullmatch(text):
            return self.all_on(list_name, True)
        if (place := place_named(text)) is None:
            ids = self._handles.meant_by(Kind.ITEM, re.sub(r"(?i) items?$", "", text), argument)
            return self._lists.with_ids(ids) if ids else None
        ids = self._handles.last_listed(Kind.ITEM)
        heard = self._lists.with_ids(ids)
        if not ids or (list_name and any(each.list_name != list_name for each in heard)):
            ids = [each.id for each in self.all_on(list_name, False)]
        return self._lists.with_ids([ids[place]]) if -len(ids) <= place < len(ids) else []

    def _one_of(self, found: Found[Item], text: str) -> Item:
        items = sorted(found.first, key=lambda each: each.position)
        if found.total == len(items):
            nearby = [each for each in items if each.list_name == self.last_list()] or items
            # Twins, which an import can make, could not be told apart by any answer.
            if len({(each.list_name, each.text, each.due) for each in nearby}) == 1:
                return nearby[0]
        choices = items[:MAX_CHOICES]
        labels = self._labels(choices, choices[0].list_name, found.total)
        raise _DoubtError(f"“{text}” could be {labels}.", choices)

    def _labels(self, items: list[Item], list_name: str, total: int) -> str:
        is_plain = all(each.list_name == list_name for each in items)
        labels = [
            say_dated(each, self._situation.now)
            + ("" if is_plain else f" on {say_list(each.list_name)}")
            for each in items
        ]
        more = [f"{total - len(items):,} more"] if total > len(items) else []
        return listed([*labels, *more], "or")


def _within_limit(found: Found[Item]) -> list[Item]:
    if found.total > MAX_AT_ONCE:
        raise ToolError(
            f"That is {found.total:,} items, and I can change {MAX_AT_ONCE:,} at a time. "
            "The Talk page can delete a whole list."
        )
    return found.first
