"""The tool that takes the last calendar change back."""

from dataclasses import replace

from backends.calendar.events import Change
from backends.errors import ToolError
from graph.tools.calendar.writing import CalendarWrite, EventChange
from graph.tools.context import Situation
from graph.tools.protocol import Draft, slots_of


class CalendarUndo(CalendarWrite):
    """Undo the last change that you made to the calendar."""

    name = "calendar_undo"

    def has_a_change(self) -> bool:
        return self._stores.calendar_history.latest() is not None

    def draft(self, situation: Situation) -> Draft:
        latest = self._stores.calendar_history.latest()
        if latest is None:
            raise ToolError("There is no calendar change to undo.")
        receipt = latest.change["receipt"]
        changes: list[Change] = [
            {"uid": change["uid"], "before": change["after"], "after": change["before"]}
            for change in reversed(latest.change["changes"])
        ]
        part = EventChange(
            receipt, f"I have undone this: {receipt}", changes, slots=slots_of("calendar")
        )
        draft = self._proposal(
            situation, "undo", f"The last change was: {receipt}", [part], f"Undo this: {receipt}"
        )
        return replace(draft, plan=draft.plan | {"undoes": latest.id})
