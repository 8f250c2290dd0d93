"""A waiting draft as a card of items, and the new draft that the user's edit makes of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from backends.errors import ToolError
from english.words import listed
from graph.calls import observed
from graph.drafts import batch_readback, new_write_id
from graph.memory import tool_context
from graph.state import Entry, OpenDraft, Proposal, State, Step, observation, reply
from graph.tools.context import ToolContext
from graph.tools.forms import (
    Divisible,
    DraftedCall,
    Editable,
    Field,
    FieldValue,
    Item,
    Revision,
    Shown,
)
from graph.tools.protocol import ReadTool, Result, Tool
from graph.tools.schema_form import SchemaForm

MAX_FIELD_LENGTH = 20_000


@dataclass(frozen=True)
class DraftEdit:
    """What the user did on a card. An item is named by its position there, from 0."""

    values: Mapping[int, Mapping[str, FieldValue]] = field(default_factory=dict)
    """By each field's name. A field that is left out, or has the value it had, is untouched."""
    left_out: Collection[int] = ()


@dataclass(frozen=True)
class DraftCard:
    id: str
    items: list[Item]
    """Several make a batch."""

    def changes_in(self, edit: DraftEdit) -> dict[int, dict[str, FieldValue]]:
        """The tidied values that differ, in the items that stay. It may raise `ToolError`."""
        if not {*edit.values, *edit.left_out} <= set(range(len(self.items))):
            raise ToolError(f"Name the draft's items by numbers below {len(self.items)}.")
        changes = {
            position: _changed_values(self.items[position], values)
            for position, values in edit.values.items()
            if position not in edit.left_out
        }
        return {position: values for position, values in changes.items() if values}


class Forms:
    """Shows and edits the drafts of one assistant's tools."""

    def __init__(self, tools: Mapping[str, Tool], plug_ins: Collection[str]) -> None:
        self._tools = tools
        self._plug_ins = plug_ins

    def card(self, draft: OpenDraft, now: datetime) -> DraftCard:
        items = [item for each in draft["proposals"] for item in self._items(each, now)]
        return DraftCard(draft["id"], items)

    def edited(self, state: State, draft: OpenDraft, edit: DraftEdit, now: datetime) -> State:
        """The opening of a turn that reads the new draft back. Its entries have no turn yet.

        It raises `ToolError` or `Question` if the edit will not do.
        """
        card = self.card(draft, now)
        changes, left_out = card.changes_in(edit), set(edit.left_out)
        if len(left_out) == len(card.items):
            raise ToolError("That leaves nothing to do. Tick an item, or cancel the draft.")
        if not (changes or left_out):
            raise ToolError("That changes nothing in the draft.")

        situation = tool_context(state, now, notes=draft["notes"])
        steps: list[Entry] = []
        declined: list[Entry] = []
        pending: list[Entry] = []
        proposals, first = [], 0
        for proposal in draft["proposals"]:
            own = range(first, first + len(self._items(proposal, now)))
            first = own.stop
            if names := [card.items[each].name for each in own if each in left_out]:
                text = f"The user took this out of the draft: {listed(names)}"
                declined.append(observation(0, proposal, "declined", text))
            kept = [each - own.start for each in own if each not in left_out]
            if not kept:
                continue
            result = Result(_readback_of(proposal), status="pending")
            if revision := self._revision(
                proposal, situation, kept if names else None, changes.get(own.start)
            ):
                step = _step_of(proposal, state)
                proposal = self._revised(proposal, revision, situation)
                steps.append(
                    step | {"arguments": proposal["arguments"], "edited": proposal["edited"]}
                )
                result = replace(result, text=revision.draft.readback, slots=revision.draft.slots)
            proposals.append(proposal)
            # With a call's id, a model reads it as the call that the draft now stands for.
            pending.append({**observed(0, proposal, result, situation), "call_id": ""})

        prompt = batch_readback(proposals) if len(proposals) > 1 else _readback_of(proposals[0])
        said = _in_words(card, changes, left_out)
        return {
            "history": [
                {"kind": "user", "turn": 0, "text": said, "is_verdict": True},
                *declined,
                *steps,
                *pending,
            ],
            "draft": {
                **draft,
                "id": new_write_id(),
                "proposals": proposals,
                "prompt": prompt,
                "notes": situation.memo,
                "has_failed": False,
            },
            "unspoken": [reply(0, prompt)],
        }

    def _form(self, name: str) -> Shown | None:
        tool = self._tools.get(name)
        if isinstance(tool, Shown):
            return tool
        # The other built-in tools would work out their untouched arguments anew.
        is_literal = name in self._plug_ins or isinstance(tool, ReadTool)
        return SchemaForm(tool) if tool and is_literal else None

    def _items(self, proposal: Proposal, now: datetime) -> list[Item]:
        form = self._form(proposal["tool"])
        items = form.items(_call_of(proposal), now) if form else []
        return [
            replace(each, tool=proposal["tool"]) for each in items or [Item(proposal["summary"])]
        ]

    def _revision(
        self,
        proposal: Proposal,
        situation: ToolContext,
        kept: list[int] | None,
        changes: Mapping[str, FieldValue] | None,
    ) -> Revision | None:
        form = self._form(proposal["tool"])
        if kept and isinstance(form, Divisible):
            return form.with_only(situation, _call_of(proposal), kept)
        if changes and isinstance(form, Editable):
            return form.with_changes(situation, _call_of(proposal), changes)
        return None

    def _revised(self, proposal: Proposal, revision: Revision, situation: ToolContext) -> Proposal:
        draft, memo = revision.draft, situation.memo
        changed = {**revision.pinned, **revision.edited}
        memo |= draft.notes
        if proposal["tool"] not in self._plug_ins:
            # What answers had settled of an argument, as "to others", would undo its edit.
            for key in [each for each in memo if each.partition(" ")[0] in changed]:
                del memo[key]
        arguments = {
            name: value
            for name, value in (proposal["arguments"] | changed).items()
            if value != "" or name not in changed
        }
        prose = self._tools[proposal["tool"]].prose
        edited = {name: value for name, value in revision.edited.items() if name != prose}
        return {
            **proposal,
            "arguments": arguments,
            "plan": draft.plan,
            "summary": draft.summary or draft.readback,
            "readback": draft.readback,
            "edited": proposal.get("edited", {}) | edited,
        }


