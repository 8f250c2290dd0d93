"""Match a name as it was heard to the people whom AURA knows."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Protocol, TypeVar

import jellyfish

from english.short_forms import SHORT_FORMS
from english.sounds import sound_of
from english.spelling import with_spelling_joined
from english.words import FUNCTION_WORDS, vocabulary, words_of

TITLES = vocabulary(
    "mr mister mrs ms miss mx dr doctor prof professor sir coach nurse pastor rabbi"
)
_NO_NAME = TITLES | vocabulary("my our the")
_AROUND_A_COMPANY = vocabulary("the and of at from inc ltd limited llc plc gmbh")
_PET_ENDING = re.compile(r"(.)\1(?:y|ie)$")  # "Sammy".


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def nicknames(self) -> Sequence[str]: ...

    @property
    def addresses(self) -> Sequence[str]: ...

    @property
    def phonetic_name(self) -> str: ...

    @property
    def company(self) -> str: ...


Person = TypeVar("Person", bound=Named)


class Likeness(IntEnum):
    """How sure it is that two words are one name."""

    NONE = 0
    SIMILAR = 1
    SHORT_FORM = 2
    SAME_SOUND = 3
    EXACT = 4


def best_matches(name: Sequence[str], people: Sequence[Person]) -> list[Person]:
    """The people whom these words fit best. Names that sound the same fit equally well.

    Unless someone has just that name, the words may be a company's, or a name with a company.
    """
    fits = [(fit(name, person), person) for person in _candidates(name, people)]
    best = min(max((each for each, _ in fits), default=Likeness.NONE), Likeness.SAME_SOUND)
    found = [(each, person) for each, person in fits if best and each >= best]
    by_name = [person for _, person in sorted(found, key=lambda pair: -pair[0])]
    if best == Likeness.SAME_SOUND:
        return by_name
    return by_name + [person for person in _by_company(name, people) if person not in by_name]


def fit(name: Sequence[str], person: Named) -> Likeness:
    """How well the least fitting of these words fits the person's name."""
    written = name_words(person)
    likenesses = [_closest(word, written) for word in name]
    if len(name) > 1 and any(each[0] == name[-1] for each in written[1:]):
        likenesses[-1] = Likeness.SAME_SOUND  # "Sam O".
    if all(likenesses):
        return min(likenesses, default=Likeness.NONE)
    # ASR splits and joins unfamiliar names: "Mary Anne", "Marianne".
    heard = "".join(name)
    runs = (
        "".join(written[start:end])
        for end in range(len(written) + 1)
        for start in range(end)
        if len(name) > 1 or end - start > 1
    )
    is_joined = sound_of(heard) in map(sound_of, runs)
    return Likeness.SAME_SOUND if is_joined else Likeness.NONE


def name_words_in(name: str) -> list[str]:
    written = with_spelling_joined(re.sub(r"['’]s\b", "", name))
    return [word for word in words_of(written) if word not in _NO_NAME]


def name_words(person: Named) -> tuple[str, ...]:
    names = [person.name.partition("@")[0], person.phonetic_name, *person.nicknames]
    return _without_titles(" ".join(names))


def is_first_name(name: Sequence[str], person: Named) -> bool:
    first_names = [*name_words(person)[:1], *words_of(person.phonetic_name)[:1]]
    first_names += words_of(" ".join(person.nicknames))
    return bool(_closest(name[0], first_names))


def named_in(text: str, people: Sequence[Person]) -> list[Person]:
    """The people whose address, full name or, failing those, first name is in a text."""
    padded = f" {' '.join(words_of(text))} "
    addresses = {each.strip(".'") for each in re.findall(r"[\w.+'@-]+", text.lower())}
    # "Will" and "My" are names only with a capital, and within a sentence.
    capitalised = words_of(" ".join(re.findall(r"(?<=[\w,] )[A-Z]\w+", text)))
    names = set(words_of(text)).difference(FUNCTION_WORDS).union(capitalised)
    for is_named in (
        lambda person: any(address.lower() in addresses for address in person.addresses),
        lambda person: " " in person.name and f" {' '.join(words_of(person.name))} " in padded,
        lambda person: any(word in names for word in name_words(person)[:1]),
    ):
        if found := list(filter(is_named, people)):
            return found
    return []


def learn_sounds(people: Sequence[Named]) -> None:
    """Fill the caches that the first match among these people would otherwise wait for."""
    for person in people:
        for word in name_words(person):
            sound_of(word)


def likeness(heard: str, written: str) -> Likeness:
    if heard == written:
        return Likeness.EXACT
    sounds = sound_of(heard), sound_of(written)
    if sounds[0] == sounds[1]:
        return Likeness.SAME_SOUND
    if _is_short_for(heard, written) or written in SHORT_FORMS.get(heard, ()):
        return Likeness.SHORT_FORM
    similarity = jellyfish.jaro_winkler_similarity(*sounds)
    is_similar = similarity >= 0.9 or (
        similarity >= 0.82 and jellyfish.metaphone(sounds[0]) == jellyfish.metaphone(sounds[1])
    )
    return Likeness.SIMILAR if is_similar else Likeness.NONE


def _candidates(name: Sequence[str], people: Sequence[Person]) -> list[Person]:
    """All who may fit. Judging each distinct word once keeps a large address book quick."""
    if not name:
        return []
    written = [name_words(person) for person in people]
    # A name that was split or joined still opens with the same sound.
    opening = sound_of("".join(name))[:1]
    hopeful = {
        word
        for word in set().union(*written)
        if len(word) < 3 or sound_of(word)[:1] == opening or likeness(name[0], word)
    }
    pairs = zip(people, written, strict=True)
    return [person for person, words in pairs if not hopeful.isdisjoint(words)]


def _by_company(name: Sequence[str], people: Sequence[Person]) -> list[Person]:
    """Those whose company is among the words, if the other words fit their own name."""
    words = [word for word in name if word not in _AROUND_A_COMPANY]
    companies = {person.company for person in people} - {""}
    others = {company: _without_company(words, company) for company in companies}
    return [
        person
        for person in people
        if (rest := others.get(person.company, words)) != words and (not rest or fit(rest, person))
    ]


def _without_company(words: list[str], company: str) -> list[str]:
    """Only the same sound counts here, since "Sam" is not short for Samsung."""
    written = [word for word in _without_titles(company) if word not in _AROUND_A_COMPANY]
    sounds = {sound_of(word) for word in written}
    # ASR splits and joins these too: "Bright Water Plumbing".
    if words and sound_of("".join(words)) in sounds | {sound_of("".join(written))}:
        return []
    return [word for word in words if sound_of(word) not in sounds]


@lru_cache(maxsize=65536)
def _without_titles(name: str) -> tuple[str, ...]:
    return tuple(word for word in words_of(name) if word not in TITLES)


def _closest(heard: str, written: Sequence[str]) -> Likeness:
    return max((likeness(heard, each) for each in written), default=Likeness.NONE)


def _is_short_for(heard: str, written: str) -> bool:
    stem = _PET_ENDING.sub(r"\1", heard)
    return (len(stem) > 2 and written.startswith(stem)) or heard in SHORT_FORMS.get(written, ())
