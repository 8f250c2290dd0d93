"""The tools that read and save a contact's card."""

import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import datetime
from typing import Annotated, Any

from backends.contacts.book import Contact, gone
from backends.errors import ToolError
from backends.stores import Stores
from english.dictation import addresses_in, phones_in
from english.names import Likeness, fit, name_words_in
from english.question import Question
from english.spelling import with_spelling_joined
from english.words import capitalised, listed, vocabulary, words_of
from graph.tools.arguments import Several, about
from graph.tools.context import Situation
from graph.tools.forms import Changes, DraftedCall, Editable, Item, Revision
from graph.tools.generic import with_warnings
from graph.tools.handles import Kind
from graph.tools.people.birthdays import birthday_in
from graph.tools.people.choosing import one_of
from graph.tools.people.form import card_arguments, card_fields, changed_card
from graph.tools.people.mentioned import party_of
from graph.tools.people.naming import (
    as_said_back,
    cards_holding,
    in_full,
    names_in,
    owner_of,
    people_named,
)
from graph.tools.people.records import card_record, say_card
from graph.tools.people.relations import people_referred_to
from graph.tools.protocol import Draft, ReadTool, Records, Result, Slots, WriteTool, slots_of

MAX_CARDS = 10
MAX_CARDS_SPOKEN = 3

_ROLE = re.compile(r"(?i)^(?:my|our|the) ")
_SOMEONE_NEW = re.compile(r"(?i)(?:it.s )?(?:(?:a )?new (?:contact|one|person)|someone new)\W*")
_WHICH_ENTRY = vocabulary("the her his their old previous existing current")
_PHONE = vocabulary("number phone mobile")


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
        name = in_full(name, "name", stores, situation)
        found = self._matching(name) if name.strip() else stores.directory.recent_first()
        if found:
            situation.handles.mention(Kind.PEOPLE, [party_of(found[:MAX_CARDS])])
        records: Records = {
            "total": len(found),
            "contacts": [card_record(each) for each in found[:MAX_CARDS]],
        }
        if len(found) > MAX_CARDS:
            records["cut_short"] = f"Only the first {MAX_CARDS} are shown."
        result = Result(
            _say_found(found) or f"I can't find {as_said_back(name) or 'anyone'} in your contacts.",
            records=records,
            is_empty=not found,
            slots=_slots(found[0]) if len(found) == 1 else slots_of("contacts", name=name),
        )
        return with_warnings(result, stores.address_book.skipped())

    def _matching(self, name: str) -> list[Contact]:
        stores, names = self._stores, names_in(name)
        if len(addresses_in(name)) < 2 and (
            found := people_named(name, stores) or cards_holding(name, stores)
        ):
            return found
        if phones := phones_in(name):
            cards = stores.address_book.contacts()
            return [each for each in cards if any(_is_part(phones[0], own) for own in each.phones)]
        return [each for one in names for each in self._matching(one)] if len(names) > 1 else []


class ContactAdd(WriteTool, Editable):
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
        if _SOMEONE_NEW.fullmatch(name.strip()):  # An answer to "Do you mean Sam Li or Sam Ortiz?"
            name, is_new = situation.memo.get("name given", ""), True
        if not name.strip():
            raise Question("What is the contact's name?", "name")
        name = in_full(name, "name", self._stores, situation)
        situation.memo["name given"] = name
        known = None if is_new else self._known(name, situation)
        name = capitalised(with_spelling_joined(_ROLE.sub("", name.strip())))
        addresses, phones = _ways_to_reach(in_full(details, "details", self._stores, situation))
        for address in addresses:  # A card makes its address a recipient.
            owner_of(address, "details", self._stores, situation)
        removed = _on_card(remove, known)
        kept = [each for each in known.phones if each not in removed] if known else []
        change = Contact(
            new_name.strip() or (known.name if known else name),
            addresses or (known.addresses if known and not known.uid else []),
            [_as_saved(phone, kept) for phone in phones],
            uid=known.uid if known else None,
            birthday=birthday_in(birthday),
            postal_addresses=[postal_address] if postal_address else [],
            company=company,
            job_title=job_title,
            notes=notes,
        )
        return self._draft_of(situation, change, known, removed)

    def items(self, call: DraftedCall, now: datetime) -> list[Item]:
        return [Item(call.summary, card_fields(_change_in(call), call.plan.get("removing", [])))]

    def with_changes(self, situation: Situation, call: DraftedCall, changes: Changes) -> Revision:
        change = changed_card(_change_in(call), changes)
        cards = self._stores.address_book.contacts() if change.uid else []
        known = next((each for each in cards if each.uid == change.uid), None)
        if change.uid and not known:
            raise gone(change)
        draft = self._draft_of(situation, change, known, call.plan.get("removing", []))
        return Revision(draft, card_arguments(change, changes))

    def _draft_of(
        self, situation: Situation, change: Contact, known: Contact | None, removed: list[str]
    ) -> Draft:
        renaming = f"new name {change.name}" if known and change.name != known.name else ""
        parts = [renaming, say_card(change, ""), f"without {listed(removed)}" if removed else ""]
        if not any(parts):
            raise Question(f"What number or address should I save for {change.name}?", "details")
        what = ", ".join(filter(None, parts))
        who = (
            f"For your contact {known.name}"
            if known and known.uid
            else f"New contact {change.name}"
        )
        if change.notes and known and known.notes:
            change = replace(change, notes=f"{known.notes}\n{change.notes}")
        plan = asdict(change) | {"removing": removed, "receipt": f"Saved {change.name}: {what}."}
        return Draft(
            f"{who}: {what}. Shall I save it?",
            plan,
            situation.memo,
            f"{who}: save {what}.",
            slots=_slots(change),
        )

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        card = _card_in(plan)
        self._stores.address_book.save(card, plan.get("removing", ()))
        situation.handles.mention(Kind.PEOPLE, [party_of([card])])
        topic = f"{card.name}: {say_card(card)}."
        return Result(
            plan.get("receipt", f"Saved {topic}"),
            focus={"person": card.address or card.name, "topic": topic},
        )

    def _known(self, name: str, situation: Situation) -> Contact | None:
        """Only an exact name counts, since a near miss may well be someone new."""
        stores, words = self._stores, name_words_in(name)
        found = people_named(name, stores)
        if addresses := addresses_in(name):
            found = found or [owner_of(addresses[0], "name", stores, situation)]
        elif not people_referred_to(name, stores.directory.people(), stores):
            found = [each for each in found if fit(words, each) == Likeness.EXACT]
        return one_of(found, "name") if found else None


