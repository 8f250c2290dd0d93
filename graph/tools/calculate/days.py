"""How long it is from one date to another."""

import re
from datetime import date, datetime

from dateutil import rrule
from dateutil.relativedelta import relativedelta

from english.dates.values import period_in
from english.dates.wording import say_day
from english.question import Question
from english.words import listed, mentions, vocabulary
from graph.tools.protocol import Result

_UNIT = r"(?P<unit>(?:(?:work|working|business|week) ?)?day|night|sleep|week|month|year)s?"
_OPENING = (
    rf"(?:how many |(?:the )?number of )?(?:{_UNIT}|how long)"
    r"(?: (?:is|are|has|it|there|left|been))*"
)
_QUESTIONS = [
    rf"{_OPENING} (?:between|from) (?P<start>.+?) (?:and|to|until|till) (?P<end>.+)",
    rf"{_OPENING} (?:until|till|to|before) (?P<end>.+)",
    rf"{_OPENING} since (?P<start>.+)",
]
_NO_DATES = rf"{_OPENING}(?: (?:between|until|till|to|since))?"
_WEEKDAYS = (rrule.MO, rrule.TU, rrule.WE, rrule.TH, rrule.FR)


def dates_in(expression: str) -> dict[str, str] | None:
    """The `start`, `end` and `unit` that "days until Christmas" gives, as far as it does."""
    for pattern in (*_QUESTIONS, _NO_DATES):
        if match := re.fullmatch(pattern, expression.strip(" ?."), re.IGNORECASE):
            return {name: words for name, words in match.groupdict().items() if words}
    return None


def time_between(now: datetime, start: str = "", end: str = "", unit: str = "") -> Result:
    """A missing date is today."""
    last = _day(end, "end", now, looks_back=False)
    first = _day(start, "start", now, looks_back=False)
    if first > last:
        first = min(first, _day(start, "start", now, looks_back=True))
    first, last = sorted((first, last))
    length = _say_length(first, last, unit.strip().lower() or "days")
    text = f"It's {length} from {say_day(first, now)} to {say_day(last, now)}."
    records = {"from": str(first), "to": str(last), "days": (last - first).days, "length": length}
    return Result(text, records=records, focus={"topic": text})


def _day(words: str, argument: str, now: datetime, looks_back: bool) -> date:
    if not words:
        return now.date()
    period = period_in(words, now, argument, looks_back)
    is_its_end = mentions(words, vocabulary("end"))
    return (period.end - relativedelta(seconds=1) if is_its_end else period.start).date()


def _say_length(first: date, last: date, words: str) -> str:
    days, gap = (last - first).days, relativedelta(last, first)
    match (unit := re.fullmatch(_UNIT, words)) and unit["unit"]:
        case None:
            raise Question("Should I count days, weekdays, weeks, months or years?", "unit")
        case "day" | "night" | "sleep":
            counts = {"day": days}
        case "week":
            counts = {"week": days // 7, "day": days % 7}
        case "month":
            counts = {"month": 12 * gap.years + gap.months, "day": gap.days}
        case "year":
            counts = {"year": gap.years, "month": gap.months, "day": gap.days}
        case _:
            # Like days, they are counted without the first.
            after = first + relativedelta(days=1)
            counts = {
                "weekday": rrule.rrule(rrule.DAILY, after, until=last, byweekday=_WEEKDAYS).count()
            }
    parts = [f"{n:,} {name}{'' if n == 1 else 's'}" for name, n in counts.items() if n]
    return listed(parts) or "0 days"
