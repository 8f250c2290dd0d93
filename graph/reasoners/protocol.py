"""What the graph needs from a reasoner."""

from abc import ABC, abstractmethod
from datetime import datetime
from threading import Event

from langgraph.runtime import Runtime

from graph.context import Context, EngineSource
from graph.state import OpenDraft, State
from graph.tools.toolbox import Toolbox


class Reasoner(ABC):
    tools: Toolbox
    """Those that its calls name."""
    least_context_tokens = 0
    """What its prompt needs on a server that AURA starts."""
    uses_planner = False
    """Whether it needs the planner's model, beside the language model."""

    @abstractmethod
    def next_step(self, state: State, runtime: Runtime[Context]) -> State:
        """Work on `goal`: set `calls`, or reply. A goal that is met is replaced or cleared."""

    @abstractmethod
    def check(self, engines: EngineSource) -> str | None:
        """Take one real step outside any conversation, and return anything that is amiss."""

    def warm_up(self, engines: EngineSource, now: datetime) -> None:  # noqa: B027
        """Do now what the first turn would otherwise wait for."""

    def read_ahead(self, words: str, state: State, engines: EngineSource, abandon: Event) -> None:  # noqa: B027
        """Begin on a request that is still being spoken, in a way that changes nothing."""

    def request_after_yes(self, text: str, draft: OpenDraft, context: Context) -> str | None:
        """The separate request in "yes, and mail Omar", if it can tell one from a correction."""
        return None


class ReasonerSource(ABC):
    @abstractmethod
    def current(self) -> Reasoner: ...

    @abstractmethod
    def do_without_tool_calls(self) -> bool:
        """Change to a reasoner that needs none from the server. False if the settings forbid it."""
