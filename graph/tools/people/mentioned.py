"""Whom "the sender", "the guests", "her" and "me" stand for."""

from collections.abc import Iterable
from typing import TypedDict

from backends.calendar.events import Occurrence
from backends.contacts.book import Contact
from backends.mail.mail import distinct
from backends.stores import Stores
from english.names import name_words, name_words_in, named_in
from english.question import Question
from english.words import vocabulary
from graph.tools.calendar.references import event_at
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.people.choosing import one_of, way_to_name

_USER = vocabulary("me myself")
_SENDER = vocabulary("sender organiser organizer")
_ONE = _SENDER | vocabulary("her him she he his")
_EVERYONE = vocabulary("guests attendees everyone everybody")
_STAND_INS = _USER | _ONE | _EVERYONE | vocabulary("them they their")


class Party(TypedDict):
    """People whom a result was about. It outlasts an event that is cancelled."""

    people: list[list[str]]  # Each one's name and address.
    host: str  # An organiser's address.
    title: str  # An event's, which may name someone who is no guest.


def party_of(people: Iterable[Contact]) -> Party:
    return {"people": [[each.name, each.address] for each in people], "host": "", "title": ""}


def party_at(event: Occurrence) -> Party:
    return {
        "people": [[each.name or each.address, each.address] for each in event.guests],
        "host": event.organiser.address if event.organiser else "",
        "title": event.title,
    }


def people_in(parties: Iterable[Party]) -> list[Contact]:
    return [Contact(name, [address]) for each in parties for name, address in each["people"]]


def is_stand_in(name: str) -> bool:
    return " ".join(name_words_in(name)) in _STAND_INS


def stood_for(name: str, argument: str, stores: Stores, situation: Situation) -> list[str]:
    """Their addresses, or their names if they have none."""
    [word] = name_words_in(name)
    if word in _USER:
        if not stores.own_addresses:
            raise Question("I don't know your own email address. What is it?", argument)
        return [stores.own_addresses[0]]
    parties = _last_mentioned(word, stores, situation)
    own = {each.lower() for each in stores.own_addresses}
    people = [each for each in people_in(parties) if each.address.lower() not in own]
    if word in _ONE and len(parties) == 1 and parties[0]["host"]:
        return [parties[0]["host"]]
    for party in parties:
        if party["title"] and not party["people"]:
            people += _named_by(party["title"], argument, stores)
    people = list({way_to_name(each): each for each in people}.values())
    if not people:
        titles = [each["title"] for each in parties]
        reason = f"{titles[0]} has no guests. " if len(titles) == 1 and titles[0] else ""
        raise Question(f"{reason}Who do you mean?", argument)
    return [way_to_name(each) for each in ([one_of(people, argument)] if word in _ONE else people)]


def _last_mentioned(word: str, stores: Stores, situation: Situation) -> list[Party]:
    handles = situation.handles
    # After a forward, "her" is whom it went to, but "the sender" is who wrote it.
    order = (Kind.MAIL, Kind.PEOPLE) if word in _SENDER else (Kind.PEOPLE, Kind.MAIL)
    kind = handles.latest_kind(*order, Kind.EVENT)
    references = handles.last_mentioned(kind) if kind else []
    if kind is Kind.EVENT:
        events = (event_at(each, stores.calendar, situation.now) for each in references)
        return [party_at(each) for each in events if each]
    if kind is Kind.PEOPLE:
        return references
    if not (mail := references and stores.mailbox.mail(references[0])):
        return []
    everyone = distinct([mail.sender, *mail.to, *mail.cc])
    return [party_of(everyone if word in _EVERYONE else distinct(mail.correspondents))]


def _named_by(title: str, argument: str, stores: Stores) -> list[Contact]:
    """A title may name several people, but "Lunch with Sam" means only one of two Sams."""
    namesakes: dict[tuple[str, ...], list[Contact]] = {}
    for person in named_in(title, stores.address_book.contacts()):
        namesakes.setdefault(name_words(person)[:1], []).append(person)
    return [one_of(each, argument) for each in namesakes.values()]
