"""What the tools that change a list have in common: their plan, its commit and its undoing."""

from collections.abc import Sequence
from typing import Any

from backends.lists.items import Item
from backends.lists.store import Change
from backends.stores import Stores
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.lists.wording import MAX_SAID
from graph.tools.protocol import Draft, PrivateWrite, Result


class ListWrite(PrivateWrite):
    def __init__(self, stores: Stores) -> None:
        self._lists = stores.lists

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        changes = _changes_in(plan)
        self._lists.apply(changes, made=plan["made"], dropped=plan["dropped"])
        _mention(plan, situation)
        has_written = changes or plan["made"] or plan["dropped"]
        return Result(plan["receipt"], undo=plan if has_written else None)

    def undo(self, situation: Situation, record: dict[str, Any]) -> Result:
        changes = [(after, before) for before, after in reversed(_changes_in(record))]
        self._lists.apply(changes, made=record["dropped"], dropped=record["made"])
        _mention(record, situation)
        return Result(f"I have undone this: {record['deed']}")


def list_draft(
    verbs: tuple[str, str],
    what: str,
    changes: Sequence[Change],
    *,
    remarks: str = "",
    about: Sequence[Item] = (),
    list_name: str = "",
    made: str = "",
    dropped: str = "",
) -> Draft:
    """`verbs` is like ("Add", "Added"), and `what` the rest of that sentence, if there is one.

    `remarks` tell what was left as it is. `about` and `list_name` are what "it" will then mean.
    """
    proposal, deed = (f"{verb} {what}." if what else "" for verb in verbs)
    summary = f"{proposal}{remarks}".strip()
    changed = [each for pair in changes for each in pair if each]
    plan = {
        "changes": [[each and vars(each) for each in pair] for pair in changes],
        "made": made,
        "dropped": dropped,
        "deed": deed,
        "receipt": f"{deed}{remarks}".strip(),
        "items": [each.id for each in about[:MAX_SAID]],
        "lists": [list_name] if list_name else sorted({each.list_name for each in about}),
    }
    touches = frozenset(each.id for each in changed)
    return Draft(f"{summary} Shall I go ahead?", plan, summary=summary, touches=touches)


def _changes_in(plan: dict[str, Any]) -> list[Change]:
    return [
        (before and Item(**before), after and Item(**after)) for before, after in plan["changes"]
    ]


def _mention(plan: dict[str, Any], situation: Situation) -> None:
    for kind, references in ((Kind.ITEM, plan["items"]), (Kind.LIST, plan["lists"])):
        for reference in references:
            situation.handles.name(kind, reference)
