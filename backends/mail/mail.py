"""Mail as the tools see it, and what they need from a mailbox and a sender."""

from dataclasses import dataclass
from datetime import datetime
from email.message import EmailMessage
from enum import StrEnum
from typing import Protocol

from backends.contacts.book import Contact


class Folder(StrEnum):
    INBOX = "inbox"
    SENT = "sent"
    OUTBOX = "outbox"  # Approved, but there was no account to send it with.


@dataclass(frozen=True)
class Mail:
    id: str
    folder: Folder
    date: datetime
    correspondent: Contact
    """Its sender if it was received, and otherwise its first recipient."""
    subject: str
    text: str


class Mailbox(Protocol):
    def recent(self, *folders: Folder) -> list[Mail]:
        """Newest first."""

    def message(self, mail: str) -> EmailMessage | None: ...

    def file(self, message: EmailMessage, folder: Folder) -> None: ...

    def check(self) -> str:
        """Connect, changing nothing, and describe the mailbox in a sentence."""


class Sender(Protocol):
    def send(self, message: EmailMessage, recipients: list[str]) -> list[str]:
        """Send once, and return the recipients that the server refused.

        Any error but `OutcomeUnknownError` means that nothing was sent.
        """

    def check(self) -> str:
        """Connect, sending nothing, and describe the account in a sentence."""


def correspondents(mailbox: Mailbox) -> list[Contact]:
    """Those whom the user has lately exchanged mail with, newest first."""
    people: dict[str, Contact] = {}
    for mail in mailbox.recent(Folder.INBOX, Folder.SENT):
        if mail.correspondent.address:
            people.setdefault(mail.correspondent.address, mail.correspondent)
    return list(people.values())
