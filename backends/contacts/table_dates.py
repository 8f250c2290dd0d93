"""The dates in a contact table, which each program writes in its own country's order."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from dateutil import parser

from backends.contacts.birthdays import NO_YEAR, birthday_of, read_birthday

_NUMERIC = re.compile(r"(\d\d?)([/.-])(\d\d?)(?:\2\d{2,4})?\b.*")
# A spreadsheet that has lost a date's format writes the days since this one.
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def is_day_first(cells: Iterable[str], skipped: list[str]) -> bool:
    """The order of a table's dates. If none of them shows it, `skipped` says which was taken."""
    dates = [match for cell in cells if (match := _NUMERIC.fullmatch(cell)) and int(match[1])]
    for match in dates:
        if int(match[1]) > 12 or match[2] == ".":
            return True
        if int(match[3]) > 12:
            return False
    # Windows writes 3/4/1985 in the United States, and 04/03/1985 or 4-3-1985 in most of Europe.
    day_first = any(match[2] != "/" or "0" in (match[1][0], match[3][0]) for match in dates)
    if unclear := next((match[0] for match in dates if int(match[1]) != int(match[3])), None):
        skipped.append(
            f"the other reading of dates such as {unclear!r}, which were taken to have the "
            f"{'day' if day_first else 'month'} first. If that is wrong, write them as YYYY-MM-DD"
        )
    return day_first


def date_in(cell: str, day_first: bool) -> str:
    """As `Contact.birthday` has it, or empty if the cell does not give both day and month."""
    if iso := read_birthday(cell):
        return iso
    if len(cell) == 5 and cell.isdecimal():
        return birthday_of(_SPREADSHEET_EPOCH + timedelta(int(cell)))
    day_first = day_first and not cell[:4].isdecimal()
    try:
        # What the cell leaves out comes from the default, so two defaults show it up.
        one, other = (
            parser.parse(cell, dayfirst=day_first, default=default, ignoretz=True).date()
            for default in (datetime(NO_YEAR, 1, 1), datetime(NO_YEAR, 3, 3))
        )
        is_next_century = one > date.today() and str(one.year) not in cell  # '62 is not 2062.
        day = one.replace(year=one.year - 100) if is_next_century else one
    except (ValueError, ArithmeticError):
        return ""
    return birthday_of(day) if one == other else ""
