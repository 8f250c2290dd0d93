"""Who is on one iCalendar event, and what they answered."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, Literal

Response = Literal["accepted", "declined", "tentative", "unanswered"]

# Google says which attendee is the user, perhaps under an alias. This parameter keeps that.
USER_MARK = "X-AURA-USER"
PARTSTATS: dict[Response, str] = {
    "accepted": "ACCEPTED",
    "declined": "DECLINED",
    "tentative": "TENTATIVE",
    "unanswered": "NEEDS-ACTION",
}

_RESPONSES = {partstat: response for response, partstat in PARTSTATS.items()}


@dataclass(frozen=True)
class Guest:
    name: str
    """Empty if it is not known."""
    address: str
    response: Response


def guests_of(event: Any, own_addresses: Collection[str]) -> tuple[Guest, ...]:
    """Everyone but the user, the organiser included. A room is nobody."""
    guests = {
        address_of(person): Guest(_name(person), address_of(person), _response(person))
        for person in persons(event)
        if not (is_user(person, own_addresses) or _is_a_thing(person))
    }
    if organiser := organiser_of(event, own_addresses):
        guests[organiser.address] = organiser
    return tuple(guests.values())


def organiser_of(event: Any, own_addresses: Collection[str]) -> Guest | None:
    """None if the event is the user's own."""
    for organiser in persons(event, "ORGANIZER"):
        address = address_of(organiser)
        if address and not is_user(organiser, own_addresses):
            attending = [each for each in persons(event) if address_of(each) == address]
            if not attending:
                return Guest(_name(organiser), address, "accepted")
            return Guest(_name(organiser) or _name(attending[0]), address, _response(attending[0]))
    return None


def own_response(event: Any, own_addresses: Collection[str]) -> Response | None:
    """None if the user is no invitee."""
    answers = [_response(each) for each in persons(event) if is_user(each, own_addresses)]
    answer = min(answers, key=lambda each: each == "unanswered", default=None)
    # Calendars list an organiser among the attendees too, where only staying away means anything.
    is_organiser = any(is_user(each, own_addresses) for each in persons(event, "ORGANIZER"))
    return None if is_organiser and answer != "declined" else answer


def persons(event: Any, role: str = "ATTENDEE") -> list[Any]:
    found = event.get(role, [])
    return found if isinstance(found, list) else [found]


def is_user(person: Any, own_addresses: Collection[str]) -> bool:
    known_as = (address_of(person), str(person).strip().lower())
    return USER_MARK in person.params or any(own.lower() in known_as for own in own_addresses)


def address_of(person: Any) -> str:
    link = str(person).strip().lower()
    if link.startswith("mailto:"):
        return link.removeprefix("mailto:")
    # A server may name its own users by a link, with the address beside it (RFC 7986).
    return str(person.params.get("EMAIL", link)).lower()


def distinct_addresses(addresses: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(address.lower() for address in addresses if address))


def _name(person: Any) -> str:
    name = person.params.get("CN", "")
    # An unquoted "Chen, Maya" is parsed as a list.
    name = " ".join((", ".join(name) if isinstance(name, list) else name).split())
    return "" if name.lower() == address_of(person) else name


def _response(person: Any) -> Response:
    return _RESPONSES.get(str(person.params.get("PARTSTAT")).upper(), "unanswered")


def _is_a_thing(person: Any) -> bool:
    return str(person.params.get("CUTYPE")).upper() in ("ROOM", "RESOURCE")
