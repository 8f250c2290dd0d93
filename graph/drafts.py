"""A draft's life: its read-back, carrying it out after a yes, and what a crash leaves of it."""

import uuid
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import Any

from num2words import num2words

from db.ledger import ledger_key
from graph.calls import observed, read
from graph.context import Context
from graph.memory import tool_context
from graph.state import Entry, Observation, OpenDraft, Proposal, State, ToolCall, observation, reply
from graph.tools.context import ToolContext
from graph.tools.protocol import ReadTool, Result, WriteTool
from graph.writes import Outcome, recorded_result, write_once

REFUSAL = "Okay, I won't."


def new_write_id() -> str:
    return uuid.uuid4().hex


def batch_readback(proposals: Sequence[Proposal]) -> str:
    parts = (
        f"{num2words(number, to='ordinal').capitalize()}: {each['summary']}"
        for number, each in enumerate(proposals, start=1)
    )
    return f"{' '.join(parts)} Shall I go ahead?"


def notice_of_loss(waiting: OpenDraft | None, calls: Sequence[ToolCall]) -> str:
    """What to say first, if these calls replace the waiting draft and do not just correct it."""
    if not waiting or waiting["stage"] != "approval":
        return ""
    lost, unmatched = [], list(calls)
    for proposal in waiting["proposals"]:
        if heir := next((call for call in unmatched if corrects(call, proposal)), None):
            unmatched.remove(heir)
        else:
            lost.append(proposal)
    if len(lost) == len(waiting["proposals"]):
        return "I've dropped the earlier draft. "
    return "".join(f"I've dropped this: {each['summary']} " for each in lost)


def observations_of(turn: int, draft: OpenDraft, status: str, text: str) -> list[Entry]:
    return [observation(turn, each, status, text) for each in draft["proposals"]]


def carry_out(state: State, draft: OpenDraft, context: Context, detail: dict[str, Any]) -> State:
    """In order, stopping at a failure: a later part may announce what an earlier one was to do."""
    turn, proposals = state["turn"], draft["proposals"]
    update: State = {"history": [], "unspoken": [], "draft": None, "goal": draft["next_goal"]}
    detail["draft"] = draft["id"]
    for position, proposal in enumerate(proposals):
        so_far = state | {"history": state["history"] + update["history"]}
        situation = tool_context(so_far, context.now)
        tool = context.tools.get(proposal["tool"])
        if isinstance(tool, ReadTool):
            result = read(tool, situation, proposal["plan"], detail)
            update["history"].append(observed(turn, proposal, result, situation))
            if result.receipt:
                update["unspoken"].append(reply(turn, result.receipt))
            if proposal.get("is_spoken"):
                update["unspoken"].append(reply(turn, result.text, result.sources))
            continue
        key = ledger_key(draft["id"], position)
        outcome = write(key, proposal["tool"], proposal["plan"], situation, context, detail)
        result = outcome.result
        update["history"].append({**observed(turn, proposal, result, situation), "write_key": key})
        update["focus"] = update.get("focus", state.get("focus", {})) | result.focus
        update["unspoken"].append(reply(turn, result.text, result.sources))
        if outcome.may_retry:
            return _offer_retry(update, turn, draft, proposals[position:])
        if outcome.went_wrong:
            for skipped in proposals[position + 1 :]:
                text = f"Not done: {skipped['summary']}"
                update["history"].append(observation(turn, skipped, "failed", text))
                update["unspoken"].append(reply(turn, text))
            break
    return update


