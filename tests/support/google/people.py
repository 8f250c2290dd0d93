"""Google's People API, as its discovery document describes it."""

import secrets

from tests.support.google.discovery import require
from tests.support.google.replies import ApiError, page


class People:
    def __init__(self):
        self.contacts = {}
        self.others = []

    def store(self, person):
        name, etag = (
            person.get("resourceName", f"people/c{len(self.contacts)}"),
            secrets.token_hex(4),
        )
        metadata = {"sources": [{"type": "CONTACT", "etag": etag}]}
        self.contacts[name] = person | {"resourceName": name, "etag": etag, "metadata": metadata}
        return self.contacts[name]

    def people_connections_list(self, parameters, body):
        require(parameters["resourceName"] == "people/me", "someone else's contacts")
        people = [_masked(each, parameters["personFields"]) for each in self.contacts.values()]
        return page("connections", people, parameters)

    def othercontacts_list(self, parameters, body):
        people = [_masked(each, parameters["readMask"]) for each in self.others]
        return page("otherContacts", people, parameters)

    def people_get(self, parameters, body):
        if parameters["resourceName"] not in self.contacts:
            raise ApiError(404, "notFound")
        return _masked(self.contacts[parameters["resourceName"]], parameters["personFields"])

    def people_createcontact(self, parameters, body):
        return self.store(_as_saved(body))

    def people_updatecontact(self, parameters, body):
        person = self.contacts[parameters["resourceName"]]
        require(body.get("metadata", {}).get("sources"), "an update with no source")
        if body["metadata"]["sources"] != person["metadata"]["sources"]:
            raise ApiError(400, "failedPrecondition")
        fields = parameters["updatePersonFields"].split(",")
        require(all(fields), "an update of no field")
        return self.store(_as_saved(person | {field: body.get(field, []) for field in fields}))


def _as_saved(person):
    for field in ("names", "birthdays", "biographies"):
        require(len(person.get(field, [])) <= 1, f"more than one of {field}")
    for name in person.get("names", []):
        parts = " ".join(name[key] for key in ("givenName", "familyName") if key in name)
        name["displayName"] = parts or name.get("unstructuredName", "")
    return person


def _masked(person, mask):
    return {k: v for k, v in person.items() if k in ["resourceName", "etag", *mask.split(",")]}
