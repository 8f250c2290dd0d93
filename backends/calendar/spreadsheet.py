"""Events from the CSV files that Outlook exports, and that Google Calendar imports."""

import csv
import io
import re
import unicodedata
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any

import icalendar
from dateutil import parser

from backends.calendar.files import entry_with, uid_by_content

_DELIMITERS = ",;\t|"
_REQUIRED = {"subject", "startdate"}
_DATES = ("startdate", "enddate", "reminderdate")
_UNDERSTOOD = {
    *(*_DATES, "starttime", "endtime", "remindertime", "reminderonoff", "alldayevent"),
    *("subject", "location", "description", "categories", "private", "showtimeas"),
}
_YES = ("true", "yes", "on", "1")
_SHOWN_AS_FREE = ("3", "free")
_DAY_AND_MONTH = re.compile(r"(\d\d?)([./-])(\d\d?)\2\d\d")
_USUAL_LENGTH = timedelta(hours=1)

Row = dict[str, str]


def is_calendar_table(text: str) -> bool:
    """Whether a CSV's header is a calendar's. Ask this before reading it as contacts."""
    return _header(text) is not None


def read_calendar_table(text: str, zone: tzinfo | None, skipped: list[str]) -> list[str]:
    """An entry for each row, whose times are in `zone`. Other columns go into the event's notes.

    `skipped` is told if the order of day and month had to be assumed. Raises `ValueError` if a
    row's time cannot be read.
    """
    headings, rows = _table(unicodedata.normalize("NFC", text))
    is_day_first = _is_day_first(list(rows.values()), skipped)
    events: dict[str, Any] = {}
    for line, row in rows.items():
        try:
            event = _event(row, headings, zone, is_day_first)
        except (ValueError, OverflowError) as error:
            raise ValueError(f"line {line}: {error}") from error
        event["UID"] = uid = uid_by_content(event)
        if events.setdefault(uid, event) != event:
            skipped.append(f"line {line}, which has the title, place and start of an earlier one")
    return [entry_with([event], []) for event in events.values()]


def _header(text: str) -> tuple[list[str], Any] | None:
    """The headings, and a reader that stands just below them."""
    for delimiter in _DELIMITERS:
        lines = io.StringIO(text, newline=None)
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        try:
            for cells in reader:
                if set(map(_key, cells)) >= _REQUIRED:
                    return cells, reader
        except csv.Error:
            continue  # The wrong delimiter can make one cell of the whole file.
    return None


def _table(text: str) -> tuple[dict[str, str], dict[int, Row]]:
    """The headings by their keys, and the rows by their line numbers."""
    if not (header := _header(text)):
        raise ValueError("no row has the column names Subject and Start Date")
    headings, reader = header
    keys, rows = list(map(_key, headings)), {}
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[len(keys) :]):
                raise ValueError(f"line {reader.line_num} has more cells than the header")
            row = {
                key: cell.strip() for key, cell in zip(keys, cells, strict=False) if cell.strip()
            }
            if row and list(map(_key, cells)) != keys:
                rows[reader.line_num] = row
    except csv.Error as error:
        raise ValueError(f"line {reader.line_num}: {error}") from error
    return dict(zip(keys, map(str.strip, headings), strict=True)), rows


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.lower())


def _is_day_first(rows: list[Row], skipped: list[str]) -> bool:
    """Outlook writes dates as the computer's region does, so the whole file has to tell."""
    dates = [d for row in rows for key in _DATES if (d := _DAY_AND_MONTH.match(row.get(key, "")))]
    day_first = next((each.string for each in dates if int(each[1]) > 12), None)
    month_first = next((each.string for each in dates if int(each[3]) > 12), None)
    if day_first and month_first:
        raise ValueError(
            f"it has the day first in {day_first} and the month first in {month_first}"
        )
    unclear = next((each for each in dates if int(each[1]) != int(each[3])), None)
    if day_first or month_first or not unclear:
        return bool(day_first)
    has_am_or_pm = any(row.get("starttime", "").lower().endswith("m") for row in rows)
    is_day_first = unclear[2] == "." or not has_am_or_pm
    if unclear[2] != ".":
        skipped.append(
            f"the order of day and month, which the file does not show: {unclear.string} was read "
            f"as {_day(unclear.string, is_day_first):%d %B}. If that is wrong, undo the import and "
            "write the dates as year-month-day"
        )
    return is_day_first


