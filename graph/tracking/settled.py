"""What the tools' calls settle of the dialog state, which needs no model."""

from collections.abc import Sequence

from graph.state import DialogState, Entry, Observation
from prompts.tracking import DomainSet, domains

# The tools name their slots as this set does.
SETTLED_SET: DomainSet = "assistant"
_UNSETTLED = ("failed", "incomplete")


def calls_in(history: Sequence[Entry], turn: int) -> list[Observation]:
    return [each for each in history if each["kind"] == "observation" and each["turn"] == turn]


def is_settled(calls: Sequence[Observation]) -> bool:
    """Whether a turn's calls leave nothing for a model to find in the user's words."""
    return bool(calls) and calls[-1]["status"] not in _UNSETTLED


def slots_from(calls: Sequence[Observation]) -> DialogState:
    """For each domain, those of its latest call."""
    return {
        name: slots
        for call in calls
        if call["status"] not in _UNSETTLED
        for name, slots in call.get("slots", {}).items()
    }


def with_settled_kept(state: DialogState, history: Sequence[Entry], turn: int) -> DialogState:
    """Talk may add to what a call has settled, or change the subject, but not contradict it."""
    earlier = [each for each in history if each["kind"] == "observation" and each["turn"] < turn]
    kept = dict(state)
    for name, slots in slots_from(earlier).items():
        domain, now = domains(SETTLED_SET).get(name), state.get(name, {})
        key = (domain and domain.identified_by) or ""
        if key in slots and now.get(key, "").casefold() == slots[key].casefold():
            kept[name] = now | slots
    return kept
