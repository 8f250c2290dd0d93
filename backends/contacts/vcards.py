"""Contacts to and from vCard text."""

import base64
import io
import uuid
from collections.abc import Iterator
from typing import Any

import vobject
from vobject.base import VObjectError, getLogicalLines, textLineToContentLine

from backends.contacts.book import Contact


def read_vcards(text: str, skipped: list[str]) -> list[str]:
    """Each card in a file, with a name and a UID, and a note in `skipped` of each damaged line.

    Raises `ValueError` if the text is not vCard.
    """
    if "BEGIN:VCARD" not in text.upper():
        raise ValueError("it holds no contact card")
    try:
        cards = list(vobject.readComponents("".join(_readable_lines(text, skipped))))
    except VObjectError as error:
        raise ValueError(f"it is cut short or damaged ({error.msg})") from error
    if any(card.name != "VCARD" for card in cards):
        raise ValueError("it holds something other than contact cards")

    by_uid: dict[str | None, str] = {}
    for vcard in map(_serialised, cards):
        contact = contact_of(vcard)
        earlier = by_uid.get(contact.uid)
        by_uid[contact.uid] = vcard_of(contact, extending=earlier) if earlier else vcard
    return list(by_uid.values())


def contact_of(vcard: str) -> Contact:
    return _contact(vobject.readOne(vcard))


def vcard_of(contact: Contact, extending: str | None = None) -> str:
    """A card for the contact. New addresses and phones go first, so they are the ones used."""
    card = vobject.readOne(extending) if extending else vobject.vCard()
    if not extending:
        given, _, family = contact.name.rpartition(" ")
        card.add("fn").value = contact.name
        card.add("n").value = vobject.vcard.Name(*((family, given) if given else ("", family)))
    new_values = {"email": contact.addresses, "tel": contact.phones, "nickname": contact.nicknames}
    for name, values in new_values.items():
        for value in reversed(values):
            if value not in _values(card, name):
                card.add(name).value = value
                card.contents[name].insert(0, card.contents[name].pop())
    return _serialised(card)


def _readable_lines(text: str, skipped: list[str]) -> Iterator[str]:
    """Phones cut long photos and notes short, which must not cost the user the whole file."""
    for line, number in getLogicalLines(io.StringIO(text), allowQP=True):
        if not line.strip():
            continue
        try:
            parsed = textLineToContentLine(line, number)
            encodings = [*parsed.params.get("ENCODING", []), *parsed.singletonparams]
            if {"B", "BASE64"} & {encoding.upper() for encoding in encodings}:
                base64.b64decode(parsed.value)
        except (VObjectError, ValueError, LookupError):
            skipped.append(f"line {number}: {line[:20]!r}, which is damaged")
        else:
            yield f"{line}\r\n"


def _serialised(card: Any) -> str:
    contact = _contact(card)
    if not _values(card, "fn"):
        card.contents.pop("fn", None)
        card.add("fn").value = contact.name
    if not contact.uid:
        # Derived from the person, so that importing a file again adds nobody twice.
        identity = f"{contact.name}\n{(contact.addresses or contact.phones or [''])[0]}"
        card.add("uid").value = str(uuid.uuid5(uuid.NAMESPACE_OID, identity))
    if _values(card, "version") == ["2.1"]:
        card.version.value = "3.0"  # The library writes 3.0's escapes.
        for line in card.lines():
            if line.singletonparams:  # It would drop the CELL of 2.1's TEL;CELL.
                line.params.setdefault("TYPE", []).extend(line.singletonparams)
    return str(card.serialize(validate=False))


def _contact(card: Any) -> Contact:
    addresses = _values(card, "email")
    phones = [phone.removeprefix("tel:") for phone in _values(card, "tel")]
    organisations = [" ".join(line.value) for line in card.contents.get("org", [])]
    names = [*_values(card, "fn"), *_values(card, "n"), *organisations, *addresses, *phones]
    uids = _values(card, "uid")
    return Contact(
        name=names[0] if names else "Unnamed contact",
        addresses=addresses,
        phones=phones,
        nicknames=_values(card, "nickname"),
        uid=uids[0] if uids else None,
    )


def _values(card: Any, name: str) -> list[str]:
    values = (" ".join(str(line.value).split()) for line in card.contents.get(name, []))
    return [value for value in values if value]
