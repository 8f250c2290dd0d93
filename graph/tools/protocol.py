"""What a tool is. Its signature becomes its schema, and its docstring its line in the prompt."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, TypedDict, get_type_hints

from pydantic import BaseModel, ConfigDict, create_model

from graph.tools.context import Focus, Situation, ToolContext
from graph.tools.displays import Display

Records = dict[str, Any]
# For each domain of the dialog state, its slots and their values.
Slots = dict[str, dict[str, str]]


class Source(TypedDict):
    title: str
    url: str


@dataclass(frozen=True)
class Example:
    """A request and the arguments that serve it, shown to the model as a worked example."""

    request: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Result:
    text: str
    """What AURA says if no model words an answer. A write's receipt is always said as it is."""
    evidence: str | None = None
    """Material that the model should answer from. `text` then serves only if that answer fails."""
    sources: list[Source] = field(default_factory=list)
    focus: Focus = field(default_factory=Focus)
    status: str = "done"
    is_empty: bool = field(default=False, kw_only=True)
    """Whether a read found nothing, which a plan's condition may test."""
    is_repetition: bool = field(default=False, kw_only=True)
    """Whether it is AURA's last reply, which is then said again whichever model is reasoning."""
    records: Records | None = None
    """Plain JSON for a model to reason over, in place of `text`."""
    undo: dict[str, Any] | None = None
    """Plain JSON from which a private write's `undo` takes it back. A read that has kept something
    gives the `refusal` that the `undo` tool then says."""
    slots: Slots = field(default_factory=dict, kw_only=True)
    """What it settles of the dialog state."""
    receipt: str = ""
    """What a read changed in passing. AURA says it first, whoever words the answer."""
    displays: list[Display] = field(default_factory=list, kw_only=True)
    """What a read found, for a front end with a screen."""
    brief: str = field(default="", kw_only=True)
    """What AURA says in place of a long `text`, if the displays are in view."""


@dataclass(frozen=True)
class Draft:
    readback: str
    """Everything that approving would do, ending in a question."""
    plan: dict[str, Any]
    """Plain JSON from which `commit` does exactly that."""
    notes: dict[str, Any] = field(default_factory=dict)
    """Plain JSON that comes back as `ToolContext.notes` if the user corrects the draft."""
    summary: str = ""
    """The read-back as a statement, for listing it in a batch. By default it is `readback`."""
    touches: frozenset[str] = frozenset()
    """Ids of what it rewrites. Of two drafts for one thing, the second would be out of date."""
    slots: Slots = field(default_factory=dict, kw_only=True)
    """What it settles of the dialog state."""


@dataclass(frozen=True)
class Occasion:
    """What a model must know to write a tool's `prose`."""

    readers: Sequence[str] = ()
    """Their names."""
    answering: str = ""
    """The text that it replies to."""
    forwarding: str = ""
    """The subject of what it goes above."""


class Tool(ABC):
    name: str
    examples: Sequence[Example] = ()
    is_public: ClassVar[bool] = False
    """Whether its arguments go to outsiders, and its results hold nothing of the user's."""
    prose: ClassVar[str | None] = None
    """The argument that holds a text for someone else to read."""
    times: ClassVar[tuple[str, ...]] = ()
    """The arguments that take a correction after a semicolon: "Friday at two; half past two"."""
    carries_outside_text: ClassVar[bool] = False
    """Whether others wrote some of what it returns. That is assumed of every plug-in."""
    query: ClassVar[str | None] = None
    """A search's argument, which takes any question. What it finds needs a model to word it."""

    @property
    def description(self) -> str:
        return " ".join((inspect.getdoc(self) or "").partition("\n\n")[0].split())

    @cached_property
    def arguments(self) -> type[BaseModel]:
        """Validates a payload. Its fields are the tool's parameters, less `context`."""
        function = self._signature_source()
        types = get_type_hints(function, include_extras=True)
        fields: dict[str, Any] = {}
        for name, parameter in inspect.signature(function).parameters.items():
            if name not in types:
                raise TypeError(f"Give the parameter {name!r} of the tool {self.name} a type.")
            if types[name] not in (ToolContext, Situation):
                required = parameter.default is parameter.empty
                fields[name] = (types[name], ... if required else parameter.default)
        return create_model(self.name, __config__=ConfigDict(coerce_numbers_to_str=True), **fields)

    def occasion(self, situation: Situation, arguments: Mapping[str, Any]) -> Occasion:
        """Given the call's other arguments. It may raise what the call itself would."""
        return Occasion()

    @abstractmethod
    def _signature_source(self) -> Callable[..., Any]: ...


class ReadTool(Tool):
    """A tool that changes nothing, and so runs at once."""

    @abstractmethod
    def run(self, context: ToolContext, /, *args: Any, **kwargs: Any) -> Result: ...

    def as_query(self, arguments: Mapping[str, str]) -> str | None:
        """What to ask a web search instead, while this tool is turned off."""
        return None

    def outgoing(self, arguments: Mapping[str, object]) -> Mapping[str, object]:
        """Those of a public tool's arguments that could give a secret away."""
        return arguments

    def _signature_source(self) -> Callable[..., Any]:
        return self.run


class WriteTool(Tool):
    """A tool that changes something. Unless it is private, `commit` waits for the user's yes."""

    @abstractmethod
    def draft(self, context: ToolContext, /, *args: Any, **kwargs: Any) -> Draft: ...

    @abstractmethod
    def commit(self, context: ToolContext, plan: dict[str, Any]) -> Result: ...

    def is_private(self, draft: Draft) -> bool:
        return False

    def _signature_source(self) -> Callable[..., Any]:
        return self.draft


class PrivateWrite(WriteTool):
    """A write that nobody else sees and that can be undone, so it needs no approval.

    Its draft is read back only if a mail or a page could have prompted it.
    """

    def is_private(self, draft: Draft) -> bool:
        return True

    @abstractmethod
    def undo(self, situation: Situation, record: dict[str, Any]) -> Result:
        """Take back the write whose result had this `undo`."""


def slots_of(domain: str, **values: str) -> Slots:
    return {domain: {name: value for name, value in values.items() if value}}
