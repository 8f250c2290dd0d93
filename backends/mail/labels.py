"""The folder and unread state that a mail program noted in a message when it exported it."""

import re
from email.message import EmailMessage

from backends.mail.headers import header
from backends.mail.mail import Folder

STATE_HEADERS = ("Status", "X-Status", "X-Gmail-Labels", "X-Mozilla-Status", "X-Unsent")

# What mail programs and Google Takeout call each folder, in English, German, French and Spanish.
# A mail with several of Gmail's labels is in the first of these that it has.
_NAMES = {
    Folder.BIN: "trash, bin, deleted, deleted items, deleted messages, papierkorb, corbeille, "
    "papelera",
    Folder.SPAM: "spam, junk, junk email, junk e-mail, bulk mail",
    Folder.DRAFTS: "drafts, draft, entwürfe, entwurf, brouillons, brouillon, borradores, borrador",
    Folder.INBOX: "inbox, posteingang, boîte de réception, recibidos",
    Folder.SENT: "sent, sent items, sent messages, sent mail, gesendet, messages envoyés, envoyé, "
    "enviados, enviado",
    Folder.ARCHIVE: "archive, archives",
}
_FOLDERS = {name: folder for folder, names in _NAMES.items() for name in names.split(", ")}
_UNREAD_LABELS = {"unread", "ungelesen", "non lu", "non lus", "no leído", "no leídos"}
# The bits of Thunderbird's X-Mozilla-Status.
_MOZILLA_READ, _MOZILLA_DELETED = 0x1, 0x8


def folder_named(name: str) -> Folder | None:
    return _FOLDERS.get(name.lower())


def gmail_folder(labels: list[str]) -> Folder:
    named = set(map(folder_named, labels))
    return next((folder for folder in _NAMES if folder in named), Folder.ARCHIVE)


def noted_folder(message: EmailMessage, otherwise: Folder = Folder.INBOX) -> Folder:
    if "X-Gmail-Labels" in message:
        return gmail_folder(_gmail_labels(message))
    flags = header(message, "X-Status")
    if "D" in flags or _mozilla_status(message) & _MOZILLA_DELETED:
        return Folder.BIN
    return Folder.DRAFTS if "T" in flags or header(message, "X-Unsent") == "1" else otherwise


def is_noted_unread(message: EmailMessage, folder: Folder) -> bool:
    """Received mail is unread unless something says that it was read."""
    if folder.is_outgoing:
        return False
    if "Status" in message:
        return "R" not in header(message, "Status")
    if "X-Gmail-Labels" in message:
        return not _UNREAD_LABELS.isdisjoint(_gmail_labels(message))
    return not _mozilla_status(message) & _MOZILLA_READ


def _gmail_labels(message: EmailMessage) -> list[str]:
    return [label.strip() for label in header(message, "X-Gmail-Labels").lower().split(",")]


def _mozilla_status(message: EmailMessage) -> int:
    status = header(message, "X-Mozilla-Status")
    return int(status, 16) if re.fullmatch(r"[0-9a-fA-F]{4}", status) else 0