def report_interrupted_write(state: State, update: State, context: Context) -> None:
    """If the last turn died in a write, begin the one in `update` with what is known of it."""
    turn, draft = update["turn"], update["draft"]
    if draft and draft["stage"] == "approved":
        # Only the ledger knows how far it got.
        receipts = []
        for position, proposal in enumerate(draft["proposals"]):
            found = _recorded(turn, proposal, ledger_key(draft["id"], position), context)
            update["history"].append(found)
            needs_naming = len(draft["proposals"]) > 1 and found["status"] != "done"
            receipts.append(f"{proposal['summary']} " * needs_naming + found["text"])
    else:
        begun = list(_interrupted_private_writes(state, turn, context))
        update["history"] += begun
        receipts = [each["text"] for each in [*_unspoken_outcomes(state), *begun]]
    if receipts:
        text = " ".join(["My last action was interrupted.", *receipts])
        update["unspoken"].insert(0, reply(turn, text))


def private_key(state: State, position: int) -> str:
    """The ledger's key for one of the step's calls, which stays the same if the step is rerun."""
    return f"{state['step_id']}-{position + 1}"


def corrects(call: ToolCall, proposal: Proposal) -> bool:
    """A correction keeps something. Another mail to another person keeps nothing."""
    if not (call["corrects_draft"] and call["tool"] == proposal["tool"]):
        return False
    arguments, earlier = call["arguments"] or {}, proposal["arguments"]
    keeps_a_value = any(value == earlier.get(name) for name, value in arguments.items())
    return keeps_a_value or arguments == earlier or call.get("is_copied", False)


def write(
    key: str,
    name: str,
    plan: dict[str, Any],
    situation: ToolContext,
    context: Context,
    detail: dict[str, Any],
) -> Outcome:
    tool = context.tools.get(name)
    if not context.may_write:
        return Outcome(
            Result("This conversation is a fork, so nothing was done.", status="skipped")
        )
    if not isinstance(tool, WriteTool):
        text = f"I no longer have the tool {name}, so nothing was done."
        return Outcome(Result(text, status="failed"))
    commit = partial(tool.commit, situation, plan)
    outcome = write_once(context.ledger, key, name, commit, context.receipts)
    if outcome.traceback:
        detail["traceback"] = outcome.traceback
    return outcome


def _offer_retry(update: State, turn: int, draft: OpenDraft, left: list[Proposal]) -> State:
    """The ledger has spent the draft's id, so another try needs a new one and its own approval."""
    is_whole = len(left) == len(draft["proposals"])
    kept: OpenDraft = {
        **draft,
        "id": new_write_id(),
        "proposals": left,
        "prompt": draft["prompt"] if is_whole else batch_readback(left),
        "stage": "approval",
        "asked_in": turn,
        "has_failed": True,
    }
    offer = (
        "I've kept the draft. Shall I try again?"
        if is_whole
        else f"I've kept the rest. {kept['prompt']}"
    )
    update["history"] += observations_of(turn, kept, "pending", kept["prompt"])
    update["unspoken"].append(reply(turn, offer))
    update["draft"], update["goal"] = kept, None
    return update


def _recorded(turn: int, call: ToolCall | Proposal, key: str, context: Context) -> Observation:
    result = recorded_result(context.ledger, key)
    return {**observation(turn, call, result.status, result.text), "write_key": key}


def _interrupted_private_writes(state: State, turn: int, context: Context) -> Iterator[Observation]:
    """Calls are left in the state only if their step never ended."""
    for position, call in enumerate(state.get("calls", []) if "step_id" in state else []):
        if context.ledger.find(key := private_key(state, position)):
            yield _recorded(turn, call, key, context)


def _unspoken_outcomes(state: State) -> list[Observation]:
    """Those of writes, if the history stops before the reply that tells of them."""
    history = state["history"]
    last_turn = [entry for entry in history if entry["turn"] == history[-1]["turn"]]
    began_with_verdict = any(each["kind"] == "user" and each["is_verdict"] for each in last_turn)
    if not began_with_verdict or any(each["kind"] == "reply" for each in last_turn):
        untold = takewhile(lambda each: each["kind"] != "reply", reversed(last_turn))
        return [e for e in untold if e["kind"] == "observation" and "write_key" in e][::-1]
    return [
        each
        for each in last_turn
        if each["kind"] == "observation" and each["status"] not in ("declined", "pending")
    ]
