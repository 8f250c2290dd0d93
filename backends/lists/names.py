"""The names of lists. "The shopping list", "my Shopping list" and "groceries" are all one."""

import re
from collections.abc import Iterable

from backends.searching import checked_line, gist_of
from english.words import words_of

SHOPPING = "shopping"
TO_DO = "to-do"
MAX_NAME_LENGTH = 80

_AROUND_A_NAME = re.compile(
    r"(?i)^(?:(?:on|to|from) (?=my |the |our ))?(?:(?:my|the|our|a new|a) )?"
    r"(?:list (?:of|for|called|named) )?|[ -]?\blists?\.?$|_list$"
)
_OTHER_NAMES = {
    SHOPPING: ("shopping", "grocery", "shop", "grocery shopping"),
    TO_DO: ("to do", "todo", "to dos", "to-do's", "task", "things to do"),
}


def list_called(words: str, existing: Iterable[str]) -> str:
    """The list of that name, or else the name for a new one. It is empty for "my list"."""
    if not words.strip():
        return ""
    name = _AROUND_A_NAME.sub("", checked_line(words, MAX_NAME_LENGTH, "a list's name")).strip()
    usual = {_key(other): each for each, others in _OTHER_NAMES.items() for other in others}
    known = usual | {_key(each): each for each in existing}
    return name and known.get(_key(name), name)


def _key(name: str) -> str:
    return gist_of("".join(words_of(name)) or name)
