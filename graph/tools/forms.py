"""A draft as fields, which the user reads and changes directly, with no model in between."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from graph.tools.context import ToolContext
from graph.tools.protocol import Draft

# A `day` and a `time` are in ISO 8601, and a `switch` is a bool. `people` are names or addresses
# with commas between them. What is `fixed` is only shown.
FieldKind = Literal["line", "text", "people", "day", "time", "length", "switch", "choice", "fixed"]
FieldValue = str | bool
# The new values of some fields, by their names.
Changes = Mapping[str, Any]


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    value: FieldValue
    kind: FieldKind = "line"
    wording: str | None = None
    """How it reads, if not as its value does. An empty one is shown only while editing."""
    choices: Sequence[str] = ()

    @property
    def text(self) -> str:
        return str(self.value) if self.wording is None else self.wording


@dataclass(frozen=True)
class Item:
    """One of the things that a draft would write: an event, a mail, a contact."""

    name: str
    """How a batch lists it."""
    fields: Sequence[Field] = ()
    warning: str = ""
    """What has become wrong with it since it was drafted."""
    tool: str = ""
    """The name of the tool that drafted it, which the card fills in."""

    @property
    def is_editable(self) -> bool:
        return any(each.kind != "fixed" for each in self.fields)


@dataclass(frozen=True)
class DraftedCall:
    arguments: Mapping[str, Any]
    plan: Mapping[str, Any]
    summary: str


@dataclass(frozen=True)
class Revision:
    """A call's new draft, and the arguments from which a correction in words goes on.

    An empty argument is taken out of the call.
    """

    draft: Draft
    edited: Mapping[str, Any]
    """The arguments that stand for what the user changed."""
    pinned: Mapping[str, Any] = field(default_factory=dict)
    """Those that keep an untouched value from being worked out anew, and differently."""


class Shown(ABC):
    """A tool whose drafts have fields."""

    @abstractmethod
    def items(self, call: DraftedCall, now: datetime) -> list[Item]:
        """Empty for a draft that an earlier release made without them."""


class Editable(Shown):
    @abstractmethod
    def with_changes(self, situation: ToolContext, call: DraftedCall, changes: Changes) -> Revision:
        """For a call of one item. It works from the plan, since "tomorrow" or "it" may have moved.

        It raises `ToolError` or `Question` for a value that will not do.
        """


class Divisible(Shown):
    """A tool whose one call can cover several items."""

    @abstractmethod
    def with_only(self, situation: ToolContext, call: DraftedCall, kept: Sequence[int]) -> Revision:
        """`kept` has positions among its `items`."""


def fixed(label: str, text: str) -> Field:
    return Field(label, label, text, "fixed")
