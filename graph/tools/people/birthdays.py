"""A birthday from words and back. It may have no year."""

import re
from datetime import datetime

from dateutil import parser

from backends.contacts.birthdays import NO_YEAR, birthday_of, day_of, read_birthday
from english.question import Question
from english.words import with_digits

# Read against both, a part that was not given shows as a difference. Both are leap years.
_DEFAULTS = (datetime(NO_YEAR, 1, 1), datetime(2000, 3, 2))


def birthday_in(value: str) -> str:
    if (written := read_birthday(value)) or not value.strip():
        return written
    words = re.sub(r"(?i)\bthe\b", "", with_digits(value))
    try:
        one, other = (parser.parse(words, default=each) for each in _DEFAULTS)
    except (ValueError, OverflowError):
        one, other = _DEFAULTS
    if (one.month, one.day) != (other.month, other.day):
        raise Question(f"I don't understand “{value}” as a birthday. Which day is it?", "birthday")
    return birthday_of(one.date())


def say_birthday(birthday: str) -> str:
    if not read_birthday(birthday):
        return birthday
    day = day_of(birthday)
    return f"{day:%B} {day.day}" + ("" if day.year == NO_YEAR else f", {day.year}")
