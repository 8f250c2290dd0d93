"""A mail in a draft: its values, and its fields on the card."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.stores import Stores
from graph.tools.context import Situation
from graph.tools.forms import Changes, Field
from graph.tools.people.typed import people_field, typed_people

_PEOPLE = ("to", "cc", "bcc")


@dataclass(frozen=True)
class Letter:
    to: list[Contact]
    subject: str
    text: str
    cc: list[Contact] = field(default_factory=list)
    bcc: list[Contact] = field(default_factory=list)
    answering: str | None = None
    forwarding: str | None = None


def letter_in(plan: Mapping[str, Any]) -> Letter:
    to, cc, bcc = ([Contact(**each) for each in plan.get(key, [])] for key in _PEOPLE)
    originals = plan.get("answering"), plan.get("forwarding")
    return Letter(to, plan["subject"], plan["text"], cc, bcc, *originals)


def letter_fields(letter: Letter, takes_bcc: bool) -> list[Field]:
    return [
        people_field("to", "To", letter.to),
        people_field("cc", "Cc", letter.cc),
        *([people_field("bcc", "Bcc", letter.bcc)] if takes_bcc else []),
        Field("subject", "Subject", letter.subject),
        Field("text", "Text", letter.text, "text"),
    ]


def changed_letter(
    letter: Letter, changes: Changes, stores: Stores, situation: Situation
) -> Letter:
    before = [*letter.to, *letter.cc, *letter.bcc]
    values: dict[str, Any] = {
        name: typed_people(value, before, stores, situation) if name in _PEOPLE else value
        for name, value in changes.items()
    }
    letter = replace(letter, **values)
    if not letter.to:
        raise ToolError("To is empty. Give it a name or an address.")
    if changes.get("subject") == "":
        raise ToolError("The subject is empty. Give the mail one.")
    if not (letter.text or letter.forwarding):
        raise ToolError("The text is empty. Write what the mail should say.")
    return letter
