"""Run a step's reads and private writes and draft the rest, or carry out an approved draft."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from langgraph.runtime import Runtime

from english.question import Question
from graph.calls import attempt, observed
from graph.context import Context
from graph.drafts import (
    REFUSAL,
    batch_readback,
    carry_out,
    new_write_id,
    notice_of_loss,
    observations_of,
    private_key,
    write,
)
from graph.events import ObservationEvent
from graph.memory import tool_context
from graph.private_writes import may_act_at_once
from graph.state import (
    Observation,
    OpenDraft,
    Proposal,
    Reply,
    State,
    ToolCall,
    last_replies,
    reply,
)
from graph.tools.protocol import Draft, Result

_OVERLAP = "Another call in this step changes the same thing. Use one call, or one step for each."
_HELD_BACK = "Not drafted, because another call in this step failed. Make both calls again."


@dataclass(frozen=True)
class _Attempt:
    call: ToolCall
    outcome: Result | Draft | Question
    observation: Observation

    @property
    def receipt(self) -> Result | None:
        """Of a private write that was made at once."""
        is_write = "write_key" in self.observation
        return self.outcome if is_write and isinstance(self.outcome, Result) else None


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
        update["history"] = [*(each.observation for each in attempts), *update.get("history", [])]
    for each in update["history"]:
        assert each["kind"] == "observation"
        displays = each.get("displays", [])
        runtime.stream_writer(
            ObservationEvent(each["tool"], each["status"], each["text"], displays=displays)
        )
    return update | {"calls": []}


def _attempt(state: State, call: ToolCall, before: list[_Attempt], context: Context) -> _Attempt:
    so_far = state | {"history": [*state["history"], *(each.observation for each in before)]}
    for receipt in filter(None, (each.receipt for each in before)):
        so_far["focus"] = so_far.get("focus", {}) | receipt.focus
    corrected, key = state.get("draft") if call["corrects_draft"] else None, None
    situation = tool_context(
        so_far, context.now, call["request"], _notes_for(call, corrected, context)
    )
    situation = replace(
        situation,
        is_copied=call.get("is_copied", False),
        may_write=context.may_write,
        has_screen=context.has_screen,
    )
    with context.tracer.span("tools") as detail:
        outcome = attempt(
            call, context.reasoners.current().tools, so_far, situation, context.notes, detail
        )
        if isinstance(outcome, Draft) and "unworded" in call:
            outcome = Question("I couldn't word that. What should I say?", call["unworded"])
        match outcome:
            case Draft() if _is_plain_no(call, outcome, corrected):
                outcome = result = Result(REFUSAL, status="declined")
            case Draft() if any(outcome.touches & _touched_by(each) for each in before):
                outcome = result = Result(_OVERLAP, status="failed")
            case Draft() if may_act_at_once(call, outcome, state, context):
                key = private_key(state, len(before))
                made = write(key, call["tool"], outcome.plan, situation, context, detail)
                outcome = result = made.result
            case Draft():
                result = Result(outcome.readback, status="pending", slots=outcome.slots)
            case Question():
                outcome.notes = situation.notes | outcome.notes | {"asked_for": outcome.argument}
                result = Result(str(outcome), status="incomplete", records=outcome.records)
            case Result():
                result = outcome
        observation = observed(state["turn"], call, result, situation)
        observation["call_id"] = call["id"]
        if key:
            observation["write_key"] = key
        detail |= _for_trace(observation)
    return _Attempt(call, outcome, observation)


def _notes_for(call: ToolCall, draft: OpenDraft | None, context: Context) -> dict[str, Any]:
    """A new request replaces an open question, and must not inherit, say, its other recipients."""
    if not draft:
        return {}
    given = (call["arguments"] or {}).items()
    keeps_a_value = any(
        pair in each["arguments"].items() for each in draft["proposals"] for pair in given
    )
    is_new = len(given) > 1 and not keeps_a_value and call["tool"] not in context.plug_ins
    return {} if is_new else draft["notes"]


def _touched_by(attempt: _Attempt) -> frozenset[str]:
    return attempt.outcome.touches if isinstance(attempt.outcome, Draft) else frozenset()


def _is_plain_no(call: ToolCall, draft: Draft, corrected: OpenDraft | None) -> bool:
    is_unchanged = corrected is not None and corrected["prompt"] == draft.readback
    return is_unchanged and call.get("declines_if_unchanged", False)


def _follow_up(state: State, attempts: list[_Attempt]) -> State:
    drafts = [(each, each.outcome) for each in attempts if isinstance(each.outcome, Draft)]
    statuses = {each.observation["status"] for each in attempts}
    update: State = {}
    for each in attempts:
        if each.receipt:
            update |= _tell_receipt(state | update, each.call, each.receipt)
    if drafts and statuses.isdisjoint(("failed", "incomplete")):
        return update | _read_back(state | update, [(each.call, draft) for each, draft in drafts])
    for held, _ in drafts:
        # Half of a step could mislead: a mail may announce the change that has just failed.
        held.observation.update({"status": "failed", "text": _HELD_BACK})
    for each in attempts:
        if isinstance(each.outcome, Question):
            update |= _ask(state | update, each.call, each.outcome)
        elif isinstance(each.outcome, Result) and each.outcome.is_repetition:
            update |= _say_again(state | update, is_alone=len(attempts) == 1)
        elif isinstance(each.outcome, Result) and not each.receipt:
            update |= _report(state | update, each.call, each.outcome)
    if "goal" not in update and all(each.call["is_spoken"] for each in attempts):
        update |= {"goal": state["next_goal"], "next_goal": None}
    return update


def _tell_receipt(state: State, call: ToolCall, receipt: Result) -> State:
    update: State = {
        "unspoken": [*state["unspoken"], reply(state["turn"], receipt.text, receipt.sources)],
        "focus": state.get("focus", {}) | receipt.focus,
    }
    draft = state.get("draft")
    if draft and draft["stage"] == "answer" and call["corrects_draft"]:
        update["draft"] = None
    return update


def _say_again(state: State, is_alone: bool) -> State:
    turn, draft, next_goal = state["turn"], state.get("draft"), state["next_goal"]
    again: list[Reply] = [{**each, "turn": turn} for each in last_replies(state)]
    update: State = {"unspoken": [*state["unspoken"], *again]}
    is_whole_request = is_alone and not (next_goal and next_goal["text"])
    if is_whole_request and draft and again[-1]["text"].endswith(draft["prompt"]):
        # That was the read-back itself, so the turn ends on it, and `tts` need not add it.
        update |= {"draft": {**draft, "asked_in": turn}, "goal": None, "next_goal": None}
        if draft["stage"] == "approval":
            update["history"] = observations_of(turn, draft, "pending", draft["prompt"])
    return update


def _read_back(state: State, drafts: list[tuple[ToolCall, Draft]]) -> State:
    proposals = [_proposal(call, draft) for call, draft in drafts]
    first = drafts[0][1]
    prompt = batch_readback(proposals) if len(drafts) > 1 else first.readback
    draft = _open(state, "approval", proposals, prompt, first.notes)
    return _put_to_user(state, draft, [call for call, _ in drafts])


def _ask(state: State, call: ToolCall, question: Question) -> State:
    draft = _open(state, "answer", [_proposal(call, Draft("", {}))], str(question), question.notes)
    if call["is_spoken"] or "planned" in call:
        return _put_to_user(state, draft, [call])
    # Unlike a plan, a model may know the answer, so this must not yet cost the user another draft.
    return {} if notice_of_loss(state.get("draft"), [call]) else {"draft": draft}


def _report(state: State, call: ToolCall, result: Result) -> State:
    goal, update = state["goal"], State(focus=state.get("focus", {}) | result.focus)
    if call["corrects_draft"] and (result.status != "failed" or call["is_spoken"]):
        update["draft"] = None
    if result.receipt:
        update["unspoken"] = [*state["unspoken"], reply(state["turn"], result.receipt)]
        state = state | update
    if not call["is_spoken"]:
        return update
    if result.evidence and goal:
        return update | {"goal": {**goal, "needs_answer": True}}
    spoken = [*state["unspoken"], reply(state["turn"], result.text, result.sources)]
    return update | {"unspoken": spoken}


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
        "id": new_write_id(),
        "proposals": proposals,
        "stage": stage,
        "prompt": prompt,
        "asked_in": state["turn"],
        "notes": notes,
        "next_goal": state["next_goal"],
    }


def _proposal(call: ToolCall, draft: Draft) -> Proposal:
    return {
        "tool": call["tool"],
        "arguments": call["arguments"] or {},
        "plan": draft.plan,
        "summary": draft.summary or draft.readback,
        "readback": draft.readback,
        "is_spoken": call["is_spoken"],
        "planned": call.get("planned", ""),
    }


def _for_trace(observation: Mapping[str, Any]) -> dict[str, Any]:
    shown = ("tool", "arguments", "status", "text", "records")
    return {key: observation[key] for key in shown if key in observation}
