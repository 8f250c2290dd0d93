"""The tool that moves and changes events."""

from typing import Annotated

from backends.calendar import entries
from backends.calendar.events import Change, Occurrence
from backends.calendar.guests import told_of
from backends.errors import ToolError
from english.dates.corrections import combined, place_in_turn
from english.dates.wording import say_period
from english.question import Question
from english.words import listed
from graph.tools.arguments import Several, about
from graph.tools.calendar.finding import (
    Day,
    EventFilter,
    EventFinder,
    Events,
    Order,
    Person,
    Series,
)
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
from graph.tools.calendar.writing import CalendarWrite, EventChange
from graph.tools.context import Situation
from graph.tools.people.mentioned import party_at
from graph.tools.people.naming import in_full, recipients
from graph.tools.protocol import Draft


class CalendarEdit(CalendarWrite):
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
        title, uninvite = title_in(title), in_full(uninvite, "uninvite", stores, situation)
        time = StatedTime(when, duration, stores, situation)
        stated = combined(time.parts(targets[0].period.length))
        if stated.until and not stated.rule and any(each.is_in_series for each in targets):
            raise ToolError("To end a series, cancel it from the first one that should not be.")
        guests = [each.address for each in recipients(invite, "invite", stores, situation)]
        alarm = self._notice(reminder, stated, situation)
        parts: dict[str, EventChange] = {}
        statements, has_moved = [], False
        for target in targets:
            onward = target.is_in_series and (series or stated.onward or bool(stated.rule))
            if onward and target.uid in parts:
                continue
            details = entries.Details(
                place_in_turn(time.parts(target.period.length), target.title, now, target.period),
                "" if title == target.title else title,
                location_in(location),
                guests,
                alarm,
                stated.rule,
                stated.until,
                notes=notes,
                removed_guests=guests_named(target, uninvite),
            )
            if details == entries.Details(target.period):
                raise Question(f"You have {say_event(target, now)}. What should change?", "when")
            details = entries.starting_on_rule(details)
            has_moved |= details.period != target.period
            part, statement = self._edit(situation, target, details, onward, parts.get(target.uid))
            parts[target.uid] = part
            statements.append(
                statement
                + self._warnings(situation, details.period, [each.uid for each in targets])
            )
        text = " ".join(statements)
        verb = "move" if has_moved else "change"
        return self._proposal(situation, verb, text, list(parts.values()), text)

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
                details.location or target.location,
                now,
            ),
        )
        return part, f"{was} will be {becomes}.{warnings}{note}"
