"""The tools that read and save a contact's card."""

import re
from dataclasses import asdict, replace
from typing import Annotated, Any

from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.stores import Stores
from english.dictation import addresses_in, phones_in
from english.names import Likeness, fit
from english.question import Question
from english.words import listed, words_of
from graph.tools.arguments import Several, about
from graph.tools.context import Situation
from graph.tools.generic import with_warnings
from graph.tools.people.birthdays import birthday_in
from graph.tools.people.naming import (
    cards_holding,
    name_words_in,
    names_in,
    one_of,
    owner_of,
    people_named,
)
from graph.tools.people.records import card_record, say_card
from graph.tools.people.relations import people_referred_to
from graph.tools.protocol import Draft, ReadTool, Records, Result, WriteTool

MAX_CARDS = 10


class ContactFind(ReadTool):
    """Get a person's whole card: addresses, phones, birthday, company, relations and notes."""

    name = "contact_find"

    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def run(
        self,
        situation: Situation,
        name: Annotated[str, about("A name, company or address. Empty lists recent contacts")] = "",
    ) -> Result:
        stores = self._stores
        found = people_named(name, stores) if name.strip() else stores.directory.recent_first()
        found = found or cards_holding(name, stores)
        records: Records = {
            "total": len(found),
            "contacts": [card_record(each) for each in found[:MAX_CARDS]],
        }
        text = " ".join(f"{each.name}: {say_card(each)}." for each in found[:MAX_CARDS])
        if len(found) > MAX_CARDS:
            records["cut_short"] = f"Only the first {MAX_CARDS} are shown."
            text += f" That is {MAX_CARDS} of {len(found)}."
        missing = f"I can't find {name or 'anyone'} in your contacts."
        return with_warnings(
            Result(text or missing, records=records), stores.address_book.skipped()
        )


class ContactAdd(WriteTool):
    """Save a new contact, or change the card of the person who has this name."""

    name = "contact_add"

    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def draft(
        self,
        situation: Situation,
        name: str,
        details: Annotated[Several, about("Mail addresses and phone numbers to add")] = "",
        remove: Annotated[Several, about("Addresses and numbers to take off the card")] = "",
        birthday: Annotated[str, about("Such as March 3, or 1984-03-03")] = "",
        postal_address: str = "",
        company: str = "",
        job_title: str = "",
        notes: Annotated[str, about("Added to the card's notes")] = "",
        new_name: str = "",
        is_new: Annotated[bool, about("A namesake of someone who is already saved")] = False,
    ) -> Draft:
        if not name.strip():
            raise Question("What is the contact's name?", "name")
        known = None if is_new else self._known(name)
        addresses, phones = _ways_to_reach(details)
        for address in addresses:  # A card makes its address a recipient.
            owner_of(address, "details", self._stores, situation)
        change = Contact(
            new_name.strip() or (known.name if known else name.strip()),
            addresses or (known.addresses if known and not known.uid else []),
            phones,
            uid=known.uid if known else None,
            birthday=birthday_in(birthday),
            postal_addresses=[postal_address] if postal_address else [],
            company=company,
            job_title=job_title,
            notes=notes,
        )
        removed = _on_card(remove, known)
        renaming = f"new name {change.name}" if known and change.name != known.name else ""
        parts = [renaming, say_card(change, ""), f"without {listed(removed)}" if removed else ""]
        if not any(parts):
            raise Question(f"What should I save for {change.name}?", "details")
        what = ", ".join(filter(None, parts))
        who = (
            f"For your contact {known.name}"
            if known and known.uid
            else f"New contact {change.name}"
        )
        if notes and known and known.notes:
            change = replace(change, notes=f"{known.notes}\n{notes}")
        plan = asdict(change) | {"removing": removed, "receipt": f"Saved {change.name}: {what}."}
        return Draft(f"{who}: {what}. Shall I save it?", plan, summary=f"{who}: save {what}.")

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        card = Contact(
            **{key: each for key, each in plan.items() if key not in ("removing", "receipt")}
        )
        self._stores.address_book.save(card, plan.get("removing", ()))
        topic = f"{card.name}: {say_card(card)}."
        return Result(
            plan.get("receipt", f"Saved {topic}"),
            focus={"person": card.address or card.name, "topic": topic},
        )

    def _known(self, name: str) -> Contact | None:
        """Only an exact name counts, since a near miss may well be someone new."""
        words = name_words_in(name)
        related = people_referred_to(name, self._stores.directory.people(), self._stores)
        found = related or [
            each for each in people_named(name, self._stores) if fit(words, each) == Likeness.EXACT
        ]
        return one_of(found, "name") if found else None


def _ways_to_reach(details: str) -> tuple[list[str], list[str]]:
    """The addresses and the phone numbers."""
    addresses, phones = [], []
    for piece in filter(str.strip, re.split(r"[,;]| and ", details)):
        if not (addresses_in(piece) or phones_in(piece)):
            raise Question(f"“{piece}” is no email address or phone number. What is it?", "details")
        addresses += addresses_in(piece)
        phones += phones_in(piece)
    return addresses, phones


def _on_card(value: str, person: Contact | None) -> list[str]:
    """The card's own spelling of each value to remove."""
    on_card = [*person.addresses, *person.phones, *person.postal_addresses] if person else []
    found = []
    for wanted in names_in(value):
        squashed = "".join(words_of(wanted)).lstrip("0")
        matches = [each for each in on_card if squashed in "".join(words_of(each))]
        matches = [each for each in matches if each.casefold() == wanted.casefold()] or matches
        if len(matches) != 1:
            raise ToolError(f"I can't tell which entry on that card “{wanted}” is.")
        found += matches
    return list(dict.fromkeys(found))
