"""Who may be sent mail or an invitation. It comes from the settings, so no model can change it."""

import re
from collections.abc import Iterable, Sequence

from backends.contacts.book import AddressBook
from backends.errors import ToolError
from english.dictation import valid_address
from english.words import listed

CONTACTS = "contacts"
_REFUSAL = "I can't write to {}: that is not on your allow-list."


def check_entry(entry: str) -> str:
    """The entry, spelt as the addresses that it is compared with are."""
    entry = entry.strip().lower()
    if checked := (entry if entry == CONTACTS else valid_address(entry)):
        return checked
    raise ValueError(f"{entry!r} is not an address, *@domain or the word {CONTACTS}")


def single_address(text: str) -> str | None:
    """None for anything else, such as an entry that would allow a whole domain."""
    return None if "*" in text else valid_address(text)


def refused_in(message: str) -> list[str]:
    """The addresses that a refusal by `AllowList.require` names."""
    named = re.findall(_REFUSAL.format("(.+?)"), message)
    words = (word.rstrip(",") for each in named for word in each.split())
    return list(filter(None, map(single_address, words)))


class AllowList:
    def __init__(self, entries: Sequence[str], book: AddressBook) -> None:
        self._entries = entries
        self._book = book

    def require(self, addresses: Iterable[str]) -> None:
        if refused := [address for address in addresses if not self._allows(address)]:
            raise ToolError(
                f"{_REFUSAL.format(listed(refused))} You can add it to the mail_allow setting."
            )

    def _allows(self, text: str) -> bool:
        address = valid_address(text)
        if address is None:
            return False
        local_part, _, domain = address.rpartition("@")
        # Some servers pass "someone%elsewhere.org@allowed.com" on to elsewhere.org.
        is_routed = "%" in local_part or "!" in local_part
        if address in self._entries or (f"*@{domain}" in self._entries and not is_routed):
            return True
        return CONTACTS in self._entries and any(
            address in map(str.lower, contact.addresses) for contact in self._book.contacts()
        )
