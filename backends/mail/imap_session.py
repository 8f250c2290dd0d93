"""One visit to an IMAP server: the login, its folders, and what its failures mean."""

import imaplib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from typing import Any
from urllib.parse import SplitResult, unquote

from backends.mail.labels import folder_named
from backends.mail.mail import Folder
from backends.mail.providers import refused_login, takes_no_passwords
from backends.remote.service import Service, verifying_context

_DEFAULT_PORTS = {"imap": 143, "imap+starttls": 143, "imaps": 993}
_BUSY_CODES = ("[UNAVAILABLE]", "[LIMIT]", "[THROTTLED]", "[INUSE]")
# A server with no such flags is known by its folders' names.
_FLAGS = {
    Folder.SENT: rb"\sent",
    Folder.BIN: rb"\trash",
    Folder.SPAM: rb"\junk",
    Folder.DRAFTS: rb"\drafts",
    Folder.ARCHIVE: rb"\archive",
}
# These hold no mail, or only show what is in another folder.
_NOT_PLACES = {rb"\noselect", rb"\nonexistent", rb"\all", rb"\flagged", rb"\important"}

Replies = dict[int, dict[bytes, Any]]


class ImapSession:
    def __init__(self, url: SplitResult, timeout: float) -> None:
        self._url = url
        self._timeout = timeout
        self._selected = "INBOX"
        self.client: Any = None
        self.offers_only_oauth = False

    def connect(self) -> None:
        from imapclient import IMAPClient

        url = self._url
        self.client = client = IMAPClient(
            url.hostname,
            url.port or _DEFAULT_PORTS[url.scheme],
            ssl=url.scheme == "imaps",
            ssl_context=verifying_context() if url.scheme == "imaps" else None,
            timeout=self._timeout,
        )
        if url.scheme == "imap+starttls":
            client.starttls(verifying_context())
        offered = set(client.capabilities())
        self.offers_only_oauth = (
            b"AUTH=PLAIN" not in offered and {b"LOGINDISABLED", b"AUTH=XOAUTH2"} <= offered
        )
        # Of the two, only PLAIN can carry a password that is not ASCII.
        log_in = client.plain_login if client.has_capability("AUTH=PLAIN") else client.login
        log_in(unquote(url.username or ""), unquote(url.password or ""))

    def close(self) -> None:
        if self.client:
            with suppress(OSError):
                self.client.shutdown()

    def select(self, name: str, readonly: bool = True) -> int:
        """Returns the folder's UIDVALIDITY. When that changes, its UIDs mean other mails."""
        self._selected = name
        return int(self.client.select_folder(name, readonly=readonly)[b"UIDVALIDITY"])

    def fetch(self, uids: list[int], items: list[str]) -> tuple[Replies, list[int]]:
        """What the server gave, and the UIDs that it failed on. One such fails a whole FETCH."""
        try:
            replies = self.client.fetch(uids, items)
        except imaplib.IMAP4.error as error:
            if _is_busy(error):
                raise
            # The server may have hung up, or be half-way through its reply.
            self.close()
            self.connect()
            self.select(self._selected)
            if len(uids) == 1:
                return {}, uids
            first, first_failed = self.fetch(uids[: len(uids) // 2], items)
            second, second_failed = self.fetch(uids[len(uids) // 2 :], items)
            return first | second, first_failed + second_failed
        return {uid: replies[uid] for uid in uids if uid in replies}, []

    def names_of(self, folder: Folder) -> list[str]:
        """The server's folders of that kind."""
        if folder is Folder.INBOX:
            return ["INBOX"]
        return [name for name, kind in self.folders.items() if kind is folder]

    def main_name_of(self, folder: Folder) -> str | None:
        """The one that mail of that kind is put into."""
        if folder is Folder.INBOX:
            return "INBOX"
        if folder is Folder.ARCHIVE and self.all_mail:
            return self.all_mail
        flagged = (name for name, (flags, _) in self._listing.items() if _FLAGS[folder] in flags)
        named = (name for name, (_, by_name) in self._listing.items() if by_name is folder)
        return next(flagged, None) or next(named, None)

    def create(self, folder: Folder) -> str:
        personal = self.client.has_capability("NAMESPACE") and self.client.namespace().personal
        name = (personal[0][0] if personal else "") + _FLAGS[folder][1:].decode().title()
        self.client.create_folder(name)
        self.client.subscribe_folder(name)
        return str(name)

    @cached_property
    def folders(self) -> dict[str, Folder]:
        """By name. Any folder of the user's own counts as the archive."""
        folders = {"INBOX": Folder.INBOX}
        for name, (flags, by_name) in self._listing.items():
            flagged = (kind for kind, flag in _FLAGS.items() if flag in flags)
            kind = next(flagged, by_name if by_name in _FLAGS else Folder.ARCHIVE)
            is_label = self.all_mail and kind is Folder.ARCHIVE
            if name == self.all_mail or not (is_label or flags & _NOT_PLACES):
                folders[name] = kind
        return folders

    @cached_property
    def all_mail(self) -> str | None:
        """Gmail's folder of everything. There, the user's own folders are only labels."""
        if not self.client.has_capability("X-GM-EXT-1"):
            return None
        return next((name for name, (flags, _) in self._listing.items() if rb"\all" in flags), None)

    @cached_property
    def _listing(self) -> dict[str, tuple[set[bytes], Folder | None]]:
        """For each folder but the inbox, its flags and the kind that its name suggests."""
        return {
            name: (
                {flag.lower() for flag in flags},
                folder_named(name.lower().removeprefix("inbox" + (delimiter or b"").decode())),
            )
            for flags, delimiter, name in self.client.list_folders()
            if name.upper() != "INBOX"
        }


@contextmanager
def imap_session(url: SplitResult, service: Service) -> Iterator[ImapSession]:
    # In this order, because an untrusted certificate is a ValueError too.
    with (
        closing(ImapSession(url, service.timeout)) as session,
        service.parsing(),
        _explaining_failures(session, url, service),
    ):
        session.connect()
        yield session


@contextmanager
def _explaining_failures(
    session: ImapSession, url: SplitResult, service: Service
) -> Iterator[None]:
    from imapclient.exceptions import CapabilityError, LoginError

    try:
        yield
    except CapabilityError as error:
        raise service.failure("does not offer that kind of connection") from error
    except (OSError, imaplib.IMAP4.abort) as error:
        is_garbled = "unexpected response" in str(error)
        raise (service.malformed() if is_garbled else service.connection_failure(error)) from error
    except imaplib.IMAP4.error as error:
        if _is_busy(error):
            raise service.busy() from error
        if isinstance(error, LoginError):
            if session.offers_only_oauth:
                raise takes_no_passwords(service) from error
            raise refused_login(service, url, str(error)) from error
        raise service.failure("refused the request") from error


def _is_busy(error: Exception) -> bool:
    return any(code in str(error) for code in _BUSY_CODES)
