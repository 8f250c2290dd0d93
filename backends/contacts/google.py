"""Google Contacts. They are listed whole, because Google's search would miss a misheard name."""

from functools import cached_property
from typing import Any

from backends.contacts.book import FRESH_SECONDS, Contact
from backends.errors import ToolError
from backends.remote.google import GoogleAccount, GoogleApi, Json
from backends.remote.http import MissingError
from backends.remote.remembered import Remembered

PEOPLE_PER_PAGE = 1000
_FIELDS = "names,nicknames,emailAddresses,phoneNumbers,organizations"


class GoogleAddressBook:
    def __init__(self, account: GoogleAccount) -> None:
        self._api = GoogleApi(account, "people")
        self._contacts = Remembered(self._fetch, FRESH_SECONDS)

    def contacts(self) -> list[Contact]:
        return list(self._contacts())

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
                for contact in map(_contact, people)
                if contact.address
            ]

    def save(self, contact: Contact) -> None:
        request = self._extension(contact) if contact.uid else self._creation(contact)
        try:
            self._api.write(request, confirmed_by="resourceName")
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
                personFields=_FIELDS,
                pageSize=PEOPLE_PER_PAGE,
            )
            return sorted(map(_contact, people), key=lambda contact: contact.name)

    def _creation(self, contact: Contact) -> Any:
        body = {"names": [{"unstructuredName": contact.name}], **_details(contact, {})}
        return self._people.createContact(body=body)

    def _extension(self, contact: Contact) -> Any:
        request = self._people.get(
            resourceName=contact.uid,
            personFields=f"{_FIELDS},metadata",
            sources="READ_SOURCE_TYPE_CONTACT",
        )
        try:
            person = self._api.read(request)
        except MissingError as error:
            raise ToolError(f"{contact.name} is no longer in your contacts.") from error
        with self._api.service.parsing():
            details = _details(contact, person)
            # With these two, Google refuses the update if the contact has changed since.
            body = details | {"etag": person["etag"], "metadata": person["metadata"]}
        return self._people.updateContact(
            resourceName=contact.uid, updatePersonFields=",".join(details), body=body
        )


def _details(contact: Contact, person: Json) -> Json:
    """New addresses and phones go first, so they are the ones used."""
    additions = {
        "emailAddresses": contact.addresses,
        "phoneNumbers": contact.phones,
        "nicknames": contact.nicknames,
    }
    return {
        field: [{"value": value} for value in values if value not in _values(person, field)]
        + person.get(field, [])
        for field, values in additions.items()
        if values
    }


def _contact(person: Json) -> Contact:
    addresses, phones = _values(person, "emailAddresses"), _values(person, "phoneNumbers")
    names = [*_values(person, "names", "displayName"), *_values(person, "organizations", "name")]
    return Contact(
        name=[*names, *addresses, *phones, "Unnamed contact"][0],
        addresses=addresses,
        phones=phones,
        nicknames=_values(person, "nicknames"),
        uid=person["resourceName"],
    )


def _values(person: Json, field: str, key: str = "value") -> list[str]:
    values = (" ".join(each.get(key, "").split()) for each in person.get(field, []))
    return list(dict.fromkeys(value for value in values if value))
