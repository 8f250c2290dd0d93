"""How much of a conversation the model and the tools get to see."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import Any

from english.dictation import addresses_in
from graph.budget import SMALL, Budget
from graph.state import DialogState, Entry, Observation, State, budget_of, last_replies
from graph.tools.context import Focus, PastWrite, ToolContext
from graph.tools.handles import Handles, Kind
from graph.tools.provenance import Provenance
from prompts.messages import compact_json

_OVERHEAD_PER_ENTRY = 60
# No node looks further back than this, except through `recent`.
TURNS_ALWAYS_KEPT = 10


def recent(history: Sequence[Entry], budget: Budget = SMALL) -> list[Entry]:
    """The latest whole turns that fit the budget.

    Old turns go many at a time, since each cut makes the server read the remainder again.
    The open draft and the things last mentioned are kept apart, so they are never cut.
    """
    kept: list[tuple[int, list[Entry]]] = []
    for _, group in groupby(history, lambda entry: entry["turn"]):
        if sum(size for size, _ in kept) > budget.history_characters:
            while len(kept) > 1 and sum(size for size, _ in kept) > budget.history_characters / 3:
                kept.pop(0)
        entries = list(group)
        kept.append((sum(map(_size, entries)), entries))
    return [entry for _, entries in kept for entry in entries]


def without_old_turns(history: Sequence[Entry], budget: Budget = SMALL) -> list[Entry]:
    """A shorter history that gives the same prompts, now and in every later turn.

    It begins at an earlier cut of `recent`, so that the later cuts fall where they would have.
    A turn 0 keeps the dialog state of what is left out.
    """
    out_of_view = history[: len(history) - len(recent(history, budget))]
    old = [each for each in out_of_view if each["turn"] <= history[-1]["turn"] - TURNS_ALWAYS_KEPT]
    cut = len(old) - len(recent(old, budget))
    if not cut:
        return list(history)
    noted = dialog_state_of(history[:cut])
    return [{"kind": "tracked", "turn": 0, "domains": noted}, *history[cut:]]


def dialog_state_of(entries: Sequence[Entry]) -> DialogState:
    """What these turns settled, which stands in for them once they are out of a model's view."""
    changes = (entry["domains"] for entry in entries if entry["kind"] == "tracked")
    return {name: slots for domains in changes for name, slots in domains.items()}


def tool_context(
    state: State, now: datetime, request: str = "", notes: dict[str, Any] | None = None
) -> ToolContext:
    budget = budget_of(state)
    entries = recent(state["history"], budget)
    observations = [entry for entry in state["history"] if entry["kind"] == "observation"]
    utterances = [entry["text"] for entry in state["history"] if entry["kind"] == "user"]
    requests = (
        entry["text"]
        for entry in reversed(state["history"])
        if entry["kind"] == "user" and not entry["is_verdict"]
    )
    handles = Handles([each["handles"] for each in observations if "handles" in each])
    notes = dict(notes or {})
    return ToolContext(
        now=now,
        request=request,
        said=[entry["text"] for entry in entries if entry["kind"] == "user"],
        seen=[_all_of(entry) for entry in entries if entry["kind"] == "observation"],
        focus=state.get("focus", {}) | _focus_of(handles),
        notes=notes,
        memo=notes,
        writes=[
            _past_write(each) for each in observations if "write_key" in each or "undo" in each
        ],
        last_reply=" ".join(each["text"] for each in last_replies(state)),
        budget=budget,
        handles=handles,
        given_addresses=frozenset(address for text in utterances for address in addresses_in(text)),
        provenance=Provenance(next(requests, ""), (notes or {}).get("asked_for")),
    )


def _past_write(entry: Observation) -> PastWrite:
    if "write_key" not in entry:  # A read has kept something, even if it then failed.
        return PastWrite("", entry["tool"], "done", entry.get("receipt", ""), entry["undo"])
    return PastWrite(
        entry["write_key"], entry["tool"], entry["status"], entry["text"], entry.get("undo")
    )


def _all_of(observation: Observation) -> str:
    records = observation.get("records")
    return f"{observation['text']} {compact_json(records)}" if records else observation["text"]


def _focus_of(handles: Handles) -> Focus:
    focus = Focus()
    if events := handles.last_mentioned(Kind.EVENT):
        focus |= {"events": events, "event": events[0] if len(events) == 1 else None}
    if mails := handles.last_mentioned(Kind.MAIL):
        focus |= {"mails": mails, "mail": mails[0]}
    if gaps := handles.last_mentioned(Kind.GAP):
        focus["gaps"] = [each["period"][:2] for each in gaps]
    return focus


def _size(entry: Entry) -> int:
    if entry["kind"] == "step":
        return len(entry["goal"]) + len(str(entry["arguments"])) + 2 * _OVERHEAD_PER_ENTRY
    if entry["kind"] == "observation" and entry["status"] != "pending":
        return len(entry["text"])
    return 0
