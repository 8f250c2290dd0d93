"""What is checkpointed. It is plain JSON: no audio, credentials or clients."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from langgraph.channels.delta import DeltaChannel

from graph.budget import BUDGETS, Budget, BudgetName
from graph.tools.context import Focus
from graph.tools.displays import Display
from graph.tools.handles import Reference
from graph.tools.protocol import Records, Source

DialogState = dict[str, dict[str, str]]


class Utterance(TypedDict):
    kind: Literal["user"]
    turn: int
    text: str
    is_verdict: bool  # A plain yes or no, or an edit on a card, which no model needs to read.


class Step(TypedDict):
    """One action that a reasoner chose: a tool call, or `chat` for an answer."""

    kind: Literal["step"]
    turn: int
    goal: str  # The words that it serves, if the step before it served others.
    thought: str
    tool: str
    arguments: dict[str, Any]
    planned: NotRequired[str]  # As the planner wrote it, before the general model filled it in.
    edited: NotRequired[dict[str, Any]]  # As in `Proposal`.


class Observation(TypedDict):
    """What came of a call. A write has one for its read-back, and another for its outcome."""

    kind: Literal["observation"]
    turn: int
    tool: str
    arguments: dict[str, Any]
    status: str
    text: str
    fallback: NotRequired[str]  # What to say if `text` is evidence that no model words.
    is_empty: NotRequired[bool]  # A read that found nothing.
    call_id: NotRequired[str]  # Missing if the user's yes or no brought it about.
    write_key: NotRequired[str]  # Its key in the ledger, if it is a write's outcome.
    undo: NotRequired[dict[str, Any]]
    is_repetition: NotRequired[bool]  # The user has heard it as it is.
    receipt: NotRequired[str]  # Of what a read changed in passing. It has been spoken.
    records: NotRequired[Records]
    handles: NotRequired[dict[str, Reference]]
    sources: NotRequired[list[Source]]
    slots: NotRequired[DialogState]  # What the call settles of the dialog state.
    displays: NotRequired[list[Display]]
    brief: NotRequired[str]  # In place of `text`, if the displays are in view.


class Reply(TypedDict):
    kind: Literal["reply"]
    turn: int
    text: str
    sources: list[Source]
    is_free_talk: NotRequired[bool]  # A model's own words, which a bare yes or no may answer.
    brief: NotRequired[str]  # In place of `text`, if the turn's displays are in view.


class Tracked(TypedDict):
    """The domains of the dialog state that a turn changed."""

    kind: Literal["tracked"]
    turn: int
    domains: DialogState


Entry = Utterance | Step | Observation | Reply | Tracked


class Goal(TypedDict):
    """What the reasoner has still to work on."""

    text: str  # The user's own words, or nothing if the reasoner goes on from the history.
    previous_tool: str | None  # The tool that served the goal before it in the same request.
    plan: NotRequired[list[str]]  # The planner's steps that are left, once it has read `text`.
    then: NotRequired[str]  # A further request, which came with a yes in the middle of the plan.
    needs_answer: NotRequired[bool]  # A plug-in has returned evidence, and nothing to say.


class ToolCall(TypedDict):
    id: str
    tool: str
    arguments: dict[str, Any] | None  # None if what the model wrote was no JSON object.
    request: str  # The user's words that it serves. Built-in tools never see them.
    is_spoken: bool  # Whether its result goes straight to the user, and not back to the model.
    corrects_draft: bool
    planned: NotRequired[str]  # The plan's step, if it comes from one.
    is_copied: NotRequired[bool]  # Its values should be words from the conversation.
    unworded: NotRequired[str]  # The argument whose text was wanted, but could not be written.
    declines_if_unchanged: NotRequired[bool]  # The correction came with a no.


class Proposal(TypedDict):
    """One call in a draft."""

    tool: str
    arguments: dict[str, Any]
    plan: dict[str, Any]
    summary: str  # How a batch's read-back lists it.
    is_spoken: NotRequired[bool]  # As in its call. A write's receipt is spoken in any case.
    planned: NotRequired[str]
    readback: NotRequired[str]  # What it would be by itself.
    edited: NotRequired[dict[str, Any]]  # The arguments, prose aside, that the user set on a card.


class OpenDraft(TypedDict):
    id: str  # Minted with the draft: the approval and the ledger are both bound to it.
    proposals: list[Proposal]  # Several make a batch.
    stage: Literal["answer", "approval", "approved"]
    prompt: str  # The question or the read-back.
    asked_in: int  # The turn in which the user last heard it.
    notes: dict[str, Any]
    next_goal: Goal | None  # What is taken up once the user has answered.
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
    next_goal: Goal | None
    calls: list[ToolCall]
    step_id: str  # Saved with `calls`, so that the ledger knows their private writes after a crash.
    unspoken: list[Reply]
    error: str | None

    # Only release 0.1 wrote these. Its traces would lose them if they were not declared.
    call: Any
    later: Any


def conversation(history: Sequence[Entry]) -> list[Utterance | Reply]:
    """The paper's conversation history: only what the user and AURA said."""
    return [entry for entry in history if entry["kind"] == "user" or entry["kind"] == "reply"]


def budget_of(state: State) -> Budget:
    return BUDGETS[state.get("budget", "small")]


def new_goal(text: str, previous_tool: str | None = None) -> Goal:
    return {"text": text, "previous_tool": previous_tool}


def in_this_turn(state: State) -> list[Entry]:
    return [entry for entry in state["history"] if entry["turn"] == state["turn"]]


def in_this_request(state: State) -> list[Entry]:
    """This turn, and if it is a plain yes or no, those back to the request that it answers."""
    history = state["history"]
    requests = (e["turn"] for e in history if e["kind"] == "user" and not e["is_verdict"])
    first = max(requests, default=0)
    return [entry for entry in history if entry["turn"] >= first]


def last_replies(state: State) -> list[Reply]:
    """All that AURA said in the latest turn before this one."""
    earlier = [e for e in state["history"] if e["kind"] == "reply" and e["turn"] != state["turn"]]
    return [each for each in earlier if each["turn"] == earlier[-1]["turn"]]


def is_told(entry: Observation) -> bool:
    """Whether AURA says it as it is, whichever model is reasoning."""
    return "write_key" in entry or "is_repetition" in entry


def reply(turn: int, text: str, sources: Sequence[Source] = ()) -> Reply:
    return {"kind": "reply", "turn": turn, "text": text, "sources": list(sources)}


def observation(turn: int, call: ToolCall | Proposal, status: str, text: str) -> Observation:
    return {
        "kind": "observation",
        "turn": turn,
        "tool": call["tool"],
        "arguments": call["arguments"] or {},
        "status": status,
        "text": text,
    }
