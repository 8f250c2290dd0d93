"""What the calendar tools that write have in common."""

from collections.abc import Collection
from typing import Any

from backends.calendar.events import CalendarStore, Change, occurrences
from backends.calendar.guests import people_on
from backends.calendar.history import CalendarHistory
from backends.errors import ToolError
from backends.mail.allow_list import AllowList
from english.dates.period import Period
from english.dates.wording import say_hours
from english.words import listed, mentions, vocabulary
from graph.reasoners.rules.tools.contacts.directory import PersonFinder
from graph.tools.context import Focus, ToolContext
from graph.tools.protocol import Draft, Result, WriteTool

MAX_CLASHES_READ = 3
MAX_GUESTS_READ = 5


class CalendarWrite(WriteTool):
    """Every draft is a list of changes, so one `commit` serves all, and each can be undone."""

    corrected_by = "calendar_edit"

    def __init__(
        self,
        store: CalendarStore,
        history: CalendarHistory,
        directory: PersonFinder,
        allow_list: AllowList,
    ) -> None:
        self._store = store
        self._history = history
        self._directory = directory
        self._allow_list = allow_list

    def commit(self, context: ToolContext, plan: dict[str, Any]) -> Result:
        told = self._require_allowed(plan["changes"], plan["guests"])
        self._store.apply(plan["changes"])
        if "undoes" in plan:
            self._history.forget(plan["undoes"])
        else:
            self._history.record(plan | {"changes": [*map(self._as_stored, plan["changes"])]})
        if told:
            notice = f" Your calendar will tell {_names(told)}."
        else:
            notice = " No invitation was sent: this calendar sends none." if plan["guests"] else ""
        return Result(plan["receipt"] + notice, focus=plan["focus"])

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
            readback = f"{statement}. That sends mail to {_names(told)}. {question}"
        plan = {"changes": changes, "receipt": receipt, "focus": focus, "guests": list(guests)}
        return Draft(readback, plan, notes)

    def _require_allowed(self, changes: list[Change], guests: Collection[str]) -> list[str]:
        """Check everyone whom the changes reach, and return those who will get mail."""
        if own_addresses := self._store.inviting_addresses():
            # Such a calendar also tells everyone on an event when it moves or is cancelled.
            told = people_on(changes, "before") | people_on(changes, "after")
            told -= set(own_addresses)
            self._allow_list.require(sorted(told))
            return sorted(told)
        if guests:
            joining = people_on(changes, "after") - people_on(changes, "before")
            self._allow_list.require(sorted(joining))
        return []

    def _as_stored(self, change: Change) -> Change:
        """A server rewrites what it is given, and an undo must recognise the result."""
        try:
            return {**change, "after": change["after"] and self._store.entry(change["uid"])}
        except ToolError:
            return change  # The change itself is made, so this must not read as its failure.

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

    def _warnings(
        self, context: ToolContext, period: Period, ignoring: Collection[str] = ()
    ) -> str:
        if period.end < context.now:
            return " That is in the past."
        clashes = [
            f"{event.title} {say_hours(event.period)}"
            for event in occurrences(self._store, period)
            if event.makes_busy and not (period.all_day or event.uid in ignoring)
        ]
        return f" That clashes with {listed(clashes[:MAX_CLASHES_READ])}." if clashes else ""


def _names(addresses: list[str]) -> str:
    if len(addresses) > MAX_GUESTS_READ:
        return f"its {len(addresses)} guests"
    return listed(addresses)
