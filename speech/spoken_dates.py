"""Times, dates, years and decades, as people say them."""

import re

from num2words import num2words

from speech.rewriting import Rewrite

_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_WEEKDAYS = "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday"
_SHORT_MONTHS = "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec"
_SHORT_WEEKDAYS = "Mon|Tues?|Wed|Thu|Thurs?|Fri|Sat|Sun"
_DAY = r"0?[1-9]|[12]\d|3[01]"
_YEAR = r"1[1-9]\d\d|10[1-9]\d|20\d\d"
_DASH = r" ?[-\u2013] ?"
_TIME = r"\d{1,2}(?:[:.]\d\d)? ?[ap]\.?m\b|\d{1,2}:\d\d|noon|midnight"
# A number that is no part of a longer one, nor of a code such as "AB-1234".
_ALONE_BEFORE = r"(?<![\w.,$€£¥₹])(?<![A-Z]-)"
_ALONE_AFTER = r"(?![\w%°]|[.,]\d)"


def _in_full(short: str) -> str:
    return next(name for name in f"{_MONTHS}|{_WEEKDAYS}".split("|") if name.startswith(short))


def _minutes(minute: int) -> str:
    return "" if minute == 0 else f" oh {minute}" if minute < 10 else f" {minute}"


def _clock(match: re.Match[str]) -> str:
    return f"{int(match['hour'])}{_minutes(int(match['minute'] or 0))} {match['half'].upper()}M"


def _bare_clock(match: re.Match[str]) -> str:
    return str(int(match["hour"])) + (_minutes(int(match["minute"])) or " o'clock")


def _iso_date(match: re.Match[str]) -> str:
    return f"{_MONTHS.split('|')[int(match['month']) - 1]} {match['day']}, {match['year']}"


def _days(match: re.Match[str]) -> str:
    days = [num2words(int(day), to="ordinal") for day in (match["day"], match["last"]) if day]
    return " to ".join(days)


def _year(digits: str) -> str:
    return str(num2words(int(digits), to="year"))


def _year_or_count(match: re.Match[str]) -> str:
    """It is a year in "in 1887 workers struck", and a count in "it has 1887 workers"."""
    is_count = match["counted"] and not match["lead"]
    return match[0] if is_count else f"{match['lead'] or ''}{_year(match['year'])}"


def _decade(match: re.Match[str]) -> str:
    digits = match["digits"]
    words = _year(digits) if len(digits) == 4 else num2words(int(digits))
    return re.sub("y$", "ie", words.removeprefix("one ")) + "s"


_DAYS = rf"(?P<day>{_DAY})(?:st|nd|rd|th)?(?:{_DASH}(?P<last>{_DAY})(?:st|nd|rd|th)?)?"

# These go before the text is cut into sentences: they remove full stops that end none.
SHORT_DATES: list[Rewrite] = [
    (rf"(?<=\d)( ?[apAP])\.[mM]\.(?=,|{_DASH}| (?:[a-z]|{_WEEKDAYS}))", r"\1m"),
    # "Jan" and "Sun" are also names, so a short form counts only where it is part of a date.
    (
        rf"\b({_SHORT_MONTHS})\b\.?(?= (?:(?:{_DAY})(?:st|nd|rd|th)?|{_YEAR})\b(?!:| ?[ap]m| \d))",
        lambda match: _in_full(match[1]),
    ),
    (
        rf"\b((?:{_DAY})(?:st|nd|rd|th)? )({_SHORT_MONTHS})\b",
        lambda match: match[1] + _in_full(match[2]),
    ),
    (
        rf"\b({_SHORT_WEEKDAYS}|{_SHORT_MONTHS}){_DASH}({_SHORT_WEEKDAYS}|{_SHORT_MONTHS})\b",
        lambda match: f"{_in_full(match[1])} to {_in_full(match[2])}",
    ),
    (
        rf"(?<!the )\b({_SHORT_WEEKDAYS})\b\.?(?=,? (?:\d|{_MONTHS}))",
        lambda match: _in_full(match[1]),
    ),
]

# These go before the rules for amounts, which would take their digits for ranges or phone numbers.
DATES: list[Rewrite] = [
    (r"(?<=-\d\d)T(\d\d:\d\d)(?::\d\d)?", r" at \1"),
    (rf"\b({_WEEKDAYS}|{_MONTHS}){_DASH}(?=(?:{_WEEKDAYS}|{_MONTHS})\b)", r"\1 to "),
    (rf"\b((?:{_MONTHS}) (?:{_DAY})){_DASH}(?=(?:{_MONTHS}) \d)", r"\1 to "),
    (rf"\b(?P<year>{_YEAR})-(?P<month>0[1-9]|1[0-2])-(?P<day>{_DAY})\b", _iso_date),
    (
        rf"\b(?P<month>{_MONTHS}) {_DAYS}(?!\w|[:.]\d| [ap]\.?m\b)",
        lambda match: f"{match['month']} {_days(match)}",
    ),
    (
        rf"(?:\b(?P<the>[Tt]he) )?{_ALONE_BEFORE}(?<!:){_DAYS} (?P<month>{_MONTHS})\b",
        lambda match: f"{match['the'] or 'the'} {_days(match)} of {match['month']}",
    ),
    (rf"(?i)\b({_TIME}|\d{{1,2}}){_DASH}(?={_TIME})", r"\1 to "),
    (r"(?i)\b(?P<hour>\d{1,2})(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b", _clock),
    (r"(?<![\d:])(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?!:?\d)", _bare_clock),
    (rf"(?<![\d-])(?<!\d )({_YEAR}){_DASH}({_YEAR})(?![\d-])", r"\1 to \2"),
]

# These go after them: what then still has four digits, and no unit, is probably a year.
YEARS: list[Rewrite] = [
    (rf"(?:['’]|{_ALONE_BEFORE})(?P<digits>(?:1\d|20)\d0|[1-9]00?)['’]?s\b", _decade),
    (
        r"(?P<lead>\b(?i:in|since|by|until|from|the|before|after) )?"
        rf"{_ALONE_BEFORE}(?P<year>{_YEAR}){_ALONE_AFTER}"
        r"(?=(?P<counted>(?: to \d+)? (?:people|feet|[a-z]{3,}(?<![su])s)\b)?)",
        _year_or_count,
    ),
    (r"\bAD(?= (?:\d|[a-z]+teen ))|(?<=\d )AD\b", "A D"),
]
