"""A mailbox on an IMAP server. Reading marks nothing as read."""

import imaplib
import re
from collections.abc import Callable
from email.message import EmailMessage
from typing import TypeVar
from urllib.parse import unquote, urlsplit

from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.mail import headers, mime
from backends.mail.imap_search import ImapSearch, Place, is_unread, message_in
from backends.mail.imap_session import ImapSession, imap_session
from backends.mail.mail import Folder, Found, GoneError, Mail, MailQuery, distinct
from backends.remote.service import Service

RECENT_MAILS = 50
# Only their headers are fetched.
MAILS_FOR_CORRESPONDENTS = 1000

# See `Place.id`. Release 0.1 stored "inbox" or "sent", and no Message-ID.
_ID = re.compile(r"(inbox|sent|/[^:]+):(\d+):(\d+)(?::(<[!-~]+>)?)?")

T = TypeVar("T")


class ImapMailbox:
    def __init__(self, url: str, timeout: float) -> None:
        self._url = urlsplit(url)
        self._service = Service("the mailbox server", "Check the imap_url setting.", timeout)
        self._known: dict[Place, Mail] = {}

    def search(self, query: MailQuery) -> Found:
        return self._read(lambda session: ImapSearch(session, query, self._known).run())

    def recent(self, folder: Folder) -> list[Mail]:
        return self.search(MailQuery([folder], limit=RECENT_MAILS)).mails

    def mail(self, mail: str) -> Mail | None:
        found = self._whole(mail)
        return found and mime.whole_mail_of(mail, *found)

    def message(self, mail: str) -> EmailMessage | None:
        found = self._whole(mail)
        return found[1] if found else None

    def move(self, mail: str, folder: Folder) -> None:
        def change(session: ImapSession, place: Place) -> None:
            client = session.client
            if place.folder is folder:
                return
            target = session.main_name_of(folder) or session.create(folder)
            if client.has_capability("MOVE"):
                client.move([place.uid], target)
                return
            client.copy([place.uid], target)
            client.delete_messages([place.uid])
            # A plain EXPUNGE would also destroy whatever else is flagged as deleted.
            if client.has_capability("UIDPLUS"):
                client.uid_expunge([place.uid])

        self._change(mail, change)

    def mark(self, mail: str, is_read: bool) -> None:
        def change(session: ImapSession, place: Place) -> None:
            set_flags = session.client.add_flags if is_read else session.client.remove_flags
            set_flags([place.uid], [r"\Seen"], silent=True)

        self._change(mail, change)

    def keep_sent(self, message: EmailMessage) -> bool:
        def append() -> bool:
            with imap_session(self._url, self._service) as session:
                name = session.main_name_of(Folder.SENT)
                if name is None:
                    return False
                session.select(name)
                # Some providers file what passes through their SMTP server by themselves.
                if not session.client.search(["HEADER", "Message-ID", str(message["Message-ID"])]):
                    session.client.append(name, mime.on_the_wire(message), flags=[r"\Seen"])
                return True

        return self._service.write(append)

    def correspondents(self) -> list[Contact]:
        def gather(session: ImapSession) -> list[Contact]:
            dated = []
            for folder, field in ((Folder.INBOX, "FROM"), (Folder.SENT, "TO")):
                if name := session.main_name_of(folder):
                    session.select(name)
                    uids = sorted(session.client.search("UNDELETED"))[-MAILS_FOR_CORRESPONDENTS:]
                    replies = session.fetch(uids, [f"BODY.PEEK[HEADER.FIELDS (DATE {field})]"])[0]
                    for message in map(message_in, replies.values()):
                        dated.append((headers.date_of(message), mime.people_in(message, field)))
            dated.sort(key=lambda pair: pair[0], reverse=True)
            return distinct(each for _, people in dated for each in people if "@" in each.address)

        return self._read(gather)

    def check(self) -> str:
        """Log in, and say what is there."""
        status = self._read(lambda session: session.client.select_folder("INBOX", readonly=True))
        return f"IMAP, {status.get(b'EXISTS', 0)} in the inbox."

    def _read(self, action: Callable[[ImapSession], T]) -> T:
        def attempt() -> T:
            with imap_session(self._url, self._service) as session:
                return action(session)

        return self._service.read(attempt)

    def _whole(self, mail: str) -> tuple[Folder, EmailMessage, bool] | None:
        """Its folder, its message and whether it is unread."""

        def fetch(session: ImapSession) -> tuple[Folder, EmailMessage, bool] | None:
            if (place := _locate(session, mail)) is None:
                return None
            replies, failed = session.fetch([place.uid], ["FLAGS", "BODY.PEEK[]"])
            if failed:
                raise ToolError("The mailbox server can't give me that mail.")
            reply = replies.get(place.uid)
            return (place.folder, message_in(reply), is_unread(reply)) if reply else None

        return self._read(fetch) if _ID.fullmatch(mail) else None

    def _change(self, mail: str, change: Callable[[ImapSession, Place], None]) -> None:
        def attempt() -> None:
            with imap_session(self._url, self._service) as session:
                if (place := _locate(session, mail)) is None:
                    raise GoneError
                session.select(place.name, readonly=False)
                try:
                    change(session, place)
                except (OSError, imaplib.IMAP4.abort) as error:
                    raise self._service.outcome_unknown() from error

        self._service.write(attempt)


def _locate(session: ImapSession, mail: str) -> Place | None:
    """Where the mail is now. That folder is left selected."""
    if not (parts := _ID.fullmatch(mail)):
        return None
    where, validity, uid, message_id = parts[1], int(parts[2]), int(parts[3]), parts[4]
    name = unquote(where[1:]) if where.startswith("/") else session.main_name_of(Folder(where))
    is_there = (
        name in session.folders
        and session.select(name) == validity
        and uid in session.client.search(["UID", uid, "UNDELETED"])
    )
    # Gmail's folder of everything keeps a mail that has gone back to the inbox.
    if name and is_there and not (name == session.all_mail and message_id):
        return Place(name, session.folders[name], validity, uid)
    for name, folder in session.folders.items() if message_id else ():
        # The sent folder's copy of a mail to oneself is another mail, which nobody moved there.
        if folder.is_outgoing:
            continue
        validity = session.select(name)
        if uids := session.client.search(["UNDELETED", "HEADER", "Message-ID", message_id]):
            return Place(name, folder, validity, max(uids))
    return None
