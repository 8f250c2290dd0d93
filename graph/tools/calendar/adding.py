"""The tool that adds an event."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated

from backends.calendar.entries import Details, new_entry, starting_on_rule
from english.dates.parse import When
from english.dates.timing import place
from english.dates.wording import say_period
from english.question import Question
from english.words import listed
from graph.tools.arguments import Several, about
from graph.tools.calendar.times import stated_time
from graph.tools.calendar.wording import say_extras
from graph.tools.calendar.writing import CalendarWrite, EventChange
from graph.tools.context import Situation
from graph.tools.people.naming import recipients
from graph.tools.protocol import Draft


class CalendarAdd(CalendarWrite):
    """Add an event or a reminder. It lasts an hour unless you say otherwise."""

    name = "calendar_add"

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
        now, title = situation.now, " ".join(title.split())
        if not title:
            raise Question("What should I call it?", "title")
        stated = stated_time(when, duration, self._stores, situation)
        guests = [each.address for each in recipients(invite, "invite", self._stores, situation)]
        details = replace(
            _timing(stated, title, now),
            title=title,
            location=location,
            guests=guests,
            notes=notes,
            alarm=self._notice(reminder, stated, situation),
        )
        uid, entry = new_entry(details, now)
        event = f"{title} {say_period(details.period, now)}{say_extras(details, now)}"
        if chosen := self._chosen_calendar(calendar):
            entry, event = (
                self._calendar.in_calendar(entry, chosen),
                f"{event}, in the calendar {chosen}",
            )
        change = EventChange(
            event,
            f"Added {event}.",
            [{"uid": uid, "before": None, "after": entry}],
            guests,
            {"uid": uid, "start": details.period.start.isoformat()},
        )
        statement = f"{event}.{self._warnings(situation, details.period)}"
        return self._proposal("add", statement, [change], f"Add {statement}")

    def _chosen_calendar(self, wanted: str) -> str | None:
        """None if there is no choice, so that the read-back need not name it."""
        names = self._calendar.calendar_names()
        if not wanted.strip():
            return names[0] if len(names) > 1 else None
        found = [name for name in names if name.casefold() == wanted.strip().casefold()]
        found = found or [name for name in names if wanted.strip().casefold() in name.casefold()]
        if len(found) == 1:
            return found[0]
        if len(names) > 1:
            raise Question(f"Which calendar: {listed(names, 'or')}?", "calendar")
        raise Question("You have only one calendar. Shall I use that?", "calendar")


def _timing(when: When, title: str, now: datetime) -> Details:
    if not (when.rule and when.length and when.length >= timedelta(days=1)):
        return starting_on_rule(Details(place(when, title, now), rule=when.rule, until=when.until))
    # "Every Monday for six weeks" limits the series, not each event.
    details = _timing(replace(when, length=None), title, now)
    return replace(details, until=(details.period.start + when.length - timedelta(days=1)).date())
