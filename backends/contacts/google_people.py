"""Contacts to and from the person records of Google's People API."""

import re
from collections.abc import Collection
from copy import deepcopy
from datetime import date
from typing import Any

from backends.contacts.birthdays import NO_YEAR, birthday_of, day_of, read_birthday
from backends.contacts.book import (
    LABELLED_FIELDS,
    UNNAMED,
    Contact,
    comparable,
    one_line,
    relation,
    relation_parts,
)
from backends.remote.google import Json

# For each field of `Contact`: Google's list, and the key of the value in each of its entries.
_LISTS = {
    "addresses": ("emailAddresses", "value"),
    "phones": ("phoneNumbers", "value"),
    "nicknames": ("nicknames", "value"),
    "postal_addresses": ("addresses", "formattedValue"),
    "websites": ("urls", "value"),
    "relations": ("relations", "person"),
}
_SINGLES = {
    "name": ("names", "unstructuredName"),
    "phonetic_name": ("names", "phoneticFullName"),
    "birthday": ("birthdays", "date"),
    "company": ("organizations", "name"),
    "job_title": ("organizations", "title"),
    "notes": ("biographies", "value"),
}
_PHONETIC_PARTS = ("phoneticGivenName", "phoneticMiddleName", "phoneticFamilyName")
# The other ways in which an entry gives the same value. They must go when it changes.
_RESTATEMENTS = {
    "name": ("displayName", "displayNameLastFirst", "givenName", "middleName", "familyName"),
    "phonetic_name": _PHONETIC_PARTS,
    "birthday": ("text",),
}
PERSON_FIELDS = ",".join(dict.fromkeys(name for name, _ in (_LISTS | _SINGLES).values()))


def contact_from_person(person: Json) -> Contact:
    fields: dict[str, Any] = {}
    labels: dict[str, str] = {}
    for field in _LISTS:
        entries = _entries(person, field)
        fields[field] = list(dict.fromkeys(_value(field, entry) for entry in entries))
        if field in LABELLED_FIELDS:
            labels |= {_value(field, each): _label(each) for each in entries if _label(each)}
    for field in _SINGLES:
        fields[field] = next((_value(field, entry) for entry in _entries(person, field)), "")
    names = [fields.pop("name"), fields["company"], *fields["addresses"], *fields["phones"]]
    name = next(filter(None, names), UNNAMED)
    return Contact(name, uid=person["resourceName"], labels=labels, **fields)


def changes(person: Json, contact: Contact, removing: Collection[str] = ()) -> Json:
    """Those of the person's lists that change as `AddressBook.save` describes, each whole."""
    changed = deepcopy(person)
    stored = contact_from_person(person) if person else Contact("")
    for field in _SINGLES:
        if (value := getattr(contact, field)) not in ("", getattr(stored, field)):
            _set(changed, field, value)
    for field in _LISTS:
        for value in reversed(getattr(contact, field)):
            if value.strip() and not _entries_with(changed, field, value):
                _add_first(changed, field, value)
    for value, label in contact.labels.items():
        for field in LABELLED_FIELDS:
            for entry in _entries_with(changed, field, value):
                if _label(entry) != label.lower():
                    entry["type"] = "workMobile" if label == "work mobile" else label
    for value in removing:
        _remove(changed, value)
    return {name: entries for name, entries in changed.items() if entries != person.get(name)}


def _entries(person: Json, field: str) -> list[Json]:
    """Those with a value, the primary one first."""
    entries = person.get((_LISTS | _SINGLES)[field][0], [])
    usable = (each for each in entries if _value(field, each) and not _is_fax(field, each))
    return sorted(usable, key=lambda entry: not _is_primary(entry))


def _entries_with(person: Json, field: str, value: str) -> list[Json]:
    key = comparable(field, value)
    return [e for e in _entries(person, field) if comparable(field, _value(field, e)) == key]


def _value(field: str, entry: Json) -> str:
    value = entry.get((_LISTS | _SINGLES)[field][1], "")
    match field:
        case "name":
            value = entry.get("displayName") or value
        case "phonetic_name":
            value = value or " ".join(entry.get(part, "") for part in _PHONETIC_PARTS)
        case "birthday":
            return _birthday(value or {}) or read_birthday(entry.get("text", ""))
        case "relations":
            value = relation(_label(entry), value)
        case "notes":
            return str(value.strip())
    return one_line(value)


def _birthday(parts: Json) -> str:
    try:
        return birthday_of(date(parts.get("year") or NO_YEAR, parts["month"], parts["day"]))
    except (KeyError, ValueError):
        return ""


def _label(entry: Json) -> str:
    """Google's own types are written like workMobile."""
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", entry.get("type", "")).lower()


def _is_fax(field: str, entry: Json) -> bool:
    return field == "phones" and "fax" in _label(entry)


def _is_primary(entry: Json) -> bool:
    return any(entry.get("metadata", {}).get(mark) for mark in ("primary", "sourcePrimary"))


def _set(person: Json, field: str, value: str) -> None:
    name, key = _SINGLES[field]
    entries = person[name] = person.get(name) or [{}]
    entry = (_entries(person, field) or entries)[0]
    _clear(entry, field)
    if field == "birthday":
        day = day_of(value)
        year = {} if day.year == NO_YEAR else {"year": day.year}
        entry[key] = year | {"month": day.month, "day": day.day}
    else:
        entry[key] = value


def _clear(entry: Json, field: str) -> None:
    for key in (_SINGLES[field][1], *_RESTATEMENTS.get(field, ())):
        entry.pop(key, None)


def _add_first(person: Json, field: str, value: str) -> None:
    name, key = _LISTS[field]
    entry: Json = {key: value}
    if field == "relations":
        kind, entry[key] = relation_parts(value)
        entry |= {"type": kind} if kind else {}
    person[name] = sorted(person.get(name, []), key=lambda other: not _is_primary(other))
    for other in filter(_is_primary, person[name]):
        other["metadata"] |= {"primary": False, "sourcePrimary": False}
        entry["metadata"] = {"sourcePrimary": True}
    person[name].insert(0, entry)


def _remove(person: Json, value: str) -> None:
    for field, (name, _) in (_LISTS | _SINGLES).items():
        for entry in _entries_with(person, field, value) if field != "name" else []:
            if field in _SINGLES:
                _clear(entry, field)
            # An entry can hold two fields, such as a company and a job title.
            if field in _LISTS or not set(entry) - {"metadata", "contentType"}:
                person[name].remove(entry)
