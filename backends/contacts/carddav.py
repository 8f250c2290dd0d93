"""Address books on a CardDAV server."""

from dataclasses import replace

from vobject.base import VObjectError

from backends.contacts.book import FRESH_SECONDS, Contact
from backends.contacts.vcards import contact_of, vcard_of
from backends.errors import ToolError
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

    def contacts(self) -> list[Contact]:
        return sorted(self._cards().values(), key=lambda contact: contact.name)

    def save(self, contact: Contact) -> None:
        self._cards.forget()
        try:
            if contact.uid is None:
                vcard = vcard_of(contact)
                self._dav.create(self._dav.collections[0], str(contact_of(vcard).uid), vcard)
                return
            item = next((i for i, each in self._cards().items() if each.uid == contact.uid), None)
            if item is None:
                raise ToolError(f"{contact.name} is no longer in your contacts.")
            self._dav.replace(item, vcard_of(contact, extending=item.text))
        finally:
            self._cards.forget()

    def check(self) -> str:
        """Connect, and say what is there."""
        first = self._dav.collections[0].name
        return f"CardDAV, {len(self.contacts())} in all. New contacts go into {first}."

    def _fetch(self) -> dict[Item, Contact]:
        items = [
            item for book in self._dav.collections for item in self._dav.query(book, _EVERY_CARD)
        ]
        # Parsing is the slow part, and an unchanged card needs none.
        self._parsed = {item: self._parsed.get(item) or self._parse(item) for item in items}
        return self._parsed

    def _parse(self, item: Item) -> Contact:
        try:
            with self._dav.service.parsing():
                contact = contact_of(item.text)
        except (VObjectError, StopIteration) as error:
            raise self._dav.service.malformed() from error
        return replace(contact, uid=contact.uid or item.url)
