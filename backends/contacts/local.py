"""The address book in AURA's own database."""

import json
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from sqlalchemy import Text, cast, select, update
from sqlalchemy.orm import Session

from backends.contacts.book import Contact, gone
from backends.contacts.card import Card, read_card
from backends.contacts.merging import Stored, marks
from backends.contacts.reading import contact_from, is_group
from backends.contacts.vcards import vcard_of
from db.database import Database
from db.tables.contacts import ContactRow

_OWN_COLUMNS = ("uid", "name", "addresses", "phones", "nicknames")


class LocalAddressBook:
    def __init__(self, database: Database) -> None:
        self._database = database

    def contacts(self) -> list[Contact]:
        self._read_older_cards()
        row = ContactRow
        fields = (row.addresses, row.phones, row.nicknames, row.details)
        query = select(row.uid, row.name, *(cast(each, Text) for each in fields))
        with self._database.engine.connect() as connection:
            rows = connection.execute(query.where(~row.is_group).order_by(row.name))
            return [_contact(*values) for values in rows]

    def skipped(self) -> list[str]:
        return []  # A card is checked when it is imported.

    def save(self, contact: Contact, removing: Collection[str] = ()) -> None:
        if contact.uid is None:
            vcard = vcard_of(contact)
            with self._database.transaction() as session:
                session.add(row_of(Stored(vcard, marks(read_card(vcard)))))
            return
        with self._database.lock("contacts"), self._database.transaction() as session:
            row = session.get(ContactRow, contact.uid)
            if row is None:
                raise gone(contact)
            vcard = vcard_of(contact, row.vcard, removing)
            changed = marks(read_card(row.vcard)) ^ marks(read_card(vcard))
            session.merge(row_of(Stored(vcard, _stored(row).protected | changed)))

    def check(self) -> str:
        return f"Kept on this computer, {len(self.contacts())} in all."

    def all_vcards(self) -> list[str]:
        with self._database.transaction() as session:
            return list(session.scalars(select(ContactRow.vcard).order_by(ContactRow.name)))

    def _read_older_cards(self) -> None:
        """Fill the columns that a migration added. Parsing comes before the write, which blocks."""
        is_unread = ContactRow.details.is_(None)
        with self._database.transaction() as session:
            rows = session.scalars(select(ContactRow).where(is_unread)).all()
        if not rows:
            return
        filled = [_columns(_stored(row)) | {"uid": row.uid} for row in rows]
        with self._database.transaction() as session:
            statement = update(ContactRow).where(is_unread)
            session.execute(statement, filled, execution_options={"synchronize_session": None})


def stored_cards(session: Session) -> dict[str, Stored]:
    """By UID, as `plan_import` takes them."""
    return {row.uid: _stored(row) for row in session.scalars(select(ContactRow))}


def row_of(card: Stored) -> ContactRow:
    return ContactRow(**_columns(card))


@lru_cache(maxsize=65536)
def _contact(uid: str, name: str, *json_columns: str) -> Contact:
    """One turn reads the whole book several times, and parsing its JSON is most of the cost."""
    addresses, phones, nicknames, details = json.loads(f"[{','.join(json_columns)}]")
    return Contact(name, addresses, phones, nicknames, uid, **details)


def _stored(row: ContactRow) -> Stored:
    if row.details is not None:
        return Stored(row.vcard, frozenset(row.protected))
    # Release 0.1.0 kept no record of what it added, but wrote each such line with no parameters.
    lines = read_card(row.vcard).named("EMAIL", "TEL")
    return Stored(row.vcard, marks(Card([line for line in lines if not line.parameters])))


def _columns(stored: Stored) -> dict[str, Any]:
    card = read_card(stored.vcard)
    fields = dict(vars(contact_from(card)))
    return {name: fields.pop(name) for name in _OWN_COLUMNS} | {
        "details": {name: value for name, value in fields.items() if value},
        "is_group": is_group(card),
        "vcard": stored.vcard,
        "protected": sorted(stored.protected),
    }
