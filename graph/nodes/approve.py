"""Wait for the user's answer to a read-back."""

import re
from datetime import datetime, timedelta

from langgraph.runtime import Runtime
from langgraph.types import interrupt

from english.dates.wording import say_clock, say_day
from english.verdict import Verdict, verdict_in
from graph.context import Context
from graph.drafts import REFUSAL, observations_of
from graph.events import ObservationEvent
from graph.nodes.asr import AFTER_INTERRUPTION, open_turn, settle_without_model
from graph.state import Goal, OpenDraft, State, new_goal, reply
from graph.upgrade import upgraded_draft

READBACK_LIFETIME = timedelta(minutes=15)

_TRY_AGAIN = re.compile(r"(?i)\b(?:retry|try)(?: it| that)?(?: again| once more)?\b")


def await_approval(state: State, runtime: Runtime[Context]) -> State:
    """Resuming runs this again from the top, so the write itself is in `tools`."""
    draft = upgraded_draft(state["draft"])
    assert draft
    answer = interrupt({"draft": draft["id"], "readback": draft["prompt"]})

    context, update = runtime.context, open_turn(state, runtime)
    with context.tracer.span("approve") as detail:
        text = update["goal"]["text"] if update["goal"] else ""
        verdict, further = _verdict(text, draft), None
        if text and not verdict:
            further = context.reasoners.current().request_after_yes(text, draft, context)
            verdict = "yes" if further else None
        doubt = _doubt(answer["draft"] == draft["id"], state, context) if verdict == "yes" else None
        detail |= {
            "draft": draft["id"],
            "readback": draft["prompt"],
            "verdict": verdict,
            "stale": bool(doubt),
        }
    if verdict is None:
        return update

    settle_without_model(update)
    if doubt:
        # `tts` follows this with the read-back, as it does whenever a draft is left waiting.
        return update | {"unspoken": [reply(update["turn"], doubt)]}
    if verdict == "yes":
        next_goal = _followed_by(draft, further) if further else draft["next_goal"]
        return update | {"draft": {**draft, "stage": "approved", "next_goal": next_goal}}

    turn, note = update["turn"], "The user said no. Nothing was done."
    update["history"] += observations_of(turn, draft, "declined", note)
    for proposal in draft["proposals"]:
        runtime.stream_writer(ObservationEvent(proposal["tool"], "declined", note))
    return update | {"draft": None, "goal": draft["next_goal"], "unspoken": [reply(turn, REFUSAL)]}


def _verdict(text: str, draft: OpenDraft) -> Verdict | None:
    # Said to a first read-back, "try again" means that the draft is wrong.
    if draft.get("has_failed"):
        text = _TRY_AGAIN.sub("do it", text)
    return verdict_in(text, draft["prompt"])


def _followed_by(draft: OpenDraft, request: str) -> Goal:
    goal = draft["next_goal"]
    if goal and "plan" in goal:
        return {**goal, "then": f"{goal.get('then', '')} {request}".strip()}
    waiting = goal["text"].rstrip(".?! ") if goal else ""
    return new_goal(". ".join(filter(None, [waiting, request])), draft["proposals"][-1]["tool"])


def _doubt(is_for_this_draft: bool, state: State, context: Context) -> str | None:
    """What to say if a yes does not count."""
    now = context.now
    asked = datetime.fromisoformat(state["began"]).astimezone(now.tzinfo)
    if abs(now - asked) > READBACK_LIFETIME:
        is_today = asked.date() == now.date()
        then = f"at {say_clock(asked)}" if is_today else f"on {say_day(asked.date(), now)}"
        return f"I read that back {then}, which is a while ago, so let me check with you first."
    if not is_for_this_draft:
        return "Your yes may have been for another draft, so let me check with you first."
    # Turns are numbered outside the checkpoints, so a crash or a replay leaves a gap.
    return AFTER_INTERRUPTION if context.tracer.turn != state["turn"] + 1 else None
