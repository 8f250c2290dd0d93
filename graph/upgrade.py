"""Read what an earlier release checkpointed."""

from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:  # The state imports all of LangGraph, which restoring a backup does not need.
    from graph.state import OpenDraft


def upgraded_draft(stored: Any) -> "OpenDraft | None":
    """Release 0.1 had no batches, so its draft is a single proposal."""
    if not stored or "proposals" in stored:
        return cast("OpenDraft | None", stored)
    tool, arguments, plan, goal = (stored[key] for key in ("tool", "arguments", "plan", "later"))
    return {
        "id": stored["id"],
        "proposals": [{"tool": tool, "arguments": arguments, "plan": plan, "summary": ""}],
        "stage": stored["stage"],
        "prompt": stored["prompt"],
        "asked_in": stored["asked_in"],
        "notes": stored["notes"],
        "next_goal": {"text": goal["text"], "previous_tool": goal["after"]} if goal else None,
        "has_failed": stored.get("has_failed", False),
    }
