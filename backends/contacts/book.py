"""Contacts as the tools see them, and what they need from an address book."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Protocol

from backends.errors import ToolError

# One turn asks for the contacts several times, so a server's answer serves this long.
FRESH_SECONDS = 5
UNNAMED = "Unnamed contact"

LIST_FIELDS = ("addresses", "phones", "nicknames", "postal_addresses", "websites", "relations")
LABELLED_FIELDS = ("addresses", "phones", "postal_addresses")


@dataclass(frozen=True)
class Contact:
    """A person's card, as plain JSON values. In each list the preferred value comes first."""

    name: str
    addresses: list[str] = field(default_factory=list)
    """Mail addresses."""
    phones: list[str] = field(default_factory=list)
    """Without fax numbers."""
    nicknames: list[str] = field(default_factory=list)
    uid: str | None = None
    """None for a recent correspondent who is not in the address book."""
    birthday: str = ""
    """YYYY-MM-DD, or --MM-DD when the year is not known."""
    postal_addresses: list[str] = field(default_factory=list)
    """Each on one line: "1 Main St, Cork, Ireland"."""
    company: str = ""
    job_title: str = ""
    notes: str = ""
    websites: list[str] = field(default_factory=list)
    relations: list[str] = field(default_factory=list)
    """Such as "spouse: Tom Hale", or a bare name if the card does not say how they are related."""
    phonetic_name: str = ""
    labels: dict[str, str] = field(default_factory=dict)
    """From an address, phone or postal address to "work", "home", "mobile" and so on."""

    @property
    def address(self) -> str:
        return self.addresses[0] if self.addresses else ""

    @property
    def label(self) -> str:
        """The name with the address, as a read-back must show it."""
        return f"{self.name} ({self.address})" if self.name != self.address else self.address


class AddressBook(Protocol):
    def contacts(self) -> list[Contact]:
        """Everyone, by name. Groups are left out."""

    def skipped(self) -> list[str]:
        """Sentences about the cards that the latest read had to leave out."""

    def save(self, contact: Contact, removing: Collection[str] = ()) -> None:
        """Make a new card or, if the contact has a `uid`, change that one.

        A change puts new list values first, replaces each other field that is not empty, and
        deletes the values in `removing` from whichever field has them. The rest of the card stays.
        """

    def check(self) -> str:
        """Connect, changing nothing, and describe the address book in a sentence or two."""


def gone(contact: Contact) -> ToolError:
    return ToolError(f"{contact.name or 'That person'} is no longer in your contacts.")


def comparable(field_name: str, value: str) -> str:
    """The same for two ways of writing one value: (555) 010-2000 and 555 0102000."""
    if field_name == "phones":
        return re.sub(r"[\s().-]", "", value).casefold()
    return one_line(value).casefold()


def one_line(text: str) -> str:
    """Line breaks become commas, as when an address is written across the page."""
    return ", ".join(filter(None, (" ".join(x.split()).strip(", ") for x in text.splitlines())))


def relation(kind: str, name: str) -> str:
    return f"{kind.lower()}: {name}" if kind and name else name


def relation_parts(text: str) -> tuple[str, str]:
    """'spouse: Tom Hale' is a kind and a name."""
    kind, colon, name = text.partition(":")
    return (kind.strip(), name.strip()) if colon else ("", text.strip())
