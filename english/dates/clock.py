"""Times of day as people say them, in text whose numbers are already digits."""

import re
from dataclasses import dataclass, replace
from datetime import time

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
UNIT = r"(?:min(?:ute)?|h(?:ou)?r|day|night|week|month|year)s?\b"

_THINGS = r"people|guests|of us|times|sessions|events|meetings|things|dollars|pounds|percent"
_STREET = (
    r"(?:(?!(?:[ap]m|at|on|in|to|by|for|near|with|\w*day|tomorrow)\b)\w+ ){1,3}"
    r"(?:street|st|road|rd|avenue|ave|lane|drive|boulevard|way|square)"
)
# What may follow a number that counts, measures or locates something.
_NOT_A_TIME = (
    rf"(?:(?<=[a-z])|(?![ -]?(?:(?:(?<=-)\d+ |more |extra )?(?!day after){UNIT}|%"
    rf"|(?:and a (?:half|quarter)|quarters|{_THINGS}|{_STREET})\b)))"
)
_CLOCK = r"(?<![\w/:$£#])(?<!\d\.)(\d{1,2}(?::\d\d)?(?: ?(?:am|pm|midnight))?)\b(?![/:]|\.\d)"
_ENDS = r"(?:end|finish)(?:s|es|ing)?(?: it)? (?:at|by)|until"
_RANGE = re.compile(
    rf"(?:\b(from|between|at) )?{_CLOCK} ?(-|to|until|and|through|or) ?{_CLOCK}{_NOT_A_TIME}"
)
_SINGLE = re.compile(
    rf"(?:\b({_ENDS}|at|to|for|around|about|by|from|after|before|make (?:it|that)|say) )?"
    rf"{_CLOCK}{_NOT_A_TIME}"
)
_DAY_WORD = r"(?:\w*day|tomorrow|morning|afternoon|evening|night|\d+(?:st|nd|rd|th))"
_AFTER_DAY = re.compile(rf"\b{_DAY_WORD},? $")
_BEFORE_DAY = re.compile(
    rf",? (?:in the|on the|at night|instead|on {MONTH}|(?:on |next |this |the )?{_DAY_WORD}"
    r"|in \d+ (?:day|week)s)\b"
)
_COUNTED = re.compile(
    r"\b(?:(?:table|reservation|tickets?|seats?) for|room|gate|floor|number|flight|year|grade) $"
)
_ONE_ON_ONE = re.compile(r"\b1[ -](?:on|to)[ -]1\b(?!:)")
_FILLER = re.compile(
    r"\b(?:no|yes|yeah|but|ok|okay|um|uh|oh|hmm|oops|wait|maybe|actually|please|then|sorry|instead"
    r"|i meant?|i said|(?:can|could) we do|let.s do|try|(?:would be|is) (?:better|fine|good)|works"
    r"|should be|it.s)\b|\W"
)
_TO_ANOTHER_DAY = re.compile(rf"(?:(?:{_DAY_WORD}|{MONTH}|on|the|next|this|at|to|until)\b|[ ,])*")

