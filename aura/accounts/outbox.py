"""Mail that was approved while there was no account to send it with."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from email.message import EmailMessage
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from aura.errors import DRIVER_ERRORS, AuraError, storage_error
from aura.settings.schema import Settings
from backends.mail import mime
from backends.mail.local import LocalMailbox
from backends.mail.mail import Folder, Mail
from db.database import Database
from db.ledger import Ledger
from english.words import listed

if TYPE_CHECKING:
    from aura.accounts.choosing import Accounts


@dataclass(frozen=True)
class WaitingMail:
    id: str
    to: list[str]
    subject: str
    text: str
    written: datetime
    draft: str
    """Stands for one try at sending it, so an approval that is given twice counts once."""
    may_have_been_sent: bool
    """The outcome of an earlier try is unknown."""

    @property
    def readback(self) -> str:
        """What the user must see or hear before approving."""
        warning = " An earlier try may already have sent it." if self.may_have_been_sent else ""
        return (
            f"Mail to {listed(self.to)}, written on {self.written:%B} {self.written.day}: "
            f"“{self.text}”{warning}"
        )


class Outbox:
    """Nothing leaves it unasked: by the time there is an account, a mail may be out of date."""

    def __init__(
        self, settings: Settings, accounts: Callable[[], "Accounts"], database: Database
    ) -> None:
        """Only sending calls for the `accounts`."""
        self._settings = settings
        self._accounts = accounts
        self._mailbox = LocalMailbox(database)
        self._ledger = Ledger(database)
        self._database = database

    def waiting(self) -> list[WaitingMail]:
        """Oldest first."""
        mails = reversed(self._mailbox.recent(Folder.OUTBOX))
        return [waiting for mail in mails if (waiting := self._unless_sent(mail))]

    def require_account(self) -> None:
        if self._accounts().sender is None:
            raise AuraError(
                "No mail account is set up, so nothing was sent. "
                "Set smtp_url, or run `aura login google`."
            )

    def send(self, approved: WaitingMail) -> str:
        """Send a mail whose `readback` the user has just approved, and return the receipt."""
        from graph.tools.mail.delivery import deliver
        from graph.tools.mail.sending import EmailSend
        from graph.writes import write_once

        self.require_account()
        receipts: list[str] = []
        try:
            with self._database.lock("outbox"):
                kept = self._still_waiting(approved)
                message = self._with_current_sender(kept)
                addresses = [person.address for person in mime.recipients_of(message)]
                send = partial(deliver, message, addresses, self._accounts().stores)
                outcome = write_once(self._ledger, approved.draft, EmailSend.name, send, receipts)
                if outcome.went_wrong:
                    raise AuraError(f"{outcome.result.text} The mail stays in the outbox.")
                # With an unchanged Message-ID, its copy in the sent folder has taken its place.
                left = self._mailbox.mail(approved.id)
                if left and left.folder is Folder.OUTBOX:
                    self._mailbox.discard(kept)
        except DRIVER_ERRORS as error:
            raise storage_error(self._settings.home, error, receipts) from error
        return outcome.result.text

    def discard(self, mail: WaitingMail) -> None:
        with self._database.lock("outbox"):
            self._mailbox.discard(self._still_waiting(mail))

    def _unless_sent(self, mail: Mail) -> WaitingMail | None:
        """The ledger decides, since a crash can leave a sent mail in the folder."""
        outcomes = set()
        for attempt in count(1):
            draft = f"outbox-{mail.id}-{attempt}"
            if (record := self._ledger.find(draft)) is None:
                break
            outcomes.add(record.outcome or "unknown")
        message = self._mailbox.message(mail.id)
        if message is None or "done" in outcomes:
            return None
        return WaitingMail(
            id=mail.id,
            to=[person.label for person in mime.recipients_of(message)],
            subject=mail.subject,
            text=mime.whole_text(message),
            written=mail.date.astimezone(self._settings.clock().tzinfo),
            draft=draft,
            may_have_been_sent="unknown" in outcomes,
        )

    def _still_waiting(self, mail: WaitingMail) -> EmailMessage:
        message = self._mailbox.message(mail.id)
        if message is None or mail not in self.waiting():
            raise AuraError(
                "That mail has been sent, tried or discarded since it was shown, "
                "so nothing was done. Look at the outbox again."
            )
        return message

    def _with_current_sender(self, kept: EmailMessage) -> EmailMessage:
        message = mime.parse(kept.as_bytes())
        message.replace_header("From", self._accounts().stores.sender_address)
        message.replace_header("Date", self._settings.clock())
        # The id is the same on every try, so that a recipient's mail program can drop a copy.
        unique_part = mime.header(kept, "Message-ID").rpartition("@")[0]
        domain = mime.people_in(message, "From")[0].address.rpartition("@")[2]
        message.replace_header("Message-ID", f"{unique_part}@{domain}>")
        return message
