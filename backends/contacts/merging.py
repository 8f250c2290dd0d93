"""Decide what an imported card does to the stored one. Nothing here reads or writes a store.

A card's REV line dates it. A newer card replaces the stored one and an older card is left out.
When either has no date, the stored card gains what it lacks and loses nothing. In every case,
what was added or removed through AURA stays that way.
"""

import hashlib
import uuid
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from backends.contacts.book import comparable
from backends.contacts.card import Card, Line, describes, new_line, read_card
from backends.contacts.editing import add_preferred, set_label, unpreferred
from backends.contacts.reading import PHONETIC_NAMES, contact_from, field_of, label_of, name_on
from backends.contacts.vcards import derived_uid
from english.words import listed, words_of

Outcome = Literal["added", "updated", "unchanged", "merged", "kept"]

# These are about the card, not the person.
_BOOKKEEPING = ("VERSION", "PRODID", "UID", "REV", "PROFILE")
# Of these a card has one, so two cards can disagree. Beside each is what a report calls it.
_SINGLE = {
    "FN": "name",
    "N": "name",
    "BDAY": "birthday",
    "ANNIVERSARY": "anniversary",
    "GENDER": "gender",
    "ORG": "company",
    "TITLE": "job title",
    "PHOTO": "photo",
} | dict.fromkeys(PHONETIC_NAMES, "phonetic name")


@dataclass(frozen=True)
class Stored:
    vcard: str
    protected: frozenset[str] = frozenset()
    """The `marks` of the values that were added or removed here and not at the card's source."""


@dataclass(frozen=True)
class Decision:
    uid: str
    outcome: Outcome
    card: Stored
    """What to store under `uid`. For "unchanged" and "kept" it is there already."""
    note: str = ""
    """For the report, if anything in the file was not taken: whose, and why."""


def plan_import(stored: Mapping[str, Stored], vcards: Iterable[str]) -> Iterator[Decision]:
    """A decision for each card, given the stored ones by UID. Each builds on those before it."""
    cards = dict(stored)
    uids: dict[tuple[str, str], str] | None = None
    for vcard in vcards:
        card = read_card(vcard)
        uid = card.first("UID")
        if uid not in cards and uid == derived_uid(card):
            # With no UID of its own, as in any table, a card is known by its name and details.
            if uids is None:
                uids = {i: k for k in stored for i in _identities(read_card(stored[k].vcard))}
            uid = next((uids[each] for each in _identities(card) if each in uids), uid)
        decision = decide(cards.get(uid), vcard)
        if decision.uid != uid and decision.uid in cards:
            decision = decide(cards[decision.uid], decision.card.vcard)
        cards[decision.uid] = decision.card
        yield decision


def decide(stored: Stored | None, vcard: str) -> Decision:
    """What becomes of a stored card when this one is imported over it."""
    incoming = read_card(vcard)
    if stored is None:
        return Decision(incoming.first("UID"), "added", Stored(vcard))
    card = read_card(stored.vcard)
    uid = card.first("UID")
    if stored.vcard == vcard:
        return Decision(uid, "unchanged", stored)
    if not _is_same_person(card, incoming, stored.protected):
        # Some programs number their cards from 1, so two files can use one UID for two people.
        own_uid = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{uid}\n{derived_uid(incoming)}"))
        incoming.set(new_line("UID", own_uid))
        return Decision(own_uid, "added", Stored(str(incoming)))
    stored_date, incoming_date = _revised(card), _revised(incoming)
    if stored_date and incoming_date and incoming_date > stored_date:
        return _replaced(stored, card, incoming)
    if stored_date and incoming_date and incoming_date < stored_date:
        if marks(card) == marks(incoming):
            return Decision(uid, "unchanged", stored)
        return Decision(uid, "kept", stored, f"{name_on(card)}: the stored card is newer")
    return _extended(stored, card, incoming)


def marks(card: Card) -> frozenset[str]:
    """A digest of each value on the card, the same however a program writes that value."""
    return frozenset(mark for line in card.lines for mark in _marks(card, line))


