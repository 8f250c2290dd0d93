"""What the planner is told of the conversation: its own earlier steps, and never a result."""

from collections.abc import Sequence
from itertools import groupby

from graph.reasoners.planner import plan
from graph.reasoners.planner.plan import PlanStep, Recap, step_in
from graph.state import Entry, OpenDraft, Proposal, State, Step

MAX_RECAPS = 3
# "Thanks" or a question about a result does not make AURA forget what "it" is.
_TURNS_RECALLED = 3


def recaps_of(state: State) -> list[Recap]:
    if draft := state.get("draft"):
        return recaps_of_draft(draft)
    return [Recap("last", step) for step in _last_steps(state["history"])[-MAX_RECAPS:]]


def recaps_of_draft(draft: OpenDraft) -> list[Recap]:
    asked_for = draft["notes"].get("asked_for") if draft["stage"] == "answer" else None
    label = f"asked {asked_for}" if asked_for else "draft"
    return [Recap(label, as_planned(each)) for each in draft["proposals"][-MAX_RECAPS:]]


def as_planned(call: Step | Proposal) -> PlanStep:
    """Another reasoner may have copied its arguments from a mail, so those are left out."""
    return step_in(planned) if (planned := call.get("planned")) else PlanStep(call["tool"])


def _last_steps(history: Sequence[Entry]) -> list[PlanStep]:
    """Those of the last request. If it called no tool, the latest call comes before them."""
    requests = [
        each["turn"] for each in history if each["kind"] == "user" and not each["is_verdict"]
    ]
    steps: list[Step] = []
    for entry in history:
        if entry["kind"] == "step" and entry["turn"] >= min(requests[-_TURNS_RECALLED - 1 :]):
            steps.append(entry)
        elif entry["kind"] == "observation" and entry["status"] == "declined":
            steps = [each for each in steps if each["arguments"] != entry["arguments"]]
    by_request = [list(map(as_planned, each)) for _, each in groupby(steps, lambda s: s["goal"])]
    last = by_request[-1] if by_request else []
    calls = [step for step in map(as_planned, steps) if step.name not in plan.WORDS]
    return last if any(step in calls for step in last) else [*calls[-1:], *last]
