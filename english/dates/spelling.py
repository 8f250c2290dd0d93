"""Rewrite the many ways of saying, typing and transcribing a thing as one."""

import calendar
import re

from english.dates.clock import MONTH, UNIT
from english.dates.days import WEEKDAY, WEEKDAYS
from english.words import with_digits

_MONTH_FIRST_ZONES = ("America/", "US/", "Canada/", "Pacific/Honolulu")
_PART = r"(morning|afternoon|evening|night)"
_TH = r"(?:st|nd|rd|th)"
_NO_NUMBER = r"(?! (?:hour|week|o\W|[ap]\.?m|thirty|fifteen|forty))"
_UNQUALIFIED = r"\b(?! (?:after|before|of|starting|commencing|beginning)\b)"

# "The second one" is no date and "that one" no time, though "at one" and "one hour" are.
_BEFORE_DIGITS = [
    (r"[\u2018’`]", "'"),
    (r"[\u2010-\u2015]", "-"),
    # A recogniser cannot tell these from numbers, but no sentence ends so.
    (r"\b(at|meant|make it) too?\W*$", r"\1 two"),
    (r"\b(at|meant|make it|past|to) for\W*$", r"\1 four"),
    (r"\b(?:the )?(?:first|second|third|fourth|fifth|sixth|last) one\b", "that"),
    (rf"\b(next|other|that|this|the|which|no|\w+day's|\w+day(?= one$)) one\b{_NO_NUMBER}", r"\1"),
    (
        r"\b(ten|eleven|twelve|two|three|four|five|six|seven|eight|nine|one)-(?=\w+ty|fifteen)",
        r"\1 ",
    ),
]
_SYNONYMS = [
    (r"(?<![a-z])([ap])\. ?m\b\.?|(?<=\d )([ap]) m\b|(?<=\d)([ap])\b(?!\.)", r"\1\2\3m"),
    (r"'s\b|(?<=s)'(?!\w)", ""),
    (r"@ ?(?=\d)", " at "),
    (r"'?\b(?:till?|up until)\b(?= (?!\d+ " + UNIT + "))", "until"),
    (r"\bthru\b", "through"),
    (r"\b(?:tmrw?|tmw|tomm?orr?ow|2morrow|tomoz)\b", "tomorrow"),
    (r"\bnxt\b", "next"),
    (r"\bwknd\b", "weekend"),
    (r"\bwk(s?)\b", r"week\1"),
    (r"\barvo\b", "afternoon"),
    (r"\bnoon-?ish\b", "noon"),
    (r"\bmid[ -](day|night)\b", r"mid\1"),
    (r"(?<=\d) mins? (?=past|to\b)", " minutes "),
    (r"\bblack friday\b", "the day after thanksgiving"),
    (r"\bxmas\b", "christmas"),
    (r"\blunch time\b", "lunchtime"),
    (r"\bat lunch\b(?! with)", "at lunchtime"),
    (r"\b1st thing(?: in the morning)?\b", "morning"),
    (rf"\bnext[ -]to[ -]next ({WEEKDAY}|weekend|week|month)\b", r"the \1 after next"),
    (r"\bthe (week|month) ahead\b", r"the next 1 \1"),
    # "In the last week" counts from today, where "last week" is that of the calendar.
    (
        r"\b(in|over|during|for|within) the (last|next) (week|month|year)\b(?! of| in)",
        r"\1 the \2 1 \3",
    ),
    (r"\b(last|past|next) (?=hour\b)", r"\1 1 "),
    (r"\bbusiness day\b", "working day"),
    (rf"\bgood {_PART}\b", ""),
    (r"\b(?:tonight|tonite)\b", "today night"),
    (r"\blast night\b", "yesterday night"),
    (r"\bthis (morning|afternoon|evening|lunchtime)\b", r"today \1"),
    (r"\bthe night (before|after)\b", r"at night the day \1"),
    (r"\b(this|the) (?:up)?coming (?=\w+day|weekend)", "coming "),
    (r"\b(?:coming|the|this long) weekend\b(?! after| before| of)", "this weekend"),
    (r"\bthis past\b", "past"),
    (rf"\b({WEEKDAY}) (next|last)\b(?= *$| at|[,.?])", r"\2 \1"),
    (
        rf"\b(?<!in )(?:the current|current|the|my|my upcoming) (week|month){_UNQUALIFIED}",
        r"this \1",
    ),
    (r"\b(?:for |of |about |^)(?:the|my) day\W*$|\bthis day\b", "today"),
    (rf"(?<!day )\bafter (?=(?:\d+|an?|half an) {UNIT})", "in "),
    (r"\ball (week|weekend|month)\b(?! of)", r"all this \1"),
    (r"\b(?:a|1|(next|last|past|every|per)) fortnight\b", r"\1 2 weeks"),
    (rf"\b({WEEKDAY}|today|tomorrow) fortnight\b", r"2 weeks from \1"),
    (rf"\b(?:a )?couple(?: of)? (?={UNIT})", "2 "),
    (r"(?<!half )(?<!once )(?<!twice )(?<!times )\ban? (?=(?:day|week|month|year)\b)", "1 "),
    (r"\b1/2(?: an)?(?= h(?:ou)?r)", "half an"),
    (r"\b(\d{1,2})h([0-5]\d)m?\b", r"\1 hours \2 minutes"),
    (r"(?<=\d) ?h\b", " hours"),
    (r"(?<=\d\d)m\b", " minutes"),
    (
        r"\bat (?:about|around|approximately|roughly|like|exactly|say) (?=\d|half|quarter|noon)",
        "at ",
    ),
]
# "Sat" and "sun" are also words, so they count only beside other words about time.
_SHORT_WEEKDAY = re.compile(
    r"\b(mon|tues?|weds?|thu(?:rs?)?|fri|(?<!the )(?<!i )(?<!we )"
    rf"(?:sat|sun)(?=\W*$|\W+(?:\d|(?:at|to|and|the|from|{_PART}|{MONTH})\b)))\b\.?"
)

