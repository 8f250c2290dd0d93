"""From a name or an address to a person. A recipient comes from the user or their own data."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from backends.calendar.events import occurrences
from backends.contacts.book import Contact
from backends.errors import AccountError
from backends.mail.mail import Folder, MailQuery
from backends.stores import Stores
from english.dates.period import Period
from english.dates.values import HORIZON
from english.dictation import addresses_in
from english.names import best_matches, is_first_name, name_words_in
from english.question import Question
from english.words import words_of
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.people.choosing import answered_by, keep_for_the_answer, one_of
from graph.tools.people.mentioned import is_stand_in, people_in, stood_for
from graph.tools.people.relations import people_referred_to

Found = TypeVar("Found")

_LABEL = re.compile(r"(?i)(.+?) \(?(work|home)\)?")
# "Sam from accounts", and "my sister Lori".
_DESCRIBED = re.compile(r"(.+?) (?:from|in|at) .+|(?i:my|our) \w+,? ([A-Z].*)")
_SEPARATOR = re.compile(r"(?i)[,;]| and | & ")


def people_named(name: str, stores: Stores) -> list[Contact]:
    """Everyone whom a name, an address or "my sister" fits best. Contacts outrank others."""
    people = stores.directory.people()
    if addresses := addresses_in(name):
        return [each for each in people if addresses[0] in map(str.lower, each.addresses)]
    if related := people_referred_to(name, people, stores):
        return related
    words = name_words_in(name)
    found = best_matches(words, people)
    if not found and (described := _DESCRIBED.fullmatch(name.strip())):
        words = name_words_in(described[1] or described[2])
        found = best_matches(words, people)
    found = [person for person in found if person.uid] or found
    return [person for person in found if is_first_name(words, person)] or found


def cards_holding(text: str, stores: Stores) -> list[Contact]:
    """Those that have all of these words anywhere on the card."""
    wanted = name_words_in(text)
    return [
        person
        for person in stores.address_book.contacts()
        if wanted and set(wanted) <= set(words_of(" ".join(_values_on(person))))
    ]


def as_said_back(name: str) -> str:
    return re.sub(r"(?i)^(?:my|our) ", "your ", name)


def names_in(value: str) -> list[str]:
    pieces = filter(str.strip, _SEPARATOR.split(value))
    return [name for piece in pieces for name in addresses_in(piece) or [piece.strip()]]


def in_full(value: str, argument: str, stores: Stores, situation: Situation) -> str:
    """The value with names or addresses for "the sender", or for an answer such as "the first one".

    What it meant is kept, so that it means the same when another argument is corrected.
    """
    said, meant = situation.memo.get(f"{argument} meant") or ("", "")
    if value == said:
        return meant
    names = answered_by(value, argument, situation)
    if not names and any(map(is_stand_in, names_in(value))):
        names = _each_of(
            names_in(value),
            lambda name: (
                stood_for(name, argument, stores, situation) if is_stand_in(name) else [name]
            ),
        )
    if not names:
        return value
    situation.memo[f"{argument} meant"] = [value, ", ".join(names)]
    return ", ".join(names)


def recipients(value: str, argument: str, stores: Stores, situation: Situation) -> list[Contact]:
    """One person with one address for each that the value names. All are on the allow-list."""
    names = names_in(in_full(value, argument, stores, situation))
    people = _each_of(names, lambda name: [_recipient(name, argument, stores, situation)])
    found = {each.address.lower(): each for each in people}
    stores.allow_list.require(found)
    return list(found.values())


def owner_of(address: str, argument: str, stores: Stores, situation: Situation) -> Contact:
    """It asks, unless the user gave the address or their data has it as someone's."""
    if known := people_named(address, stores):
        return Contact(known[0].name, [address])
    if address in situation.given_addresses or address in stores.own_addresses:
        return Contact(address, [address])
    for person in _people_met(address, stores, situation):
        if person.address.lower() == address:
            return person
    raise Question(
        f"{address} is not in your contacts, and you haven't given it to me. "
        "If it is right, please say the address yourself.",
        argument,
    )


def _each_of(names: list[str], find: Callable[[str], list[Found]]) -> list[Found]:
    found = []
    for name in names:
        try:
            found += find(name)
        except Question as question:
            keep_for_the_answer(question, [each for each in names if each != name])
            raise
    return found


def _recipient(name: str, argument: str, stores: Stores, situation: Situation) -> Contact:
    if addresses := addresses_in(name):
        return owner_of(addresses[0], argument, stores, situation)
    found, label = people_named(name, stores), ""
    if not found and (labelled := _LABEL.fullmatch(name)):
        found, label = people_named(labelled[1], stores), labelled[2].lower()
    if not found:
        met = {each.address: each for each in _people_met(name, stores, situation)}
        found = best_matches(name_words_in(name), list(met.values()))
    person = one_of(found, argument) if found else Contact(name)
    labels = {each: person.labels.get(each, "").split() for each in person.addresses}
    addresses = [each for each in person.addresses if not label or label in labels[each]]
    if not addresses:
        kind = f"a {label}" if label else "an email"
        whose = as_said_back(person.name)
        raise Question(f"I don't have {kind} address for {whose}. What is it?", argument)
    return Contact(person.name, addresses[:1])


def _people_met(text: str, stores: Stores, situation: Situation) -> Iterable[Contact]:
    """Those in the headers of mail, and on events, that may be this name or address."""
    yield from (
        each for each in people_in(situation.handles.last_mentioned(Kind.PEOPLE)) if each.address
    )
    with suppress(AccountError):
        mentioned = (stores.mailbox.mail(each) for each in situation.handles.all_of(Kind.MAIL))
        folders = (Folder.INBOX, Folder.ARCHIVE, Folder.SENT)
        found = stores.mailbox.search(MailQuery(folders, people=[text])).mails
        for mail in filter(None, [*mentioned, *found]):
            yield from (mail.sender, *mail.to, *mail.cc)
    with suppress(AccountError):
        around = Period(situation.now - HORIZON, situation.now + HORIZON)
        for event in occurrences(
            stores.calendar, around, lambda written: text.lower() in written.lower()
        ):
            for guest in filter(None, [event.organiser, *event.guests]):
                yield Contact(guest.name or guest.address, [guest.address])


def _values_on(person: Contact) -> list[str]:
    texts = [person.name, person.company, person.job_title, person.notes]
    return [
        *texts,
        *person.nicknames,
        *person.relations,
        *person.phones,
        *person.addresses,
        *person.postal_addresses,
    ]
