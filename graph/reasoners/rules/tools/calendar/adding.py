"""The tool that adds an event."""

import re
from dataclasses import replace
from datetime import timedelta

from backends.calendar.entries import Details, new_entry, starting_on_rule
from english.dates import When, parse_when
from english.dates.period import period_from_json, period_to_json
from english.dates.timing import place
from english.dates.wording import say_period
from english.question import Question
from english.words import capitalised, content_words, mentions, shortened, vocabulary
from graph.reasoners.rules.tools.calendar.anchors import anchored
from graph.reasoners.rules.tools.calendar.stated import stated_time
from graph.reasoners.rules.tools.calendar.writing import CalendarWrite
from graph.tools.calendar.wording import say_extras
from graph.tools.context import ToolContext
from graph.tools.protocol import Draft, Example

MAX_TITLE_LENGTH = 120
_NO_TITLE = vocabulary("event new something calendar entry reminder untitled")
_ASKING = vocabulary(
    """add book put schedule pencil set create make block save note remind need want like let great
    diary agenda time day down"""
)
_POINTS_BACK = vocabulary("it that this there date same another one")
_REMINDING = vocabulary("remind reminder alarm alert forget")


class CalendarAdd(CalendarWrite):
    """Add an event or a reminder."""

    name = "calendar_add"
    examples = (
        Example(
            "Book brunch on June 3rd at nine and invite Ola",
            {"title": "Brunch", "when": "June 3rd at nine", "invite": "Ola"},
        ),
    )

    def draft(
        self, context: ToolContext, title: str, when: str, location: str = "", invite: str = ""
    ) -> Draft:
        now, notes = context.now, context.notes
        title = _title(context, _without_its_time(context, title, when))
        # Each answer adds to what was said before: "on Tuesday", then "at ten".
        earlier = When()
        for words in notes.get("said", []):
            earlier = parse_when(words, now).completed_by(earlier)
        # A length may have gone into the title: "Ten minute call".
        in_title = When(length=None if notes else parse_when(title, now).length)
        stated = stated_time(context, when, title, location).completed_by(in_title)
        stated = anchored(self._store, context, stated)
        said = [*notes.get("said", []), context.request.replace(title, " ")]
        current = period_from_json(notes["slot"], now) if "slot" in notes else None
        whole = stated.completed_by(earlier)
        try:
            if not title:
                raise Question("What should I call it?", "title")
            period = place(stated if current else whole, title, now, current)
            guests = self._guests(context, invite)
        except Question as question:
            said += [when] if context.is_quoted(when) else []
            question.notes |= {"said": said, "title": title}
            raise

        is_reminder = whole.notice or mentions(" ".join(said), _REMINDING)
        details = starting_on_rule(
            Details(
                period,
                title,
                _location(context, title, location),
                guests,
                alarm=(whole.notice or timedelta()) if is_reminder else None,
                rule=whole.rule,
                until=whole.until,
            )
        )
        if whole.rule and whole.length and whole.length >= timedelta(days=1):
            # "Every Monday for six weeks" limits the series, not each event.
            period = place(replace(whole, length=None), title, now)
            details = starting_on_rule(replace(details, period=period))
            last_day = details.period.start + whole.length - timedelta(days=1)
            details = replace(details, until=last_day.date())

        uid, entry = new_entry(details, now)
        event = f"{title} {say_period(details.period, now)}{say_extras(details, now)}"
        return self._draft(
            f"{event}.{self._warnings(context, details.period)} Shall I add it?",
            f"Added {event}.",
            [{"uid": uid, "before": None, "after": entry}],
            {
                "event": {"uid": uid, "start": details.period.start.isoformat()},
                "events": [],
                "person": " ".join([title, *guests]),
                "topic": f"{event}.",
            },
            guests,
            said=said,
            title=title,
            period=period_to_json(details.period),
        )


def _without_its_time(context: ToolContext, title: str, when: str) -> str:
    """The model may run the time into the title, and fill `when` from an earlier event."""
    if when and context.is_quoted_in_request(when):
        return title
    for gap in re.finditer(" ", title):
        ending = parse_when(title[gap.end() :], context.now)
        if ending.days and ending.start and not content_words(ending.rest):
            return title[: gap.start()]
    return title


def _title(context: ToolContext, title: str) -> str:
    earlier: str = context.notes.get("title", "")
    if earlier and not context.is_in_request(parse_when(title, context.now).rest):
        return earlier  # An answer about the time is no reason for a new title.
    points_back = mentions(context.request, _POINTS_BACK)
    untimed = parse_when(context.request, context.now).rest
    named = " ".join(content_words(untimed, ignoring=_NO_TITLE | _ASKING))
    if not (content_words(title, ignoring=_NO_TITLE) and context.is_grounded(title)):
        title = context.focus.get("subject", "") if points_back else ""
    elif points_back and context.focus.get("subject") and not context.is_quoted(title):
        title = context.focus["subject"]  # Half of the model's title is made up.
    elif named and not (points_back or context.notes or context.is_in_request(title)):
        title = named  # The model has copied the title of an earlier event.
    elif occasion := re.search(rf"(?i)(\w+) with {re.escape(title)}\b", untimed):
        is_named = content_words(occasion[1], ignoring=_NO_TITLE | _ASKING)
        title = f"{occasion[1]} with {title}" if is_named else title  # It kept only the person.
    return capitalised(shortened(title, MAX_TITLE_LENGTH).rstrip("."))


def _location(context: ToolContext, title: str, location: str) -> str:
    is_there = re.search(r"(?i)\bthere\b(?!'s| is)", context.request)
    if not (content_words(location) and context.is_grounded(location)):
        location = context.focus.get("subject", "") if is_there else ""
    return "" if location.casefold() in title.casefold() else shortened(location, MAX_TITLE_LENGTH)
