"""Contacts as the tools see them, and what they need from an address book."""

from dataclasses import dataclass, field
from typing import Protocol

# One turn asks for the contacts several times, so a server's answer serves this long.
FRESH_SECONDS = 5


@dataclass(frozen=True)
class Contact:
    name: str
    addresses: list[str] = field(default_factory=list)
    phones: list[str] = field(default_factory=list)
    nicknames: list[str] = field(default_factory=list)
    uid: str | None = None
    """None for a recent correspondent who is not in the address book."""

    @property
    def address(self) -> str:
        return self.addresses[0] if self.addresses else ""

    @property
    def label(self) -> str:
        """The name with the address, as a read-back must show it."""
        return f"{self.name} ({self.address})" if self.name != self.address else self.address


class AddressBook(Protocol):
    def contacts(self) -> list[Contact]: ...

    def save(self, contact: Contact) -> None:
        """Add the contact or, if its `uid` exists, add its addresses and phones to that one."""

    def check(self) -> str:
        """Connect, changing nothing, and describe the address book in a sentence or two."""
