"""People named by what they are to someone: "my sister", "the doctor", "Tom's wife"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from english.words import FUNCTION_WORDS

_SAME = [
    ("mother", "mum", "mom", "mummy", "mommy", "mam"),
    ("father", "dad", "daddy"),
    ("grandmother", "grandma", "granny", "gran", "nan"),
    ("grandfather", "grandpa", "grandad", "granddad"),
    ("aunt", "auntie"),
    ("doctor", "gp", "physician"),
    ("manager", "boss"),
    ("neighbour", "neighbor"),
    ("partner", "domestic partner"),
]
# A card often has only the word that leaves the sex open.
_KINDS_OF = {
    "spouse": ("husband", "wife"),
    "partner": ("husband", "wife", "spouse", "boyfriend", "girlfriend"),
    "sibling": ("sister", "brother"),
    "parent": ("mother", "father"),
    "child": ("son", "daughter"),
}
_MAX_LENGTH = 60
_WORDS = r"[^\W\d_]+(?:[ -][^\W\d_]+){0,2}"
_REFERENCE = re.compile(rf"(?i)(?:(my|our|the) |({_WORDS})'s )?({_WORDS})(?:'s)?")
_MINE = r"(?:my|our|(?:the )?user's|the|^)"
_WHICH = r"(?:(?:new|older|elder|younger|big|little|twin|other|best|family|next door) )?"
_TITLE = r"(?:(?i:dr|mr|mrs|ms|prof)\. )?"
# "My sister is Ana", "My sister, Ana Ruiz, lives in Leeds" and "Ana is my sister".
_NAME_FOLLOWS = re.compile(
    rf"(?i)(?:(?:'s names?)? (?:is|are)(?: now| called| named)?|:) ({_TITLE}[^.;:!?()]+)"
)
_NAME_BESIDE = re.compile(rf",? (?=[A-Z])({_TITLE}[^,.;:!?()]+)")
_NAME_PRECEDES = re.compile(rf"(?:^|[,;.] )({_TITLE}[^,;.]+?)( is| are|'s)(?: now| also)? $")
_CLAUSE_END = re.compile(r" ?(?:$|[.,;!(]|and |but |who |now\b|at |in )")


@dataclass(frozen=True)
class Reference:
    role: str
    owner: str
    """A name, or empty for the user."""
    is_marked: bool
    """Without "my", "the" or an owner, the words may just as well be a name."""


def reference_in(words: str) -> Reference | None:
    plain = " ".join(words.replace("’", "'").split())
    if len(plain) > _MAX_LENGTH or not (match := _REFERENCE.fullmatch(plain)):
        return None
    return Reference(plain_role(match[3]), match[2] or "", bool(match[1] or match[2]))


def plain_role(role: str) -> str:
    return role.lower().replace("-", " ").strip(" .")


def words_for(role: str) -> list[set[str]]:
    """The words that mean this role, and then those that may: "spouse" for "husband"."""
    same = set(next((group for group in _SAME if role in group), [role]))
    wider = {word for word, kinds in _KINDS_OF.items() if same.intersection(kinds)}
    narrower = {kind for word in same for kind in _KINDS_OF.get(word, ())}
    return [same, wider | narrower] if wider or narrower else [same]


def names_given(notes: Iterable[str], roles: set[str], owner: str) -> Iterator[str]:
    """What the notes put in the place of a name for that role. It need not be one: "ill"."""
    whose = rf"\b{re.escape(owner)}(?: \w+)?'s" if owner else _MINE
    role = "|".join(re.escape(each).replace(r"\ ", "[ -]") for each in sorted(roles))
    who = re.compile(rf"(?i)(?<!\w){whose} ?{_WHICH}(?:{role})s?\b(?![ -]in[ -]law| of\b)")
    for text in (note.replace("’", "'") for note in notes):
        for match in who.finditer(text):
            before, after = text[: match.start()], text[match.end() :]
            names = []
            if stated := _NAME_FOLLOWS.match(after):
                names = re.split(r",? and |, ", stated[1])
            elif beside := _NAME_BESIDE.match(after):
                names = [beside[1]]
            if _CLAUSE_END.match(after) and (subject := _NAME_PRECEDES.search(before)):
                subjects = subject[1].split(" and ")
                names += subjects if subject[2] == " are" else subjects[-1:]
            yield from map(_opening_name, names)


def _opening_name(text: str) -> str:
    """'Ana Ruiz' for 'Ana Ruiz from Leeds'. Speech may come with no capitals at all."""
    words = text.split()
    if not words or "'s" in words[0] or words[0] in FUNCTION_WORDS - {"will"}:
        return ""
    name = words[:1]
    for word in words[1:]:
        is_particle = word in ("de", "van", "von", "der", "la", "al", "bin", "da")
        if word in FUNCTION_WORDS or (name[0][0].isupper() and word.islower() and not is_particle):
            break
        name.append(word)
    return "" if name[-1].endswith("'s") else " ".join(name).rstrip(".")
