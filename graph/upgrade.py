"""Read what an earlier release checkpointed."""

from typing import Any, cast

from graph.state import OpenDraft, new_goal


def upgraded_draft(stored: Any) -> OpenDraft | None:
    """Release 0.1 had no batches, so its draft is a single proposal."""
    if not stored or "proposals" in stored:
        return cast(OpenDraft | None, stored)
    tool, arguments, plan, goal = (stored[key] for key in ("tool", "arguments", "plan", "later"))
    return {
        "id": stored["id"],
        "proposals": [{"tool": tool, "arguments": arguments, "plan": plan, "summary": ""}],
        "stage": stored["stage"],
        "prompt": stored["prompt"],
        "asked_in": stored["asked_in"],
        "notes": stored["notes"],
        "next_goal": new_goal(goal["text"], goal["after"]) if goal else None,
        "has_failed": stored.get("has_failed", False),
    }