def in_turn(opening: State, turn: int) -> State:
    """What `Forms.edited` returned, as a part of this turn."""
    assert opening["draft"]
    history: list[Any] = [{**each, "turn": turn} for each in opening["history"]]
    return {
        "history": history,
        "draft": {**opening["draft"], "asked_in": turn},
        "unspoken": [{**each, "turn": turn} for each in opening["unspoken"]],
    }


def _call_of(proposal: Proposal) -> DraftedCall:
    return DraftedCall(proposal["arguments"], proposal["plan"], proposal["summary"])


def _readback_of(proposal: Proposal) -> str:
    return proposal.get("readback") or batch_readback([proposal])


def _step_of(proposal: Proposal, state: State) -> Step:
    """Like the step that drafted it, so that the planner recalls both as one request."""
    steps = (each for each in reversed(state["history"]) if each["kind"] == "step")
    return {
        "kind": "step",
        "turn": 0,
        "goal": next((each["goal"] for each in steps if each["tool"] == proposal["tool"]), ""),
        "thought": "",
        "tool": proposal["tool"],
        "arguments": proposal["arguments"],
        "planned": proposal.get("planned", ""),
    }


def _changed_values(item: Item, values: Mapping[str, FieldValue]) -> dict[str, FieldValue]:
    fields = {each.name: each for each in item.fields if each.kind != "fixed"}
    changed = {}
    for name, value in values.items():
        own = fields.get(name)
        if own is None or type(value) is not type(own.value):
            raise ToolError(f"The draft has no field {name} that takes {value!r}.")
        if (tidied := _tidied(own, value)) != _tidied(own, own.value):
            if len(str(tidied)) > MAX_FIELD_LENGTH:
                raise ToolError(f"Shorten {own.label} to {MAX_FIELD_LENGTH:,} characters.")
            changed[name] = tidied
    return changed


def _tidied(own: Field, value: FieldValue) -> FieldValue:
    """Without the differences that a browser makes, or characters that cannot be stored."""
    if isinstance(value, bool):
        return value
    text = value.encode(errors="replace").decode().replace("\0", "").replace("\r\n", "\n")
    return text.strip() if own.kind == "text" else " ".join(text.split())


def _in_words(
    card: DraftCard, changes: Mapping[int, Mapping[str, FieldValue]], left_out: Collection[int]
) -> str:
    """The edit as the user's turn. An address in it counts as given by them.

    Other values stay out, since most of an edited text may still be a model's or a stranger's.
    """
    labels = [
        f"{each.label} ({values[each.name] or 'nobody'})" if each.kind == "people" else each.label
        for position, values in changes.items()
        for each in card.items[position].fields
        if each.name in values
    ]
    edited = f"Edited {listed(list(dict.fromkeys(labels)))}." if labels else ""
    unticked = f"Left out {len(left_out)} of the {len(card.items)} items." if left_out else ""
    return f"{edited} {unticked}".strip()
