"""Run a read, draft a write, or commit the draft that the user approved."""

import traceback
import uuid
from typing import Any, Literal

from langgraph.runtime import Runtime

from backends.errors import AccountError, ToolError
from english.question import Question
from english.verdict import has_refusal
from graph.context import Context
from graph.events import ObservationEvent
from graph.memory import tool_context
from graph.nodes.commit import commit, offer_retry
from graph.reasoners.rules.goals import after_refusal
from graph.state import Findings, OpenDraft, State, ToolCall, observation, reply
from graph.tools.protocol import ReadTool, Result, WriteTool


def use_tool(state: State, runtime: Runtime[Context]) -> State:
    draft, call = state.get("draft"), state["call"]
    with runtime.context.tracer.span("tools") as detail:
        if draft and draft["stage"] == "approved":
            update = _commit(state, draft, runtime.context, detail)
        else:
            assert call
            update = _attempt(state, call, runtime.context, detail)
        outcome = update["history"][0]
        assert outcome["kind"] == "observation"
        detail |= {key: value for key, value in outcome.items() if key not in ("kind", "turn")}
    runtime.stream_writer(ObservationEvent(outcome["tool"], outcome["status"], outcome["text"]))
    return update | {"call": None}


def _attempt(state: State, call: ToolCall, context: Context, detail: dict[str, Any]) -> State:
    tool, earlier = context.tools[call["tool"]], state.get("draft")
    notes: dict[str, Any] = {}
    if earlier and call["continues_draft"]:
        given = {name: value for name, value in call["arguments"].items() if value != ""}
        call = {**call, "arguments": call["arguments"] | earlier["arguments"] | given}
        notes = earlier["notes"]
        state = state | {"later": state["later"] or earlier["later"], "draft": None}
    conversation = tool_context(state, context.now, call["request"], notes)
    arguments = dict(tool.arguments.model_validate(call["arguments"]))
    try:
        if isinstance(tool, ReadTool):
            return _report(state, call, tool.run(conversation, **arguments))
        assert isinstance(tool, WriteTool)
        proposal = tool.draft(conversation, **arguments)
        is_unchanged = earlier and earlier["prompt"] == proposal.readback
        if is_unchanged and call["continues_draft"] and has_refusal(call["request"]):
            # A no that brought no change with it was a plain no.
            text, later = after_refusal(state["later"])
            return _report(state | {"later": later}, call, Result(text, status="declined"))
        return _ask(state, call, "approval", proposal.readback, proposal.notes, proposal.plan)
    except Question as question:
        notes = notes | question.notes | {"asked_for": question.argument}
        return _ask(state, call, "answer", str(question), notes, plan={})
    except ToolError as error:
        return _report(state, call, Result(str(error), status="failed"))
    except Exception:
        detail["traceback"] = traceback.format_exc()
        text = f"Something went wrong in {tool.name.replace('_', ' ')}, so nothing was done."
        return _report(state, call, Result(text, status="failed"))


def _commit(state: State, draft: OpenDraft, context: Context, detail: dict[str, Any]) -> State:
    try:
        result = commit(state, draft, context, detail)
    except AccountError as error:
        return offer_retry(state["turn"], draft, error)
    return _report(state | {"draft": None, "later": draft["later"]}, draft, result)


def _report(state: State, call: ToolCall | OpenDraft, result: Result) -> State:
    turn, goal, later = state["turn"], state["goal"], state["later"]
    update: State = {
        "history": [observation(turn, call, result.status, result.evidence or result.text)],
        "focus": state.get("focus", {}) | result.focus,
        "draft": state.get("draft"),
    }
    if result.evidence and goal:
        findings: Findings = {
            "evidence": result.evidence,
            "excerpt": result.text,
            "sources": result.sources,
        }
        return update | {"goal": {**goal, "findings": findings}, "later": later}

    text = result.text
    if later and result.status in ("failed", "unknown") and not later.get("outlives_failure"):
        text, later = f"{text} I haven't done the rest: “{later['text']}”", None
    return update | {"unspoken": [reply(turn, text, result.sources)], "goal": later, "later": None}


def _ask(
    state: State,
    call: ToolCall,
    stage: Literal["answer", "approval"],
    prompt: str,
    notes: dict[str, Any],
    plan: dict[str, Any],
) -> State:
    turn, replaced = state["turn"], state.get("draft")
    draft: OpenDraft = {
        "id": uuid.uuid4().hex,
        "tool": call["tool"],
        "arguments": call["arguments"],
        "stage": stage,
        "prompt": prompt,
        "asked_in": turn,
        "plan": plan,
        "notes": notes,
        "later": state["later"],
    }
    notice = (
        "I've dropped the earlier draft. " if replaced and replaced["stage"] == "approval" else ""
    )
    return {
        "history": [
            observation(turn, call, "pending" if stage == "approval" else "incomplete", prompt)
        ],
        "draft": draft,
        "unspoken": [reply(turn, notice + prompt)],
        "goal": None,
        "later": None,
    }
