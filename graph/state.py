"""What is checkpointed. It is plain JSON: no audio, credentials or clients."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from langgraph.channels.delta import DeltaChannel

from graph.budget import BUDGETS, Budget, BudgetName
from graph.tools.context import Focus
from graph.tools.protocol import Source

DialogState = dict[str, dict[str, str]]


class Utterance(TypedDict):
    kind: Literal["user"]
    turn: int
    text: str
    is_verdict: bool  # A plain yes or no, which no model needs to read.


class Step(TypedDict):
    """One ReAct step, with the goal and the suggestion that the model was given."""

    kind: Literal["step"]
    turn: int
    goal: str
    likely: list[str]
    thought: str
    tool: str
    arguments: dict[str, Any]
    then: str


class Observation(TypedDict):
    kind: Literal["observation"]
    turn: int
    tool: str
    arguments: dict[str, Any]
    status: str
    text: str


class Reply(TypedDict):
    kind: Literal["reply"]
    turn: int
    text: str
    sources: list[Source]


class Tracked(TypedDict):
    """The domains of the dialog state that a turn changed."""

    kind: Literal["tracked"]
    turn: int
    domains: DialogState


Entry = Utterance | Step | Observation | Reply | Tracked


class Findings(TypedDict):
    """What a look-up found, while the model has yet to answer from it."""

    evidence: str
    excerpt: str
    sources: list[Source]


class Goal(TypedDict):
    text: str  # The user's own words.
    after: str | None  # The tool that served the goal before it in the same request.
    findings: Findings | None
    outlives_failure: NotRequired[bool]  # It is served even if the look-up before it fails.


class ToolCall(TypedDict):
    tool: str
    arguments: dict[str, Any]
    request: str
    continues_draft: bool


class OpenDraft(TypedDict):
    id: str  # Minted with the draft: the approval and the ledger are both bound to it.
    tool: str
    arguments: dict[str, Any]
    stage: Literal["answer", "approval", "approved"]
    prompt: str  # The question or the read-back.
    asked_in: int  # The turn in which the user last heard it.
    plan: dict[str, Any]
    notes: dict[str, Any]
    later: Goal | None  # What the user asked to have done after it.
    has_failed: NotRequired[bool]  # An account failed to carry it out, so it is offered again.


def _append(history: list[Entry], batches: Sequence[list[Entry]]) -> list[Entry]:
    return [*history, *(entry for batch in batches for entry in batch)]


class State(TypedDict, total=False):
    # A delta channel stores only what each step adds; otherwise storage would grow quadratically.
    # Loading replays the steps since its last snapshot, so snapshots are frequent.
    history: Annotated[list[Entry], DeltaChannel(_append, snapshot_frequency=20)]
    earlier: str | None  # The checkpoint that holds the turns that have left `history`.
    dialog_state: DialogState
    tracked_through: int  # The last turn that the dialog state takes in.
    tracked_topic: str  # The domain last talked about.
    focus: Focus
    draft: OpenDraft | None

    # The turn in progress.
    turn: int
    budget: BudgetName
    began: str  # ISO 8601, on the user's clock.
    steps: int
    goal: Goal | None
    later: Goal | None
    call: ToolCall | None
    unspoken: list[Reply]
    error: str | None


def conversation(history: Sequence[Entry]) -> list[Utterance | Reply]:
    """The paper's conversation history: only what the user and AURA said."""
    return [entry for entry in history if entry["kind"] == "user" or entry["kind"] == "reply"]


def budget_of(state: State) -> Budget:
    return BUDGETS[state.get("budget", "small")]


def new_goal(text: str, after: str | None = None) -> Goal:
    return {"text": text, "after": after, "findings": None}


def reply(turn: int, text: str, sources: Sequence[Source] = ()) -> Reply:
    return {"kind": "reply", "turn": turn, "text": text, "sources": list(sources)}


def observation(turn: int, call: ToolCall | OpenDraft, status: str, text: str) -> Observation:
    return {
        "kind": "observation",
        "turn": turn,
        "tool": call["tool"],
        "arguments": call["arguments"],
        "status": status,
        "text": text,
    }
