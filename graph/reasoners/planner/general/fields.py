"""A record's fields in plain words, whichever tool it came from."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any

from english.dates.wording import say_clock, say_day, say_length
from graph.tools.generic import in_words

Fields = dict[str, str]

# As AURA's own records give a day or a moment, or in ISO 8601 with no zone.
_MOMENT = re.compile(
    r"\b(?:[A-Z][a-z]{2} )?(\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?)(?![\w:+-]|\.\d)"
)
_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_ADDRESS_AFTER_NAME = re.compile(r"(?<=\S) (?:<[^<>\s]+@[^<>\s]+>|\([^()\s]+@[^()\s]+\))")


def fields_of(record: dict[str, Any], now: datetime, in_full: bool) -> Fields:
    """In full, it has people's addresses, and the lengths of time that a model would get wrong."""
    start, end = _moment_in(record.get("start")), _moment_in(record.get("end"))
    fields = {}
    for key, value in record.items():
        if key == "start" and start and end:
            fields["when"] = _say_span(start, end, now, in_full)
        elif not (key == "end" and start and end) and (words := said(value, now)):
            label = in_words(said(key, now))
            fields[label] = words if in_full else without_addresses(words)
    return fields


def without_addresses(words: str) -> str:
    """An address stays if it has no name before it."""
    return _ADDRESS_AFTER_NAME.sub("", words)


def said(value: Any, now: datetime) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case dict():
            parts = fields_of(value, now, in_full=False).items()
            is_plain = list(value) in (["total"], ["start", "end"])
            return ", ".join(words if is_plain else f"{key} {words}" for key, words in parts)
        case list():
            return ", ".join(filter(None, (said(each, now) for each in value)))
        case float():
            return f"{value:.12g}"
        case None:
            return ""
    return _MOMENT.sub(lambda match: _say_moment(match, now), " ".join(str(value).split()))


def is_moment(value: Any) -> bool:
    return isinstance(value, str) and bool(_MOMENT.match(value))


def _moment_in(value: Any) -> datetime | None:
    if isinstance(value, str) and (match := _MOMENT.fullmatch(value)) and ":" in value:
        with suppress(ValueError):
            return datetime.fromisoformat(match[1])
    return None


def _say_moment(match: re.Match[str], now: datetime) -> str:
    try:
        moment = datetime.fromisoformat(match[1])
    except ValueError:
        return match[0]
    day = _say_day(moment.date(), now)
    return f"{day} at {say_clock(moment)}" if ":" in match[1] else day


def _say_span(start: datetime, end: datetime, now: datetime, in_full: bool) -> str:
    is_within_a_day = end - start < timedelta(days=1)
    end_day = "" if is_within_a_day else f"{_say_day(end.date(), now)} "
    span = f"{_say_day(start.date(), now)} from {say_clock(start)} to {end_day}{say_clock(end)}"
    if not in_full or end <= start:
        return span
    days_ago = (now.date() - start.date()).days
    ago = f", {days_ago} days ago" if days_ago > 1 else ""
    return f"{span} ({say_length(end - start)} long{ago})"


def _say_day(day: date, now: datetime) -> str:
    days_ahead = (day - now.date()).days
    if days_ahead in _NEAR_DAYS:
        return f"{_NEAR_DAYS[days_ahead]} ({day:%A})"
    return f"{day:%A}" if 0 < days_ahead < 7 else say_day(day, now).replace(",", "", 1)
