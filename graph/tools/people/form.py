"""The fields of a contact in a draft. For someone already saved, they hold only what changes."""

from dataclasses import replace
from typing import Any

from backends.contacts.book import Contact
from backends.errors import ToolError
from english.dictation import phones_in
from graph.tools.forms import Changes, Field, fixed
from graph.tools.people.birthdays import birthday_in, say_birthday
from graph.tools.people.typed import entries_in, typed_address


def card_fields(change: Contact, removed: list[str]) -> list[Field]:
    return [
        Field("name", "Name", change.name),
        Field("addresses", "Email", ", ".join(change.addresses), "people"),
        Field("phones", "Phone", ", ".join(change.phones)),
        Field("birthday", "Birthday", say_birthday(change.birthday)),
        Field("postal_address", "Address", "".join(change.postal_addresses)),
        Field("company", "Company", change.company),
        Field("job_title", "Job title", change.job_title),
        Field("notes", "Notes", change.notes, "text"),
        fixed("Take off", ", ".join(removed)),
    ]


def changed_card(change: Contact, changes: Changes) -> Contact:
    values = dict(changes)
    if values.get("name") == "":
        raise ToolError("The name is empty. Give the contact one.")
    if "addresses" in values:
        values["addresses"] = list(map(typed_address, entries_in(values["addresses"])))
    if "phones" in values:
        values["phones"] = list(map(_typed_phone, entries_in(values["phones"])))
    if "birthday" in values:
        values["birthday"] = birthday_in(values["birthday"])
    if "postal_address" in values:
        values["postal_addresses"] = list(filter(None, [values.pop("postal_address")]))
    return replace(change, **values)


def card_arguments(change: Contact, changes: Changes) -> dict[str, Any]:
    """Those of `contact_add` that stand for the changes."""
    arguments = {n: value for n, value in changes.items() if n not in ("addresses", "phones")}
    if len(arguments) < len(changes):
        arguments["details"] = ", ".join([*change.addresses, *change.phones])
    if "name" in arguments:
        arguments["new_name"] = arguments.pop("name")
    return arguments


def _typed_phone(entry: str) -> str:
    if not phones_in(entry):
        raise ToolError(
            f"“{entry}” is not a phone number. Correct it, with commas between numbers."
        )
    return entry
