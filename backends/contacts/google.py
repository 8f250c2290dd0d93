"""Google Contacts. They are listed whole, because Google's search would miss a misheard name."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from backends.contacts.book import FRESH_SECONDS, Contact, gone
from backends.contacts.google_people import PERSON_FIELDS, changes, contact_from_person
from backends.remote.google import GoogleAccount, GoogleApi
from backends.remote.http import MissingError
from backends.remote.remembered import Remembered

PEOPLE_PER_PAGE = 1000


class GoogleAddressBook:
    def __init__(self, account: GoogleAccount) -> None:
        self._api = GoogleApi(account, "people")
        self._contacts = Remembered(self._fetch, FRESH_SECONDS)

    def contacts(self) -> list[Contact]:
        return list(self._contacts())

    def skipped(self) -> list[str]:
        return []  # Google checks each record, and a value that makes no sense reads as empty.

    def correspondents(self) -> list[Contact]:
        """The people whom Google noted by itself, because the user wrote to them."""
        with self._api.service.parsing():
            people = self._api.read_all(
                self._api.client.otherContacts().list,
                "otherContacts",
                readMask="names,emailAddresses",
                pageSize=PEOPLE_PER_PAGE,
            )
            return [
                Contact(contact.name, [contact.address.lower()])
                for contact in map(contact_from_person, people)
                if contact.address
            ]

    def save(self, contact: Contact, removing: Collection[str] = ()) -> None:
        try:
            if contact.uid is None:
                request = self._people.createContact(body=changes({}, contact))
                self._api.write(request, confirmed_by="resourceName")
            else:
                self._update(contact, removing)
        finally:
            self._contacts.forget()

    def check(self) -> str:
        """Connect, and say what is there."""
        return f"Google, {len(self.contacts())} in all."

    @cached_property
    def _people(self) -> Any:
        return self._api.client.people()

    def _fetch(self) -> list[Contact]:
        with self._api.service.parsing():
            people = self._api.read_all(
                self._people.connections().list,
                "connections",
                resourceName="people/me",
                personFields=PERSON_FIELDS,
                pageSize=PEOPLE_PER_PAGE,
            )
            return sorted(map(contact_from_person, people), key=lambda contact: contact.name)

    def _update(self, contact: Contact, removing: Collection[str]) -> None:
        request = self._people.get(
            resourceName=contact.uid,
            personFields=f"{PERSON_FIELDS},metadata",
            sources="READ_SOURCE_TYPE_CONTACT",
        )
        try:
            person = self._api.read(request)
        except MissingError as error:
            raise gone(contact) from error
        with self._api.service.parsing():
            changed = changes(person, contact, removing)
            # With these two, Google refuses the update if the contact has changed since.
            body = changed | {"etag": person["etag"], "metadata": person["metadata"]}
        if changed:
            request = self._people.updateContact(
                resourceName=contact.uid, updatePersonFields=",".join(changed), body=body
            )
            self._api.write(request, confirmed_by="resourceName")
