"""The tool that sums a day up."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Annotated

from backends.errors import ToolError
from backends.stores import Stores
from english.dates.period import Period, whole_days
from english.dates.values import OVERNIGHT, period_in
from english.question import Question
from english.words import as_sentence
from graph.tools.arguments import about
from graph.tools.briefing import parts
from graph.tools.briefing.parts import Part
from graph.tools.calendar.records import moment_record, period_record
from graph.tools.context import Situation
from graph.tools.generic import with_warnings
from graph.tools.protocol import ReadTool, Records, Result

MAX_DAYS = 8

# In the order in which they are said, by what AURA calls each if it fails.
_PARTS: dict[str, Callable[[Stores, Situation, Period], Part]] = {
    "your calendar": parts.events,
    "your mail": parts.new_mail,
    "your lists": parts.due_items,
    "birthdays": parts.birthdays,
    "the weather": parts.weather,
}


class Briefing(ReadTool):
    """Sum up a day: its events and clashes, new mail, what is due, birthdays and the weather."""

    name = "briefing"
    carries_outside_text = True

    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def run(
        self, situation: Situation, when: Annotated[str, about("The day, if not today")] = ""
    ) -> Result:
        period = _days_in(when, situation)
        found = [self._part(name, situation, period) for name in _PARTS]
        text = " ".join(as_sentence(sentence) for part in found for sentence in part.sentences)
        brief = " ".join(as_sentence(s) for part in found for s in part.brief or part.sentences)
        records: Records = {"now": moment_record(situation.now), "for": period_record(period)}
        for part in found:
            records |= part.records
        sources = [source for part in found for source in part.sources]
        result = Result(
            text,
            sources=sources,
            records=records,
            focus={"topic": text},
            displays=[display for part in found for display in part.displays],
            brief=brief if brief != text else "",
        )
        return with_warnings(result, [warning for part in found for warning in part.warnings])

    def _part(self, name: str, situation: Situation, period: Period) -> Part:
        try:
            return _PARTS[name](self._stores, situation, period)
        except ToolError as error:
            return Part(warnings=[f"I couldn't check {name}. {error}"])
        except Exception:  # Whatever is wrong with one part, the others still count.
            logging.getLogger(__name__).debug("The briefing lost a part.", exc_info=True)
            return Part(warnings=[f"I couldn't check {name}, because something went wrong."])


def _days_in(when: str, situation: Situation) -> Period:
    """Whole days: "my morning briefing" is about all of today."""
    now, when = situation.now, when.strip()
    # What happened overnight is the news of today.
    is_today = not when or OVERNIGHT.fullmatch(when)
    named = period_in("today" if is_today else when, now, horizon=timedelta(minutes=1))
    first, last = named.start.date(), (named.end - timedelta(microseconds=1)).date()
    if first < now.date() <= last:
        first = now.date()
    if (last - first).days >= MAX_DAYS:
        raise Question("I can brief you on a day, or on a week at most. Which?", "when")
    return whole_days(first, last, now.tzinfo)
