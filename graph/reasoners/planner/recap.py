"""What the planner is told of the conversation: its own earlier steps, and never a result."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from graph.reasoners.planner import plan
from graph.reasoners.planner.plan import PlanStep, Recap, step_in
from graph.state import Entry, OpenDraft, Proposal, State, Step

MAX_RECAPS = 3
# "Thanks" or a question about a result does not make AURA forget what "it" is.
_TURNS_RECALLED = 3
# The planner's examples have none of these in their context.
_NEVER_RECAPPED = (plan.IF, plan.DROP, plan.UNSURE)


def recaps_of(state: State) -> list[Recap]:
    if draft := state.get("draft"):
        return recaps_of_draft(draft)
    return [Recap("last", step) for step in _last_steps(state.get("history", []))[-MAX_RECAPS:]]


def recaps_of_draft(draft: OpenDraft) -> list[Recap]:
    asked_for = draft["notes"].get("asked_for") if draft["stage"] == "answer" else None
    label = f"asked {asked_for}" if asked_for else "draft"
    return [Recap(label, as_planned(each)) for each in draft["proposals"][-MAX_RECAPS:]]


def as_planned(call: Step | Proposal) -> PlanStep:
    """Another reasoner may have copied its arguments from a mail, so those are left out."""
    step = step_in(planned) if (planned := call.get("planned")) else PlanStep(call["tool"])
    edited = {name: plan.as_value(str(value)) for name, value in call.get("edited", {}).items()}
    arguments = {name: value for name, value in (step.arguments | edited).items() if value}
    return replace(step, arguments=arguments)


def _last_steps(history: Sequence[Entry]) -> list[PlanStep]:
    """Those of the last request. If it called no tool, the latest call comes before them."""
    by_request = [
        [step for step in map(as_planned, steps) if step.name not in _NEVER_RECAPPED]
        for _, steps in groupby(_recent_steps(history), lambda step: step["goal"])
    ]
    last = by_request[-1] if by_request else []
    calls = [step for steps in by_request for step in steps if step.name not in plan.WORDS]
    return last if any(step in calls for step in last) else [*calls[-1:], *last]


def _recent_steps(history: Sequence[Entry]) -> list[Step]:
    """Without the drafts that came to nothing, being declined, corrected or replaced."""
    requests = [e["turn"] for e in history if e["kind"] == "user" and not e["is_verdict"]]
    first_turn = min(requests[-_TURNS_RECALLED - 1 :], default=0)
    steps: list[Step] = []
    drafted: list[Step] = []
    for entry in (each for each in history if each["turn"] >= first_turn):
        if entry["kind"] == "step":
            steps.append(entry)
        elif entry["kind"] == "observation":
            call = (entry["tool"], entry["arguments"])
            own = [each for each in steps if (each["tool"], each["arguments"]) == call][-1:]
            if entry["status"] in ("pending", "incomplete", "declined"):
                drafted += own
            else:
                drafted = [each for each in drafted if each not in own]
    return [each for each in steps if each not in drafted]
