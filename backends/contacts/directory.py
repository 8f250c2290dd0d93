"""Everyone whom the user knows."""

from collections.abc import Callable

from backends.contacts.book import AddressBook, Contact


class Directory:
    """The address book, then recent correspondents."""

    def __init__(self, book: AddressBook, correspondents: Callable[[], list[Contact]]) -> None:
        self._book = book
        self._correspondents = correspondents

    def people(self) -> list[Contact]:
        contacts = self._book.contacts()
        known = {address.lower() for contact in contacts for address in contact.addresses}
        return contacts + [each for each in self._correspondents() if each.address not in known]

    def recent_first(self) -> list[Contact]:
        """Everyone, beginning with those whom the user last exchanged mail with."""
        rank = {person.address: index for index, person in enumerate(self._correspondents())}
        return sorted(self.people(), key=lambda each: rank.get(each.address.lower(), len(rank)))
