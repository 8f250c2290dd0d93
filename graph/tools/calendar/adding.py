"""The tool that adds an event."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated

from backends.calendar.entries import Details, new_entry, starting_on_rule
from english.dates.corrections import combined, place_in_turn
from english.dates.parse import When, parse_when
from english.dates.period import Period
from english.dates.wording import say_period
from english.question import Question
from english.words import content_words, listed, vocabulary
from graph.tools.arguments import Several, about
from graph.tools.calendar.drafted import DraftedEvent, events_in
from graph.tools.calendar.form import TIME_FIELDS, changed_event, reminder_argument, time_arguments
from graph.tools.calendar.times import StatedTime
from graph.tools.calendar.wording import event_slots, location_in, say_extras, title_in
from graph.tools.calendar.writing import CalendarWrite, EventChange
from graph.tools.context import Situation
from graph.tools.forms import Changes, DraftedCall, Editable, Revision
from graph.tools.people.naming import recipients
from graph.tools.protocol import Draft


class CalendarAdd(CalendarWrite, Editable):
    """Add an event or a reminder. It lasts an hour unless you say otherwise."""

    name = "calendar_add"
    times = ("when",)

    def draft(
        self,
        situation: Situation,
        title: str,
        when: Annotated[str, about("Its start or range, with any repetition: every Monday at 9")],
        duration: str = "",
        location: str = "",
        invite: Annotated[Several, about("Guests, only if the user wants them invited")] = "",
        notes: str = "",
        reminder: Annotated[str, about("How long before the start: 10 minutes, or 0")] = "",
        calendar: Annotated[str, about("Its name, if not the usual one")] = "",
    ) -> Draft:
        now, location = situation.now, location_in(location, situation)
        title, when = _apart(title_in(title, situation), when, situation)
        if not title:
            raise Question("What should I call it?", "title")
        parts = StatedTime(when, duration, self._stores, situation).parts()
        alarm = self._notice(reminder, combined(parts), situation)
        guests = [each.address for each in recipients(invite, "invite", self._stores, situation)]
        details = replace(
            _timing(parts, title, now, is_reminder=alarm == timedelta() and not guests),
            title=title,
            location=location,
            guests=guests,
            notes=notes,
            alarm=alarm,
        )
        chosen = self._chosen_calendar(calendar)
        only = " You have only one calendar." if calendar.strip() and not chosen else ""
        return self._draft_of(situation, details, chosen, only)

    def with_changes(self, situation: Situation, call: DraftedCall, changes: Changes) -> Revision:
        [event] = events_in(call.plan, situation.now)
        details = changed_event(event.details, changes, self._stores, situation)
        edited = {name: changes[name] for name in ("title", "location", "notes") if name in changes}
        if "guests" in changes:
            edited["invite"] = ", ".join(details.guests)
        if TIME_FIELDS.intersection(changes):
            edited |= time_arguments(details)
        return Revision(
            self._draft_of(situation, details, call.plan["calendar"]),
            edited,
            {"title": details.title} | time_arguments(details) | reminder_argument(details),
        )

    def _draft_of(
        self, situation: Situation, details: Details, calendar: str | None, remark: str = ""
    ) -> Draft:
        now = situation.now
        uid, entry = new_entry(details, now)
        event = f"{details.title} {say_period(details.period, now)}{say_extras(details, now)}"
        if calendar:
            entry = self._calendar.in_calendar(entry, calendar)
            event += f", in the calendar {calendar}"
        change = EventChange(
            event,
            f"Added {event}.",
            [{"uid": uid, "before": None, "after": entry}],
            details.guests,
            {"uid": uid, "start": details.period.start.isoformat()},
            slots=event_slots(details.title, details.period, details.location, now),
        )
        statement = f"{event}.{remark}{self._warnings(situation, details.period)}"
        draft = self._proposal(
            situation, "add", statement, [change], f"Add {statement}", [DraftedEvent(details)]
        )
        return replace(draft, plan=draft.plan | {"calendar": calendar})

    def _chosen_calendar(self, wanted: str) -> str | None:
        """None if there is no choice, so that the read-back need not name it."""
        names = self._calendar.calendar_names()
        wanted = " ".join(content_words(wanted, vocabulary("calendar"))) or wanted
        if not wanted.strip():
            return names[0] if len(names) > 1 else None
        plain = {name: " ".join(content_words(name)) or name for name in names}
        found = [name for name in names if plain[name] == wanted]
        found = found or [name for name in names if wanted in plain[name]]
        if len(found) == 1:
            return found[0]
        if len(names) > 1:
            raise Question(f"Which calendar: {listed(names, 'or')}?", "calendar")
        return None


def _apart(title: str, when: str, situation: Situation) -> tuple[str, str]:
    """A time may have run into the title: "Dentist tomorrow at three"."""
    # Kept, because the answer to a question about that time arrives alone.
    if when and situation.memo.get("title with a time") != title:
        return title, when
    for space in re.finditer(" ", title):
        ending = parse_when(title[space.end() :], situation.now)
        if ending.start and not content_words(ending.rest) and re.search(r"\bat\b", title):
            situation.memo["title with a time"] = title
            return title[: space.start()], f"{title[space.end() :]}; {when}"
    return title, when


def _timing(parts: list[When], title: str, now: datetime, is_reminder: bool = False) -> Details:
    when = combined(parts)
    if when.rule and when.length and when.length >= timedelta(days=1):
        # "Every Monday for six weeks" limits the series, not each event.
        details = _timing([replace(each, length=None) for each in parts], title, now, is_reminder)
        last_day = details.period.start + when.length - timedelta(days=1)
        return replace(details, until=last_day.date())
    has_length = any(each.length or each.end or each.stretch for each in parts)
    in_title = parse_when(title, now).length  # "Ten minute call".
    if not (has_length or is_reminder) and in_title and in_title < timedelta(days=1):
        parts = [replace(parts[0], length=in_title), *parts[1:]]
    period = place_in_turn(parts, title, now)
    if is_reminder and not (has_length or period.all_day):
        period = Period(period.start, period.start)
    return starting_on_rule(Details(period, rule=when.rule, until=when.until))
