"""Every way of saying or writing a number, as plain digits."""

import re

from english.words import with_digits

NUMBER = r"(?<![\w.])(?:\d+(?:\.\d+)?(?:e[+-]?\d+)?)(?![\d.]|e[+-]?\d)"

_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "grand": 10**3,
    "lakh": 10**5,
    "crore": 10**7,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_SCALE = "|".join(_SCALES)
_HIDDEN = "X"
_SYMBOLS = {"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4", "⅛": " 1/8"}
_PARTS = {"half": 2, "halves": 2, "quarter": 4, "quarters": 4}
_PART = r"half|halves|quarters?|\d+(?:rd|th)s?"


def with_numerals(text: str) -> str:
    """'two million' becomes '2000000', and 'a third' '(1/3)'. The text is in lower case."""
    for symbol, fraction in _SYMBOLS.items():
        text = text.replace(symbol, fraction)
    return _with_fractions(_with_digits(_without_separators(text)))


def _without_separators(text: str) -> str:
    if ", " not in text and re.search(r"\b(?:min|max|sum|average|pow|root|log) ?\(", text):
        return text  # The comma of "max(1,200)" is between two numbers.
    return re.sub(r"(?<![\d.])\d{1,3}(?:,\d{3})+(?!\d)", lambda m: m[0].replace(",", ""), text)


def _with_digits(text: str) -> str:
    text = re.sub(rf"\bhalf a ({_SCALE})\b", r"0.5 \1", text)
    text = re.sub(rf"\ba (?=(?:{_SCALE})\b)", "one ", text)
    # As "secs", it is not taken for an ordinal.
    text = re.sub(r"\bsecond\b(?! power)", "secs", text)
    # The library can't multiply digits or a half by a scale, so these are hidden from it.
    text = re.sub(rf"(\d|half) ?({_SCALE})s?\b", rf"\1 {_HIDDEN}\2", text)
    text = with_digits(re.sub(r"\b(dozen|grand|lakh|crore)s?\b", rf"{_HIDDEN}\1", text))
    text = re.sub(r"(?:\b(\d+) )?\bpoint (\d(?: ?\d)*)\b", _decimal, text)
    text = re.sub(r"(?<![\w.)])\.(?=\d)", "0.", text)
    text = re.sub(r"(?<![\w.])0+(?=\d)", "", text)
    text = re.sub(rf"(?<![\w.])(\d+) and a half(?= {_HIDDEN})", r"\1.5", text)
    scales = rf"({NUMBER}) (?:{_HIDDEN}({_SCALE})|(1(?:000)+))\b"
    text = re.sub(scales, lambda m: f"({m[1]}*{m[3] or _SCALES[m[2]]})", text)
    return text.replace(_HIDDEN, "")


def _with_fractions(text: str) -> str:
    text = re.sub(r"\ban? ([a-z]+) and a half\b", r"1.5 \1", text)
    spoken = rf"(?<![\w.])(?:(\d+) and )?(?:an?|(\d+))[ -]({_PART})\b(?! root)"
    text = re.sub(spoken, _fraction, text)
    text = re.sub(r"(?<![\w./])(\d+) +(?:and )?(\d+/\d+)(?![\d.])", r"(\1+\2)", text)
    # "Half a cup" and "a quarter of a mile" are amounts of the unit.
    text = re.sub(r"\bhalf(?= (?:of )?an? )", "(1/2)", text)
    return re.sub(r"(?<=\d\)) (?:of )?an? (?=[a-z])", " ", text)


def _decimal(match: re.Match[str]) -> str:
    return f"{match[1] or 0}.{match[2].replace(' ', '')}"


def _fraction(match: re.Match[str]) -> str:
    whole, count, part = match.groups()
    parts = _PARTS.get(part) or part.rstrip("rdths")
    return f"({f'{whole}+' if whole else ''}{count or 1}/{parts})"
