"""Read a message's parts as a mail program shows them: its text, invitation and attachments."""

import io
import logging
import re
from collections.abc import Iterator
from email.message import Message
from itertools import islice
from typing import cast

from backends.mail.headers import decoded, header, one_line, sender_of
from backends.mail.invitation import Invitation, read_invitation
from backends.mail.markup import without_markup
from backends.mail.quoting import forwarded, new_text

# Of a longer text, the start is read. Parsing it can take more than linear time.
MAX_TEXT_LENGTH = 128_000
MAX_PARTS = 200
MAX_PDF_BYTES = 10 * 2**20
MAX_PDF_PAGES = 10
MAX_ATTACHMENT_TEXT = 20_000

_TEXT_TYPES = ("text/plain", "text/html")
_CALENDAR_TYPES = ("text/calendar", "application/ics")
_SIGNATURE_TYPES = ("application/pgp-signature", "application/pkcs7-signature")
# An mbox puts ">" before such a line, and many programs never take it off again.
_ESCAPED_FROM = re.compile(r"(?m)^>From ")


def text_of(message: Message) -> str:
    """What the sender wrote or forwarded, without markup, quotation or signature."""
    shown = _shown(message, is_whole=False)[:MAX_TEXT_LENGTH]
    texts = [new_text(shown, header(message, "Subject"), "In-Reply-To" in message)]
    for part in _leaves(message):
        if part.get_content_type() == "message/rfc822":
            texts += [forwarded(sender_of(each).name, text_of(each)) for each in _children(part)]
    return one_line(" ".join(texts))[:MAX_TEXT_LENGTH]


def whole_text(message: Message) -> str:
    """All of its text, line by line, as a forward or a read-back needs it."""
    return _shown(message, is_whole=True).strip()


def invitation_in(message: Message) -> Invitation | None:
    parts = (each for each in _leaves(message) if each.get_content_type() in _CALENDAR_TYPES)
    return next((read_invitation(_text(part)[:MAX_TEXT_LENGTH]) for part in parts), None)


def attached_parts(message: Message) -> list[Message]:
    """Every part that is not its text, the pictures within that text included."""
    return [
        part
        for part in _leaves(message)
        if not _is_text(part) and part.get_content_type() not in _SIGNATURE_TYPES
    ]


def attachment_names(message: Message) -> list[str]:
    return [
        _name(part) or "a file with no name"
        for part in attached_parts(message)
        if _is_attachment(part) or (_name(part) and "Content-ID" not in part)
    ]


def attachment_text(message: Message) -> str:
    """The start of each PDF, after its name."""
    text = ""
    for part in attached_parts(message):
        is_pdf = part.get_content_subtype() == "pdf" or _name(part).lower().endswith(".pdf")
        if is_pdf and len(text) < MAX_ATTACHMENT_TEXT:
            content = _pdf_text(content_of(part)) or "(I can't read any text in it.)"
            text += f"{_name(part) or 'A PDF'}: {content}\n"
    return text.strip() if len(text) <= MAX_ATTACHMENT_TEXT else text[:MAX_ATTACHMENT_TEXT] + "…"


def content_of(part: Message) -> bytes:
    return cast(bytes | None, part.get_payload(decode=True)) or b""


def _shown(part: Message, is_whole: bool) -> str:
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        children = _children(part)
        if part.get_content_subtype() == "alternative":
            # The last is the richest, and the one that is shown. The plain one may be a stub.
            texts = (_shown(child, is_whole) for child in reversed(children))
            return next((text for text in texts if text.strip()), "")
        return "\n".join(filter(None, (_shown(child, is_whole) for child in children)))
    if not _is_text(part):
        return ""
    if part.get_content_subtype() == "html":
        return without_markup(_text(part)[: None if is_whole else MAX_TEXT_LENGTH], is_whole)
    return _ESCAPED_FROM.sub("From ", _text(part).replace("\r\n", "\n"))


def _children(part: Message) -> list[Message]:
    return cast(list[Message], part.get_payload())[:MAX_PARTS] if part.is_multipart() else []


def _leaves(part: Message) -> Iterator[Message]:
    """An attached mail counts as one."""
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        for child in _children(part):
            yield from _leaves(child)
    else:
        yield part


def _is_text(part: Message) -> bool:
    # A multipart that is a leaf has lost its boundary, and what it holds is best shown as it is.
    is_readable = part.get_content_type() in _TEXT_TYPES or (
        part.get_content_maintype() == "multipart"
    )
    return is_readable and not _is_attachment(part)


def _is_attachment(part: Message) -> bool:
    return part.get_content_disposition() == "attachment"


def _name(part: Message) -> str:
    return one_line(part.get_filename() or "")


def _text(part: Message) -> str:
    return decoded(content_of(part), part.get_content_charset())


def _pdf_text(data: bytes) -> str:
    from pypdf import PdfReader

    if len(data) > MAX_PDF_BYTES:
        return ""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It logs each flaw that it gets past.
    try:
        pages = PdfReader(io.BytesIO(data)).pages
        text = one_line(" ".join(page.extract_text() for page in islice(pages, MAX_PDF_PAGES)))
        return text + ("…" if text and len(pages) > MAX_PDF_PAGES else "")
    except Exception:  # A damaged or locked file can fail in any way.
        return ""
