"""What a model's step changes in the state."""

from collections.abc import Sequence

from graph.llm import ModelStep, RequestedCall
from graph.reasoners.claims import last_receipt, outcomes_in
from graph.reasoners.react.answer import SpokenAnswer
from graph.state import (
    Entry,
    Reply,
    State,
    Step,
    ToolCall,
    in_this_request,
    in_this_turn,
    is_told,
    new_goal,
    reply,
)
from graph.tools.context import Situation
from graph.tools.protocol import ReadTool, Result, Source
from graph.tools.toolbox import Chat
from prompts.messages import compact_json

NO_ANSWER = "Sorry, I couldn't work that out. Please say it another way."
CUT_OFF = "That is as far as I got, because the answer was too long."


class DiscardDraft(ReadTool):
    """Drop the draft that is waiting for the user's yes or for their answer."""

    name = "discard_waiting_draft"

    def run(self, situation: Situation) -> Result:
        return Result("Okay, I've dropped it.", status="declined")


def after_calls(state: State, step: ModelStep, thought: str) -> State:
    # Weaker models answer a receipt by making the call again.
    settled = [(each["tool"], each["arguments"]) for each in outcomes_in(in_this_request(state))]
    calls = [call for call in step.calls if (call.name, call.arguments) not in settled]
    if not calls:
        return {"history": [], "goal": None}
    steps: list[Entry] = [
        _step(state, "" if position else thought, call.name, call.arguments or {})
        for position, call in enumerate(calls)
    ]
    return {
        "history": steps,
        "calls": [_tool_call(state, call) for call in calls],
        "next_goal": new_goal(""),  # After a yes or no, the model goes on from the history.
    }


def after_answer(
    state: State, step: ModelStep, thought: str, answers: Sequence[SpokenAnswer]
) -> State:
    said, draft = _text_of(answers), state.get("draft")
    update: State = {
        "history": [_step(state, thought, Chat.name, {"text": said})] if said else [],
        "goal": None,
        "next_goal": None,
    }
    if notice := _notice(state, step, said, answers[-1].claim):
        update["unspoken"] = [reply(state["turn"], notice, [] if said else sources_of(state))]
    is_question_new = draft and draft["stage"] == "answer" and draft["asked_in"] == state["turn"]
    if is_question_new and "?" not in (notice or said):
        update["draft"] = None  # The model did not pass the tool's question on.
    return update


def with_spoken(state: State, update: State, answers: Sequence[SpokenAnswer]) -> State:
    """Whatever the user has heard belongs to the conversation, even if calls came after it."""
    turn = state["turn"]
    if said := _text_of(answers):
        heard: Reply = {**reply(turn, said, sources_of(state)), "is_free_talk": True}
        update = update | {"history": [*update["history"], heard]}
    return update


def looked_up(state: State) -> str:
    """What the conversation's reads have found, without its drafts and receipts."""
    results = (each for each in state["history"] if each["kind"] == "observation")
    return " ".join(
        compact_json(each.get("records") or each["text"])
        for each in results
        if each["status"] == "done" and "call_id" in each and not is_told(each)
    )


def receipts_told(state: State) -> str:
    """The results that AURA has itself said in this turn."""
    results = (each for each in in_this_turn(state) if each["kind"] == "observation")
    return " ".join(
        each["text"] if is_told(each) else each.get("receipt", "") for each in results
    ).strip()


def sources_of(state: State) -> list[Source]:
    results = (each for each in in_this_turn(state) if each["kind"] == "observation")
    return list(
        {each["url"]: each for result in results for each in result.get("sources", [])}.values()
    )


def _notice(state: State, step: ModelStep, said: str, claim: str | None) -> str | None:
    """What AURA itself must say, in place of the model's answer or after it."""
    has_replied = any(each["kind"] == "reply" for each in in_this_turn(state))
    if claim:
        return "Nothing else was sent or changed." if has_replied else last_receipt(state)
    if step.truncated and said:
        return CUT_OFF
    if said or any("is_free_talk" in each for each in in_this_turn(state)):
        return None
    # With no word from the model, a tool's own sentence is better than none.
    results = [each for each in in_this_turn(state) if each["kind"] == "observation"]
    if not has_replied:
        return results[-1]["text"] if results else NO_ANSWER
    is_answer_owed = any(
        "receipt" in each or ("call_id" in each and is_told(each)) for each in results
    )
    unheard = [each["text"] for each in results if "call_id" in each and not is_told(each)]
    return unheard[-1] if is_answer_owed and unheard else None


def _text_of(answers: Sequence[SpokenAnswer]) -> str:
    return "".join(each.text for each in answers).strip()


def _step(state: State, thought: str, tool: str, arguments: dict[str, object]) -> Step:
    goal = state["goal"]["text"] if state["goal"] and not state["steps"] else ""
    return {
        "kind": "step",
        "turn": state["turn"],
        "goal": goal,
        "thought": thought,
        "tool": tool,
        "arguments": arguments,
    }


def _tool_call(state: State, call: RequestedCall) -> ToolCall:
    draft = state.get("draft")
    drafted = {DiscardDraft.name, *(each["tool"] for each in draft["proposals"])} if draft else ()
    requests = (
        e["text"] for e in reversed(state["history"]) if e["kind"] == "user" and not e["is_verdict"]
    )
    return {
        "id": call.id,
        "tool": call.name,
        "arguments": call.arguments,
        "request": next(requests, ""),
        "is_spoken": call.name == DiscardDraft.name and draft is not None,
        "corrects_draft": call.name in drafted,
    }
