"""The tools that move, cancel and undo."""

import re
from contextlib import suppress
from dataclasses import replace

from backends.calendar import entries
from backends.calendar.events import Change, Occurrence
from backends.errors import ToolError
from english.dates import When, parse_when
from english.dates.period import period_from_json, period_to_json
from english.dates.timing import place
from english.dates.wording import say_period
from english.question import Question
from english.words import listed
from graph.reasoners.rules.tools.calendar.anchors import anchored
from graph.reasoners.rules.tools.calendar.finding import Query
from graph.reasoners.rules.tools.calendar.stated import stated_time
from graph.reasoners.rules.tools.calendar.targets import (
    event_and_new_time,
    means_whole_series,
    resolve,
    targets,
)
from graph.reasoners.rules.tools.calendar.writing import CalendarWrite
from graph.tools.calendar.wording import say_event, say_extras
from graph.tools.context import ToolContext
from graph.tools.protocol import Draft, Example

MAX_CANCELLED_AT_ONCE = 20

_CONJUNCTION = re.compile(r",? and |, ")
_RENAMING = re.compile(r"(?i)\b(?:rename|retitle|name|title|called|call (?:it|that))\b")


class CalendarEdit(CalendarWrite):
    """Move or change an event."""

    name = "calendar_edit"
    examples = (
        Example("Shift my physio to half past two", {"event": "physio", "when": "half past two"}),
        Example("Rename the audit Review", {"event": "audit", "when": "", "title": "Review"}),
    )

    def draft(
        self,
        context: ToolContext,
        event: str,
        when: str,
        title: str = "",
        location: str = "",
        invite: str = "",
    ) -> Draft:
        now = context.now
        if not title and _RENAMING.search(context.request) and not parse_when(when, now):
            # The model wrote the new name where the time goes.
            title, when = when, ""
        event, when = event_and_new_time(context.request, now) or (event, when)
        title = _new_title(context, title)
        location = location if context.is_in_request(location) or context.notes else ""
        try:
            target = self._target(context, event, when)
        except Question as question:
            question.notes["title"] = title
            question.notes["asked"] = context.notes.get("asked", [context.request, event, when])
            raise
        # After "which one?", the new time is in the first request and not in the answer.
        request, named, new_time = context.notes.get("asked", [context.request, event, when])
        asked = replace(context, request=request)
        stated = _new_time(asked, named, new_time, target, title, location)
        if not (title or location or invite):
            stated = anchored(
                self._store, replace(asked, focus={**asked.focus, "topic": ""}), stated
            )
        current = (
            period_from_json(context.notes["slot"], now)
            if "slot" in context.notes
            else target.period
        )
        whole_series = target.is_in_series and (
            context.notes.get("whole_series") or means_whole_series(asked, named)
        )
        notes = {"target": target.ref, "whole_series": whole_series, "title": title}
        try:
            period = place(stated, target.title, now, current)
            guests = self._guests(context, invite)
            title = "" if title.casefold() == target.title.casefold() else title
            if period == target.period and not (title or location or guests or stated.rule):
                raise Question(f"You have {say_event(target, now)}. When should it be?", "when")
        except Question as question:
            question.notes |= notes
            raise

        rule = stated.rule if whole_series or not target.is_in_series else None
        details = entries.Details(period, title, location, guests, rule=rule, until=stated.until)
        draft = self._edit_draft(context, target, details, bool(whole_series))
        return replace(draft, notes=notes | {"slot": period_to_json(period)})

    def _edit_draft(
        self, context: ToolContext, target: Occurrence, details: entries.Details, whole_series: bool
    ) -> Draft:
        verb = "move" if details.period != target.period else "change"
        now, details = context.now, entries.starting_on_rule(details)
        changes = self._changes(context, target, details, whole_series)
        scope = " and every one after it" if whole_series else ""
        was = say_event(target, now) + scope
        name = f"called {details.title}, " if details.title else ""
        becomes = f"{name}{say_period(details.period, now)}{say_extras(details, now)}"
        warnings = self._warnings(context, details.period, ignoring=[target.uid])
        outcome = f"{target.title} is now {becomes}{scope and ',' + scope}."
        return self._draft(
            f"{was} will be {becomes}.{warnings} Shall I {verb} it?",
            outcome,
            changes,
            {
                "event": {"uid": changes[-1]["uid"], "start": details.period.start.isoformat()},
                "person": " ".join([details.title or target.title, *details.guests]),
                "topic": outcome,
            },
            details.guests,
        )

    def _target(self, context: ToolContext, event: str, when: str) -> Occurrence:
        settled = "target" in context.notes and resolve(
            self._store, context.notes["target"], context.now
        )
        named = Query.of(event, context.now)
        if settled and not (named.names_a_title and context.is_in_request(" ".join(named.words))):
            return settled
        found = targets(self._store, context, event, new_time=when or "…")
        if len({each.uid for each in found}) > 1:
            raise Question("I can move one event at a time. Which one first?", "event")
        return found[0]

    def _changes(
        self, context: ToolContext, target: Occurrence, details: entries.Details, whole_series: bool
    ) -> list[Change]:
        entry = self._store.entry(target.uid) or ""
        if not (whole_series and entries.rule_of(entry)):
            changed = entries.with_one_changed(entry, target, details, context.now)
            return [{"uid": target.uid, "before": entry, "after": changed}]
        uid, continuation = entries.continued_from(entry, target, details, context.now)
        return [
            {"uid": target.uid, "before": entry, "after": entries.ended_before(entry, target)},
            {"uid": uid, "before": None, "after": continuation},
        ]


