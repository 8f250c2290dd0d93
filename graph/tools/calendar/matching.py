"""Whether an event fits some words or a person."""

from itertools import pairwise

from backends.calendar.events import Occurrence
from backends.contacts.book import Contact
from backends.errors import ToolError
from english.names import best_matches
from english.words import misheard_for, occurs, with_digits, words_of
from graph.tools.people.naming import name_words_in, names_in, one_of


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
