"""Read and write MIME messages."""

import email
import email.parser
import email.policy
import re
from datetime import UTC, datetime
from email.headerregistry import Address, BaseHeader, HeaderRegistry
from email.message import EmailMessage
from email.utils import getaddresses, make_msgid
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from backends.contacts.book import Contact
from backends.mail.mail import Folder, Mail

# Of a longer text or header, the start is read. Parsing either can take more than linear time.
MAX_TEXT_LENGTH = 128_000
MAX_HEADER_LENGTH = 10_000

_NO_DATE = datetime.fromtimestamp(0, UTC)
_BLOCKS = "br, div, h1, h2, h3, h4, h5, h6, li, p, td, th, tr"
_UNREAD = "title, script, style, blockquote[type=cite], blockquote.gmail_quote"
_MESSAGE_ID = re.compile(r"<[!-;=?-~]+>")
_MAX_LINE_LENGTH = 998


class _LenientHeaders(HeaderRegistry):
    def __call__(self, name: str, value: Any) -> BaseHeader:
        """The standard parser crashes on some malformed headers. Such a one counts as empty."""
        if isinstance(value, str):
            value = value[:MAX_HEADER_LENGTH]
        try:
            return super().__call__(name, value)
        except Exception:
            return super().__call__(name, "")


# Refolding would encode a long message id, and mail programs would then lose the thread.
_POLICY = email.policy.default.clone(refold_source="none", header_factory=_LenientHeaders())


def parse(mime: bytes) -> EmailMessage:
    try:
        return email.message_from_bytes(mime, policy=_POLICY)
    except RecursionError:
        # Parts nested without end: the sender and the subject can still be read.
        return email.parser.BytesParser(policy=_POLICY).parsebytes(mime, headersonly=True)


def on_the_wire(message: EmailMessage) -> bytes:
    return message.as_bytes(policy=_POLICY.clone(linesep="\r\n"))


def mail_of(mail: str, folder: Folder, message: EmailMessage) -> Mail:
    people = people_in(message, "From" if folder is Folder.INBOX else "To")
    correspondent = people[0] if people else Contact("an unknown sender", [""])
    subject = header(message, "Subject")
    return Mail(mail, folder, date_of(message), correspondent, subject, text_of(message))


def header(message: EmailMessage, name: str) -> str:
    return _one_line(str(message.get(name, "")))


def people_in(message: EmailMessage, *headers: str) -> list[Contact]:
    values = [_one_line(str(value)) for name in headers for value in message.get_all(name, [])]
    return [
        Contact(name or address.lower(), [address.lower()])
        for name, address in getaddresses(values)
        if address
    ]


def recipients_of(message: EmailMessage) -> list[Contact]:
    return people_in(message, "To", "Cc", "Bcc")


def date_of(message: EmailMessage) -> datetime:
    """A message with no readable date counts as the oldest."""
    sent: datetime = getattr(message["Date"], "datetime", None) or _NO_DATE
    return sent if sent.tzinfo else sent.replace(tzinfo=UTC)


def text_of(message: EmailMessage) -> str:
    """What the sender wrote, without markup or the quoted thread."""
    try:
        body = message.get_body(preferencelist=("plain", "html"))
        text = "" if body is None else str(body.get_content())[:MAX_TEXT_LENGTH]
    except (LookupError, ValueError):
        return "(The text is in a character set that I can't read.)"
    if body is not None and body.get_content_subtype() == "html":
        text = _without_markup(text)
    return _one_line(re.sub(r"(?m)^(?:>.*|On .* wrote:\s*)$", "", text))


def compose(
    sender: str,
    recipients: list[Contact],
    subject: str,
    text: str,
    now: datetime,
    answering: EmailMessage | None = None,
) -> EmailMessage:
    """The message as a server will parse it, so that a check of its headers is final."""
    message = EmailMessage()
    message.set_content(text, cte="quoted-printable")
    message["From"] = sender
    message["To"] = [
        Address(
            "" if person.name == person.address else _header_text(person.name),
            *person.address.rsplit("@", 1),
        )
        for person in recipients
    ]
    message["Subject"] = _header_text(subject)
    message["Date"] = now
    # By default the id would name this computer.
    message["Message-ID"] = make_msgid(
        domain=people_in(message, "From")[0].address.rpartition("@")[2]
    )
    is_international = not all(person.address.isascii() for person in recipients)
    policy = _POLICY.clone(utf8=is_international, max_line_length=_MAX_LINE_LENGTH)
    return parse(_thread_headers(answering) + message.as_bytes(policy=policy))


def _thread_headers(answering: EmailMessage | None) -> bytes:
    original = _MESSAGE_ID.search(header(answering, "Message-ID")) if answering else None
    if not (answering and original):
        return b""
    references = "\n ".join([*_MESSAGE_ID.findall(header(answering, "References")), original[0]])
    return f"In-Reply-To: {original[0]}\nReferences: {references}\n".encode()


def _header_text(text: str) -> str:
    """The library would decode an "=?...?=" in it, and that can hold a line break and a Bcc."""
    return _one_line(text).replace("=?", "= ?")


def _one_line(text: str) -> str:
    # Stray bytes reach here as surrogates, which nothing downstream could store.
    return " ".join(text.encode(errors="replace").decode().split())


def _without_markup(html: str) -> str:
    page = LexborHTMLParser(html)
    for unread in page.css(_UNREAD):
        unread.decompose(recursive=False)
    for block in page.css(_BLOCKS):
        block.insert_before("\n")
        block.insert_after("\n")
    return page.text()
