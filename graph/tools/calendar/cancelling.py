"""The tools that cancel events and answer invitations."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from backends.calendar import entries
from backends.calendar.events import CalendarStore, Change, Occurrence
from backends.calendar.people import Response
from backends.errors import ToolError
from english.question import Question
from english.words import listed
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
from graph.tools.calendar.matching import first_of_each
from graph.tools.calendar.wording import ONWARD, event_slots, say_event, say_organiser
from graph.tools.calendar.writing import CalendarWrite, EventChange, naming_only
from graph.tools.context import Situation, ToolContext
from graph.tools.forms import Divisible, DraftedCall, Revision
from graph.tools.people.mentioned import party_at
from graph.tools.protocol import Draft
from graph.tools.schema import checked_arguments

_ANSWERS: dict[str, tuple[Response, str, str]] = {
    "accept": ("accepted", "accept", "Accepted"),
    "decline": ("declined", "decline", "Declined"),
    "maybe": ("tentative", "tentatively accept", "Tentatively accepted"),
}


class _OfExistingEvents(CalendarWrite, Divisible):
    """Its arguments only name events, so naming fewer of them changes nothing else."""

    def with_only(self, situation: ToolContext, call: DraftedCall, kept: Sequence[int]) -> Revision:
        events = events_in(call.plan, situation.now)
        targets = [self._target_of(events[each], situation.now) for each in kept]
        edited = naming_only(targets, situation) | {"when": ""}
        arguments = checked_arguments(self, {**call.arguments, **edited})
        return Revision(self.draft(situation, **arguments), edited)


class CalendarCancel(_OfExistingEvents):
    """Cancel one event, several, or a series. For someone else's event, that declines it."""

    name = "calendar_cancel"

    def draft(
        self,
        situation: Situation,
        event: Events = "",
        when: Day = "",
        person: Person = "",
        which: Order = "",
        series: Series = False,
    ) -> Draft:
        targets = EventFinder(self._stores, situation).targets(
            EventFilter(event, when, person, which)
        )

        def remove(entry: str, target: Occurrence) -> str | None:
            if target.response:
                own = self._calendar.own_addresses()
                return entries.with_response(entry, target, own, "declined", series, situation.now)
            ends_series = series and target.is_in_series
            return (entries.ended_before if ends_series else entries.without_one)(entry, target)

        parts = _rewritten(
            self._calendar,
            targets,
            remove,
            series,
            situation,
            lambda target: "Declined" if target.response else "Cancelled",
        )
        statement = f"{listed([part.name for part in parts])}."
        if not series and any(each.is_in_series for each in targets):
            statement += " The rest of the series stays."
        statement += "".join(
            f" {say_organiser(each)} organises {each.title}, so that declines it."
            for each in first_of_each(targets)
            if each.response
        )
        events = _as_drafted(targets, series)
        return self._proposal(situation, "cancel", statement, parts, f"Cancel {statement}", events)


class CalendarRespond(_OfExistingEvents):
    """Accept or decline an invitation that is in the calendar."""

    name = "calendar_respond"

    def draft(
        self,
        situation: Situation,
        answer: Literal["", "accept", "decline", "maybe"],
        event: Events = "",
        when: Day = "",
        person: Person = "",
        which: Order = "",
        series: Series = False,
    ) -> Draft:
        finder = EventFinder(self._stores, situation, with_declined=True)
        targets = finder.targets(EventFilter(event, when, person, which))
        if own := [each.title for each in targets if not each.response]:
            raise ToolError(
                f"{listed(own)} is no invitation to you, so there is nothing to answer."
            )
        if not answer:
            raise Question(f"Do you want to accept or decline {targets[0].title}?", "answer")
        response, verb, done = _ANSWERS[answer]

        def answered(entry: str, target: Occurrence) -> str:
            addresses = self._calendar.own_addresses()
            return entries.with_response(entry, target, addresses, response, series, situation.now)

        parts = _rewritten(self._calendar, targets, answered, series, situation, lambda _: done)
        silence = (
            ""
            if self._calendar.inviting_addresses()
            else " This calendar does not tell the organiser."
        )
        parts[-1] = replace(parts[-1], receipt=parts[-1].receipt + silence)
        statement = f"{listed([part.name for part in parts])}.{silence}"
        summary, events = f"{verb.capitalize()} {statement}", _as_drafted(targets, series)
        return self._proposal(situation, verb, statement, parts, summary, events)


def _as_drafted(targets: list[Occurrence], is_onward: bool) -> list[DraftedEvent]:
    return [
        DraftedEvent.of(each, None, is_onward and each.is_in_series)
        for each in (first_of_each(targets) if is_onward else targets)
    ]


def _rewritten(
    calendar: CalendarStore,
    targets: Sequence[Occurrence],
    rewrite: Callable[[str, Occurrence], str | None],
    is_onward: bool,
    situation: Situation,
    deed: Callable[[Occurrence], str],
) -> list[EventChange]:
    """One part for each entry, however many of its occurrences are among the targets."""
    parts = []
    for uid in dict.fromkeys(each.uid for each in targets):
        own = [each for each in targets if each.uid == uid][: 1 if is_onward else None]
        before = after = calendar.entry(uid)
        for target in own:
            after = after and rewrite(after, target)
        name = listed([say_event(each, situation.now) for each in own])
        if is_onward and own[0].is_in_series:
            # An answer covers either one occurrence or all of them.
            name += " and every other one in its series" if own[0].response else ONWARD
        change: Change = {"uid": uid, "before": before, "after": after}
        first = own[0]
        parts.append(
            EventChange(
                name,
                f"{deed(first)} {name}.",
                [change],
                result=first.ref if first.response else None,
                party=party_at(first),
                slots=event_slots(first.title, first.period, first.location, situation.now),
            )
        )
    return parts
