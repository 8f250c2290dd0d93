"""What the nodes use during one turn and that is never checkpointed."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Protocol

from backends.notes import Notes
from db.ledger import Ledger
from db.traces import Span
from graph.budget import BudgetName
from graph.llm import LanguageModel
from graph.llm.planning import PlannerModel
from graph.tools.toolbox import Toolbox
from prompts.tracking import DomainSet
from speech.audio import Audio
from speech.engines import Hints, Recogniser, Synthesiser

if TYPE_CHECKING:
    from backends.search.encoder import SentenceEncoder
    from graph.editing import Forms
    from graph.reasoners.protocol import ReasonerSource
    from graph.state import State


class EngineSource(Protocol):
    """Each engine loads when first asked for, so a typed turn needs no Whisper."""

    def llm(self) -> LanguageModel: ...
    def planner(self) -> PlannerModel: ...
    def encoder(self) -> "SentenceEncoder | None": ...
    def recogniser(self) -> Recogniser: ...
    def synthesiser(self) -> Synthesiser: ...


@dataclass
class Tracer:
    turn: int
    record: Callable[[Span], None]
    began: float
    """On `time.perf_counter`'s clock: when the user's text or recording was handed over."""
    timings: dict[str, float] = field(default_factory=dict)
    """Seconds spent in each node, and seconds from the beginning to each milestone."""

    @contextmanager
    def span(self, node: str) -> Iterator[dict[str, Any]]:
        """Time a stage. What it puts in the yielded dict is stored with it."""
        detail: dict[str, Any] = {}
        start = time.perf_counter()
        try:
            yield detail
        except Exception as error:
            detail["error"] = str(error) or type(error).__name__
            raise
        finally:
            seconds = time.perf_counter() - start
            self.timings[node] = self.timings.get(node, 0) + seconds
            self.record(Span(self.turn, node, start - self.began, seconds, detail))

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        """Count time towards a stage that runs within another's span."""
        start = time.perf_counter()
        yield
        self.timings[stage] = self.timings.get(stage, 0) + time.perf_counter() - start

    def mark(self, milestone: str) -> None:
        self.timings.setdefault(milestone, time.perf_counter() - self.began)


@dataclass(frozen=True)
class Context:
    said: str | Audio
    edit: "State | None"
    """What `Forms.edited` made of an edit on the card, which takes the place of `said`."""
    speaks: bool
    has_screen: bool
    """Whether the front end shows displays, so that a long result can be told briefly."""
    reword: Callable[[str], str]
    """Puts what is said into the front end's terms. The history keeps the original."""
    now: datetime
    engines: EngineSource
    reasoners: "ReasonerSource"
    tools: Toolbox
    """They carry out an approved draft, whichever reasoner made it."""
    plug_ins: frozenset[str]
    """The names of those that are not AURA's own."""
    forms: "Forms"
    notes: Notes
    ledger: Ledger
    tracer: Tracer
    hints: Callable[[], Hints]
    budget: BudgetName
    max_steps: int
    always_searches: bool
    """Whether the model must look a thing up before it answers from its own knowledge."""
    tracked_domains: DomainSet | None
    superseded: threading.Event
    """Set when a newer turn is waiting."""
    cancelled: threading.Event
    """Set when nobody wants this turn's reply any longer."""
    may_write: bool
    """False in a fork."""
    stop_ringing: Callable[[], str | None]
    """Stops whatever rings, and returns what to say about it. None if nothing rang."""
    receipts: list[str] = field(default_factory=list)
    """Of this turn's writes, to be told even if the turn then fails to be saved."""
    voice_failures: list[str] = field(default_factory=list)
    """Why the voice failed in this turn. It is then left alone, and the words are only shown."""
