"""Rules that replace what is written with what is said."""

import re
from collections.abc import Callable, Iterable

Rewrite = tuple[str, str | Callable[[re.Match[str]], str]]
"""A pattern and its replacement, as `re.sub` takes them."""


def rewritten(text: str, rules: Iterable[Rewrite]) -> str:
    for pattern, spoken in rules:
        text = re.sub(pattern, spoken, text)
    return text
