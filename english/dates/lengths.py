"""Lengths of time to the second, as a timer takes them. An event's are in `amounts`."""

import re
from datetime import timedelta

from english.words import listed, with_digits

MAX_PHRASE_LENGTH = 100

_SECONDS_IN = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_SECONDS_BY_INITIAL = {unit[0]: seconds for unit, seconds in _SECONDS_IN.items()}
_NUMBER = r"\d+(?:\.\d+)?"
_PART = re.compile(
    rf"({_NUMBER}) ?(w(?:eeks?)?|d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)"
    rf"(?![a-z])(?: ?(?:\+({_NUMBER})|([1-5]?\d)$))? ?"
)
_TAKES_AWAY = re.compile(
    r"^ ?[-\u2212]|\b(?:minus|less|fewer|off|subtract|remove|shorter|earlier|sooner|forward)\b"
)
_PADDING = re.compile(
    r"^to |['’]s\b|\b(?:in|for|after|by|of|and|add|plus|take|another|an extra|extra|more|longer"
    r"|later|back|from now|time|timer|long|about|around|just|exactly|please|snooze)\b"
    r"|[,+'’-]|[.!?]$"
)
_REWRITINGS = [
    (r"^pt?(?=\d)|(?<=\dd)t", " "),  # ISO 8601, as in PT1H30M.
    (r"\b(\d+):(\d\d):(\d\d)\b", r"\1h \2m \3s"),
    (r"\b(\d+):(\d\d) (?=hour|minute)(\w+)", r"\1 \3 \2"),
    (r"\b(\d+) 1/2\b", r"\1.5"),
    (r"\banother (?=hour|minute)", "1 "),
    (r"\b(?:a )?couple\b", "2"),
    (r"\b3 quarters\b(?: of)?(?: an?\b)?", "0.75"),
    (r"\b(\d+) and a half\b", r"\1.5"),
    (r"\b(\d+) and a quarter\b", r"\1.25"),
    (r"\b(?<!and )(?:an? |1 )?(?:half|1/2)\b(?: an?\b)?(?=[ -]+[a-z])", "0.5"),
    (r"\b(?<!and )(?:an? |1 )?quarter\b(?: of)?(?: an?\b)?(?=[ -]+[a-z])", "0.25"),
    (r"\ban? (?=\d)", ""),
    (r"\ban?\b(?! half| quarter)", "1"),
]
_FRACTIONS = {"a half": "+0.5", "a quarter": "+0.25"}


def exact_length_in(value: str) -> timedelta | None:
    """None unless all of it is a length. "Minus two minutes" and the like are negative."""
    if len(value) > MAX_PHRASE_LENGTH:
        return None
    # Left as it is, "thirty second" would become "32nd".
    text = with_digits(re.sub(r"\bsecond\b", "seconds", re.sub(r"(?<=[a-z])-", " ", value.lower())))
    text, takes_away = _TAKES_AWAY.subn(" ", text)
    for pattern, plain in _REWRITINGS:
        text = re.sub(pattern, plain, text)
    text = " ".join(_PADDING.sub(" ", text).split())
    for words, number in _FRACTIONS.items():
        text = text.replace(words, number)
    if not text or _PART.sub("", text):
        return None
    seconds = sum(
        (float(count) + float(fraction or 0) + int(sixtieths or 0) / 60)
        * _SECONDS_BY_INITIAL[unit[0]]
        for count, unit, fraction, sixtieths in _PART.findall(text)
    )
    length = timedelta(seconds=round(min(seconds, timedelta.max.days * 86_400)))
    return -length if takes_away else length


def say_exact_length(length: timedelta, plural: bool = True) -> str:
    """Such as "1 hour and 30 minutes", or to go before a noun, "1 hour 30 minute"."""
    parts, left = [], round(abs(length).total_seconds())
    for unit in ("day", "hour", "minute", "second"):
        count, left = divmod(left, _SECONDS_IN[unit])
        if count:
            parts.append(f"{count} {unit}{'s' if plural and count > 1 else ''}")
    return (listed(parts) if plural else " ".join(parts)) or "0 seconds"


def say_time_left(length: timedelta) -> str:
    """To the second within the hour, to the minute within the day, and then to the hour."""
    unit = next(
        timedelta(seconds=seconds)
        for seconds, below in ((1, timedelta(hours=1)), (60, timedelta(days=1)), (3600, None))
        if below is None or length < below
    )
    return say_exact_length(max(round(length / unit), 1) * unit)
