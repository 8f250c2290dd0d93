"""Put named days together: 'a week on Tuesday', 'Friday the 22nd', 'Monday to Wednesday'."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from dateutil.relativedelta import relativedelta

from english.dates.clock import MONTH
from english.dates.days import (
    DAY,
    ORDINAL,
    WEEK,
    WEEKDAY,
    WEEKDAYS,
    Days,
    Mention,
    Viewpoint,
    mentions_in,
    one_day,
    period_of,
    week_of,
    weekend_of,
)

# A span that only reading its end as next year's would put in order is a slip of the tongue.
_LONGEST_WRAPPED_SPAN = 300 * DAY
_BESIDE = re.compile(r"[ ,(]*(?:(?:of|on|in|the|during|which is|that is) +)*")
_THROUGH = re.compile(r"[ ,]*(?:to|until|through(?: to| until)?|-) *(?:on )?(?:the )?")
_ALSO = re.compile(r" *(?:,? *(?:and|or|&)|,|/) *(?:on |maybe )?(?:the )?")
_COUNTS_FROM_UNKNOWN = re.compile(
    rf"\b(?:the|following|previous|\d(?:st|nd|rd|th)) {WEEKDAY} +(?:after|before|following)\b"
    rf"|\b(?:following|previous|that) {WEEKDAY}|\b(?:\d(?:st|nd|rd|th)|last) {WEEKDAY} (?:of|in)\b"
)
_NO_DAY_AFTER_ON = (
    r"my|the|an?|our|your|it|to|in|on|at|for|this|that|time|zoom|teams|skype|site|calendar"
    r"|schedule|holiday|vacation|leave|call"
)
_UNREAD = re.compile(
    rf"\b{MONTH} \d|\d/\d|\bin (?:a few|\S+) (?:\w+ )?(?:day|week|month)s\b"
    r"|\b(?:other|another|some) (?:day|week)\b|\b(?:day|week)s? (?:after|before) (?:my|the|i|we)\b"
    r"|\b(?:next|this|in the) (?:spring|summer|autumn|fall|winter|term)\b"
    r"|\b(?:bank holiday|pay ?day|half[ -]term|on (?:\w+ )?(?:birthday|anniversary|\w+ day|eve))\b"
    rf"|\bon +(?!(?:{_NO_DAY_AFTER_ON})\b)[a-z]+\W*$"
)


@dataclass(frozen=True)
class Span:
    days: Days | None = None
    until: date | None = None
    """A last day that was named without a first."""
    onward: bool = False
    is_unclear: bool = False
    """There is a day, but an impossible one or a choice of two."""


def take_days(text: str, view: Viewpoint) -> tuple[Span, str]:
    """The first day or span that the text names, and the text without it."""
    text = " ".join(text.split())
    mentions = _joined(_scan(text, view), text)
    if not mentions:
        return Span(), text

    first = mentions[0]
    if len(mentions) > 1:
        first = _spanning(first, mentions[1], text, view)
    before, after = text[: first.start], text[first.end :]
    rest = f"{before} {after}"
    days = first.days
    if not days or _counts_from_unknown(text, first):
        return Span(is_unclear=True), rest

    lead = re.search(r"\b(until|through|ending|since|before|after|from) (?:on |the )*$", before)
    match lead and lead[1]:
        case "until" | "through" | "ending":
            return Span(until=days.last), rest
        case "since":
            earlier = _scan(text[first.start : first.end], replace(view, looks_back=True))
            start = earlier[0].days if earlier and earlier[0].days else days
            return Span(Days(start.first, view.today, "vague")), rest
        case "before" if days.first > view.today:
            return Span(Days(view.today, days.first - DAY, "vague")), rest
        case "after":
            return Span(one_day(days.last + DAY, "vague"), onward=True), rest
    ends_open = r" (?:onwards?|forward)\b" + (r"| on\W*(?:$|please)" if lead else "")
    return Span(days, onward=bool(re.match(ends_open, after))), rest


def may_name_a_day(rest: str) -> bool:
    """Whether words that were not understood look like a day, as 'on Diwali' does."""
    return bool(_UNREAD.search(rest))


def _scan(text: str, view: Viewpoint) -> list[Mention]:
    named = mentions_in(text, view)
    found: list[Mention] = []
    for word in re.finditer(r"\w+", text):
        is_taken = found and word.start() < found[-1].end
        if not is_taken and (mention := _read_at(word.start(), text, named)):
            found.append(mention)
    return found


def _read_at(position: int, text: str, named: dict[int, Mention]) -> Mention | None:
    """The day that is named here, or that the words here count from another."""
    for pattern, count_from in _RELATIONS:
        match = pattern.match(text, position)
        if match and (anchor := _read_at(match.end(), text, named)):
            return Mention(anchor.days and count_from(match, anchor.days), position, anchor.end)
    mention = named.get(position)
    if mention and mention.days and re.match(r" week\b(?! of| after)", text[mention.end :]):
        # British "Tuesday week" is a week after the coming Tuesday.
        return Mention(one_day(mention.days.first + WEEK), position, mention.end + len(" week"))
    return mention


def _distance(match: re.Match[str], anchor: Days) -> Days:
    distance = period_of(int(match[1] or 1), match[2])
    if match[2] == "week" and not match[1]:
        return week_of(anchor.first + (-distance if match[3] == "before" else distance))
    return one_day(anchor.first - distance if match[3] == "before" else anchor.last + distance)


def _weekday_beside(match: re.Match[str], anchor: Days) -> Days:
    is_before = match[2] == "before"
    start = anchor.first - WEEK if is_before else anchor.last + DAY
    day = start + relativedelta(weekday=WEEKDAYS.index(match[1].replace("weekend", "saturday")))
    return weekend_of(day) if match[1] == "weekend" else one_day(day)


def _nth(match: re.Match[str], period: Days) -> Days | None:
    unit = match[2]
    names = {
        "day": WEEKDAYS,
        "working day": WEEKDAYS[:5],
        "week": ["monday"],
        "weekend": ["saturday"],
    }
    fitting = [day for day in period if WEEKDAYS[day.weekday()] in names.get(unit, [unit])]
    index = int(match[1]) - 1 if match[1] else len(fitting) - 1
    if not 0 <= index < len(fitting):
        return None
    return {"week": week_of, "weekend": weekend_of}.get(unit, one_day)(fitting[index])


def _part(match: re.Match[str], period: Days) -> Days:
    """A third of the period, which is too vague to book but enough to look in."""
    third = (period.last - period.first + DAY).days // 3 * DAY
    if match[1] in ("start", "beginning", "early"):
        return Days(period.first, period.first + third, "vague")
    if match[1] in ("middle", "mid"):
        return Days(period.first + third, period.last - third, "vague")
    # The end of a week takes in its last working days.
    return Days(
        period.last - max(third, min(3 * DAY, period.last - period.first)), period.last, "vague"
    )


def _around(match: re.Match[str], anchor: Days) -> Days:
    return (weekend_of if match[1] == "weekend" else week_of)(anchor.first)


_RELATIONS: list[tuple[re.Pattern[str], Callable[[re.Match[str], Days], Days | None]]] = [
    (re.compile(pattern + r"(?:the (?=[a-z]+ \d))?"), count_from)
    for pattern, count_from in [
        (rf"(?:the )?(?:1st )?({WEEKDAY}|weekend) (after|before|following) ", _weekday_beside),
        (
            rf"(?:the )?(?:{ORDINAL}|last) ({WEEKDAY}|(?:working )?day|weekend|week) (?:of|in) ",
            _nth,
        ),
        (
            r"(?:(?:the|this) )?(weekend|week) (?:of|commencing|beginning|starting) (?:on )?",
            _around,
        ),
        (r"(?<!for )(\d{1,3}) (day|week|month|year)s? (after|before|from) ", _distance),
        (rf"(?<!for )(\d{{1,3}}) (week)s? (on |)(?={WEEKDAY}|today|tomorrow|next|this)", _distance),
        (rf"(?<!for )(1) (week) (on )(?=the \d|{MONTH})", _distance),
        (r"(?:the )?()(day|week) (after|before) ", _distance),
        (r"(?:the )?(start|beginning|early|middle|mid|end|late)(?: of | in |[ -])", _part),
        (
            r"(?:some ?time|some day|1 day|later|any ?time) (?:in )?",
            lambda _, days: days if days.first == days.last else replace(days, kind="vague"),
        ),
        (
            r"(?:all|the whole|the entire|the rest)(?: month)? (?:of )?",
            lambda _, days: replace(days, kind="exact"),
        ),
    ]
]


def _joined(mentions: list[Mention], text: str) -> list[Mention]:
    """Neighbours that describe one day, such as 'Tuesday' and 'next week', become one."""
    joined = mentions[:1]
    for mention in mentions[1:]:
        previous = joined[-1]
        are_listed = (
            previous.days and mention.days and previous.days.kind == mention.days.kind == "weekday"
        )
        if _BESIDE.fullmatch(text, previous.end, mention.start) and not are_listed:
            both = text[previous.start : mention.end]
            days = previous.days and mention.days and _both(previous.days, mention.days, both)
            joined[-1] = Mention(days, previous.start, mention.end)
        else:
            joined.append(mention)
    return joined


def _both(one: Days, other: Days, words: str) -> Days | None:
    """None if they contradict each other, as 'Friday the 21st' does when that is a Thursday."""
    order = ["weekday", "number", "exact", "period", "vague"]
    narrow, wide = sorted([one, other], key=lambda days: order.index(days.kind))
    if narrow.kind == "weekday" and re.search(r"\d weeks?\b", words):
        wide = week_of(wide.first)
    if (
        re.search(rf"\b(?:this|next) {WEEKDAY}", words)
        and one.first.weekday() == other.first.weekday()
    ):
        return other  # People differ on "next Saturday", so the date beside it decides.
    if narrow.kind in ("weekday", "number"):
        return narrow.within(wide)
    if "next year" in words and narrow.first == narrow.last:
        return one_day(narrow.first + relativedelta(year=wide.first.year))
    return narrow if wide.first <= narrow.first <= wide.last else None


def _spanning(start: Mention, end: Mention, text: str, view: Viewpoint) -> Mention:
    """From one mention to the next if the words join them, or else the first alone."""
    joint = text[start.end : end.start]
    is_between = "and" in joint and re.search(r"\bbetween (?:the )?$", text[: start.start])
    is_through = _THROUGH.fullmatch(joint)
    if not (is_through or _ALSO.fullmatch(joint)):
        return start
    unclear = Mention(None, start.start, end.end)
    if not (start.days and end.days):
        return unclear

    first, last = start.days.first, end.days.last
    words = text[end.start : end.end]
    if last <= first and not re.search(r"to(?:day|morrow)|yesterday|next|this|last", words):
        again = _joined(_scan(words, replace(view, today=first, looks_back=False)), words)
        last = again[0].days.last if again and again[0].days else last
        if last - first > _LONGEST_WRAPPED_SPAN:
            return unclear
    are_neighbours = (
        "or" not in joint and last - start.days.last == end.days.last - end.days.first + DAY
    )
    if last < first or not (is_through or is_between or are_neighbours):
        return unclear
    return Mention(Days(first, last), start.start, end.end)


def _counts_from_unknown(text: str, mention: Mention) -> bool:
    """'The Monday after the wedding' is not the coming Monday."""
    return any(
        match.start() < mention.start < match.end() or match.start() < mention.end < match.end()
        for match in _COUNTS_FROM_UNKNOWN.finditer(text)
    )
