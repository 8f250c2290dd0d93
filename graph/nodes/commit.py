"""Carry out an approved draft at most once, and account for one that a crash cut short."""

import traceback
import uuid
from typing import Any

from backends.errors import AccountError, OutcomeUnknownError, ToolError
from graph.context import Context
from graph.memory import tool_context
from graph.state import OpenDraft, State, observation, reply
from graph.tools.protocol import Result, WriteTool

UNKNOWN_OUTCOME = (
    "I can't confirm whether that went through: the outcome is unknown. "
    "I won't try again unless you ask."
)


def commit(state: State, draft: OpenDraft, context: Context, detail: dict[str, Any]) -> Result:
    """Raises `AccountError` if nothing was done and another try may succeed."""
    tool, ledger = context.tools.get(draft["tool"]), context.ledger
    detail["draft"] = draft["id"]
    if not context.may_write:
        return Result("This conversation is a fork, so nothing was done.", status="skipped")
    if not isinstance(tool, WriteTool):
        text = f"I no longer have the tool {draft['tool']}, so nothing was done."
        return Result(text, status="failed")
    if not ledger.claim(draft["id"], tool.name):
        return _recorded_result(context, draft)
    try:
        result = tool.commit(tool_context(state, context.now), draft["plan"])
    except AccountError as error:
        ledger.settle(draft["id"], "failed", str(error))
        raise
    except OutcomeUnknownError as error:
        result = Result(str(error), status="unknown")
    except ToolError as error:
        result = Result(str(error), status="failed")
    except Exception:
        detail["traceback"] = traceback.format_exc()
        result = Result(f"Something went wrong. {UNKNOWN_OUTCOME}", status="unknown")
    ledger.settle(draft["id"], result.status, result.text)
    return result


def offer_retry(turn: int, draft: OpenDraft, cause: AccountError) -> State:
    """The ledger has spent the draft's id, so another try needs a new one and its own approval."""
    kept: OpenDraft = {
        **draft,
        "id": uuid.uuid4().hex,
        "stage": "approval",
        "asked_in": turn,
        "has_failed": True,
    }
    return {
        "history": [
            observation(turn, draft, "failed", str(cause)),
            observation(turn, kept, "pending", kept["prompt"]),
        ],
        "draft": kept,
        "unspoken": [reply(turn, f"{cause} I've kept the draft. Shall I try again?")],
    }


def report_interrupted_write(state: State, update: State, context: Context) -> None:
    """If the last turn died after a yes, begin the one in `update` with what is known of it."""
    turn, draft = update["turn"], state.get("draft")
    if draft and draft["stage"] == "approved":
        # Only the ledger knows how far it got.
        result = _recorded_result(context, draft)
        update["history"].append(observation(turn, draft, result.status, result.text))
        receipt: str | None = result.text
    else:
        receipt = _unspoken_receipt(state)
    if receipt:
        update["unspoken"].insert(0, reply(turn, f"My last action was interrupted. {receipt}"))


def _recorded_result(context: Context, draft: OpenDraft) -> Result:
    record = context.ledger.find(draft["id"])
    if record is None:
        return Result("It had not started, so nothing was done.", status="failed")
    return Result(record.receipt or UNKNOWN_OUTCOME, status=record.outcome or "unknown")


def _unspoken_receipt(state: State) -> str | None:
    """The outcome of an approved write, if the history stops before the reply that tells of it."""
    history = state["history"]
    last_turn = [entry for entry in history if entry["turn"] == history[-1]["turn"]]
    began_with_verdict = any(each["kind"] == "user" and each["is_verdict"] for each in last_turn)
    if not began_with_verdict or any(each["kind"] == "reply" for each in last_turn):
        return None
    outcomes = [each for each in last_turn if each["kind"] == "observation"]
    return outcomes[0]["text"] if outcomes and outcomes[0]["status"] != "declined" else None
