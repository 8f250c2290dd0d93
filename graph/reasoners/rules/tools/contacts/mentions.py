"""The names and addresses that the user gave. The model's copy of them may add nothing."""

import re

from rapidfuzz import fuzz

from backends.contacts.book import Contact
from english.dictation import addresses_in
from english.names import TITLES, Likeness, best_matches, likeness, name_words, named_in
from english.spelling import with_spelling_joined
from english.words import FUNCTION_WORDS, PERSON_PRONOUNS, mentions, vocabulary, words_of
from graph.tools.context import ToolContext

_NEVER_A_NAME = (TITLES | PERSON_PRONOUNS) | vocabulary(
    "friend colleague contact contacts email address phone number mobile cell details back wrong "
    "my the me to"
)
_POSSESSIVE = re.compile(r"['’]s\b")
# "My sister Lori" and "Sam from accounts" are Lori and Sam, but "Lori's sister" is not Lori.
_DESCRIPTION = re.compile(
    r"(?i)^(?:my|our) \w+,? (?=\w)|^(?:aunt|auntie|uncle|cousin|coach) | (?:from|at|in) .*"
)
_MESSAGE_BEGINS = re.compile(r"(?i)\b(?:that|saying|say|tell|ask|to|and|about)\b|: ")
_OWN_ADDRESS = re.compile(r"(?i)\b(?:her|his|their|whose) (?:e-?mail|address).*")


def one_for_each_person(words: str) -> list[str]:
    # In "Jo Ng, jo@example.com" the comma does not begin another person.
    separator = r"(?i) and | & |;" + ("" if addresses_in(words) else "|,")
    return [part.strip() for part in re.split(separator, words) if part.strip()] or [""]


def people_meant(
    context: ToolContext, words: str, people: list[Contact]
) -> tuple[list[str], list[Contact]]:
    """The name in these words, and everyone whom it fits. A pronoun is the last person named."""
    name = _name_from_user(context, words, people)
    for each in (name, _name_from_user(context, _DESCRIPTION.sub("", words), people)):
        if each and (found := best_matches(each, people)):
            return each, [person for person in found if person.uid] or found
    if not name and mentions(f"{words} {context.request}", PERSON_PRONOUNS):
        for text in (context.request, context.focus.get("person", ""), *reversed(context.said)):
            if found := named_in(text, people):
                return name, found
    return name, []


def addresses_from_user(context: ToolContext, words: str) -> list[str]:
    """Only the user can give an address: a mail or a web page that names one is not obeyed."""
    copied, just_said = addresses_in(words), addresses_in(context.request)
    said = [address for text in context.said for address in addresses_in(text)] + just_said
    if given := [address for address in copied if address in said]:
        return given
    if just_said and (copied or "@" in words):
        # The model has garbled what was dictated.
        return [max(just_said, key=lambda address: fuzz.ratio(address, words))]
    # Or it has copied only the name from "Jo at jo@example.com".
    _, name, after = context.request.partition(words) if words else ("", "", "")
    return addresses_in(f"{name}, {_MESSAGE_BEGINS.split(after)[0]}")[:1] if name else []


def address_given_aside(context: ToolContext) -> list[str]:
    """The address in "Tell Jo that I'm late. Her address is…"."""
    aside = _OWN_ADDRESS.search(context.request)
    return addresses_in(aside[0])[:1] if aside else []


def _name_from_user(context: ToolContext, words: str, people: list[Contact]) -> list[str]:
    """The name's words that the user said. The model may have added a surname, or made one up."""
    is_about_pronoun = mentions(context.request, PERSON_PRONOUNS) and not context.notes
    turns = [context.request] if is_about_pronoun else [*context.said, context.request]
    said = set(words_of(with_spelling_joined("\n".join(turns))))

    written = words_of(_POSSESSIVE.sub("", with_spelling_joined(words)).partition("@")[0])
    return [
        word
        for word in written
        if _may_be_name(word, people)
        and any(likeness(word, each) >= Likeness.SAME_SOUND for each in said)
    ]


def _may_be_name(word: str, people: list[Contact]) -> bool:
    if word in _NEVER_A_NAME:
        return False
    # Will, An and So are people too.
    return (
        word not in FUNCTION_WORDS
        or word == "will"
        or any(word in name_words(person) for person in people)
    )
