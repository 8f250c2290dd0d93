"""What setting, changing and cancelling share: each replaces some timers with others."""

from collections.abc import Sequence
from typing import Any

from backends.stores import Stores
from backends.timers.timer import Ring, Timer
from backends.timers.wording import label_of
from english.words import listed
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.protocol import Draft, PrivateWrite, Result
from graph.tools.timers.finding import MAX_CHOICES
from graph.tools.timers.records import say_state


class TimerWrite(PrivateWrite):
    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        old, new = _timers_in(plan)
        self._stores.timers.replace(old, new)
        self._stores.rings.stop(plan["stops"], situation.now)
        for timer in new:
            situation.handles.name(Kind.TIMER, timer.id)
        undo = {"old": plan["new"], "new": plan["old"]} if old or new else None
        return Result(plan["receipt"], undo=undo)

    def undo(self, situation: Situation, record: dict[str, Any]) -> Result:
        old, new = _timers_in(record)
        new = [each.upcoming(situation.now) for each in new]
        self._stores.timers.replace(old, new)
        if len(new) != 1:
            return Result(
                f"I put {say_timers(new)} back." if new else f"Cancelled {say_timers(old)}."
            )
        situation.handles.name(Kind.TIMER, new[0].id)
        return Result(f"Undone. {say_state(new[0], situation.now)}")


def proposal(
    summary: str,
    receipt: str,
    old: Sequence[Timer] = (),
    new: Sequence[Timer] = (),
    stops: Sequence[Ring] = (),
) -> Draft:
    plan = {
        "old": [each.to_json() for each in old],
        "new": [each.to_json() for each in new],
        "stops": [each.key for each in stops],
        "receipt": receipt,
    }
    touches = frozenset(each.id for each in (*old, *new))
    return Draft(f"{summary} Shall I do it?", plan, summary=summary, touches=touches)


def say_timers(timers: Sequence[Timer]) -> str:
    if len(timers) <= MAX_CHOICES:
        return listed([f"the {label_of(each)}" for each in timers])
    kinds = [each.kind for each in timers]
    counts = {kind: kinds.count(kind) for kind in sorted(set(kinds), reverse=True)}
    return listed([f"{count} {kind}{'s' * (count > 1)}" for kind, count in counts.items()])


def _timers_in(plan: dict[str, Any]) -> tuple[list[Timer], list[Timer]]:
    return list(map(Timer.from_json, plan["old"])), list(map(Timer.from_json, plan["new"]))
