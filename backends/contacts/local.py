"""The address book in AURA's own database."""

import json
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from sqlalchemy import Text, cast, select
from sqlalchemy.orm import Session

from backends.contacts.book import Contact
from backends.contacts.vcards import contact_of, vcard_of
from db.database import Database
from db.importing import store_by_uid
from db.tables.contacts import ContactRow


class LocalAddressBook:
    def __init__(self, database: Database) -> None:
        self._database = database

    def contacts(self) -> list[Contact]:
        row = ContactRow
        lists = (cast(each, Text) for each in (row.addresses, row.phones, row.nicknames))
        query = select(row.uid, row.name, *lists).order_by(row.name)
        with self._database.engine.connect() as connection:
            return [_contact(*values) for values in connection.execute(query)]

    def save(self, contact: Contact) -> None:
        with self._database.transaction() as session:
            stored = session.get(ContactRow, contact.uid) if contact.uid else None
            session.merge(_row(vcard_of(contact, extending=stored.vcard if stored else None)))

    def check(self) -> str:
        return f"Kept on this computer, {len(self.contacts())} in all."

    def all_vcards(self) -> list[str]:
        with self._database.transaction() as session:
            return list(session.scalars(select(ContactRow.vcard).order_by(ContactRow.name)))


def import_vcards(session: Session, vcards: Iterable[str]) -> Counter[str]:
    """Store cards by their UID, counting those added, updated and unchanged."""
    return store_by_uid(session, ContactRow, map(_row, vcards), ContactRow.vcard)


@lru_cache(maxsize=65536)
def _contact(uid: str, name: str, addresses: str, phones: str, nicknames: str) -> Contact:
    """One turn reads the whole book several times, and parsing its JSON is most of the cost."""
    return Contact(name, json.loads(addresses), json.loads(phones), json.loads(nicknames), uid)


def _row(vcard: str) -> ContactRow:
    contact = contact_of(vcard)
    return ContactRow(
        uid=contact.uid,
        name=contact.name,
        nicknames=contact.nicknames,
        addresses=contact.addresses,
        phones=contact.phones,
        vcard=vcard,
    )
