"""Turn the user's words for a person into that person, or ask who is meant."""

from dataclasses import asdict, replace
from typing import Any

from backends.contacts.book import Contact
from backends.contacts.directory import Directory
from english.dictation import addresses_in
from english.names import is_first_name
from english.question import Question
from graph.reasoners.rules.tools.contacts.choosing import (
    all_chosen,
    chosen,
    wants_other_address,
    wants_someone_else,
    which,
)
from graph.reasoners.rules.tools.contacts.mentions import (
    address_given_aside,
    addresses_from_user,
    one_for_each_person,
    people_meant,
)
from graph.tools.context import ToolContext


class PersonFinder:
    def __init__(self, directory: Directory) -> None:
        self.people = directory.people
        self.recent_first = directory.recent_first

    def matches(self, context: ToolContext, words: str) -> list[Contact]:
        """Everyone whom the words may mean. A pronoun means whoever was last mentioned."""
        return people_meant(context, words, self.people())[1]

    def recipients(self, context: ToolContext, words: str, argument: str) -> list[Contact]:
        """One person with an address for each that the words name."""
        people, notes = self.people(), context.notes
        found: list[Contact] = []
        names = one_for_each_person(words)
        if notes.get("asked_for") == argument:
            # The question was about one person. Whoever else was named is still included.
            found = [Contact(**person) for person in notes.get("found", [])]
            names = [name for name in names if context.is_in_request(name)]
            if answered := _answered(context, argument, people):
                found, names = found + answered, []
            elif not names:
                names = [notes.get("asking", words)]
            names += notes.get("waiting", [])
        elif "asked_for" not in notes and (instead := _instead(context, argument, people)):
            return [instead]

        for index, name in enumerate(names):
            try:
                found += _named(context, name, argument, people)
            except Question as question:
                settled = [asdict(person) for person in found]
                question.notes |= {"found": settled, "asking": name, "waiting": names[index + 1 :]}
                raise
        return list({person.address: person for person in found}.values())

    def is_changed(self, context: ToolContext, words: str, argument: str) -> bool:
        """Whether a follow-up to a draft is about who gets it."""
        return (
            context.notes.get("asked_for") == argument
            or context.is_in_request(words)
            or wants_other_address(context)
            or wants_someone_else(context, self.people())
        )

    def alternatives(self, context: ToolContext, words: str, person: Contact) -> dict[str, Any]:
        """Notes for a draft to this person, by which "no, the other one" finds another."""
        offered = context.notes.get("people", [])
        if person.label not in offered:
            offered = [each.label for each in self.matches(context, words)]
        return {"people": offered, "person": person.label}


def _named(context: ToolContext, words: str, argument: str, people: list[Contact]) -> list[Contact]:
    if addresses := addresses_from_user(context, words):
        return [_owner(address, people) for address in addresses]
    name, found = people_meant(context, words, people)
    if name:
        found = [person for person in found if is_first_name(name, person)] or found
    if name and not any(person.address for person in found):
        if addresses := address_given_aside(context):
            return [_owner(addresses[0], people)]
        found = found or [Contact(" ".join(name).title())]
    return [_only_one(found, argument)]


def _answered(context: ToolContext, argument: str, people: list[Contact]) -> list[Contact]:
    """Whom an answer gives by address, or picks from those offered."""
    if addresses := addresses_in(context.request):
        return [_owner(address, people) for address in addresses]
    if picked := chosen(context, people):
        return [_only_one(picked, argument)]
    return [_only_one([person], argument) for person in all_chosen(context, people)]


def _instead(context: ToolContext, argument: str, people: list[Contact]) -> Contact | None:
    """Whom "the other one" or "her other address" puts in place of the person read back."""
    read_back = context.notes.get("person")
    if not read_back or addresses_in(context.request):
        return None
    if wants_other_address(context):
        return _at_next_address(read_back, argument, people)
    if wants_someone_else(context, people):
        return _only_one(chosen(context, people), argument)
    return None


def _at_next_address(label: str, argument: str, people: list[Contact]) -> Contact:
    for person in people:
        versions = [replace(person, addresses=[address]) for address in person.addresses]
        labels = [version.label for version in versions]
        if label in labels and len(labels) > 1:
            return versions[(labels.index(label) + 1) % len(labels)]
    raise _ask("That is the only address I have. What is the other?", argument)


def _only_one(found: list[Contact], argument: str) -> Contact:
    if len(found) > 1:
        raise which(found, argument)
    if not found:
        raise _ask("Who is it for?", argument)
    if not found[0].address:
        raise _ask(f"I don't have an email address for {found[0].name}. What is it?", argument)
    return found[0]


def _ask(question: str, argument: str) -> Question:
    return Question(question, argument, people=[], person=None)


def _owner(address: str, people: list[Contact]) -> Contact:
    owners = (person.name for person in people if address in map(str.lower, person.addresses))
    return Contact(next(owners, address), [address])
