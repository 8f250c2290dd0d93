"""What the calendar tools that write have in common."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Any

from backends.calendar.events import Change, EventRef, Occurrence, occurrences
from backends.calendar.guests import people_on, told_of
from backends.errors import ToolError
from backends.stores import Stores
from english.dates.parse import When
from english.dates.period import Period
from english.dates.values import length_in
from english.dates.wording import say_hours, say_length
from english.words import listed
from graph.tools.batches import Part, in_parts
from graph.tools.calendar.drafted import DraftedEvent, events_in
from graph.tools.calendar.form import event_item
from graph.tools.calendar.references import event_at
from graph.tools.context import Focus, Situation
from graph.tools.forms import DraftedCall, Editable, Item, Shown
from graph.tools.handles import Kind
from graph.tools.people.mentioned import Party
from graph.tools.protocol import Draft, Result, Slots, WriteTool

MAX_CLASHES_READ = 3
MAX_GUESTS_READ = 5


@dataclass(frozen=True)
class EventChange:
    """What a draft does to one event or series."""

    name: str
    """How the read-back calls the event."""
    receipt: str
    changes: list[Change]
    guests: list[str] = field(default_factory=list)
    """Those whom it invites."""
    result: EventRef | None = None
    party: Party | None = None
    """The event's people, for "the guests" to mean."""
    slots: Slots = field(default_factory=dict)


class CalendarWrite(WriteTool, Shown):
    """Every draft is a list of changes, so one `commit` serves all, and each can be undone."""

    def __init__(self, stores: Stores) -> None:
        self._stores = stores
        self._calendar = stores.calendar

    def items(self, call: DraftedCall, now: datetime) -> list[Item]:
        events = events_in(call.plan, now)
        is_editable = isinstance(self, Editable) and len(events) == 1
        return [
            event_item(each, now, datetime.fromisoformat(call.plan["drafted_at"]), is_editable)
            for each in events
        ]

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        parts: list[Part] = plan.get("parts", [plan])
        told = [self._require_allowed(part["changes"], part["guests"]) for part in parts]
        progress = in_parts(parts, lambda part: self._calendar.apply(part["changes"]))
        receipt = " ".join(part["receipt"] for part in progress.done)
        focus: Focus = plan.get("focus", {"topic": receipt})
        if "undoes" in plan:
            self._stores.calendar_history.forget(plan["undoes"])
        elif progress.done:
            changes = [self._as_stored(each) for part in progress.done for each in part["changes"]]
            self._stores.calendar_history.record(
                {"changes": changes, "receipt": receipt, "focus": focus}
            )

        if addresses := sorted(set().union(*told[: len(progress.done)])):
            receipt += f" Your calendar will tell {say_guests(addresses)}."
        elif any(part["guests"] for part in progress.done):
            receipt += " No invitation was sent: this calendar sends none."
        events = [part["result"] for part in progress.done if part.get("result")]
        ids = [situation.handles.name(Kind.EVENT, each) for each in events]
        situation.handles.mention(Kind.EVENT, events)
        if parties := [part["party"] for part in progress.done if part.get("party")]:
            situation.handles.mention(Kind.PEOPLE, parties)
        return Result(
            (receipt + progress.shortfall).strip(),
            focus=focus,
            status=progress.status,
            records={"ids": ids} if ids else None,
            slots=progress.done[-1].get("slots", {}) if progress.done else {},
        )

    def _proposal(
        self,
        situation: Situation,
        verb: str,
        statement: str,
        parts: Sequence[EventChange],
        summary: str,
        events: Sequence[DraftedEvent] = (),
    ) -> Draft:
        """The read-back is the statement and a question, and a batch lists the summary."""
        told = {each for part in parts for each in self._require_allowed(part.changes, part.guests)}
        notice = f" That sends mail to {say_guests(sorted(told))}." if told else ""
        question = f"Shall I {verb} {'it' if len(parts) == 1 else 'them'}?"
        plan = {
            "parts": [asdict(part) for part in parts],
            "events": [each.to_json() for each in events],
            "drafted_at": situation.now.isoformat(),
        }
        uids = frozenset(change["uid"] for part in parts for change in part.changes)
        if parties := [part.party for part in parts if part.party]:
            situation.handles.mention(Kind.PEOPLE, parties)
        readback = f"{statement}{notice} {question}"
        return Draft(readback, plan, situation.memo, summary + notice, uids, slots=parts[-1].slots)

    def _target_of(self, event: DraftedEvent, now: datetime) -> Occurrence:
        if target := event.ref and event_at(event.ref, self._calendar, now):
            return target
        raise ToolError(f"{event.after.title} has been moved or cancelled since. Ask for it anew.")

    def _require_allowed(self, changes: list[Change], guests: Collection[str]) -> list[str]:
        """Check everyone whom the changes reach, and return those who will get mail."""
        told = told_of(changes, self._calendar)
        joining = people_on(changes, "after") - people_on(changes, "before") if guests else set()
        self._stores.allow_list.require(
            sorted({*told, *joining} - set(self._calendar.own_addresses()))
        )
        return told

    def _as_stored(self, change: Change) -> Change:
        """A server rewrites what it is given, and an undo must recognise the result."""
        try:
            return {**change, "after": change["after"] and self._calendar.entry(change["uid"])}
        except ToolError:
            return change  # The change itself is made, so this must not read as its failure.

    def _warnings(
        self, situation: Situation, period: Period, ignoring: Collection[str] = ()
    ) -> str:
        if period.end < situation.now.replace(second=0, microsecond=0):
            return " That is in the past."
        clashes = [
            f"{event.title} {say_hours(event.period)}"
            for event in occurrences(self._calendar, period)
            if event.makes_busy and period.length and not (period.all_day or event.uid in ignoring)
        ]
        clash = f" That clashes with {listed(clashes[:MAX_CLASHES_READ])}." if clashes else ""
        return clash + "".join(f" {each}" for each in self._calendar.skipped())

    def _notice(self, reminder: str, stated: When, situation: Situation) -> timedelta | None:
        """How long before the event its reminder is due."""
        notice = length_in(reminder, situation.now, "reminder") if reminder else stated.notice
        longest = self._calendar.longest_reminder()
        if notice and longest and notice > longest:
            raise ToolError(f"This calendar reminds you at most {say_length(longest)} ahead.")
        return notice


def naming_only(targets: Sequence[Occurrence], situation: Situation) -> dict[str, str]:
    """The arguments that name these events by their handles, and by no filter."""
    handles = (situation.handles.name(Kind.EVENT, dict(each.ref)) for each in targets)
    return {"event": ", ".join(handles), "person": "", "which": ""}


def say_guests(addresses: list[str]) -> str:
    if len(addresses) > MAX_GUESTS_READ:
        return f"its {len(addresses)} guests"
    return listed(addresses)
