"""Read a message's headers, however they are encoded or malformed."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import getaddresses, parsedate_to_datetime

import webencodings

from backends import decoding
from backends.contacts.book import Contact
from backends.mail.mail import NO_DATE, UNKNOWN_SENDER

# Of a longer header, the start is read. Parsing it can take more than linear time.
MAX_HEADER_LENGTH = 10_000
BELIEVABLE_YEARS = range(1971, 2100)

MESSAGE_ID = re.compile(r"<[!-;=?-~]+>")
_ENCODED_WORD = r"=\?[!->@-~]+\?[bBqQ]\?[ ->@-~]*\?="
# Neighbours are decoded together, since a letter's bytes may be split between them.
_ENCODED_WORDS = re.compile(rf"{_ENCODED_WORD}(?: ?{_ENCODED_WORD})*")
_BULK_HEADERS = ("List-Id", "List-Unsubscribe", "X-Autoreply", "X-Autorespond")


def decoded(data: bytes, label: str | None) -> str:
    """Text in the character set that a mail names. Programs write "us-ascii" for "unknown"."""
    encoding = webencodings.lookup(label) if label and label != "us-ascii" else None
    if encoding is None and not data.isascii():
        with suppress(ValueError):
            return decoding.text_of(data)
    return str(webencodings.decode(data, encoding or webencodings.UTF8)[0])


def one_line(text: str) -> str:
    # Stray bytes reach here as surrogates, which nothing downstream could store.
    return " ".join(text.encode(errors="replace").decode().split())


def header(message: Message, name: str) -> str:
    return _without_encoded_words(next(iter(_values(message, name)), ""))


def message_id_of(message: Message) -> str:
    found = MESSAGE_ID.search(header(message, "Message-ID"))
    return found[0] if found else ""


def people_in(message: Message, *headers: str) -> list[Contact]:
    values = [value for name in headers for value in _values(message, name)]
    try:
        pairs = [pair for value in values for pair in getaddresses([value])]
    except RecursionError:  # Comments nested without end.
        return []
    return [
        Contact(_without_encoded_words(name) or address.lower(), [address.lower()])
        for name, address in pairs
        if address
    ]


def recipients_of(message: Message) -> list[Contact]:
    return people_in(message, "To", "Cc", "Bcc")


def sender_of(message: Message) -> Contact:
    # Without its quotes, "Ortiz, Sam <sam@example.com>" reads as two people.
    people = people_in(message, "From")
    return min(people, key=lambda person: "@" not in person.address, default=UNKNOWN_SENDER)


def date_of(message: Message) -> datetime:
    try:
        sent = parsedate_to_datetime(header(message, "Date"))
    except (ValueError, OverflowError):
        return NO_DATE
    if sent.year not in BELIEVABLE_YEARS:
        return NO_DATE
    return sent if sent.tzinfo else sent.replace(tzinfo=UTC)


def is_bulk(message: Message) -> bool:
    mailbox_name = re.sub(r"[-_.]", "", sender_of(message).address.partition("@")[0])
    return (
        any(name in message for name in _BULK_HEADERS)
        or header(message, "Precedence").lower() in ("bulk", "list", "junk", "auto_reply")
        or header(message, "Auto-Submitted").lower() not in ("", "no")
        or any(mark in mailbox_name for mark in ("noreply", "donotreply", "mailerdaemon"))
    )


def _values(message: Message, name: str) -> list[str]:
    """As they were sent: the standard parser is slow, and knows too few character sets."""
    values = [
        str(value)[:MAX_HEADER_LENGTH]
        for key, value in message.raw_items()
        if key.lower() == name.lower()
    ]
    return [
        one_line(each if each.isascii() else decoded(each.encode(errors="surrogateescape"), None))
        for each in values
    ]


def _without_encoded_words(value: str) -> str:
    def text_of(words: re.Match[str]) -> str:
        try:
            return "".join(decoded(data, label) for data, label in decode_header(words[0]))
        except HeaderParseError:
            return words[0]

    return one_line(_ENCODED_WORDS.sub(text_of, value))
