"""Read and write MIME messages."""

import codecs
import email
import email.parser
import email.policy
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from email.headerregistry import Address, BaseHeader, HeaderRegistry
from email.message import EmailMessage, Message
from email.utils import make_msgid, parseaddr
from functools import lru_cache

from backends.contacts.book import Contact
from backends.mail import body, headers
from backends.mail.body import text_of, whole_text
from backends.mail.headers import header, people_in, recipients_of
from backends.mail.mail import Folder, Mail, distinct

__all__ = [
    "compose",
    "header",
    "mail_of",
    "on_the_wire",
    "parse",
    "people_in",
    "recipients_of",
    "reply_recipients",
    "text_of",
    "whole_mail_of",
    "whole_text",
]

_MAX_LINE_LENGTH = 998
_HEADER_TYPES = HeaderRegistry()


# The library parses Content-Type anew for each question about a part, which is most of its time.
@lru_cache(maxsize=256)
def _lenient_header(name: str, value: str) -> BaseHeader:
    """The standard parser crashes on some malformed headers. Such a one counts as empty."""
    try:
        return _HEADER_TYPES(name, value[: headers.MAX_HEADER_LENGTH])
    except Exception:
        return _HEADER_TYPES(name, "")


class _LenientHeaders(HeaderRegistry):
    def __call__(self, name: str, value: object) -> BaseHeader:
        if isinstance(value, str):
            return _lenient_header(name, value)
        return super().__call__(name, value)


# Refolding would encode a long message id, and mail programs would then lose the thread.
_POLICY = email.policy.default.clone(refold_source="none", header_factory=_LenientHeaders())


def parse(mime: bytes) -> EmailMessage:
    mime = mime.removeprefix(codecs.BOM_UTF8)
    try:
        return email.message_from_bytes(mime, policy=_POLICY)
    except (RecursionError, ValueError):
        # Parts nested without end, or no usable boundary: the headers can still be read.
        return email.parser.BytesParser(policy=_POLICY).parsebytes(mime, headersonly=True)


def on_the_wire(message: EmailMessage) -> bytes:
    return message.as_bytes(policy=_POLICY.clone(linesep="\r\n"))


def mail_of(mail: str, folder: Folder, message: EmailMessage, is_unread: bool = False) -> Mail:
    try:
        text, invitation = text_of(message), body.invitation_in(message)
        attachments = body.attachment_names(message)
    except Exception:  # Whatever a stranger sends, who sent it and why can still be told.
        text, invitation, attachments = "(I can't read its text.)", None, []
    return Mail(
        id=mail,
        folder=folder,
        date=headers.date_of(message),
        sender=headers.sender_of(message),
        to=people_in(message, "To"),
        cc=people_in(message, "Cc"),
        subject=header(message, "Subject"),
        text=f"{invitation.described()} {text}".strip() if invitation else text,
        is_unread=is_unread,
        is_bulk=headers.is_bulk(message),
        attachments=attachments,
        invitation=invitation,
        message_id=headers.message_id_of(message),
    )


def whole_mail_of(mail: str, folder: Folder, message: EmailMessage, is_unread: bool) -> Mail:
    """With the text of its attachments."""
    read = mail_of(mail, folder, message, is_unread)
    with suppress(RecursionError, ValueError):
        read = replace(read, attachment_text=body.attachment_text(message))
    return read


def reply_recipients(
    message: EmailMessage, own_addresses: Iterable[str], to_all: bool
) -> tuple[list[Contact], list[Contact]]:
    """Whom a reply goes to, and whom it is copied to."""
    own = {parseaddr(address)[1].lower() for address in own_addresses}

    def others(*names: str) -> list[Contact]:
        people = distinct(people_in(message, *names))
        return [each for each in people if "@" in each.address and each.address not in own]

    sender = headers.sender_of(message)
    # A web form may write in the user's own name, with the visitor as Reply-To.
    to = others("Reply-To") or (others("To") if sender.address in own else others("From"))
    to = to or distinct([sender])  # A note to oneself.
    if not to_all:
        return to, []
    to = distinct([*to, *others("To")])
    return to, distinct([*to, *others("Cc")])[len(to) :]


def compose(
    sender: str,
    recipients: Sequence[Contact],
    subject: str,
    text: str,
    now: datetime,
    answering: EmailMessage | None = None,
    *,
    cc: Sequence[Contact] = (),
    bcc: Sequence[Contact] = (),
    forwarding: EmailMessage | None = None,
) -> EmailMessage:
    """The message as a server will parse it, so that a check of its headers is final.

    `sender` is an address, or "Name <address>".
    """
    message = EmailMessage()
    if forwarding is None:
        message.set_content(text, cte="quoted-printable")
    else:
        message.set_content(f"{text}\n\n{_inline(forwarding)}".lstrip(), cte="quoted-printable")
        for part in body.attached_parts(forwarding):
            _attach(message, part)
    name, _, address = sender.strip().removesuffix(">").rpartition("<")
    message["From"] = _address(Contact(name.strip(' "'), [address]))
    for field, people in (("To", recipients), ("Cc", cc), ("Bcc", bcc)):
        if people:
            message[field] = [_address(person) for person in people]
    message["Subject"] = _header_text(subject)
    message["Date"] = now
    # By default the id would name this computer.
    message["Message-ID"] = make_msgid(domain=address.rpartition("@")[2].lower())
    is_international = not all(person.address.isascii() for person in [*recipients, *cc, *bcc])
    policy = _POLICY.clone(utf8=is_international, max_line_length=_MAX_LINE_LENGTH)
    return parse(_thread_headers(answering) + message.as_bytes(policy=policy))


def _address(person: Contact) -> Address:
    name = "" if person.name == person.address else _header_text(person.name)
    return Address(name, *person.address.rsplit("@", 1))


def _inline(original: EmailMessage) -> str:
    fields = {name: header(original, name) for name in ("From", "Date", "Subject", "To", "Cc")}
    block = "".join(f"{name}: {value}\n" for name, value in fields.items() if value)
    invitation = body.invitation_in(original)
    text = whole_text(original) or (invitation.described() if invitation else "")
    return f"---------- Forwarded message ----------\n{block}\n{text}"


def _attach(message: EmailMessage, part: Message) -> None:
    name = _header_text(part.get_filename() or "") or None
    if part.is_multipart():  # A mail that was itself attached.
        for mail in part.get_payload():
            message.add_attachment(mail, filename=name)
        return
    kind = part.get_content_maintype(), part.get_content_subtype()
    params = {key: str(value) for key in ("charset", "method") if (value := part.get_param(key))}
    message.add_attachment(body.content_of(part), *kind, filename=name, params=params)


def _thread_headers(answering: EmailMessage | None) -> bytes:
    if not (answering and (original := headers.message_id_of(answering))):
        return b""
    earlier = headers.MESSAGE_ID.findall(header(answering, "References"))
    references = "\n ".join([*earlier, original])
    return f"In-Reply-To: {original}\nReferences: {references}\n".encode()


def _header_text(text: str) -> str:
    """The library would decode an "=?...?=" in it, and that can hold a line break and a Bcc."""
    return headers.one_line(text).replace("=?", "= ?")
