"""The tool that moves and changes events."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from backends.calendar import entries
from backends.calendar.events import Change, Occurrence
from backends.calendar.guests import told_of
from backends.errors import ToolError
from english.dates.corrections import combined, place_in_turn
from english.dates.wording import say_period
from english.question import Question
from english.words import listed
from graph.tools.arguments import Several, about
from graph.tools.calendar.drafted import DraftedEvent, events_in
from graph.tools.calendar.finding import (
    Day,
    EventFilter,
    EventFinder,
    Events,
    Order,
    Person,
    Series,
)
from graph.tools.calendar.form import TIME_FIELDS, changed_event, reminder_argument, time_arguments
from graph.tools.calendar.matching import guests_named
from graph.tools.calendar.times import StatedTime
from graph.tools.calendar.wording import (
    ONWARD,
    event_slots,
    location_in,
    say_event,
    say_extras,
    say_organiser,
    title_in,
)
from graph.tools.calendar.writing import CalendarWrite, EventChange, naming_only
from graph.tools.context import Situation
from graph.tools.forms import Changes, Divisible, DraftedCall, Editable, Revision
from graph.tools.people.mentioned import party_at
from graph.tools.people.naming import in_full, recipients
from graph.tools.protocol import Draft

_CLEARABLE = ("location", "notes")


class CalendarEdit(CalendarWrite, Editable, Divisible):
    """Move or change events. What you leave out stays as it is."""

    name = "calendar_edit"
    times = ("when",)

    def draft(
        self,
        situation: Situation,
        event: Events = "",
        when: Annotated[str, about("The new day or time, or a shift: an hour later")] = "",
        duration: str = "",
        title: Annotated[str, about("The new title")] = "",
        location: str = "",
        invite: Several = "",
        uninvite: Several = "",
        notes: Annotated[str, about("They replace its notes")] = "",
        reminder: Annotated[str, about("How long before the start")] = "",
        on: Day = "",
        person: Person = "",
        which: Order = "",
        series: Series = False,
    ) -> Draft:
        now, stores = situation.now, self._stores
        finder = EventFinder(stores, situation, arguments=("event", "on"))
        targets = finder.targets(EventFilter(event, on, person, which))
        title, uninvite = (
            title_in(title, situation),
            in_full(uninvite, "uninvite", stores, situation),
        )
        time = StatedTime(when, duration, stores, situation)
        stated = combined(time.parts(targets[0].period.length))
        if stated.until and not stated.rule and any(each.is_in_series for each in targets):
            raise ToolError("To end a series, cancel it from the first one that should not be.")
        guests = [each.address for each in recipients(invite, "invite", stores, situation)]
        alarm = self._notice(reminder, stated, situation)
        given = {"location": location, "notes": notes}
        edits: list[tuple[Occurrence, DraftedEvent]] = []
        for target in targets:
            onward = target.is_in_series and (series or stated.onward or bool(stated.rule))
            if onward and any(each.uid == target.uid for each, _ in edits):
                continue
            cleared = situation.memo.get(f"cleared {target.uid}", [])
            details = entries.Details(
                place_in_turn(time.parts(target.period.length), target.title, now, target.period),
                "" if title == target.title else title,
                location_in(location, situation),
                guests,
                alarm,
                stated.rule,
                stated.until,
                notes=notes,
                removed_guests=guests_named(target, uninvite),
                cleared=[name for name in cleared if not given[name]],
            )
            if details == entries.Details(target.period):
                raise Question(f"You have {say_event(target, now)}. What should change?", "when")
            edits.append(
                (target, DraftedEvent.of(target, entries.starting_on_rule(details), onward))
            )
        return self._draft_of(situation, edits)

    def with_changes(self, situation: Situation, call: DraftedCall, changes: Changes) -> Revision:
        [drafted] = events_in(call.plan, situation.now)
        target = self._target_of(drafted, situation.now)
        event = DraftedEvent.of(target, drafted.details, drafted.is_onward)
        details = _difference(target, changed_event(event.after, changes, self._stores, situation))
        if details == entries.Details(target.period):
            raise ToolError("That leaves the event as it is. To do that, cancel the draft.")
        # No argument can ask for this, so a correction in words finds it here.
        situation.memo[f"cleared {target.uid}"] = details.cleared
        edited = {
            name: getattr(details, name) for name in ("title", *_CLEARABLE) if name in changes
        }
        pinned: dict[str, Any] = {}
        if "guests" in changes:
            edited["invite"] = ", ".join(details.guests)
            edited["uninvite"] = ", ".join(details.removed_guests)
        if TIME_FIELDS.intersection(changes):
            edited |= time_arguments(details)
            pinned = reminder_argument(details) | {"series": event.is_onward}
        draft = self._draft_of(situation, [(target, replace(event, details=details))])
        return Revision(draft, edited, pinned)

    def with_only(self, situation: Situation, call: DraftedCall, kept: Sequence[int]) -> Revision:
        events = events_in(call.plan, situation.now)
        edits = [(self._target_of(events[each], situation.now), events[each]) for each in kept]
        named = naming_only([target for target, _ in edits], situation)
        return Revision(self._draft_of(situation, edits), named | {"on": ""})

    def _draft_of(
        self, situation: Situation, edits: Sequence[tuple[Occurrence, DraftedEvent]]
    ) -> Draft:
        parts: dict[str, EventChange] = {}
        statements, uids = [], [target.uid for target, _ in edits]
        for target, event in edits:
            parts[target.uid], statement = self._edit(
                situation, target, event.details, event.is_onward, parts.get(target.uid)
            )
            statements.append(statement + self._warnings(situation, event.details.period, uids))
        text, events = " ".join(statements), [event for _, event in edits]
        has_moved = any(event.details.period != target.period for target, event in edits)
        verb = "move" if has_moved else "change"
        return self._proposal(situation, verb, text, list(parts.values()), text, events)

    def _edit(
        self,
        situation: Situation,
        target: Occurrence,
        details: entries.Details,
        onward: bool,
        earlier: EventChange | None,
    ) -> tuple[EventChange, str]:
        """`earlier` has what this draft already does to the same series."""
        now, stored = situation.now, self._calendar.entry(target.uid)
        entry = (earlier.changes[0]["after"] if earlier else stored) or ""
        changes: list[Change]
        warnings = " That replaces its notes." if details.notes and target.notes else ""
        if onward and entries.rule_of(entry):
            uid, continuation = entries.continued_from(entry, target, details, now)
            changes = [
                {"uid": target.uid, "before": stored, "after": entries.ended_before(entry, target)},
                {"uid": uid, "before": None, "after": continuation},
            ]
            if entries.later_exceptions(entry, target) > entries.later_exceptions(
                continuation, target
            ):
                warnings += " Later ones that were changed by themselves lose those changes."
        else:
            changed = entries.with_one_changed(entry, target, details, now)
            changes = [{"uid": target.uid, "before": stored, "after": changed}]
        was = say_event(target, now) + ONWARD * onward
        name = f"called {details.title}, " if details.title else ""
        becomes = f"{name}{say_period(details.period, now)}{say_extras(details, now)}"
        receipt = f"{target.title} is now {becomes}{f',{ONWARD}' * onward}."
        note = ""
        if target.organiser and not told_of(changes, self._calendar):
            note = (
                f" Only your copy changes: {say_organiser(target)} organises it, and is not told."
            )
        part = EventChange(
            listed([earlier.name, was]) if earlier else was,
            f"{earlier.receipt} {receipt}" if earlier else receipt + note,
            changes,
            details.guests,
            {"uid": changes[-1]["uid"], "start": details.period.start.isoformat()},
            # After a change of guests, the event itself tells who they are.
            None if details.guests or details.removed_guests else party_at(target),
            event_slots(
                details.title or target.title,
                details.period,
                DraftedEvent.of(target, details, onward).after.location,
                now,
            ),
        )
        return part, f"{was} will be {becomes}.{warnings}{note}"


def _difference(target: Occurrence, wanted: entries.Details) -> entries.Details:
    """What must be set to make the event as it is wanted."""
    guests = [each.address for each in target.guests]
    return replace(
        wanted,
        title="" if wanted.title == target.title else wanted.title,
        location="" if wanted.location == target.location else wanted.location,
        notes="" if wanted.notes == target.notes else wanted.notes,
        guests=[each for each in wanted.guests if each not in guests],
        removed_guests=[each for each in guests if each not in wanted.guests],
        cleared=[
            each for each in _CLEARABLE if getattr(target, each) and not getattr(wanted, each)
        ],
    )
