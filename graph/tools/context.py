"""What a tool may know about the conversation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, TypedDict

from backends.calendar.events import EventRef
from english.words import content_words, occurs, with_digits, words_of
from graph.budget import SMALL, Budget
from graph.tools.handles import Handles
from graph.tools.provenance import Provenance


class Focus(TypedDict, total=False):
    """The things last mentioned, which "it", "her" and "the second one" stand for."""

    event: EventRef | None
    events: list[EventRef]  # The list last read out, in order.
    gaps: list[list[str]]  # The free stretches last read out, as ISO 8601 pairs.
    person: str  # Words that name someone: a name, an address or an event's title.
    mail: str  # A message's id.
    mails: list[str]
    subject: str  # What the last search or mail was about.
    topic: str  # The last result, worded so that it can be passed on to someone else.


@dataclass(frozen=True)
class PastWrite:
    key: str
    """Its key in the ledger."""
    tool: str
    status: str
    receipt: str
    undo: dict[str, Any] | None


@dataclass(frozen=True)
class Situation:
    """All that a built-in tool knows beside its arguments. That is never the user's sentence."""

    now: datetime
    """The user's local time."""
    writes: Sequence[PastWrite] = field(default=(), kw_only=True)
    """Those of this conversation, oldest first."""
    may_write: bool = field(default=True, kw_only=True)
    """Not in a fork. Only a read that keeps something has to ask."""
    has_screen: bool = field(default=False, kw_only=True)
    """Whether the user will see the result's displays."""
    last_reply: str = field(default="", kw_only=True)
    handles: Handles = field(default_factory=Handles, kw_only=True)
    given_addresses: frozenset[str] = field(default=frozenset(), kw_only=True)
    """The mail addresses that the user has typed or dictated."""
    memo: dict[str, Any] = field(default_factory=dict, kw_only=True)
    """Plain JSON that a call may write to. Its answer or correction finds it here again."""
    provenance: Provenance = field(default_factory=Provenance, kw_only=True)


@dataclass(frozen=True)
class ToolContext(Situation):
    """What a plug-in may know: the conversation too."""

    request: str = ""
    """The user's words for the goal in hand."""
    said: list[str] = field(default_factory=list)
    """The user's recent turns, oldest first."""
    seen: list[str] = field(default_factory=list)
    """Recent tool results, oldest first."""
    focus: Focus = field(default_factory=Focus)
    notes: dict[str, Any] = field(default_factory=dict)
    """What the tool had settled, if this call completes or corrects an open draft."""
    budget: Budget = SMALL
    is_copied: bool = True
    """Whether the model was told to copy its values. A capable one writes its own."""

    def is_grounded(self, value: str) -> bool:
        """Whether most of a value's words come from the conversation, and all of its numbers."""
        words = content_words(_comparable(value))
        found = [word for word in words if self.is_known(word)]
        return 2 * len(found) >= len(words) and all(w in found for w in words if w.isdigit())

    def is_quoted(self, value: str) -> bool:
        """Whether every one of a value's words comes from the conversation."""
        return all(map(self.is_known, content_words(_comparable(value))))

    def is_quoted_in_request(self, value: str) -> bool:
        """Whether every one of a value's words comes from the goal in hand."""
        return ToolContext(self.now, self.request).is_quoted(value)

    def is_known(self, word: str) -> bool:
        return word in self._known_words or occurs(word, self._known_words)

    def is_in_request(self, value: str) -> bool:
        """Whether any of a value's words come from the goal in hand."""
        asked = words_of(_comparable(self.request))
        return any(occurs(word, asked) for word in content_words(_comparable(value)))

    @cached_property
    def _known_words(self) -> frozenset[str]:
        text = "\n".join([*self.said, self.request, *self.seen])
        return frozenset(words_of(text) + words_of(_comparable(text)))


def _comparable(text: str) -> str:
    """Make 'three p.m.', '3pm' and '3:00 pm' the same words, and 'first' and '1' too."""
    text = re.sub(r"(?i)\b([ap])\.m\b\.?", r"\1m", with_digits(text))
    return re.sub(r"(?i)(?<=\d)(?::00|st\b|nd\b|rd\b|th\b|(?=[ap]m\b))", " ", text)
