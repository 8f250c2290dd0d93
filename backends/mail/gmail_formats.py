"""Gmail's search language, and the two forms in which it gives a message."""

import base64
import math
import re
from email.message import EmailMessage

from backends.mail import mime, terms
from backends.mail.mail import NO_DATE, Folder, MailQuery
from backends.remote.google import Json

# The archive has no label: it is whatever has none of these.
LABELS = {
    Folder.INBOX: "INBOX",
    Folder.SENT: "SENT",
    Folder.BIN: "TRASH",
    Folder.SPAM: "SPAM",
    Folder.DRAFTS: "DRAFT",
}


def search_of(query: MailQuery, folder: Folder) -> str:
    """What the labels leave unsaid. Braces mean "any of these", and quotes keep a word a word."""
    parts = ["-in:inbox -in:sent -in:drafts"] if folder is Folder.ARCHIVE else []
    for word in _words(" ".join(query.words)):
        parts.append(_any([f'"{form}"' for form in _forms(word)]))
    operators = ["to", "cc"] if folder.is_outgoing else ["from"]
    if query.people:
        parts.append(_any([_person(each, person) for person in query.people for each in operators]))
    if query.since or query.before:
        parts.append(f"after:{max(1, math.ceil((query.since or NO_DATE).timestamp()))}")
    if query.before:
        parts.append(f"before:{max(1, math.ceil(query.before.timestamp()))}")
    return " ".join(parts)


def message_in(found: Json) -> EmailMessage:
    """From the "raw" form, or from the "full" one, where attachments have only their names."""
    if "raw" in found:
        return mime.parse(base64.urlsafe_b64decode(found["raw"] + "=="))
    return _part(found["payload"])


def _part(payload: Json) -> EmailMessage:
    lines = "".join(
        f"{each['name']}: {' '.join(each['value'].split())}\n"
        for each in payload.get("headers", [])
        if each["name"].lower() != "content-transfer-encoding"
    )
    part = mime.parse(f"{lines}Content-Transfer-Encoding: base64\n\n".encode())
    if "parts" in payload:
        part.set_payload([_part(each) for each in payload["parts"]])
    else:
        data = payload.get("body", {}).get("data", "")
        part.set_payload(data.replace("-", "+").replace("_", "/"))
        # Reports differ on whether Gmail has turned the text into UTF-8, so the label is dropped.
        part.del_param("charset")
    return part


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.lower()) if word != "s"]


def _forms(word: str) -> list[str]:
    """Gmail matches whole words, so it is given those with the usual endings and the same stem."""
    stem = terms.stem(word)
    forms = {stem + ending for ending in ("", "s", "e", "es", "ed", "ing")}
    forms |= {word, word + "s", word.removesuffix("s")}
    return sorted(form for form in forms if terms.stem(form) == stem)


def _person(operator: str, person: str) -> str:
    words = [re.sub(r'["\\]', "", person.strip())] if terms.is_address(person) else _words(person)
    return "(" + " ".join(f'{operator}:"{word}"' for word in words or ["@@"]) + ")"


def _any(alternatives: list[str]) -> str:
    return "{" + " ".join(alternatives) + "}"
