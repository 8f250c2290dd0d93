"""Mail as the tools see it, and what they need from a mailbox and a sender."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, tzinfo
from email.message import EmailMessage
from enum import StrEnum
from typing import Protocol

from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.mail.invitation import Invitation

# A mail with no believable date has this one, and so counts as the oldest.
NO_DATE = datetime.fromtimestamp(0, UTC)
UNKNOWN_SENDER = Contact("an unknown sender", [""])


class Folder(StrEnum):
    INBOX = "inbox"
    SENT = "sent"
    OUTBOX = "outbox"  # Approved, but there was no account to send it with.
    ARCHIVE = "archive"  # Also every folder or label that the user has made.
    BIN = "bin"
    SPAM = "spam"
    DRAFTS = "drafts"

    @property
    def is_outgoing(self) -> bool:
        return self in (Folder.SENT, Folder.OUTBOX, Folder.DRAFTS)


@dataclass(frozen=True)
class Mail:
    id: str
    folder: Folder
    date: datetime
    sender: Contact
    to: list[Contact]
    cc: list[Contact]
    subject: str
    text: str
    """On one line, without markup, quotation or signature."""
    is_unread: bool = False
    is_bulk: bool = False
    """A newsletter or automatic mail, going by its headers."""
    attachments: list[str] = field(default_factory=list)
    """Their names."""
    attachment_text: str = ""
    """The start of its PDFs. They are slow to read, so only `Mailbox.mail` fills this in."""
    invitation: Invitation | None = None
    """If there is one, `text` begins with it."""
    message_id: str = ""
    """The header, which is the same in every copy of the mail."""

    @property
    def has_date(self) -> bool:
        return self.date != NO_DATE

    @property
    def correspondents(self) -> list[Contact]:
        """Its sender if it was received, and otherwise its recipients."""
        return [*self.to, *self.cc] if self.folder.is_outgoing else [self.sender]

    @property
    def correspondent(self) -> Contact:
        return next(iter(self.correspondents), UNKNOWN_SENDER)

    def in_zone(self, zone: tzinfo | None) -> "Mail":
        """With its date, and an invitation's time in its text, as the user's clock shows them."""
        text = self.text
        if self.invitation:
            text = text.replace(self.invitation.described(), self.invitation.described(zone), 1)
        return replace(self, date=self.date.astimezone(zone), text=text)


@dataclass(frozen=True)
class MailQuery:
    folders: Sequence[Folder]
    words: Sequence[str] = ()
    """Each must be in the subject, the text, an attachment's name or a person's."""
    people: Sequence[str] = ()
    """Addresses or the starts of names. One of them must be among the `correspondents`."""
    since: datetime | None = None
    before: datetime | None = None
    unread_only: bool = False
    limit: int = 20

    def covers(self, date: datetime) -> bool:
        """A mail with no date is in no period."""
        if date == NO_DATE:
            return not (self.since or self.before)
        return (self.since or date) <= date and (self.before is None or date < self.before)


@dataclass(frozen=True)
class Found:
    mails: list[Mail]
    """Newest first."""
    total: int
    """How many match, those past the limit included."""
    skipped: list[str] = field(default_factory=list)
    """A sentence to speak, if some mail could not be read."""
    is_estimate: bool = False
    """A server had too many to go through, so `total` is rough."""


class GoneError(ToolError):
    def __init__(self) -> None:
        super().__init__("That mail is no longer there, so I changed nothing.")


class Mailbox(Protocol):
    def search(self, query: MailQuery) -> Found: ...

    def recent(self, *folders: Folder) -> list[Mail]:
        """Newest first."""

    def mail(self, mail: str) -> Mail | None:
        """The mail with that id, in whichever folder it now is."""

    def message(self, mail: str) -> EmailMessage | None:
        """The whole of it, attachments included."""

    def move(self, mail: str, folder: Folder) -> None:
        """To the inbox, the archive or the bin. Raises `GoneError`."""

    def mark(self, mail: str, is_read: bool) -> None:
        """Raises `GoneError`."""

    def file(self, message: EmailMessage, folder: Folder) -> None: ...

    def correspondents(self) -> list[Contact]:
        """Those whom the user has exchanged mail with, the likeliest to be meant first."""

    def check(self) -> str:
        """Connect, changing nothing, and describe the mailbox in a sentence."""


class Sender(Protocol):
    def send(self, message: EmailMessage, recipients: list[str]) -> list[str]:
        """Send once, and return the recipients that the server refused.

        Any error but `OutcomeUnknownError` means that nothing was sent.
        """

    def check(self) -> str:
        """Connect, sending nothing, and describe the account in a sentence."""


def distinct(people: Iterable[Contact]) -> list[Contact]:
    """The first with each address."""
    by_address: dict[str, Contact] = {}
    for person in people:
        by_address.setdefault(person.address, person)
    return [person for address, person in by_address.items() if address]


def newest_first(mails: Iterable[Mail]) -> list[Mail]:
    return sorted(mails, key=lambda mail: mail.date, reverse=True)


def say_skipped(count: int) -> list[str]:
    if count == 1:
        return ["One mail on the server could not be read, so I left it out."]
    return [f"{count} mails on the server could not be read, so I left them out."] if count else []
