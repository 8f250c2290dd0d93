"""How often an event repeats, and how many times. `recurrent` writes the rule."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time

from dateutil.rrule import rrulestr
from recurrent.event_parser import RecurringEvent

from english.dates.clock import MONTH
from english.dates.days import DAY, WEEKDAY, WEEKDAYS, period_of

_NTH = r"(?:[1-4](?:st|nd|rd|th)|last)"
_LIST = rf"{WEEKDAY}s?(?:(?:,? and |, ?| ?[/&] ?| ){WEEKDAY}s?)*"
# In "cancel my weekly review" the word is part of a name.
_IN_A_NAME = re.compile(
    r"\b(?:my|the|our|\w+day|tomorrow) (?:[\d:]+ ?(?:[ap]m )?)?"
    r"(?:dai|night|(?:bi-?)?week|fortnight|month|quarter|year)ly"
    r"(?= (?!(?:at|on|from|for|until|starting|please)\b)[a-z])"
)
_PLURAL = r"(?:s\b|(?= (?:morning|afternoon|evening|night)s))"
_SYNONYMS = [
    (r"\b(?:each|every single|once every)\b", "every"),
    (r"\b(?:once (?:a|per)|once(?= +2 weeks)) +", "every "),
    (rf"\bfrom (?={WEEKDAY} (?:to|through) {WEEKDAY})", ""),
    (r"\b(?:start|beginning)(?= of every month)", "1st"),
    (r"\bend(?= of every month)", "last day"),
    (r"\beveryday\b", "every day"),
    (r"\bon an? (\w+ly) basis\b", r"\1"),
    (r"\b(?:fortnightly|bi-?weekly)\b", "every 2 weeks"),
    (r"\bquarterly\b|\bevery quarter\b", "every 3 months"),
    (r"\bdaily\b", "every day"),
    (r"\bnightly\b", "every night"),
    (r"\b(week|month|year)ly\b", r"every \1"),
    (r"\bannually\b", "every year"),
    (r"\bevery (morning|afternoon|evening|night|lunchtime)\b", r"every day in the \1"),
    (r"\bevery (?:work(?:ing)? ?day|week day)\b|\b(?<!every )weekdays\b", "every weekday"),
    (r"\b(?:every )?weekday (morning|afternoon|evening|night)s\b", r"every weekday in the \1"),
    (r"\b(?:every )?weeknights?\b", "every weekday at night"),
    (r"\bweekends\b", "every weekend"),
    (rf"\b(?:every |the )?({_NTH} (?:{WEEKDAY}|day)) (?:of|in) every month", r"\1 of every month"),
    (rf"\bevery ({_NTH} (?:{WEEKDAY}|day)) (?:of|in) (?:this |1 )?month", r"\1 of every month"),
    (rf"\bevery month,? on the ({_NTH} (?:{WEEKDAY}|day))", r"\1 of every month"),
    (rf"\bevery ((?:1st|last) {WEEKDAY})\b(?! of)", r"\1 of every month"),
    (r"\b(\d+(?:st|nd|rd|th))(?: day)? of every month", r"\1, every month"),
    (r"\bevery (\d+(?:st|nd|rd|th)) of this month", r"the \1, every month"),
    (rf"\bevery (?={MONTH} \d)", "every year on "),
    (r"\b(?:every (?:other|2nd|alternate)|alternate|alternating) ", "every 2 "),
    (r"\bevery (\d)(?:rd|th) (?=day|week|month)", r"every \1 "),
    (rf"\bevery (\d) (?={WEEKDAY})", r"every \1 weeks on "),
    (rf"\b(?<!every )(?<!weeks on )(?<!and )(?<!, )(?<!to )({WEEKDAY}){_PLURAL}", r"every \1"),
    (rf"\b(every {_LIST}) nights?\b", r"\1 at night"),
    (r"\bevery day\b(?=.*\bevery weekday)", ""),
    (rf"\bevery (?={WEEKDAY})", "every week on "),
    (r"\b(every .*)\bevery week on\b", r"\1"),
]
_WEEKDAY_RANGE = re.compile(rf"\b({WEEKDAY})s? ?(?:to|through|until|-) ?({WEEKDAY})s?\b")
_RULE = re.compile(
    rf"\b(?:{_NTH} (?:{WEEKDAY}|day) of every month"
    r"|every (?:[1-9]\d? )?(?:weekday|weekend|day|week|month|year)s?)\b"
)
_ON_DAYS = re.compile(
    r"(?<!starting )(?<!starting on )(?<!from )(?<!until )(?<!next )(?<!this )"
    rf"\b{_LIST}\b(?! \w+ \d+th)"
)
_EXCEPT = re.compile(
    r"\b(?:except|but not|but|apart from|excluding)(?: for| on)* (?:every (?:week on )?)?"
    rf"({_LIST}|weekend)"
)
_TIMES = re.compile(
    r"\b(?:for )?(\d{1,3}) (?:times|sessions|lessons|classes|occurrences)\b(?! (?:a|per) )"
)
_LASTING = re.compile(r"\bfor (?:the next )? ?(\d{1,3}) (day|week|month|year)s?\b")
_UNREAD = re.compile(
    r"\b(?:twice|\d times) (?:a|per|every)\b|\b(?:hourly|regularly|except|bi-?monthly)\b"
    r"|\bevery (?:few|so often|now and|hour|half|\d)|\b(?:recurring|repeating|repeats?)\b"
)


@dataclass(frozen=True)
class Repetition:
    rule: str | None = None
    """An RRULE, without UNTIL."""
    is_unclear: bool = False


def take_repetition(text: str, today: date) -> tuple[Repetition, str]:
    if _IN_A_NAME.search(text) and not re.search(r"\b(?:every|each)\b", text):
        return Repetition(), text
    original = text
    for pattern, synonym in _SYNONYMS:
        text = re.sub(pattern, synonym, text)
    match = _RULE.search(text)
    if not match:
        return Repetition(is_unclear=bool(_UNREAD.search(text))), original

    phrase, text = match[0], text.replace(match[0], " ", 1)
    if "week" in phrase or phrase == "every day":
        phrase, text = _with_weekdays(phrase, text, match.start())
    rule = RecurringEvent(datetime.combine(today, time())).parse(phrase)
    if not isinstance(rule, str) or re.search(r"\b(?:except|twice|\d times (?:a|per))\b", text):
        return Repetition(is_unclear=True), text
    rule = rule.removeprefix("RRULE:")

    if times := _TIMES.search(text) or _LASTING.search(text):
        count = int(times[1]) if times.re is _TIMES else _count_in(rule, times, today)
        if not count:
            return Repetition(is_unclear=True), text
        rule, text = f"{rule};COUNT={count}", text.replace(times[0], " ", 1)
    return Repetition(rule), text


def _with_weekdays(phrase: str, text: str, position: int) -> tuple[str, str]:
    """Move the weekdays that the text lists, or leaves out, into the rule's phrase."""
    text = _WEEKDAY_RANGE.sub(_each_weekday, text)
    names = {"every day": WEEKDAYS, "every weekday": WEEKDAYS[:5]}.get(phrase, [])
    if names and (found := _EXCEPT.search(text)):
        left_out = found[1].replace("weekend", "saturday sunday")
        names = [name for name in names if name not in left_out]
    elif found := _ON_DAYS.search(text, position) or _ON_DAYS.search(text):
        names = [name for name in WEEKDAYS if name in found[0]]
    else:
        return phrase, text
    weeks = phrase if re.search(r"\d", phrase) else "every week"
    return f"{weeks} on {' and '.join(names)}", text.replace(found[0], " ", 1)


def _each_weekday(span: re.Match[str]) -> str:
    first, last = WEEKDAYS.index(span[1]), WEEKDAYS.index(span[2])
    return " and ".join((WEEKDAYS * 2)[first : first + (last - first) % 7 + 1])


def _count_in(rule: str, lasting: re.Match[str], today: date) -> int:
    """'For six weeks' counts from the first occurrence, whenever that turns out to be."""
    first = rrulestr(rule, dtstart=datetime.combine(today, time()))[0]
    last = first + period_of(int(lasting[1]), lasting[2]) - DAY
    return len(rrulestr(rule, dtstart=first).between(first, last, inc=True))