def _card_in(plan: Mapping[str, Any]) -> Contact:
    return Contact(
        **{key: each for key, each in plan.items() if key not in ("removing", "receipt")}
    )


def _change_in(call: DraftedCall) -> Contact:
    """The plan's notes begin with those that the card already has."""
    return replace(_card_in(call.plan), notes=str(call.arguments.get("notes") or ""))


def _say_found(people: list[Contact]) -> str:
    if len(people) <= MAX_CARDS_SPOKEN:
        return " ".join(f"{each.name}: {say_card(each)}." for each in people)
    names = listed([each.name for each in people[:MAX_CARDS]])
    among = ", among them" if len(people) > MAX_CARDS else ":"
    return f"There are {len(people)}{among} {names}. Name one to hear their details."


def _slots(person: Contact) -> Slots:
    phone = next(iter(person.phones), "")
    return slots_of("contacts", name=person.name, email=person.address, phone=phone)


def _ways_to_reach(details: str) -> tuple[list[str], list[str]]:
    """The addresses and the phone numbers."""
    addresses, phones, unread = [], [], ""
    for piece in filter(str.strip, re.split(r"[,;]| and ", details)):
        # A pause in dictation comes as a comma: "five five five, oh one seven three".
        is_begun = phones_in(f"{unread} 000000") != ["000000"] and not addresses_in(piece)
        if unread and not is_begun:
            break
        piece = f"{unread} {piece}".strip()
        unread = "" if addresses_in(piece) or phones_in(piece) else piece
        addresses += addresses_in(piece)
        phones += phones_in(piece)
    if unread:
        raise Question(f"“{unread}” is no email address or phone number. What is it?", "details")
    return addresses, phones


def _as_saved(phone: str, saved: list[str]) -> str:
    """The card's own spelling of a number that it has, so that it is not saved twice."""
    digits = re.sub(r"\D", "", phone).lstrip("0") or phone
    return next((each for each in saved if re.sub(r"\D", "", each).endswith(digits)), phone)


def _on_card(value: str, person: Contact | None) -> list[str]:
    """The card's own spelling of each value to remove."""
    found = []
    for wanted in names_in(value):
        matches = _entries_like(wanted, person) if person else []
        if not matches:
            raise ToolError(f"I can't find “{wanted}” on that card.")
        if len(matches) > 1:
            raise Question(f"Which should I take off: {listed(matches, 'or')}?", "remove")
        found += matches
    return list(dict.fromkeys(found))


def _entries_like(wanted: str, person: Contact) -> list[str]:
    """By their text, or by their kind, as in "the old number" and "her work email"."""
    on_card = [*person.addresses, *person.phones, *person.postal_addresses]
    written = next(iter(addresses_in(wanted) or phones_in(wanted)), wanted)
    words = set(words_of(wanted)) - _WHICH_ENTRY
    if not words.isdisjoint(_PHONE | {"email", "address"}) and written == wanted:
        on_card = (
            person.phones
            if words & _PHONE
            else person.addresses
            if "email" in words
            else person.postal_addresses or person.addresses
        )
        labelled = [each for each in on_card if words & set(person.labels.get(each, "").split())]
        if labelled or words <= _PHONE | {"email", "address"}:
            return labelled or on_card
    exact = [each for each in on_card if each.casefold() == written.casefold()]
    return exact or [each for each in on_card if _is_part(written, each)]


def _is_part(part: str, whole: str) -> bool:
    """Whatever the spacing, and with or without a number's leading zero."""
    squashed = "".join(words_of(part)).lstrip("0")
    return bool(squashed) and squashed in "".join(words_of(whole))
