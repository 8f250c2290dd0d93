"""Find each day or period that a text names.

Recognizers-Text reads calendar dates, months and most holidays. The patterns here come first, for
what it lacks and where AURA's conventions differ from its own.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache, partial
from typing import Any, Literal

from dateutil.relativedelta import relativedelta

from english.dates.clock import MONTH
from english.dates.holidays import holidays

WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAY_CODES = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
ORDINAL = r"(\d{1,2})(?:st|nd|rd|th)\b"
DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)

Kind = Literal["exact", "weekday", "number", "period", "vague"]

_STEPS = {"last": -1, "this": 0, "next": 1}
# Recognizers-Text would join what stands on either side of these by rules of its own.
_JOINTS = re.compile(r"\b(?:to|until|through|and|or|between|from|after|before|since|by|of)\b|-")
_WORTH_RECOGNISING = re.compile(rf"\b{MONTH}|day\b|thanksgiving|halloween|juneteenth")
_NO_HOLIDAY = re.compile(r"\b(?:the|my|th\w+|last|next|same|previous|following|\d+) days?\b")
_ALSO_WORDS = ("jan", "mar", "march", "april", "may", "jun", "june", "august")
_BEFORE_MONTH = re.compile(
    r"\b(?:in|of|for|during|until|through|from|to|since|starting|early|mid|late|all)[ -]$"
)


@dataclass(frozen=True)
class Days:
    first: date
    last: date
    """Inclusive."""
    kind: Kind = field(default="exact", compare=False)
    """A bare weekday or day's number can be narrowed by a period. 'Early May' is vague."""

    def __iter__(self) -> Iterator[date]:
        return (self.first + offset * DAY for offset in range((self.last - self.first).days + 1))

    def can_narrow(self, other: "Days") -> bool:
        return self.kind in ("weekday", "number") and other.kind in ("period", "vague")

    def within(self, other: "Days") -> "Days | None":
        """This weekday, or this day of the month, among the other's days."""
        key = date.weekday if self.kind == "weekday" else lambda day: day.day
        found = [day for day in other if key(day) == key(self.first)]
        return one_day(found[0]) if len(found) == 1 else None


@dataclass(frozen=True)
class Viewpoint:
    today: date
    zone: str = ""
    looks_back: bool = False
    """Whether a weekday, or a date with no year, is its last occurrence instead of its next."""


@dataclass(frozen=True)
class Mention:
    days: Days | None
    """None for a day that does not exist."""
    start: int
    end: int


def one_day(day: date, kind: Kind = "exact") -> Days:
    return Days(day, day, kind)


def week_of(day: date) -> Days:
    monday = day - day.weekday() * DAY
    return Days(monday, monday + 6 * DAY, "period")


def weekend_of(day: date) -> Days:
    sunday = week_of(day).last
    return Days(sunday - DAY, sunday, "period")


def period_of(count: int, unit: str) -> relativedelta:
    units = {"day": DAY, "week": WEEK}
    if unit in units:
        return relativedelta(days=count * units[unit].days)
    return relativedelta(months=count * (12 if unit == "year" else 1))


def mentions_in(text: str, view: Viewpoint) -> dict[int, Mention]:
    """By where each starts."""
    found = {}
    for pattern, read in [*_holiday_readers(view), *_READERS]:
        for match in re.finditer(rf"\b(?:{pattern})\b", text):
            found[match.start()] = Mention(read(match, view), *match.span())
            text = _blanked(text, *match.span())
    return found | {mention.start: mention for mention in _recognised(text, view)}


def _calendar_date(match: re.Match[str], view: Viewpoint) -> Days | None:
    found = _recognise(f"{match[1]} {match[2]} {match[3] or ''}".strip(), view.today)
    days = _chosen(_readings(found[0]), view) if found else None
    # Of "February 30" it may read only the month.
    return days if days and days.first == days.last else None


def _weekday(match: re.Match[str], view: Viewpoint) -> Days:
    which, number, today = match[1], WEEKDAYS.index(match[2]), view.today
    if which == "next" or match[3]:
        return one_day(week_of(today).first + number * DAY + WEEK * (2 if match[3] else 1))
    ahead = (number - today.weekday()) % 7
    if which in ("last", "past"):
        return one_day(today + ahead * DAY - WEEK)
    if view.looks_back:
        ahead = ahead and ahead - 7
    elif which != "this":
        ahead = ahead or 7
    return one_day(today + ahead * DAY, "weekday")


def _numbered(match: re.Match[str], view: Viewpoint) -> Days | None:
    step = -DAY if view.looks_back else DAY
    days = (view.today + offset * step for offset in range(62))
    return next((one_day(day, "number") for day in days if day.day == int(match[1])), None)


def _period(match: re.Match[str], view: Viewpoint) -> Days:
    unit, steps = match[2], 2 if match[3] else _STEPS[match[1] or "this"]
    if unit == "weekend" and not steps and view.looks_back and view.today.weekday() < 5:
        steps = -1
    if unit in ("week", "weekend"):
        return (week_of if unit == "week" else weekend_of)(view.today + steps * WEEK)
    first = view.today.replace(day=1, month=1 if unit == "year" else view.today.month)
    first += period_of(steps, unit)
    return Days(first, first + period_of(1, unit) - DAY, "vague")


def _stretch(match: re.Match[str], view: Viewpoint) -> Days:
    length = period_of(3 if match[2] == "few" else int(match[2] or 1), match[3])
    if match[1] in ("last", "past"):
        return Days(view.today - length, view.today, "vague")
    return Days(view.today, view.today + length, "vague")


