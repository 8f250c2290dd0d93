"""Run a step's reads and draft its writes, or carry out the draft that the user approved."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from langgraph.runtime import Runtime

from english.question import Question
from graph.calls import attempt, observed
from graph.context import Context
from graph.drafts import REFUSAL, batch_readback, carry_out, new_draft_id, notice_of_loss
from graph.events import ObservationEvent
from graph.memory import tool_context
from graph.state import Findings, Observation, OpenDraft, Proposal, State, ToolCall, reply
from graph.tools.protocol import Draft, Result

_OVERLAP = "Another call in this step changes the same thing. Use one call, or one step for each."
_HELD_BACK = "Not drafted, because another call in this step failed. Make both calls again."


@dataclass(frozen=True)
class _Attempt:
    call: ToolCall
    outcome: Result | Draft | Question
    observation: Observation


def use_tools(state: State, runtime: Runtime[Context]) -> State:
    context, draft = runtime.context, state.get("draft")
    if draft and draft["stage"] == "approved":
        with context.tracer.span("tools") as detail:
            update = carry_out(state, draft, context, detail)
            detail |= _for_trace(update["history"][0])
    else:
        attempts: list[_Attempt] = []
        for call in state["calls"]:
            attempts.append(_attempt(state, call, attempts, context))
        update = _follow_up(state, attempts)
        update["history"] = [each.observation for each in attempts]
    for each in update["history"]:
        assert each["kind"] == "observation"
        runtime.stream_writer(ObservationEvent(each["tool"], each["status"], each["text"]))
    return update | {"calls": []}


def _attempt(state: State, call: ToolCall, before: list[_Attempt], context: Context) -> _Attempt:
    state = state | {"history": [*state["history"], *(each.observation for each in before)]}
    corrected = state.get("draft") if call["corrects_draft"] else None
    situation = tool_context(
        state, context.now, call["request"], corrected["notes"] if corrected else {}
    )
    situation = replace(situation, is_copied=call.get("is_copied", False))
    with context.tracer.span("tools") as detail:
        outcome = attempt(call, context.reasoners.current().tools, state, situation, detail)
        match outcome:
            case Draft() if _is_plain_no(call, outcome, corrected):
                outcome = result = Result(REFUSAL, status="declined")
            case Draft() if any(outcome.touches & _touched_by(each) for each in before):
                outcome = result = Result(_OVERLAP, status="failed")
            case Draft():
                result = Result(outcome.readback, status="pending")
            case Question():
                outcome.notes = situation.notes | outcome.notes | {"asked_for": outcome.argument}
                result = Result(str(outcome), status="incomplete", records=outcome.records)
            case Result():
                result = outcome
        observation = observed(state["turn"], call, result, situation)
        observation["call_id"] = call["id"]
        detail |= _for_trace(observation)
    return _Attempt(call, outcome, observation)


def _touched_by(attempt: _Attempt) -> frozenset[str]:
    return attempt.outcome.touches if isinstance(attempt.outcome, Draft) else frozenset()


def _is_plain_no(call: ToolCall, draft: Draft, corrected: OpenDraft | None) -> bool:
    is_unchanged = corrected is not None and corrected["prompt"] == draft.readback
    return is_unchanged and call.get("declines_if_unchanged", False)


def _follow_up(state: State, attempts: list[_Attempt]) -> State:
    drafts = [(each, each.outcome) for each in attempts if isinstance(each.outcome, Draft)]
    statuses = {each.observation["status"] for each in attempts}
    if drafts and statuses.isdisjoint(("failed", "incomplete")):
        return _read_back(state, [(each.call, draft) for each, draft in drafts])
    for held, _ in drafts:
        # Half of a step could mislead: a mail may announce the change that has just failed.
        held.observation.update({"status": "failed", "text": _HELD_BACK})
    update: State = {}
    for each in attempts:
        if isinstance(each.outcome, Question):
            update |= _ask(state | update, each.call, each.outcome)
        elif isinstance(each.outcome, Result):
            update |= _report(state | update, each.call, each.outcome)
    return update


def _read_back(state: State, drafts: list[tuple[ToolCall, Draft]]) -> State:
    proposals = [
        _proposal(call, draft.plan, draft.summary or draft.readback) for call, draft in drafts
    ]
    first = drafts[0][1]
    prompt = batch_readback(proposals) if len(drafts) > 1 else first.readback
    draft = _open(state, "approval", proposals, prompt, first.notes)
    return _put_to_user(state, draft, [call for call, _ in drafts])


def _ask(state: State, call: ToolCall, question: Question) -> State:
    draft = _open(state, "answer", [_proposal(call, {}, "")], str(question), question.notes)
    if call["is_spoken"]:
        return _put_to_user(state, draft, [call])
    # The model may know the answer, so this must not yet cost the user another draft.
    return {} if notice_of_loss(state.get("draft"), [call]) else {"draft": draft}


def _report(state: State, call: ToolCall, result: Result) -> State:
    goal, update = state["goal"], State(focus=state.get("focus", {}) | result.focus)
    if call["corrects_draft"] and (result.status != "failed" or call["is_spoken"]):
        update["draft"] = None
    if not call["is_spoken"]:
        return update
    if result.evidence and goal:
        findings = Findings(evidence=result.evidence, excerpt=result.text, sources=result.sources)
        return update | {"goal": {**goal, "findings": findings}}
    spoken = [*state["unspoken"], reply(state["turn"], result.text, result.sources)]
    return update | {"unspoken": spoken, "goal": state["next_goal"], "next_goal": None}


def _put_to_user(state: State, draft: OpenDraft, calls: list[ToolCall]) -> State:
    notice = notice_of_loss(state.get("draft"), calls)
    spoken = [*state["unspoken"], reply(state["turn"], notice + draft["prompt"])]
    return {"draft": draft, "unspoken": spoken, "goal": None, "next_goal": None}


def _open(
    state: State,
    stage: Literal["answer", "approval"],
    proposals: list[Proposal],
    prompt: str,
    notes: dict[str, Any],
) -> OpenDraft:
    return {
        "id": new_draft_id(),
        "proposals": proposals,
        "stage": stage,
        "prompt": prompt,
        "asked_in": state["turn"],
        "notes": notes,
        "next_goal": state["next_goal"],
    }


def _proposal(call: ToolCall, plan: dict[str, Any], summary: str) -> Proposal:
    return {
        "tool": call["tool"],
        "arguments": call["arguments"] or {},
        "plan": plan,
        "summary": summary,
    }


def _for_trace(observation: Mapping[str, Any]) -> dict[str, Any]:
    shown = ("tool", "arguments", "status", "text", "records")
    return {key: observation[key] for key in shown if key in observation}
