"""Work out what files would do to the calendar, the address book and the lists, writing nothing."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import tzinfo
from functools import cached_property

from sqlalchemy import select

from aura.importing.journal import Change, Saved
from aura.importing.reports import Tally
from aura.importing.sources import Source
from backends.calendar.merging import merge
from backends.calendar.spreadsheet import is_calendar_table, read_calendar_table
from backends.contacts.local import stored_cards
from backends.contacts.merging import Stored, plan_import
from backends.contacts.spreadsheet import read_table
from backends.contacts.vcards import read_vcards
from backends.decoding import text_of
from backends.lists import merging as todos
from backends.lists.items import Item
from backends.lists.store import Lists
from backends.searching import gist_of
from db.database import Database
from db.tables.calendar import EventRow


def read_items(source: Source, zone: tzinfo | None, skipped: list[str]) -> tuple[str, list[str]]:
    """For a .vcf or .csv. Returns "events" with iCalendar entries, or "contacts" with vCards."""
    data = source.path.read_bytes()
    # An iPhone's export can end its lines with CR CR LF, which is one line break and not two.
    # A Mac may write "ë" as two characters, which would make another person of the same name.
    text = re.sub(r"\r+\n|\r", "\n", unicodedata.normalize("NFC", text_of(data)))
    if source.suffix == ".vcf":
        return "contacts", read_vcards(text, skipped)
    if is_calendar_table(text):
        return "events", read_calendar_table(text, zone, skipped)
    return "contacts", read_table(text, skipped)


class Plan:
    """Each file builds on what was planned for those before it.

    A store is read only if a file needs it, so damage to one does not stop imports to another.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._events: dict[str, str] = {}
        self._cards: dict[str, Stored] = {}
        self._lists = Lists(database)
        self._todos: dict[str, Item] = {}

    def add_events(self, entries: Sequence[str], tally: Tally) -> None:
        for entry in entries:
            decision = merge(entry, self._entry)
            tally.outcomes[decision.outcome] += 1
            if decision.entry:
                self._events[decision.uid] = decision.entry
            if decision.note:
                opening = "Kept " if decision.outcome == "kept" else ""
                tally.notes.append(f"{opening}{decision.note}.")

    def add_cards(self, vcards: Sequence[str], tally: Tally) -> None:
        for decision in plan_import(self._stored_cards | self._cards, vcards):
            tally.outcomes[decision.outcome] += 1
            if decision.outcome not in ("unchanged", "kept"):
                self._cards[decision.uid] = decision.card
            if decision.note:
                tally.notes.append(f"{decision.note}.")

    def list_names(self) -> set[str]:
        return {*self._lists.names(), *(each.list_name for each in self._todos.values())}

    def add_todos(self, items: Sequence[Item], tally: Tally) -> None:
        first = self._lists.next_position() + len(self._todos)
        still_open = {_identity(each) for each in self._stored_todos.values() if not each.is_done}
        for position, incoming in enumerate(items, first):
            decision = todos.merge(replace(incoming, position=position), self._todo)
            item = decision.item
            tally.outcomes[decision.outcome] += 1
            if decision.note:
                tally.notes.append(decision.note)
            if decision.outcome in ("added", "updated"):
                self._todos[item.id] = item
            if decision.outcome == "added" and not item.is_done:
                if _identity(item) in still_open:
                    tally.notes.append(f"{item.text!r} is now on the {item.list_name} list twice.")
                if "\nRRULE" in item.icalendar.partition("BEGIN:VTODO")[2]:
                    tally.notes.append(f"{item.text!r} repeats, but AURA lists it only once.")

    def changes(self) -> Iterator[Change]:
        for uid, entry in self._events.items():
            stored = self._stored_events.get(uid)
            yield Change("events", uid, {"text": stored} if stored else None, {"text": entry})
        for uid, card in self._cards.items():
            before = self._stored_cards.get(uid)
            yield Change("contacts", uid, _saved(before) if before else None, _saved(card))
        for uid, item in self._todos.items():
            old = self._stored_todos.get(uid)
            yield Change("to-dos", uid, _saved_todo(old) if old else None, _saved_todo(item))

    def _todo(self, uid: str) -> Item | None:
        return self._todos.get(uid) or self._stored_todos.get(uid)

    def _entry(self, uid: str) -> str | None:
        return self._events.get(uid) or self._stored_events.get(uid)

    @cached_property
    def _stored_events(self) -> dict[str, str]:
        with self._database.transaction() as session:
            return dict(session.execute(select(EventRow.uid, EventRow.icalendar)).all())

    @cached_property
    def _stored_cards(self) -> dict[str, Stored]:
        with self._database.transaction() as session:
            return stored_cards(session)

    @cached_property
    def _stored_todos(self) -> dict[str, Item]:
        return {each.id: each for each in self._lists.items("", None, None).first}


def _identity(item: Item) -> tuple[str, str, str]:
    return item.list_name, gist_of(item.text), item.due


def _saved_todo(item: Item) -> Saved:
    return {"text": item.icalendar, "item": vars(item)}


def _saved(card: Stored) -> Saved:
    return {"text": card.vcard, "protected": sorted(card.protected)}
