"""The contact tools."""

import re
from dataclasses import asdict, replace
from typing import Any

from rapidfuzz import fuzz

from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.stores import Stores
from english.dictation import addresses_in, phones_in
from english.names import Likeness, fit, is_first_name, likeness
from english.question import Question
from english.spelling import spelled_out, spelled_words, with_spelling_joined
from english.words import (
    PERSON_PRONOUNS,
    capitalised,
    content_words,
    listed,
    mentions,
    vocabulary,
    words_of,
)
from graph.reasoners.rules.tools.contacts.choosing import MAX_CHOICES, chosen, which
from graph.reasoners.rules.tools.contacts.directory import PersonFinder
from graph.tools.context import ToolContext
from graph.tools.people import cards
from graph.tools.protocol import Draft, Example, ReadTool, Result, WriteTool

MAX_CONTACTS_READ = 5
_OWNER = re.compile(r"(?i)(\w+)['’]s (?:\w+ )?(?:number|phone|mobile|e-?mail|address|details)")
_EVERYONE = vocabulary("contact contacts recent recently list people everyone address book")
_MISSPELLED = re.compile(r"(?i)spel[lt]|\bwith(?:out)? (?:an?|two|one|double) [a-z]s?\b")
_SOMEONE_NEW = re.compile(
    r"(?i)\b(?:new|different|another) (?:contact|person|one)\b|\bneither\b|\bsomeone else\b"
)


class ContactFind(ReadTool):
    """Get someone's phone number or email address."""

    name = "contact_find"
    examples = (Example("How do I reach Hugo?", {"name": "Hugo"}),)

    def __init__(self, directory: PersonFinder) -> None:
        self._directory = directory

    def run(self, context: ToolContext, name: str) -> Result:
        # In "send Omar's number to Ines", the model may take either name.
        owner = _OWNER.search(context.request)
        if owner and not mentions(name, frozenset(words_of(owner[1]))):
            name = owner[1] if self._directory.matches(context, owner[1]) else name
        if found := self._directory.matches(context, name):
            text = " ".join(f"{person.name}: {_details(person)}." for person in found[:MAX_CHOICES])
            if len(found) > MAX_CHOICES:
                text += f" That is {MAX_CHOICES} of {len(found)}: give me a full name for another."
            person = found[0].address or found[0].name
            return Result(
                text, focus={"person": person if len(found) == 1 else name, "topic": text}
            )
        if content_words(name, ignoring=_EVERYONE) and context.is_grounded(name):
            return Result(f"I can't find {name} in your contacts.", focus={"topic": ""})
        people = self._directory.recent_first()
        if not people:
            return Result("You have no contacts yet.")
        names = listed([person.name for person in people[:MAX_CONTACTS_READ]])
        return Result(f"Your contacts include {names}.")


