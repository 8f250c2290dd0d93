"""Amounts of time, and what the words around one make of it: a length, a move, a warning."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

_MINUTES_IN = {"min": 1, "h": 60, "day": 1440, "night": 1440, "week": 10080}
_FRACTIONS = {"3 quarters": 0.75, "quarter": 0.25, "half": 0.5}
_AMOUNT = re.compile(
    r"\b(?:(?P<lead>in|for|by|to|back|forward|up|out|ahead|later|earlier) )?"
    r"(?:(?:by|about|around|just|only) )?(?:(?P<extra>an extra|another) )?"
    r"(?P<count>\d{1,4}(?:\.\d+)?|half(?: an?)?|an? half|(?:an? |1 |3 )?quarters?(?: of an)?|an?"
    r"|(?<=another)|(?<=extra))"
    r"(?: and a (?P<fraction>half|quarter))?(?P<more> more| extra)?[ -]?"
    r"(?P<unit>min|h(?=ou?r|r)|day|night|week|month)(?:ute|our|r)?s?\b"
    r"(?: and a (?P<fraction_after>half|quarter)"
    r"|(?<=[rs]) (?:and )?(?P<minutes>[1-5]?\d(?= ?min)|15|20|30|45)(?: ?min(?:ute)?s?)?\b)?"
    r"(?: (?P<trail>later|earlier|sooner|back|forward|longer|shorter|more|less|before(?:hand)?"
    r"|ahead|early|prior|in advance|notice|warning|reminder|ago|from now|time|after)\b)?"
)
_BESIDE_ITSELF = re.compile(
    r"\bthe (?:(following|previous|next(?= day)) (day|week)|(day|week) (after|before))\b"
    r"(?= *$| *[^\w ]| +(?:at|instead|please|that|same)\b)"
)
_VAGUE = re.compile(
    r"\b(?:few|several|some|\d ?(?:-|to|or) ?\d+) (?:min(?:ute)?|hour|day|week)s\b"
    r"|\ba (?:little )?(?:bit|little|while)\b(?! of)"
)
_WARNS = re.compile("before(?:hand)?|ahead|early|prior|in advance|notice|warning|reminder")
_MOVES = re.compile(
    r"\b(?:move|shift|bump|slide|reschedule|bring|pull|push|delay|postpone|put off)\b"
)
_LATER = re.compile(r"\b(?:later|back|out|after|delay|postpone|push|bump|put off)\b")
_EARLIER = re.compile(r"\b(?:earlier|sooner|early|ahead|forward|up|bring|pull)\b")
_LONGER = re.compile(r"\b(?:longer|extend|lengthen)\b")
_SHORTER = re.compile(r"\b(?:shorter|shorten|less|cut|trim|reduce)\b")


@dataclass(frozen=True)
class Amounts:
    length: timedelta | None = None
    shift: timedelta | relativedelta | None = None
    stretch: timedelta | None = None
    notice: timedelta | None = None
    from_now: timedelta | None = None
    is_unclear: bool = False
    """There is an amount, but a vague one, or a move with no direction."""


def take_amounts(text: str, first_day: date) -> tuple[Amounts, str]:
    """`first_day` is where a length in months counts from."""
    text = " ".join(text.split())
    if vague := _VAGUE.search(text):
        return Amounts(is_unclear=True), text.replace(vague[0], " ")
    text = _BESIDE_ITSELF.sub(_as_amount, text)
    amounts, position = Amounts(), 0
    for match in _AMOUNT.finditer(text):
        # In "push it back an hour and make it 30 minutes" each amount has its own verb.
        amounts = _with(amounts, match, text[position : match.end()], first_day)
        position = match.end()
    return amounts, _AMOUNT.sub(" ", text)


def _as_amount(match: re.Match[str]) -> str:
    if re.search(r"\b(?:remind|alert|warn)", match.string) and match[4] == "before":
        return f"1 {match[3]} before"
    is_earlier = match[1] == "previous" or match[4] == "before"
    return f"1 {match[2] or match[3]} {'earlier' if is_earlier else 'later'}"


def _with(amounts: Amounts, match: re.Match[str], clause: str, first_day: date) -> Amounts:
    lead, trail = match["lead"], match["trail"]
    months = relativedelta(months=int(_count(match))) if match["unit"] == "month" else None
    amount = first_day + months - first_day if months is not None else _length(match)
    is_move = _MOVES.search(clause)

    if trail == "ago":
        return replace(amounts, from_now=-amount)
    if (lead == "in" and not trail) or trail in ("from now", "time"):
        return replace(amounts, from_now=amount)
    if trail and _WARNS.fullmatch(trail) and not is_move:
        return replace(amounts, notice=amount)
    if lead != "to" and _SHORTER.search(clause):
        return replace(amounts, stretch=-amount)
    if (
        lead != "to"
        and (_LONGER.search(clause) or match["extra"] or match["more"] or trail == "more")
        and not is_move
    ):
        return replace(amounts, stretch=amount)
    if trail in ("later", "earlier") and re.search(r"\b(?:end|finish)\b", clause):
        return replace(amounts, stretch=amount if trail == "later" else -amount)
    if trail or lead not in (None, "for", "to") or (is_move and not lead and "make" not in clause):
        sign = _direction(match, clause)
        if not sign:
            return replace(amounts, is_unclear=True)
        return replace(amounts, shift=(months or amount) * sign)
    if lead == "for" and re.search(r"\b(?:delay|postpone)\b", clause):
        return replace(amounts, shift=months or amount)
    return replace(amounts, length=amount)


def _direction(match: re.Match[str], clause: str) -> int:
    """'Back' is later and 'forward' earlier, unless it is pushed forward."""
    words = re.sub(r"\bpush(.*)\b(?:forward|ahead)\b", r"push\1", clause)
    for nearest in (match["trail"], match["lead"], words):
        if nearest and nearest in words:
            if re.search(r"\b(?:later|back)\b", nearest):
                return 1
            if _EARLIER.search(nearest) or nearest == "before":
                return -1
            if _LATER.search(nearest):
                return 1
    return 0


def _count(match: re.Match[str]) -> float:
    words = match["count"]
    count = next((value for word, value in _FRACTIONS.items() if word in words), None)
    count = count or (float(words) if words[:1].isdigit() else 1.0)
    return count + _FRACTIONS.get(match["fraction"] or match["fraction_after"], 0)


def _length(match: re.Match[str]) -> timedelta:
    minutes = _count(match) * _MINUTES_IN[match["unit"]] + int(match["minutes"] or 0)
    return timedelta(minutes=minutes)