_NUMERIC_DATE = re.compile(
    r"(?<![\d/.:])(\d\d?)(?:/(\d\d?)(?:/(\d{4}|\d\d))?|([.-])(\d\d?)\4(\d{4}))"
    rf"(?![\d/]| {UNIT})"
)
_ISO_DATE = re.compile(r"\b(\d{4})[-/](0?[1-9]|1[0-2])[-/](\d\d?)(?:t(?=\d)|\b)")
_NO_CLOCK = rf"(?![:.]\d| ?[ap]m\b| o'? ?clock| {UNIT})"
_DAY_NUMBER = rf"(\d\d?){_TH}?\b{_NO_CLOCK}"
_JOINT = r" ?(-|to|until|through|and|or) ?(?:the )?"
_LEADING_DAY = rf"(?<![\d:.])(?<!at )(?:\bthe )?\b(\d\d?){_TH}?"
_MONTH_AFTER_DAY = rf"({MONTH})(?! (?:the )?\d\d?{_TH})"
# Every calendar date becomes "march 3th", so that a number with no ending is never a day.
_DATES = [
    (rf"\b({MONTH})\.(?= \d)", r"\1"),
    (rf"{_LEADING_DAY}(?: day of| of)?[ -]?{_MONTH_AFTER_DAY}", r"\2 \1th"),
    (rf"\b({MONTH}),? ?(?:the )?{_DAY_NUMBER}", r"\1 \2th"),
    (rf"\b({MONTH} \d\d?th),? 20 ([12]\d)\b", r"\1 20\2"),
    (rf"\b({MONTH} \d\d?th) (?:of|in) (?=20\d\d\b)", r"\1 "),
    (rf"\b(on the|{WEEKDAY},? the) {_DAY_NUMBER}", r"\1 \2th"),
    (rf"\b(the|{WEEKDAY}) (1[3-9]|[23]\d)\b{_NO_CLOCK}(?! \d| ?- ?\d| to| past)", r"\1 \2th"),
    (rf"\b({WEEKDAY},?) (?=\d\d?{_TH}\b)", r"\1 the "),
]
_END_LACKS_MONTH = re.compile(rf"\b({MONTH}) (\d\d?)th{_JOINT}{_DAY_NUMBER}")
# In "quarter to 9 until 19 November" the 9 is no day.
_NO_HOUR = r"(?<!quarter to )(?<!past )(?<!half )"
_START_LACKS_MONTH = re.compile(
    rf"{_NO_HOUR}{_LEADING_DAY}{_JOINT}(\d\d?){_TH}? (?:of )?{_MONTH_AFTER_DAY}"
)