def _event(row: Row, headings: dict[str, str], zone: tzinfo | None, is_day_first: bool) -> Any:
    if "startdate" not in row:
        raise ValueError("it has no start date")
    first = _day(row["startdate"], is_day_first)
    last = _day(row.get("enddate", row["startdate"]), is_day_first)
    start = datetime.combine(first, _time(row.get("starttime", "0:00")), zone)
    end = datetime.combine(last, _time(row["endtime"]), zone) if "endtime" in row else None
    event: Any = icalendar.Event()
    if row.get("alldayevent", "").lower() in _YES or "starttime" not in row:
        # Outlook ends a whole day at the next midnight. A table with no times names the last day.
        ends_at_midnight = end and end.time() == time() and last > first
        event.start, event.end = first, last if ends_at_midnight else last + timedelta(days=1)
    else:
        event.start, event.end = start, end or start + (last - first) + _USUAL_LENGTH
    if event.end < event.start:
        raise ValueError("it ends before it starts")

    texts = {"SUMMARY": row.get("subject"), "LOCATION": row.get("location")}
    for name, value in (texts | {"DESCRIPTION": _notes(row, headings)}).items():
        if value:
            event.add(name, value)
    if "categories" in row:
        event.add("CATEGORIES", row["categories"].split(";"))
    if row.get("private", "").lower() in _YES:
        event.add("CLASS", "PRIVATE")
    if row.get("showtimeas", "").lower() in _SHOWN_AS_FREE:
        event.add("TRANSP", "TRANSPARENT")
    if row.get("reminderonoff", "").lower() in _YES and "remindertime" in row:
        day = _day(row.get("reminderdate", row["startdate"]), is_day_first)
        alarm = icalendar.Alarm(action="DISPLAY", description=row.get("subject", ""))
        alarm.TRIGGER = datetime.combine(day, _time(row["remindertime"]), zone) - start
        event.add_component(alarm)
    return event


def _notes(row: Row, headings: dict[str, str]) -> str:
    """Attendees are among the other columns, since Outlook gives their names but no addresses."""
    others = {key: value for key, value in row.items() if key not in _UNDERSTOOD}
    if not any(key.endswith("attendees") for key in others):
        others.pop("meetingorganizer", None)  # Then it is just the user.
    lines = [f"{headings[key]}: {value}" for key, value in others.items() if value != "Normal"]
    return "\n".join([row.get("description", ""), *lines]).strip()


def _day(cell: str, is_day_first: bool) -> date:
    is_day_first = is_day_first and bool(_DAY_AND_MONTH.match(cell))
    defaults = datetime(2000, 1, 1), datetime(2004, 3, 3)
    days = {moment.date() for moment in _readings(cell, defaults, is_day_first)}
    if len(days) != 1:
        raise ValueError(f"{cell!r} is not a date such as 2027-01-15")
    return days.pop()


def _time(cell: str) -> time:
    defaults = datetime(2000, 1, 1, 0), datetime(2000, 1, 1, 1)
    times = {moment.time() for moment in _readings(cell, defaults)}
    if len(times) != 1:
        raise ValueError(f"{cell!r} is not a time such as 9:30 AM")
    return times.pop()


def _readings(
    cell: str, defaults: tuple[datetime, ...], is_day_first: bool = False
) -> list[datetime]:
    """The library takes what a cell leaves out from a default, so two readings then differ."""
    try:
        return [
            parser.parse(cell, default=d, dayfirst=is_day_first, ignoretz=True) for d in defaults
        ]
    except (ValueError, ArithmeticError):
        return []
