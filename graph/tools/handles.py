"""Short names for the things that results have mentioned: `e3` for an event, `m7` for a mail."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any

from backends.errors import ToolError
from english.question import Question
from english.words import position_named, vocabulary, words_of

# Plain JSON by which a tool finds the thing again.
Reference = Any

_ONE = vocabulary("it that this")
_SEVERAL = vocabulary("them those these both")
_POSITION = vocabulary("first second third fourth fifth sixth last")
_PADDING = vocabulary("the one ones all of and")


class Kind(StrEnum):
    EVENT = "e"
    MAIL = "m"
    TIMER = "t"
    ITEM = "i"
    LIST = "l"
    NOTE = "n"


class Handles:
    """For one call: the handles of earlier results, and those that its own result gives."""

    def __init__(self, earlier: Sequence[Mapping[str, Reference]] = ()) -> None:
        """`earlier` has each result's handles, oldest first."""
        self._earlier = earlier
        self._known = {handle: each for result in earlier for handle, each in result.items()}
        self.given: dict[str, Reference] = {}

    def name(self, kind: Kind, reference: Reference) -> str:
        """The thing's handle, which is the same each time that it is mentioned."""
        own = {handle: each for handle, each in self._known.items() if handle.startswith(kind)}
        number = max((int(handle[1:]) for handle in own), default=0) + 1
        handle = next((name for name, each in own.items() if each == reference), f"{kind}{number}")
        self._known[handle] = self.given[handle] = reference
        return handle

    def meant_by(self, kind: Kind, value: str, argument: str) -> list[Reference]:
        """What "e3, e4", "it", "them" or "the second one" stands for. Other words give nothing."""
        words = [word for word in words_of(value) if word not in _PADDING]
        if words and all(
            word in self._known or re.fullmatch(rf"{kind}\d+", word) for word in words
        ):
            return [self._look_up(kind, handle) for handle in dict.fromkeys(words)]
        if len(words) != 1 or words[0] not in _ONE | _SEVERAL | _POSITION:
            return []
        latest, position = self.last_mentioned(kind), position_named(words[0])
        if position is not None and -len(latest) <= position < len(latest):
            return [latest[position]]
        if (words[0] in _SEVERAL and latest) or (words[0] in _ONE and len(latest) == 1):
            return latest
        raise Question(f"Which {kind.name.lower()} do you mean?", argument)

    def all_of(self, kind: Kind) -> list[Reference]:
        return [each for handle, each in self._known.items() if handle.startswith(kind)]

    def _look_up(self, kind: Kind, handle: str) -> Reference:
        if handle not in self._known or not handle.startswith(kind):
            raise ToolError(f"No {kind.name.lower()} has the id {handle}. Look it up first.")
        return self._known[handle]

    def last_mentioned(self, kind: Kind) -> list[Reference]:
        for result in reversed(self._earlier):
            if found := [each for handle, each in result.items() if handle.startswith(kind)]:
                return found
        return []

    def last_listed(self, kind: Kind) -> list[Reference]:
        """What "the third one" counts in. Acting on one of a list does not end that list."""
        listed = self.last_mentioned(kind)
        for result in reversed(self._earlier):
            found = [each for handle, each in result.items() if handle.startswith(kind)]
            if len(found) > len(listed) and all(each in found for each in listed):
                return found
            if len(listed) > 1:
                break
        return listed
