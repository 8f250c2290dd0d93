"""Contacts to and from vCard text."""

import base64
import binascii
import uuid
from collections.abc import Collection, Iterator

from backends.contacts.book import Contact
from backends.contacts.card import Card, Line, card_from, new_line, numbered_lines, read_card
from backends.contacts.editing import edit
from backends.contacts.reading import contact_from, name_on


def read_vcards(text: str, skipped: list[str]) -> list[str]:
    """Each card in a file, with a name and a UID, and a note in `skipped` of each damaged line.

    Raises `ValueError` if the text is not vCard.
    """
    if "BEGIN:VCARD" not in text.upper():
        raise ValueError("it holds no contact card")
    return [completed(card) for card in _cards(text, skipped)]


def contact_of(vcard: str) -> Contact:
    return contact_from(read_card(vcard))


def vcard_of(contact: Contact, extending: str | None = None, removing: Collection[str] = ()) -> str:
    """A new card for the contact, or a stored one changed as `AddressBook.save` describes."""
    card = read_card(extending) if extending else Card()
    if not extending:
        card.add(new_line("UID", str(uuid.uuid4())))
    edit(card, contact, removing)
    return completed(card)


def completed(card: Card) -> str:
    """The card's text, with the name and the UID that every stored card needs."""
    if not card.first("FN"):
        card.set(new_line("FN", name_on(card)))
    if not card.first("UID"):
        card.set(new_line("UID", derived_uid(card)))
    return str(card)


def derived_uid(card: Card) -> str:
    """Made from the person, so that importing a file again adds nobody twice."""
    way_to_reach = card.first("EMAIL") or card.first("TEL").removeprefix("tel:")
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"{name_on(card)}\n{way_to_reach}"))


def _cards(text: str, skipped: list[str]) -> Iterator[Card]:
    open_cards: list[list[Line]] = []
    for number, line in numbered_lines(text):
        if line.name == "BEGIN":
            if line.text.upper() != "VCARD":
                raise ValueError("it holds something other than contact cards")
            open_cards.append([])  # vCard 2.1 puts an assistant's card inside their chief's.
        elif not open_cards or _is_damaged(line):
            skipped.append(f"line {number}: {line.source[:20]!r}, which is damaged")
        elif line.name == "END":
            yield card_from(open_cards.pop())
        # This optional line says nothing, and some programs refuse a file that has it.
        elif line.name != "PROFILE":
            open_cards[-1].append(line)
    if open_cards:
        raise ValueError("it is cut short or damaged (a card has no END line)")


def _is_damaged(line: Line) -> bool:
    """Phones cut long photos and notes short, which must not cost the user the whole file."""
    if "ENCODING" in line.parameters:
        try:
            base64.b64decode(line.value.encode())
        except binascii.Error:
            return True
    return not line.name