_OWNING_DAY = re.compile(rf"\b(?:(?:this |next )?{WEEKDAY}|today|tomorrow)'s\b")
_ANY_DAY = re.compile(rf"\b(?:{WEEKDAY}|today|tomorrow|tonight|(?:to|on) the \d+{_TH})\b")
_A_DAY = rf"(?:on )?(?:(?:this |next )?{WEEKDAY}|today|tomorrow|{MONTH} \d+th|the \d+{_TH})"
_A_CLOCK = rf"\d\d?(?:[:. ]\d\d)?(?: ?[ap]m| o'clock)?\b(?! {UNIT})"
_ON_SECOND_THOUGHT = (
    r"(?:[ ,.-]+(?:no|wait|sorry|i mean|actually|make (?:it|that)|or rather))+[ ,.]+"
)
_TAKEN_BACK = re.compile(
    "|".join(
        rf"\b(?:not|instead of|rather than) (?:at )?{thing}"
        rf"|\b{thing}{_ON_SECOND_THOUGHT}(?=(?:at )?{thing})"
        for thing in (_A_DAY, _A_CLOCK)
    )
)


def in_plain_spelling(phrase: str, zone: str) -> str:
    text = " ".join(phrase.lower().split())
    for pattern, plain in _BEFORE_DIGITS:
        text = re.sub(pattern, plain, text)
    text = _SHORT_WEEKDAY.sub(_full_weekday, with_digits(text))
    # In "remind me of tomorrow's exam tonight" the first day only says which exam.
    if _ANY_DAY.search(unowned := _OWNING_DAY.sub("the", text)):
        text = unowned
    for pattern, plain in _SYNONYMS:
        text = re.sub(pattern, plain, text)
    text = _with_plain_dates(text, is_month_first=zone.startswith(_MONTH_FIRST_ZONES))
    return " ".join(_TAKEN_BACK.sub(" ", text).split())


def _full_weekday(short: re.Match[str]) -> str:
    return next(name for name in WEEKDAYS if name.startswith(short[1][:3]))


def _with_plain_dates(text: str, is_month_first: bool) -> str:
    text = _ISO_DATE.sub(lambda iso: _date(iso[2], iso[3], iso[1]) + " ", text)
    text = _NUMERIC_DATE.sub(lambda match: _numeric_date(match, is_month_first), text)
    text = _START_LACKS_MONTH.sub(lambda m: _sharing(m[4], m[1], m[2], m[3]) or m[0], text)
    for pattern, plain in _DATES:
        text = re.sub(pattern, plain, text)
    return _END_LACKS_MONTH.sub(lambda m: _sharing(m[1], m[2], m[3], m[4]) or m[0], text)


def _sharing(month: str, first: str, joint: str, last: str) -> str | None:
    """'March 3 to 5' is in one month, but 'the 28th to the 3rd of March' is not."""
    return f"{month} {first}th {joint} {month} {last}th" if int(first) < int(last) else None


def _numeric_date(match: re.Match[str], is_month_first: bool) -> str:
    numbers = [match[1], match[2] or match[5]]
    month, day = numbers if is_month_first else reversed(numbers)
    if int(month) > 12:
        month, day = day, month
    if not 0 < int(month) <= 12 or match[0] == "24/7":
        return match[0]
    year = match[3] or match[6] or ""
    return _date(month, day, f"20{year}" if len(year) == 2 else year)


def _date(month: str, day: str, year: str) -> str:
    return f"{calendar.month_name[int(month)].lower()} {int(day)}th {year}".strip()