_HOUR = r"(\d{1,2})\b(?::00)?(?![:.]\d)"
_AS_DIGITAL = [
    (r"\b(?:12(?::00)? )?(?:noon|midday)\b", "12:00 pm"),
    (r"\b(?:12(?::00)? )?midnight\b", "12:00 midnight"),
    (r"\b(\d{1,2}) ?[o0]['\"]? ?clock\b", r"\1:00"),
    (r"(?<=\d)[ -]?ish\b|(?<=[\dm]) sharp\b", ""),
    (r"\b(\d{1,2}:\d\d):\d\d\b", r"\1"),
    (r"\b(\d{1,2}) (?:oh|o|0) (\d)\b", r"\1:0\2"),
    (r"\boh (?=\d00\b)", "0"),
    (r"\b(0\d|1\d|2[0-3])(00|15|30|45) ?(?:hours|hrs)\b", r"\1:\2"),
    (r"\b(\d{1,2})[-,]? ?([1-5][05]) ?(am|pm)\b(?<!10 [ap]m)(?<!10[ap]m)", r"\1:\2 \3"),
    (r"\b(\d{1,2})([0-5]\d) ?(am|pm)\b", r"\1:\2 \3"),
    (r"\bat (\d{1,2})-(15|20|30|40|45|50)\b", r"at \1:\2"),
    (rf"(?<![\d:$£])(\d{{1,2}})[ .]([0-5]\d)(?=\b|[ap]m)(?![:.]\d){_NOT_A_TIME}", r"\1:\2"),
    (rf"\bhalf(?:[ -]past)?[ -]{_HOUR}{_NOT_A_TIME}", r"\1:30"),
    (r"\b(?:a )?quarter[ -](past|after|to|of|until|before)[ -](?=\d)", r"15 minutes \1 "),
    (
        r"\b(at (?:5|10|20|25)|20|25) (to|until|of|before) (?=(?:\d|1[0-2])\b(?!:[1-5]))",
        r"\1 minutes \2 ",
    ),
]
# Whisper writes "three thirty" as 330.
_RUN_TOGETHER = re.compile(rf"(?<![\w:/$£#.])([01]?\d|2[0-3])([0-5][05])\b(?![:/]){_NOT_A_TIME}")
_BEFORE_RUN_TOGETHER = re.compile(
    rf"(?:^|\b(?:at|to|for|from|until|around|between|and|it|{_DAY_WORD}),? |\d ?- ?)$"
)
_PAST = re.compile(rf"\b(\d\d?)(?: minutes?)? (?:past|after) {_HOUR}")
_TO = re.compile(
    rf"(?<!by )(?<!back )(?<!forward )\b(\d\d?) minutes? (?:to|of|until|before) {_HOUR}"
    r"(?: ?(am|pm|midnight)\b)?"
)


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int = 0
    is_exact: bool = False
    """False while it could still be am or pm."""
    is_next_day: bool = False
    """'Friday at midnight' is Saturday by the calendar."""

    def resolve(self, half: str | None = None) -> time:
        """Without a word to go by, 12 to 7 is pm and 8 to 11 is am."""
        if self.is_exact:
            return time(self.hour, self.minute)
        is_pm = self.hour == 12 or (half == "pm" if half else self.hour < 8)
        return time(self.hour % 12 + 12 * is_pm, self.minute)

    def first_after(self, start: time) -> time:
        """As the end of a range: 'from 11 to 1' ends at 1 pm, and 'from 9 pm to 2' at 2 am."""
        if self.is_exact:
            return self.resolve()
        am, pm = time(self.hour % 12, self.minute), time(self.hour % 12 + 12, self.minute)
        return pm if am <= start < pm else am

    def last_before(self, end: time) -> "Clock":
        """As the start of a range: '11 to 1 pm' starts at 11 am, and '10 to 2 am' at 10 pm."""
        if self.is_exact:
            return self
        am, pm = time(self.hour % 12, self.minute), time(self.hour % 12 + 12, self.minute)
        return replace(self, hour=(am if am < end <= pm else pm).hour, is_exact=True)


@dataclass(frozen=True)
class Clocks:
    start: Clock | None = None
    end: Clock | None = None
    after: Clock | None = None
    before: Clock | None = None
    is_one_range: bool = False
    """'9 to 5', unlike '9 on Monday to 5 on Friday'."""
    is_unclear: bool = False
    """There is a time, but an impossible one or a choice of two."""


def take_clocks(text: str) -> tuple[Clocks, str]:
    """The times of day that the text names, and the text without them."""
    text = _as_digital(text)
    for match in _RANGE.finditer(text):
        lead, start, joint, end = match[1], _clock(match[2]), match[3], _clock(match[4])
        if _COUNTED.search(text[: match.start()]) or _ONE_ON_ONE.search(match[0]):
            continue
        if joint == "or" or (joint == "and" and lead != "between"):
            if lead or not match[4].isdigit():
                return Clocks(is_unclear=True), _cut(text, match)
        elif start and end:
            start = start.last_before(end.resolve()) if end.is_exact else start
            return Clocks(start, end, is_one_range=True), _cut(text, match)
    return _take_singles(text)


