"""The day or time that some words make an item due."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from backends.lists.items import Item, due_text
from english.dates.period import Period, local
from english.dates.timing import place, window
from english.dates.values import time_in
from english.question import Question

_LEAD_IN = re.compile(r"(?i)^(?:due\b ?)?(?:(?:by|before|until|for) )?")
_NO_DATE = re.compile(r"(?i)none|never|no(?: due)?(?: date| deadline)?|clear|remove|any ?time")


def without_lead_in(value: str) -> str:
    """'Friday' for 'due by Friday'."""
    return _LEAD_IN.sub("", value.strip())


def due_in(value: str, now: datetime, item: Item | None = None) -> str:
    """As `Item.due` has it. "Next week" is its last day, and a time alone keeps the item's day."""
    if not value.strip() or _NO_DATE.fullmatch(value.strip(" .")):
        return ""
    when = time_in(without_lead_in(value), now, "due")
    if when.rule:
        raise Question("An item can't repeat, as an event can. Which day is it due?", "due")
    present = item.due_on if item else None
    try:
        if when.shift and present and not (when.days or when.start):
            return due_text(present + when.shift, now.tzinfo)
        if when.start:
            start = local(present, now.tzinfo) if present else None
            current = Period(start, start + timedelta(hours=1)) if start else None
            return due_text(place(when, "", now, current).start, now.tzinfo)
        if period := window(replace(when, onward=False), now):
            day = (period.end - timedelta(microseconds=1)).date()
            keeps_time = isinstance(present, datetime) and not (when.part_of_day or when.all_day)
            return f"{day}{present:T%H:%M}" if keeps_time else str(day)
    except Question as question:
        raise Question(str(question), "due") from None
    raise Question("Which day is it due?", "due")