def _replaced(stored: Stored, card: Card, incoming: Card) -> Decision:
    """The newer card, with the changes that were made here made again."""
    as_it_came, removed = str(incoming), stored.protected - marks(card)
    for line in list(incoming.lines):
        if (own := _marks(incoming, line)) and own <= removed:
            incoming.remove(line)
    overruled = []
    for line in reversed(card.lines):
        if (_marks(card, line) & stored.protected) - marks(incoming):
            if line.name in _SINGLE:
                overruled += incoming.named(line.name)[:1]
                incoming.set(line)
            else:
                add_preferred(incoming, line, card.companions(line))
    outcome: Outcome = "updated" if str(incoming) == as_it_came else "merged"
    incoming.set(new_line("UID", card.first("UID")))
    result = Stored(str(incoming), stored.protected)
    return Decision(card.first("UID"), outcome, result, _note(card, overruled))


def _extended(stored: Stored, card: Card, incoming: Card) -> Decision:
    """The stored card, with what only the other has put after its own values."""
    before, as_it_was = marks(card), str(card)
    taken = {line.name for line in card.lines if line.name in _SINGLE and _marks(card, line)}
    if "FN" in taken and not _is_named(card):
        taken.remove("FN")
    if name_on(card) != name_on(incoming) and "FN" in taken:
        taken.add("N")
    overruled = []
    for line in incoming.lines:
        new = _marks(incoming, line) - before
        if not new:
            _adopt_label(card, incoming, line)
        elif new & stored.protected or line.name in taken:
            # The parts of a name may be split in two ways that say the same.
            overruled += [line] if line.name != "N" else []
        elif line.name == "FN":
            card.set(line)
        else:
            added = unpreferred(line) if card.named(line.name) else line
            card.add(added, incoming.companions(line))
    uid, note = card.first("UID"), _note(card, overruled)
    says_more = bool(before - marks(incoming) - _name_marks(card))
    if str(card) == as_it_was:
        return Decision(uid, "kept" if note or says_more else "unchanged", stored, note)
    result = Stored(str(card), stored.protected | (marks(card) - before if says_more else set()))
    return Decision(uid, "merged" if note or says_more else "updated", result, note)


def _adopt_label(card: Card, incoming: Card, line: Line) -> None:
    if line.name in ("EMAIL", "TEL", "ADR") and (label := label_of(incoming, line)):
        for own in card.named(line.name):
            if _marks(card, own) == _marks(incoming, line) and not label_of(card, own):
                set_label(card, own, label)


def _note(card: Card, overruled: list[Line]) -> str:
    if not overruled:
        return ""
    what = dict.fromkeys(_SINGLE.get(line.name, "details that you removed") for line in overruled)
    return f"{name_on(card)}: the stored card wins over the file's {listed(list(what))}"


def _marks(card: Card, line: Line) -> set[str]:
    if line.name in _BOOKKEEPING or describes(line):
        return set()
    field, values = field_of(card, line)
    if not values or line.name == "ORG":
        # Release 0.1.0 escaped commas and semicolons where other programs do not.
        field, values = line.name, [line.text.replace(",", ";").strip("; ")]
    keys = (f"{field}:{comparable(field, value)}" for value in values if value)
    return {hashlib.sha256(key.encode()).hexdigest()[:16] for key in keys}


def _name_marks(card: Card) -> set[str]:
    return {mark for line in card.named("N") for mark in _marks(card, line)}


def _is_named(card: Card) -> bool:
    return name_on(card) not in (card.first("EMAIL"), card.first("TEL"))


def _is_same_person(card: Card, incoming: Card, protected: frozenset[str]) -> bool:
    """Whether one name is within the other, or they share or once shared a name or a detail."""
    names = [set(words_of(name_on(each))) for each in (card, incoming)]
    known = marks(card) | protected
    return (names[0] <= names[1] or names[1] <= names[0]) or any(
        _marks(incoming, line) & known for line in incoming.named("FN", "EMAIL", "TEL")
    )


def _identities(card: Card) -> list[tuple[str, str]]:
    """A name with an address or a phone tells one person. Either alone can be shared."""
    contact = contact_from(card)
    ways = [comparable("addresses", each) for each in contact.addresses]
    ways += [comparable("phones", each) for each in contact.phones]
    words = words_of(contact.name) or [contact.name]
    # One program includes a middle name where another does not.
    return [(f"{words[0]} {words[-1]}", way) for way in ways] or [(contact.name.casefold(), "")]


def _revised(card: Card) -> datetime | None:
    try:
        moment = datetime.fromisoformat(card.first("REV"))
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
