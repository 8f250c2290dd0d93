"""Read mail on an IMAP server. Nothing is marked as read."""

import imaplib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email.message import EmailMessage
from functools import partial
from typing import Any
from urllib.parse import unquote, urlsplit

from backends.mail import mime
from backends.mail.mail import Folder, Mail
from backends.remote.service import Service, verifying_context

RECENT_MAILS = 50
# The text comes before the attachments, so a message's start is enough.
BYTES_PER_MAIL = 128 * 1024

_DEFAULT_PORTS = {"imap": 143, "imap+starttls": 143, "imaps": 993}
_BUSY_CODES = ("[UNAVAILABLE]", "[LIMIT]", "[THROTTLED]", "[INUSE]")


class ImapMailbox:
    """A mail's id is its folder, the folder's UIDVALIDITY and its UID."""

    def __init__(self, url: str, timeout: float) -> None:
        self._url = urlsplit(url)
        self._service = Service("the mailbox server", "Check the imap_url setting.", timeout)
        # A message never changes, so each is fetched once.
        self._known: dict[Folder, dict[str, tuple[Mail, EmailMessage]]] = {}

    def recent(self, folder: Folder) -> list[Mail]:
        self._known[folder] = self._service.read(partial(self._fetch, folder))
        return [mail for mail, _ in self._known[folder].values()]

    def message(self, mail: str) -> EmailMessage | None:
        for folder in (Folder.INBOX, Folder.SENT):
            if mail.startswith(f"{folder}:"):
                if mail not in self._known.get(folder, {}):
                    self.recent(folder)
                if found := self._known[folder].get(mail):
                    return found[1]
        return None

    def keep_sent(self, message: EmailMessage) -> bool:
        def append() -> bool:
            with self._connection() as client:
                name = _name_of(client, Folder.SENT)
                if name is None:
                    return False
                client.select_folder(name, readonly=True)
                # Some providers file what passes through their SMTP server by themselves.
                if not client.search(["HEADER", "Message-ID", str(message["Message-ID"])]):
                    client.append(name, mime.on_the_wire(message), flags=[r"\Seen"])
                return True

        return self._service.write(append)

    def check(self) -> str:
        """Log in, and say what is there."""

        def count() -> int:
            with self._connection() as client:
                return int(client.select_folder("INBOX", readonly=True)[b"EXISTS"])

        return f"IMAP, {self._service.read(count)} in the inbox."

    def _fetch(self, folder: Folder) -> dict[str, tuple[Mail, EmailMessage]]:
        known = self._known.get(folder, {})
        with self._connection() as client:
            name = _name_of(client, folder)
            status = client.select_folder(name, readonly=True) if name else {b"EXISTS": 0}
            if not (count := status[b"EXISTS"]):
                return {}
            uids = client.search([f"{max(1, count - RECENT_MAILS + 1)}:{count}", "UNDELETED"])
            ids = {uid: f"{folder}:{status[b'UIDVALIDITY']}:{uid}" for uid in uids}
            new = [uid for uid in uids if ids[uid] not in known]
            replies = client.fetch(new, [f"BODY.PEEK[]<0.{BYTES_PER_MAIL}>"])
        found = {mail: known[mail] for mail in ids.values() if mail in known}
        for uid in new:
            # Another program may have deleted it since the search.
            if data := replies.get(uid, {}).get(b"BODY[]<0>"):
                message = mime.parse(data)
                found[ids[uid]] = mime.mail_of(ids[uid], folder, message), message
        return found

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        from imapclient import IMAPClient

        url = self._url
        with self._service.parsing(), self._explaining_failures():
            client = IMAPClient(
                url.hostname,
                url.port or _DEFAULT_PORTS[url.scheme],
                ssl=url.scheme == "imaps",
                ssl_context=verifying_context() if url.scheme == "imaps" else None,
                timeout=self._service.timeout,
            )
            try:
                if url.scheme == "imap+starttls":
                    client.starttls(verifying_context())
                # Of the two, only PLAIN can carry a password that is not ASCII.
                log_in = client.plain_login if client.has_capability("AUTH=PLAIN") else client.login
                log_in(unquote(url.username or ""), unquote(url.password or ""))
                yield client
            finally:
                with suppress(OSError):
                    client.shutdown()

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        from imapclient.exceptions import CapabilityError, LoginError

        service = self._service
        try:
            yield
        except CapabilityError as error:
            raise service.failure("does not offer that kind of connection") from error
        except (OSError, imaplib.IMAP4.abort) as error:
            is_garbled = "unexpected response" in str(error)
            raise (
                service.malformed() if is_garbled else service.connection_failure(error)
            ) from error
        except imaplib.IMAP4.error as error:
            if any(code in str(error) for code in _BUSY_CODES):
                raise service.busy() from error
            if isinstance(error, LoginError):
                raise service.refused_login() from error
            raise service.failure("refused the request") from error


def _name_of(client: Any, folder: Folder) -> str | None:
    name: str | None = "INBOX" if folder is Folder.INBOX else client.find_special_folder(rb"\Sent")
    return name
