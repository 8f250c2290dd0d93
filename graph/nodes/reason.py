"""One step of reasoning: tool calls, or a reply."""

from langgraph.runtime import Runtime

from graph.context import Context
from graph.drafts import new_write_id
from graph.llm import LanguageModelError, ToolsRefusedError
from graph.state import State, reply


def reason(state: State, runtime: Runtime[Context]) -> State:
    context, goal = runtime.context, state["goal"]
    assert goal
    if state["steps"] >= context.max_steps:
        return _give_up(
            state,
            f"I've stopped after {context.max_steps} steps without finishing. "
            "Please ask for one thing at a time.",
        )
    try:
        update = context.reasoners.current().next_step(state, runtime)
        return update | {"step_id": new_write_id()} if update.get("calls") else update
    except LanguageModelError as error:
        if isinstance(error, ToolsRefusedError) and context.reasoners.do_without_tool_calls():
            return reason(state, runtime)
        heard = State(
            history=[reply(state["turn"], error.already_said)] if error.already_said else []
        )
        if goal["text"]:
            return heard | _give_up(state, str(error)) | {"error": str(error)}
        # The user's yes or no has been acted on, so this turn has not failed.
        return heard | _give_up(state, f"If you asked for more, I haven't done it. {error}")


def _give_up(state: State, explanation: str) -> State:
    return {"unspoken": [reply(state["turn"], explanation)], "goal": None, "next_goal": None}
