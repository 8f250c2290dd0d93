"""Words that the user spells out, letter by letter."""

import re

_REPEATED_LETTER = re.compile(r"(?i)(?<=\b[a-z])(\W{1,2})double[ -]([a-z])\b")
_LETTER_BY_EXAMPLE = re.compile(r"(?i)\b([a-z]),? (?:as in|for|like) \1\w+")
_CAPITAL = re.compile(r"(?i)\bcapital (?=[a-z]\b)")
_SPELLED = re.compile(
    r"(?<![\w'’.@-])(?!a [A-Z]\b)"
    # Two letters could be initials ("J. R. Smith") or words ("am I a…"), unless set out like this.
    r"(?:(?:[A-Za-z][ .,-]{1,2}){2,}[A-Za-z]|[A-Z][ -][A-Z])(?![\w'’])"
)


def with_spelling_joined(text: str) -> str:
    """'no, S H A Y N E' becomes 'no, Shayne'."""
    return _SPELLED.sub(_joined, as_bare_letters(text))


def as_bare_letters(text: str) -> str:
    """'capital A, double N, E for echo' becomes 'A, N N, E'."""
    text = _LETTER_BY_EXAMPLE.sub(r"\1", _CAPITAL.sub("", text))
    return _REPEATED_LETTER.sub(r"\1\2 \2", text)


def _joined(match: re.Match[str]) -> str:
    return re.sub(r"\W", "", match[0]).capitalize()
