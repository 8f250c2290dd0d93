"""The folder and unread state that a mail program noted in a message when it exported it."""

import re
from email.message import EmailMessage

from backends.mail.headers import header
from backends.mail.mail import Folder

# A mail with several of Gmail's labels is in the first of these that it has.
_GMAIL_FOLDERS = {
    "trash": Folder.BIN,
    "bin": Folder.BIN,
    "spam": Folder.SPAM,
    "draft": Folder.DRAFTS,
    "drafts": Folder.DRAFTS,
    "inbox": Folder.INBOX,
    "sent": Folder.SENT,
}
# The bits of Thunderbird's X-Mozilla-Status.
_MOZILLA_READ, _MOZILLA_DELETED = 0x1, 0x8


def gmail_folder(labels: list[str]) -> Folder:
    names = {label.strip().lower() for label in labels}
    return next((_GMAIL_FOLDERS[name] for name in _GMAIL_FOLDERS if name in names), Folder.ARCHIVE)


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
        return "unread" in _gmail_labels(message)
    return not _mozilla_status(message) & _MOZILLA_READ


def _gmail_labels(message: EmailMessage) -> list[str]:
    return [label.strip() for label in header(message, "X-Gmail-Labels").lower().split(",")]


def _mozilla_status(message: EmailMessage) -> int:
    status = header(message, "X-Mozilla-Status")
    return int(status, 16) if re.fullmatch(r"[0-9a-fA-F]{4}", status) else 0