def _new_title(context: ToolContext, title: str) -> str:
    """The model tends to fill in a title, so one counts only if the user asked for a new name."""
    earlier: str = context.notes.get("title", "")
    request, now = context.request, context.now
    turns_into = re.search(rf"(?i)\b(?:in)?to (?:an? )?{re.escape(title)}\W*$", request)
    is_asked_for = _RENAMING.search(request) or (turns_into and not parse_when(request, now))
    return title if is_asked_for and context.is_in_request(title) else earlier


def _new_time(
    context: ToolContext, event: str, when: str, target: Occurrence, *others: str
) -> When:
    """In "from Monday to Tuesday" or "from two to four", the first is where the event is now."""
    stated = stated_time(context, when, event, *others)
    start = target.period.start
    if (
        stated.days
        and stated.days.first == start.date() != stated.days.last
        and not target.period.all_day
    ):
        stated = replace(stated, days=replace(stated.days, first=stated.days.last))
    is_old_time = stated.start and (stated.start.hour % 12, stated.start.minute) == (
        start.hour % 12,
        start.minute,
    )
    if is_old_time and stated.end and not stated.days:
        return replace(stated, start=stated.end, end=None)
    copied = parse_when(when, context.now)
    if (
        stated.days
        and stated.days.first == start.date()
        and copied.days
        and context.is_quoted(when)
    ):
        return replace(stated, days=copied.days) if copied.days.first != start.date() else stated
    return stated


class CalendarCancel(CalendarWrite):
    """Remove events."""

    name = "calendar_cancel"
    examples = (Example("Wipe everything on the 9th", {"event": "everything on the 9th"}),)

    def draft(self, context: ToolContext, event: str) -> Draft:
        found = self._targets(context, event)
        if len(found) > MAX_CANCELLED_AT_ONCE:
            raise ToolError(
                f"That is {len(found)} events, too many to read back. Name fewer days at a time."
            )
        whole_series = means_whole_series(context, event)
        changes: dict[str, Change] = {}
        described = []
        for target in found:
            entry = self._store.entry(target.uid)
            change = changes.setdefault(
                target.uid, {"uid": target.uid, "before": entry, "after": entry}
            )
            ends_series = whole_series and target.is_in_series
            if change["after"]:
                remove = entries.ended_before if ends_series else entries.without_one
                change["after"] = remove(change["after"], target)
            scope = " and every one after it" if ends_series else ""
            described.append(say_event(target, context.now) + scope)

        events = listed(described)
        is_one = len(found) == 1
        stays = (
            " The rest of the series stays."
            if is_one and found[0].is_in_series and not whole_series
            else ""
        )
        return self._draft(
            f"{events}.{stays} Shall I cancel {'it' if is_one else 'them'}?",
            f"Cancelled {events}.",
            list(changes.values()),
            {
                "event": None,
                "person": found[0].title if is_one else "",
                "topic": f"{events} {'is' if is_one else 'are'} cancelled.",
            },
        )

    def _targets(self, context: ToolContext, event: str) -> list[Occurrence]:
        """The phrase may name several events, though a title may have "and" in it too."""
        parts = _CONJUNCTION.split(event)
        if len(parts) > 1 and all(Query.of(part, context.now).names_a_title for part in parts):
            with suppress(ToolError, Question):
                found = [
                    target
                    for part in parts
                    for target in targets(self._store, replace(context, request=part), part)
                ]
                if len({target.uid for target in found}) >= len(parts):
                    return found
        return targets(self._store, context, event)


class CalendarUndo(CalendarWrite):
    """Undo the last calendar change."""

    name = "calendar_undo"
    examples = (Example("Take that back", {}),)

    def draft(self, context: ToolContext) -> Draft:
        latest = self._history.latest()
        if latest is None:
            raise ToolError("There is no calendar change to undo.")
        receipt = latest.change["receipt"]
        draft = self._draft(
            f"The last change was: {receipt} Shall I undo it?",
            f"I have undone this: {receipt}",
            [
                {"uid": change["uid"], "before": change["after"], "after": change["before"]}
                for change in reversed(latest.change["changes"])
            ],
            {"event": None, "topic": f"This no longer holds: {latest.change['focus']['topic']}"},
        )
        return replace(draft, plan={**draft.plan, "undoes": latest.id})
