"""Short names for the things that results have mentioned: `e3` for an event, `m7` for a mail."""

import re
from collections.abc import Iterator, Mapping, Sequence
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
    # These are only ever mentioned, and get no handles.
    GAP = "g"
    PEOPLE = "p"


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

    def mention(self, kind: Kind, references: Sequence[Reference]) -> None:
        """What the user hears of, in order, if that is not just what has been given a handle."""
        self.given[f"*{kind}"] = list(references)

    def meant_by(self, kind: Kind, value: str, argument: str) -> list[Reference]:
        """What "e3, e4", "it", "them" or "the second one" stands for. Other words give nothing."""
        words = [word for word in words_of(value) if word not in _PADDING]
        if words and all(
            word in self._known or re.fullmatch(rf"{kind}\d+", word) for word in words
        ):
            return [self._look_up(kind, handle) for handle in dict.fromkeys(words)]
        if len(words) != 1 or words[0] not in _ONE | _SEVERAL | _POSITION:
            return []
        heard, position = self.last_listed(kind), position_named(words[0])
        if position is not None and -len(heard) <= position < len(heard):
            return [heard[position]]
        latest = self.last_mentioned(kind)
        if words[0] in _SEVERAL and latest:
            # "They" are all that were found, though only some may have been read out.
            result = next(each for each in reversed(self._earlier) if _heard(each, kind))
            return _named(result, kind) or latest
        if words[0] in _ONE and len(latest) == 1:
            return latest
        raise Question(f"Which {kind.name.lower()} do you mean?", argument)

    def all_of(self, kind: Kind) -> list[Reference]:
        return [each for handle, each in self._known.items() if handle.startswith(kind)]

    def _look_up(self, kind: Kind, handle: str) -> Reference:
        if handle not in self._known or not handle.startswith(kind):
            raise ToolError(f"No {kind.name.lower()} has the id {handle}. Look it up first.")
        return self._known[handle]

    def last_mentioned(self, kind: Kind) -> list[Reference]:
        return next(self._mentions(kind), [])

    def last_listed(self, kind: Kind) -> list[Reference]:
        """What "the third one" counts in. Acting on one of a list does not end that list."""
        listed = self.last_mentioned(kind)
        for found in self._mentions(kind):
            if len(found) > len(listed) and all(each in found for each in listed):
                return found
            if len(listed) > 1:
                break
        return listed

    def latest_kind(self, *kinds: Kind) -> Kind | None:
        """The one that was last mentioned. Within one result, the first of these counts."""
        found = (
            kind for result in reversed(self._earlier) for kind in kinds if _heard(result, kind)
        )
        return next(found, None)

    def _mentions(self, kind: Kind) -> Iterator[list[Reference]]:
        """The latest first."""
        for result in reversed(self._earlier):
            if (found := _heard(result, kind)) or f"*{kind}" in result:
                yield found


def is_it(value: str) -> bool:
    """Whether it is "it", "that one" or the like."""
    words = [word for word in words_of(value) if word not in _PADDING]
    return len(words) == 1 and words[0] in _ONE


def _named(result: Mapping[str, Reference], kind: Kind) -> list[Reference]:
    return [each for handle, each in result.items() if handle.startswith(kind)]


def _heard(result: Mapping[str, Reference], kind: Kind) -> list[Reference]:
    return list(result.get(f"*{kind}", _named(result, kind)))
