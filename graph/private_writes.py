"""When a write may go without approval."""

from graph.context import Context
from graph.drafts import corrects
from graph.state import State, ToolCall, in_this_request
from graph.tools.protocol import Draft, WriteTool


def may_act_at_once(call: ToolCall, draft: Draft, state: State, context: Context) -> bool:
    """`state` is as the reasoner saw it, so a read in the same step cannot have prompted this."""
    tool = context.tools.get(call["tool"])
    return (
        isinstance(tool, WriteTool)
        and tool.is_private(draft)
        and not _follows_outside_text(state, context)
        and not _corrects_a_readback(call, state)
    )


def _follows_outside_text(state: State, context: Context) -> bool:
    outside = {name for name, tool in context.tools.items() if tool.carries_outside_text}
    return any(
        each["kind"] == "observation" and each["tool"] in outside | context.plug_ins
        for each in in_this_request(state)
    )


def _corrects_a_readback(call: ToolCall, state: State) -> bool:
    """What it keeps of that draft has not been approved."""
    waiting = state.get("draft")
    if not waiting or waiting["stage"] != "approval":
        return False
    return any(corrects(call, each) for each in waiting["proposals"])
