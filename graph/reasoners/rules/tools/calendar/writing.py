"""What the calendar tools that write have in common."""

from collections.abc import Collection
from typing import Any

from backends.calendar.events import Change
from backends.stores import Stores
from english.words import mentions, vocabulary
from graph.reasoners.rules.tools.contacts.directory import PersonFinder
from graph.tools.calendar import writing
from graph.tools.context import Focus, ToolContext
from graph.tools.protocol import Draft


class CalendarWrite(writing.CalendarWrite):
    corrected_by = "calendar_edit"

    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self._store = stores.calendar
        self._history = stores.calendar_history
        self._directory = PersonFinder(stores.directory)
        self._allow_list = stores.allow_list

    def _draft(
        self,
        readback: str,
        receipt: str,
        changes: list[Change],
        focus: Focus,
        guests: Collection[str] = (),
        **notes: Any,
    ) -> Draft:
        if told := self._require_allowed(changes, guests):
            statement, _, question = readback.rpartition(". ")
            readback = f"{statement}. That sends mail to {writing.say_guests(told)}. {question}"
        plan = {"changes": changes, "receipt": receipt, "focus": focus, "guests": list(guests)}
        return Draft(readback, plan, notes)

    def _guests(self, context: ToolContext, invite: str) -> list[str]:
        """Only "invite Dana" adds an attendee. "With Dana" belongs to the title."""
        is_asked_for = mentions(" ".join(context.said[-3:]), vocabulary("invite inviting invited"))
        if not (invite and is_asked_for):
            return []
        addresses = [
            person.address for person in self._directory.recipients(context, invite, "invite")
        ]
        self._allow_list.require(addresses)
        return addresses
