"""Whether an event fits some words or a person."""

import re
from datetime import datetime
from itertools import pairwise

from backends.calendar.events import Occurrence
from backends.contacts.book import Contact
from backends.errors import ToolError
from english.dates.parse import When, parse_when
from english.names import best_matches, name_words_in
from english.words import content_words, misheard_for, occurs, with_digits, words_of
from graph.tools.people.choosing import one_of
from graph.tools.people.naming import names_in

THE_ONE = re.compile(
    r"(?i)^(?:the|that) ones? (?!(?:to|on)[ -]one)|(?<!\bat)(?<!\bto)(?<!\bon) ones?$"
)
_POSITIONS = {"earlier": 0, "earliest": 0, "sooner": 0, "next": 0, "later": -1, "latest": -1}


def has_all(words: list[str], text: str) -> bool:
    written = words_of(f"{text} {with_digits(text)}")
    # "Stand up" and "standup" are one word, as are "hair cut" and "haircut".
    joined = [first + second for first, second in pairwise(written)]
    return all(
        occurs(word, [*written, *joined])
        or any(f"{word}{end}" in written for end in ("up", "in", "out", *words))
        or any(f"{start}{word}" in written for start in words)
        for word in words
    )


def sounds_like(words: list[str], text: str) -> bool:
    written = words_of(text)
    return has_all([misheard_for(word, written) for word in words], text)


def all_text(event: Occurrence) -> str:
    people = (
        f"{each.name} {each.address}" for each in filter(None, [event.organiser, *event.guests])
    )
    return " ".join([event.title, event.location, event.notes, *people])


def is_with(event: Occurrence, name: str, people: list[Contact]) -> bool:
    """As a guest, or named in the title, as in "Lunch with Lori"."""
    guests = [
        Contact(each.name or each.address, [each.address])
        for each in filter(None, [event.organiser, *event.guests])
    ]
    if not people:
        words = name_words_in(name)
        return (
            bool(best_matches(words, guests))
            or name.lower() in (each.address for each in guests)
            or has_all(words, event.title)
        )
    addresses = {address.lower() for person in people for address in person.addresses}
    first_names = {word for person in people for word in words_of(person.name)[:1]}
    return any(each.address in addresses for each in guests) or not first_names.isdisjoint(
        words_of(event.title)
    )


def described_as(events: list[Occurrence], value: str, now: datetime) -> list[Occurrence]:
    """Those that fit "the Tuesday one", "the one at three", "the later one" or "with Sam"."""
    description = THE_ONE.sub(" ", value.strip())
    if (position := _POSITIONS.get(" ".join(content_words(description)))) is not None:
        return [events[position]] if events else []
    if titled := [each for each in events if words_of(each.title) == words_of(value)]:
        return titled
    when = parse_when(re.sub(r"(?i)^the (?=\w+ $)", "", description), now)
    words = content_words(when.rest)
    found = [each for each in events if (when or words) and _is_at(each, when)]
    return [each for each in found if has_all(words, all_text(each))] or [
        each
        for each in found
        if sounds_like(words, each.title) or is_with(each, " ".join(words), [])
    ]


def _is_at(event: Occurrence, when: When) -> bool:
    start, days, part = event.period.start, when.days, when.part_of_day
    is_that_day = not days or (
        days.first.weekday() == start.weekday()
        if days.kind == "weekday"
        else days.first <= start.date() <= days.last
    )
    is_that_time = not when.start or start.time() in map(when.start.resolve, ("am", "pm"))
    return is_that_day and is_that_time and (not part or part.opens <= start.time() < part.closes)


def guests_named(event: Occurrence, names: str) -> list[str]:
    """The addresses of some of an event's guests."""
    guests = [Contact(each.name or each.address, [each.address]) for each in event.guests]
    addresses = []
    for name in names_in(names):
        found = [each for each in guests if each.address == name.lower()]
        found = found or best_matches(name_words_in(name), guests)
        if not found:
            raise ToolError(f"{name} is not on the guest list of {event.title}.")
        addresses.append(one_of(found, "uninvite").address)
    return addresses


def first_of_each(events: list[Occurrence]) -> list[Occurrence]:
    """One occurrence for each series."""
    first: dict[str, Occurrence] = {}
    for event in events:
        first.setdefault(event.uid, event)
    return list(first.values())