def _take_singles(text: str) -> tuple[Clocks, str]:
    matches = [match for match in _SINGLE.finditer(text) if _is_time(match, text)]
    roles: dict[str, Clock | None] = {}
    # In "dinner for 2 at 7" the surer time wins.
    for match in sorted(matches, key=lambda each: each[2].isdigit() and each[1] != "at"):
        roles.setdefault(_role(match, matches[0], text), _clock(match[2]))
    for match in reversed(matches):
        # In "6 pm Friday to 2 pm Sunday" the "to" also joins the days.
        joins_days = match[1] in ("to", "until") and _BEFORE_DAY.match(text, match.end())
        text = _cut(text, match, leaving="to" if joins_days else "")
    if None in roles.values():
        return Clocks(is_unclear=True), text
    found = roles.get
    return Clocks(found("start"), found("end"), found("after"), found("before")), text


def _role(match: re.Match[str], first: re.Match[str], text: str) -> str:
    lead = match[1] or ""
    if lead in ("after", "before"):
        return lead
    since_first = text[first.end() : match.start(2)]
    closes_span = re.search(r"\b(?:to|until)\b", since_first) and _TO_ANOTHER_DAY.fullmatch(
        since_first
    )
    return "end" if closes_span or re.fullmatch(_ENDS, lead) else "start"


def _as_digital(text: str) -> str:
    """Rewrite 'quarter past 3', '10 30' and 'noon' as 3:15, 10:30 and 12:00 pm."""
    for pattern, digital in _AS_DIGITAL:
        text = re.sub(pattern, digital, text)
    text = _PAST.sub(lambda match: f"{match[2]}:{int(match[1]):02}", text)
    return _RUN_TOGETHER.sub(_with_colon, _TO.sub(_minutes_to, text))


def _with_colon(match: re.Match[str]) -> str:
    before, after = match.string[: match.start()], match.string[match.end() :]
    is_year = match[1] == "20" and re.search(r"\d(?:st|nd|rd|th),? $", before)
    is_time = _BEFORE_RUN_TOGETHER.search(before) or re.match(r" ?(?:-|to) ?\d", after)
    return f"{match[1]}:{match[2]}" if is_time and not is_year else match[0]


def _minutes_to(match: re.Match[str]) -> str:
    hour, half = int(match[2]), match[3] or ""
    if hour == 12 and half:
        half = "am" if half == "pm" else "pm"
    return f"{hour - 1 or 12}:{60 - int(match[1]):02} {half}".strip()


def _clock(text: str) -> Clock | None:
    digits = re.findall(r"\d+", text)
    hour, minute = int(digits[0]), int(digits[1]) if digits[1:] else 0
    if hour > 23 or minute > 59 or (hour > 12 and text.endswith("am")):
        return None
    if text.endswith("midnight"):
        return Clock(0, minute, is_exact=True, is_next_day=True)
    if text.endswith("m"):
        return Clock(hour % 12 + 12 * text.endswith("pm"), minute, is_exact=True)
    return Clock(hour, minute, is_exact=hour > 12 or text.startswith("0"))


def _is_time(match: re.Match[str], text: str) -> bool:
    """A bare number is a time only after a preposition, beside a day, or on its own."""
    before, after = text[: match.start(2)], text[match.end() :]
    if not match[2].isdigit():
        return True
    if _ONE_ON_ONE.search(text[max(match.start(2) - 5, 0) : match.end() + 5]):
        return False
    if _COUNTED.search(before) or (int(match[2]) > 12 and match[1] not in ("at", "to", "until")):
        return False
    is_alone = not _FILLER.sub("", before + after)
    return bool(match[1] or is_alone or _AFTER_DAY.search(before) or _BEFORE_DAY.match(after))


def _cut(text: str, match: re.Match[str], leaving: str = "") -> str:
    return f"{text[: match.start()]} {leaving} {text[match.end() :]}"