class ContactAdd(WriteTool):
    """Save a contact."""

    name = "contact_add"
    examples = (
        Example("Store Tariq Aziz, 555 0199", {"name": "Tariq Aziz", "details": "555 0199"}),
    )

    def __init__(self, stores: Stores) -> None:
        self._directory = PersonFinder(stores.directory)
        self._saving = cards.ContactAdd(stores)

    def draft(self, context: ToolContext, name: str, details: str) -> Draft:
        notes = context.notes
        # Read from the user's own words, since a model garbles what is dictated.
        quoted = details if context.is_quoted(details) else ""
        addresses = addresses_in(context.request) or notes.get("addresses") or addresses_in(quoted)
        phones = phones_in(context.request) or notes.get("phones") or phones_in(quoted)
        name, spelling = self._name(context, name)
        settled = {"name": name, "addresses": addresses, "phones": phones}
        if not name:
            raise Question("What is the contact's name?", "name", **settled)
        is_unchanged = all(notes.get(key) == value for key, value in settled.items())
        if is_unchanged and not spelling and _MISSPELLED.search(context.request):
            raise Question("How do you spell it?", "name", **settled)

        known = self._known(context, name, settled)
        if known and not known.uid and not (addresses or phones):
            name, addresses = known.name, known.addresses
        if not (addresses or phones):
            raise Question(f"What is {name}'s email address or phone number?", "details", **settled)

        contact = Contact(name, addresses, phones)
        who = f"New contact {name}{spelling}"
        if known and known.uid:
            if _has_details(known, contact):
                raise ToolError(f"{known.name} is already in your contacts with those details.")
            contact = replace(contact, name=known.name, uid=known.uid)
            who, settled["name"] = f"For your contact {known.name}", known.name
        return Draft(f"{who}: {_details(contact)}. Shall I save it?", asdict(contact), settled)

    def commit(self, context: ToolContext, plan: dict[str, Any]) -> Result:
        return self._saving.commit(context, plan)

    def _name(self, context: ToolContext, proposed: str) -> tuple[str, str]:
        if picked := chosen(context, self._directory.people()):
            return picked[0].name, ""
        if set(words_of(proposed)) <= PERSON_PRONOUNS or not context.is_in_request(proposed):
            # "Save her number".
            found = [] if context.notes else self._directory.matches(context, "")
            if len(found) == 1:
                return found[0].name, ""
        return _spelled_name(context, context.notes.get("name", ""), proposed)

    def _known(self, context: ToolContext, name: str, settled: dict[str, Any]) -> Contact | None:
        """The contact to add the details to, or the correspondent to save."""
        words, people = words_of(name), self._directory.people()
        if picked := chosen(context, people):
            return picked[0]
        if _SOMEONE_NEW.search(context.request):
            return None
        found = [
            person
            for person in people
            if fit(words, person) == Likeness.EXACT and is_first_name(words, person)
        ]
        found = [person for person in found if person.uid] or found
        if len(found) > 1:
            raise which(found, "name", **settled)
        return found[0] if found else None


def _spelled_name(context: ToolContext, earlier: str, proposed: str) -> tuple[str, str]:
    """The name, with any word that the user spelled out in its place, and that spelling."""
    proposed = re.sub(r"['’]s\b.*", "", with_spelling_joined(proposed))
    in_addresses = "".join(addresses_in(context.request))
    spelled = [word for word in spelled_words(context.request) if word.lower() not in in_addresses]
    # ASR may run the letters together, in capitals.
    spelled += [
        word.capitalize()
        for word in re.findall(r"\b[A-Z]{3,}\b", context.request)
        if any(likeness(word.lower(), each) for each in words_of(earlier))
    ]
    is_new = context.is_in_request(proposed) and not (earlier and spelled)
    name = proposed if is_new or (not earlier and context.is_grounded(proposed)) else earlier
    is_a_name = content_words(name, _EVERYONE) or name == "Will"
    words = [capitalised(word) for word in name.split()] if is_a_name else []
    corrected = spelled
    if len(words) == 1 and any(likeness(words[0].lower(), each) for each in words_of(earlier)):
        # "No, Shawn" leaves the surname.
        words, corrected = earlier.split(), spelled or words
    for word in corrected:
        if words:
            closest = max(words, key=lambda each: fuzz.ratio(each.lower(), word.lower()))
            words[words.index(closest)] = word
        else:
            words = [word]
    spelling = f", spelled {listed([spelled_out(word) for word in spelled])}" if spelled else ""
    return " ".join(dict.fromkeys(words)), spelling


def _has_details(known: Contact, given: Contact) -> bool:
    """Whether nothing is new, however the numbers are punctuated and with any country code."""
    numbers = [re.sub(r"\D", "", phone) for phone in known.phones]
    return set(given.addresses) <= set(map(str.lower, known.addresses)) and all(
        any(number.endswith(re.sub(r"\D", "", phone).lstrip("0")) for number in numbers)
        for phone in given.phones
    )


def _details(person: Contact) -> str:
    kinds = {"phone": person.phones, "email": person.addresses}
    details = [f"{kind} {listed(values, 'or')}" for kind, values in kinds.items() if values]
    return ", ".join(details) or "no phone number or email address"
