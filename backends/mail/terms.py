"""The terms by which a mail is found, alike in every store that AURA can search by itself.

A mail from Zoë about "Invoices" has the terms `invoic`, `zoe`, `from:zoe`, and one for her address.
"""

import hashlib
import re
from collections.abc import Iterable
from functools import lru_cache

import snowballstemmer

from backends.contacts.book import Contact
from backends.mail.mail import Folder, Mail, MailQuery
from english.words import words_of

MAX_TERM_LENGTH = 60

# Chinese and Japanese have no spaces, so each character counts as a word.
_UNSPACED = re.compile(r"([\u3040-\u30ff\u3400-\u9fff])")


def terms_of(mail: Mail) -> set[str]:
    recipients = [*mail.to, *mail.cc]
    people = [f"{person.name} {person.address}" for person in [mail.sender, *recipients]]
    return {
        *word_terms([mail.subject, mail.text, *mail.attachments, *people]),
        *_people_terms("from", [mail.sender]),
        *_people_terms("to", recipients),
    }


def word_terms(texts: Iterable[str]) -> set[str]:
    return {stem(word) for word in set(searchable_words(" ".join(texts)))}


def person_prefixes(person: str, folder: Folder) -> list[str]:
    """For a mail in that folder to be that person's, each must be the start of a term."""
    role = "to" if folder.is_outgoing else "from"
    if is_address(person):
        return [_address_term(role, person)]
    return [f"{role}:{word}" for word in searchable_words(person)] or [_address_term(role, person)]


def matches(mail: Mail, query: MailQuery) -> bool:
    """Whether the mail has the query's words and one of its people."""
    if not (query.words or query.people):
        return True
    terms = terms_of(mail)

    def is_with(person: str) -> bool:
        prefixes = person_prefixes(person, mail.folder)
        return all(any(term.startswith(prefix) for term in terms) for prefix in prefixes)

    return word_terms(query.words) <= terms and (
        not query.people or any(map(is_with, query.people))
    )


def is_address(person: str) -> bool:
    return re.fullmatch(r"[^\s@]+@[^\s@]+\.[^\s@]+", person.strip()) is not None


def searchable_words(text: str) -> list[str]:
    """Without case or accents. The "s" of "Sam's" is no word."""
    words = words_of(_UNSPACED.sub(r" \1 ", text))
    return [word[:MAX_TERM_LENGTH] for word in words if word != "s"]


@lru_cache(maxsize=2**16)
def stem(word: str) -> str:
    # A stemmer keeps the word that it is working on, so threads can't share one.
    return str(snowballstemmer.stemmer("english").stemWord(word)) if word.isalpha() else word


def _people_terms(role: str, people: list[Contact]) -> Iterable[str]:
    for person in people:
        yield _address_term(role, person.address)
        for word in searchable_words(f"{person.name} {person.address}"):
            yield f"{role}:{word}"


def _address_term(role: str, address: str) -> str:
    """Of one length, so that no address is the start of another."""
    digest = hashlib.sha256(address.strip().lower().encode(errors="replace")).hexdigest()
    return f"{role}::{digest[:16]}"
