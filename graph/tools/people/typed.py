"""People in a draft's field. What is typed there is taken letter for letter, unlike dictation."""

import re
from collections.abc import Sequence
from dataclasses import replace

from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.stores import Stores
from english.dictation import valid_address
from english.question import Question
from graph.tools.context import Situation
from graph.tools.forms import Field
from graph.tools.people.naming import owner_of, recipients

# A comma within quotation marks is part of a name: "Chen, Lori" <lori@example.com>.
_ENTRY = re.compile(r'(?:"[^"]*"|[^,;\n])+')
_WITH_A_NAME = re.compile(r"[^<]*<([^<>]*)>")


def people_field(name: str, label: str, people: Sequence[Contact]) -> Field:
    wording = ", ".join(each.label for each in people)
    return Field(name, label, addresses_of(people), "people", wording)


def addresses_of(people: Sequence[Contact]) -> str:
    return ", ".join(each.address for each in people)


def entries_in(text: str) -> list[str]:
    return [entry.strip() for entry in _ENTRY.findall(text) if entry.strip()]


def typed_address(entry: str) -> str:
    named = _WITH_A_NAME.fullmatch(entry)
    if address := valid_address(named[1] if named else entry):
        return address
    raise ToolError(f"“{entry}” is not a mail address. Correct it, with commas between addresses.")


def typed_people(
    text: str, before: Sequence[Contact], stores: Stores, situation: Situation
) -> list[Contact]:
    """Those who were in the field before stay exactly as they were."""
    known = {each.address.lower(): each for each in before}
    people: list[Contact] = []
    for entry in entries_in(text):
        if entry.lower() in known:
            people.append(known[entry.lower()])
        elif "@" in entry:
            address = typed_address(entry)
            given = replace(situation, given_addresses=frozenset([address]))
            people.append(owner_of(address, "", stores, given))
        else:
            people += _named(entry, stores, situation)
    return list({each.address.lower(): each for each in people}.values())


def _named(name: str, stores: Stores, situation: Situation) -> list[Contact]:
    try:
        return recipients(name, "", stores, replace(situation, memo={}))
    except Question as question:
        raise ToolError(f"{question} Type the full name or the address.") from question
