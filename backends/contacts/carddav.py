"""Address books on a CardDAV server."""

from collections.abc import Collection
from dataclasses import replace

from backends.contacts.book import FRESH_SECONDS, Contact, gone
from backends.contacts.card import read_card
from backends.contacts.reading import contact_from, is_group
from backends.contacts.vcards import contact_of, vcard_of
from backends.remote.dav import CARDDAV, Dav, Item
from backends.remote.remembered import Remembered

# A filter is required, and every card has a name.
_EVERY_CARD = '<card:filter><card:prop-filter name="FN"/></card:filter>'


class CardDavAddressBook:
    """Every address book at the URL is read. New contacts go into the first."""

    def __init__(self, url: str, timeout: float) -> None:
        self._dav = Dav(CARDDAV, url, timeout)
        self._cards = Remembered(self._fetch, FRESH_SECONDS)
        self._parsed: dict[Item, Contact] = {}
        self._unreadable = 0

    def contacts(self) -> list[Contact]:
        return sorted(self._cards().values(), key=lambda contact: contact.name)

    def skipped(self) -> list[str]:
        if not self._unreadable:
            return []
        cards = "one card" if self._unreadable == 1 else f"{self._unreadable} cards"
        return [f"I left out {cards} in your address book that I can't read."]

    def save(self, contact: Contact, removing: Collection[str] = ()) -> None:
        self._cards.forget()
        try:
            if contact.uid is None:
                vcard = vcard_of(contact)
                self._dav.create(self._dav.collections[0], str(contact_of(vcard).uid), vcard)
                return
            item = next((i for i, each in self._cards().items() if each.uid == contact.uid), None)
            if item is None:
                raise gone(contact)
            self._dav.replace(item, vcard_of(contact, item.text, removing))
        finally:
            self._cards.forget()

    def check(self) -> str:
        """Connect, and say what is there."""
        first = self._dav.collections[0].name
        summary = f"CardDAV, {len(self.contacts())} in all. New contacts go into {first}."
        return " ".join([summary, *self.skipped()])

    def _fetch(self) -> dict[Item, Contact]:
        items = [
            item for book in self._dav.collections for item in self._dav.query(book, _EVERY_CARD)
        ]
        parsed, unreadable = {}, 0
        for item in items:
            try:
                # Parsing is the slow part, and an unchanged card needs none.
                if contact := self._parsed.get(item) or _person(item):
                    parsed[item] = contact
            except ValueError:
                unreadable += 1
        self._parsed, self._unreadable = parsed, unreadable
        return parsed


def _person(item: Item) -> Contact | None:
    card = read_card(item.text)
    contact = contact_from(card)
    return None if is_group(card) else replace(contact, uid=contact.uid or item.url)
