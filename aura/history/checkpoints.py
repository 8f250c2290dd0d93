"""A conversation's checkpoints, read as the past and rewritten as a different present."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langgraph.graph import START
from langgraph.types import Overwrite, StateSnapshot

from db.checkpoints import thread
from graph.memory import without_old_turns
from graph.state import Entry, State, budget_of
from graph.wiring import DialogGraph

MAX_TURNS_IN_STATE = 40


@dataclass(frozen=True)
class Visit:
    """One run of one node."""

    node: str
    update: dict[str, Any]


def thread_in_turn(conversation: str, turn: int) -> RunnableConfig:
    """Checkpoints that are saved under this can be found by their turn."""
    return {**thread(conversation), "metadata": {"turn": turn}}


def current_state(graph: DialogGraph, conversation: str) -> State:
    return cast(State, graph.get_state(thread(conversation)).values)


def set_aside_old_turns(graph: DialogGraph, conversation: str, state: State) -> None:
    """Keep the state small, so that a turn costs the same however many came before it."""
    history, draft = state["history"], state.get("draft")
    # An update would replace the interrupt that an approval is bound to.
    is_interrupted = draft and draft["stage"] == "approval"
    if is_interrupted or len(_turns_in(history)) <= MAX_TURNS_IN_STATE:
        return
    kept = without_old_turns(history, budget_of(state))
    if _turns_in(kept) != _turns_in(history):
        latest = graph.get_state(thread(conversation)).config["configurable"]["checkpoint_id"]
        values = {"history": Overwrite(kept), "earlier": latest}
        graph.update_state(thread(conversation), values, as_node="dst")


def whole_history(graph: DialogGraph, conversation: str, state: State) -> list[Entry]:
    """This state's history, with the turns that were set aside."""
    history = [entry for entry in state.get("history", []) if entry["turn"]]
    while earlier := state.get("earlier"):
        config = thread(conversation)
        config["configurable"]["checkpoint_id"] = earlier
        state = cast(State, graph.get_state(config).values)
        history[:0] = [each for each in state["history"] if 0 < each["turn"] < history[0]["turn"]]
    return history


def state_after(graph: DialogGraph, conversation: str, turn: int) -> State:
    last = next(_back_from(graph, conversation, turn), None)
    return cast(State, last.values if last else {})


def state_before(graph: DialogGraph, conversation: str, turn: int) -> State:
    for snapshot in _back_from(graph, conversation, turn):
        state = cast(State, snapshot.values)
        if state.get("turn", 0) < turn:
            draft = state.get("draft")
            # A draft that never reached `approve` may never have been read back.
            is_unread = draft and draft["stage"] == "approval" and snapshot.next != ("approve",)
            return state | {"draft": None} if is_unread else state
    return {}


def restore(graph: DialogGraph, conversation: str, state: State) -> None:
    """Make this the conversation's state, as though a turn had just ended in it."""
    unset: State = {
        "turn": 0,
        "draft": None,
        "focus": {},
        "earlier": None,
        "dialog_state": {},
        "tracked_through": 0,
        "tracked_topic": "",
    }
    values = {**unset, **state, "history": Overwrite(state.get("history", []))}
    graph.update_state(thread(conversation), values, as_node="dst")


def visits(graph: DialogGraph, conversation: str, turn: int) -> list[Visit]:
    """The nodes that finished in a turn, in order, with what each changed."""
    found = []
    for after, before in pairwise(_back_from(graph, conversation, turn)):
        if after.values.get("turn", 0) < turn:
            break
        is_from_node = after.metadata and after.metadata["source"] == "loop"
        if after.values["turn"] == turn and is_from_node:
            found += [
                Visit(task.name, _changes(task.result or {}, before.values))
                for task in before.tasks
                if task.name != START
            ]
    return found[::-1]


def _back_from(graph: DialogGraph, conversation: str, turn: int) -> Iterator[StateSnapshot]:
    """A turn's last checkpoint, or the latest if it left none, and then each one before that."""
    last = list(graph.get_state_history(thread(conversation), filter={"turn": turn}, limit=1))
    last = last or list(graph.get_state_history(thread(conversation), limit=1))
    for snapshot in last:
        yield snapshot
        while snapshot.parent_config:
            snapshot = graph.get_state(snapshot.parent_config)
            yield snapshot


def _turns_in(history: list[Entry]) -> set[int]:
    return {entry["turn"] for entry in history if entry["turn"]}


def _changes(update: dict[str, Any], before: dict[str, Any]) -> dict[str, Any]:
    """`history` holds what was appended. The rest replaces a value, unless it is the same."""
    return {
        key: value
        for key, value in update.items()
        if (value if key == "history" else (value or None) != (before.get(key) or None))
    }