def _offset(match: re.Match[str], view: Viewpoint) -> Days:
    distance = period_of(int(match[1]), match[2])
    return one_day(view.today + (-distance if match[0].endswith("ago") else distance))


def _near_day(match: re.Match[str], view: Viewpoint) -> Days:
    return one_day(view.today + {"yesterday": -1, "today": 0, "tomorrow": 1}[match[0]] * DAY)


_Reader = Callable[[re.Match[str], Viewpoint], Days | None]
_SOME = r"(\d{1,3}) (day|week|month|year)s?"
_WHICH = r"(?:(this|next|last) |(?=weekend|\w+ after next))"
# "The 2nd" may be a date, but not in "the 2nd meeting" or "on the 2nd floor".
_ENDS_A_DATE = (
    r"(?= *$| *[^\w ]| +(?:on|onwards?|to|until|through|and|or|at|for|from|in|instead|please|all"
    rf"|of|this|next|then|is|i|with|but|about|same|{WEEKDAY}(?! of| in))\b)"
)
_COUNTS_NOTHING = (
    rf"(?! (?:floor|street|avenue|birthday|anniversary|annual|day|week|weekend|{WEEKDAY})\b)"
)
_READERS: list[tuple[str, _Reader]] = [
    (rf"({MONTH}) {ORDINAL}(?:,? ((?:19|20)\d\d))?", _calendar_date),
    (rf"(?:the )?(?:(this|next|last|past|coming) )?({WEEKDAY})( after next)?", _weekday),
    (rf"(?:the )?{_WHICH}(weekend|week|month|year)( after next)?", _period),
    (
        r"(?:the )?(next|coming|last|past) (?!day\b)(?:(\d{1,3}|few) )?(day|week|month|year)s?",
        _stretch,
    ),
    (rf"in {_SOME}(?: time)?", _offset),
    (rf"{_SOME} (?:from now|time|ago)", _offset),
    (r"yesterday|today|tomorrow", _near_day),
    (rf"(?:the |(?<=on )|(?<=to )|(?<=from )|(?<=and )|^){ORDINAL}{_ENDS_A_DATE}", _numbered),
    (rf"(?:(?<=on )the |the (?=\d\d)){ORDINAL}{_COUNTS_NOTHING}", _numbered),
    (rf"{ORDINAL}(?= of\b)", _numbered),
]


def _holiday(name: str, match: re.Match[str], view: Viewpoint) -> Days | None:
    if match[2]:
        return one_day(holidays(int(match[2]), view.zone)[name])
    view = replace(view, looks_back=True) if match[1] else view
    years = range(view.today.year - 1, view.today.year + 2)
    return _chosen([one_day(holidays(year, view.zone)[name]) for year in years], view)


def _holiday_readers(view: Viewpoint) -> list[tuple[str, _Reader]]:
    # "Christmas party on the 18th" is not on the 25th.
    stands_alone = r"(?= *$| *[^\w ]| +(?:at|to|until|from|and|for|all|in|is)\b)"
    names = holidays(view.today.year, view.zone)
    return [
        (rf"(last )?(?:{name})(?: (20[2-9]\d))?{stands_alone}", partial(_holiday, name))
        for name in names
    ]


def _recognised(text: str, view: Viewpoint) -> Iterator[Mention]:
    separated = _JOINTS.sub(lambda joint: ";" * len(joint[0]), text)
    for found in _recognise(separated, view.today) if _WORTH_RECOGNISING.search(text) else []:
        start, days = separated.find(found.text), _chosen(_readings(found), view)
        if re.fullmatch(MONTH, found.text) and not _is_month(found.text, text, start):
            continue
        is_named = re.search(rf"\b{MONTH}", found.text) or found.type_name.endswith(".date")
        if days and start >= 0 and is_named and not _NO_HOLIDAY.search(found.text):
            yield Mention(days, start, start + len(found.text))


def _is_month(word: str, text: str, start: int) -> bool:
    is_alone = not re.search(r"\w", text.replace(word, "", 1))
    return is_alone or word not in _ALSO_WORDS or bool(_BEFORE_MONTH.search(text[:start]))


def _chosen(readings: list[Days], view: Viewpoint) -> Days | None:
    readings = sorted(readings, key=lambda days: days.first)
    if view.looks_back:
        fitting = [days for days in reversed(readings) if days.first <= view.today]
    else:
        fitting = [days for days in readings if days.last >= view.today]
    return next(iter(fitting or readings), None)


def _readings(found: Any) -> list[Days]:
    readings = []
    for value in (found.resolution or {}).get("values", []):
        try:
            if value["type"] == "date":
                readings.append(one_day(date.fromisoformat(value["value"])))
            elif value["type"] == "daterange":
                first, end = date.fromisoformat(value["start"]), date.fromisoformat(value["end"])
                readings.append(Days(first, end - DAY, "vague"))
        except (KeyError, ValueError):
            continue  # It marks an impossible date as "not resolved".
    return readings


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + ";" * (end - start) + text[end:]


@lru_cache(maxsize=256)
def _recognise(text: str, today: date) -> list[Any]:
    return [
        found for found in load_date_parser().parse(text, datetime.combine(today, time())) if found
    ]


@cache
def load_date_parser() -> Any:
    """Compiling its patterns takes most of a second."""
    from recognizers_date_time import DateTimeRecognizer

    return DateTimeRecognizer("en-us").get_datetime_model()
