"""What the lines of a card say about the person."""

import re
from collections.abc import Iterator
from typing import Any

from backends.contacts.birthdays import read_birthday
from backends.contacts.book import (
    LABELLED_FIELDS,
    LIST_FIELDS,
    UNNAMED,
    Contact,
    comparable,
    one_line,
    relation,
)
from backends.contacts.card import Card, Line

PHONETIC_NAMES = ("X-PHONETIC-FIRST-NAME", "X-PHONETIC-MIDDLE-NAME", "X-PHONETIC-LAST-NAME")
# Types that say how a value is used, not which of several it is.
TECHNICAL_TYPES = {"", "pref", "internet", "x400", "voice", "text", "msg", "postal", "parcel"}

_MOBILE_TYPES = {"cell": "mobile", "iphone": "mobile"}
# Thunderbird, Evolution, Outlook and KDE have a line for each of these.
_RELATIVE = re.compile(r"X-(?:EVOLUTION-|MS-|KADDRESSBOOK-X-)?(SPOUSE|MANAGER|ASSISTANT)(?:SNAME)?")
# Android numbers the kinds of relation from 1. For 0, the user's own word follows.
_ANDROID_KINDS = (
    "assistant,brother,child,domestic partner,father,friend,manager,"
    "mother,parent,partner,referred by,relative,sister,spouse"
)
_ANDROID_RELATIONS = {str(n): kind for n, kind in enumerate(_ANDROID_KINDS.split(","), start=1)}
_LEAST_PREFERRED = 101


def contact_from(card: Card) -> Contact:
    found: dict[str, dict[str, str]] = {}
    labels: dict[str, str] = {}
    for line in sorted(card.lines, key=preference):
        field, values = field_of(card, line)
        for value in values:
            kept = found.setdefault(field, {}).setdefault(comparable(field, value), value)
            if field in LABELLED_FIELDS and (label := label_of(card, line)):
                labels.setdefault(kept, label)
    fields: dict[str, Any] = {
        field: list(values.values()) if field in LIST_FIELDS else next(iter(values.values()))
        for field, values in found.items()
    }
    fields["notes"] = "\n".join(found.get("notes", {}).values())
    return Contact(
        name_on(card),
        uid=card.first("UID") or None,
        phonetic_name=" ".join(filter(None, map(card.first, PHONETIC_NAMES))),
        labels=labels,
        **fields,
    )


def name_on(card: Card) -> str:
    """A card with no name goes by its company, or else by a way to reach it."""

    def names() -> Iterator[str]:
        yield card.first("FN")
        for line in card.named("N"):
            family, given, middle, prefix, suffix = padded(line.parts(), 5)
            yield f"{prefix} {given} {middle} {family} {suffix}".replace(",", " ")
        yield from (" ".join(line.parts()) for line in card.named("ORG"))
        yield card.first("EMAIL") or card.first("TEL").removeprefix("tel:")

    return next(filter(None, (" ".join(name.split()) for name in names())), UNNAMED)


def is_group(card: Card) -> bool:
    kinds = card.named("KIND", "X-ADDRESSBOOKSERVER-KIND")
    return any(line.text.lower() == "group" for line in kinds)


def field_of(card: Card, line: Line) -> tuple[str, list[str]]:
    """The field of `Contact` that a line belongs to, and its values: none if AURA has no use."""
    field, values = _field_of(card, line)
    return field, [text for value in values if (text := _tidied(field, value))]


def label_of(card: Card, line: Line) -> str:
    for each in card.companions(line):
        if each.name == "X-ABLABEL" and each.text:
            # Apple wraps the labels that it translates: _$!<Home>!$_.
            return one_line(each.text).removeprefix("_$!<").removesuffix(">!$_").lower()
    types = (each.lower().removeprefix("x-") for each in line.types)
    words = dict.fromkeys(_MOBILE_TYPES.get(t, t) for t in types if t not in TECHNICAL_TYPES)
    return " ".join(sorted(words, key=lambda word: word not in ("home", "work")))


def preference(line: Line) -> int:
    """From 1, the most preferred. vCard 3 has TYPE=pref, and vCard 4 has PREF=1 to 100."""
    if not line.parameters:
        return _LEAST_PREFERRED
    rank = line.parameters.get("PREF", [""])[0]
    if rank.isdecimal():
        return int(rank[:3])
    return 1 if "pref" in map(str.lower, line.types) else _LEAST_PREFERRED


def padded(parts: list[str], length: int) -> list[str]:
    return (parts + [""] * length)[:length]


def _field_of(card: Card, line: Line) -> tuple[str, list[str]]:
    match line.name:
        case "EMAIL":
            return "addresses", [line.text.removeprefix("mailto:")]
        case "TEL" if not _is_fax(card, line):
            return "phones", [line.text.removeprefix("tel:")]
        case "NICKNAME":
            return "nicknames", line.parts(",")
        case "ADR":
            written = line.parameters.get("LABEL", [""])[0].replace("\\n", "\n").replace("^n", "\n")
            return "postal_addresses", ["\n".join(line.parts()).strip() or written]
        case "URL":
            # No URL has a backslash, but release 0.1.0 stored Apple's http\:// with two.
            return "websites", [line.text.replace("\\", "")]
        case "BDAY":
            return "birthday", [read_birthday(line.text)]
        case "ORG":
            return "company", line.parts()[:1]
        case "TITLE":
            return "job_title", [line.text]
        case "NOTE":
            return "notes", [line.text]
        case "X-ABRELATEDNAMES" | "RELATED" if not line.text.startswith("urn:"):
            return "relations", [relation(label_of(card, line), line.text)]
        case "X-ANDROID-CUSTOM":
            return _android_field(*padded(line.parts(), 4))
    if relative := _RELATIVE.fullmatch(line.name):
        return "relations", [relation(relative[1], line.text)]
    return "", []


def _android_field(kind: str, value: str, number: str, custom: str) -> tuple[str, list[str]]:
    if kind.endswith("/nickname"):
        return "nicknames", [value]
    if kind.endswith("/relation"):
        return "relations", [relation(_ANDROID_RELATIONS.get(number, custom), value)]
    return "", []


def _is_fax(card: Card, line: Line) -> bool:
    return "fax" in label_of(card, line) and "voice" not in map(str.lower, line.types)


def _tidied(field: str, value: str) -> str:
    return value if field == "notes" else one_line(value)
