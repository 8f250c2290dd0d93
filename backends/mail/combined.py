"""A mailbox on a server, together with the local one."""

from contextlib import suppress
from dataclasses import replace
from email.message import EmailMessage
from typing import Protocol

from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.mail.local import LocalMailbox
from backends.mail.mail import Folder, Found, GoneError, Mail, MailQuery, distinct, newest_first


class RemoteMailbox(Protocol):
    """As `Mailbox`, but with no outbox."""

    def search(self, query: MailQuery) -> Found: ...

    def recent(self, folder: Folder) -> list[Mail]: ...

    def mail(self, mail: str) -> Mail | None: ...

    def message(self, mail: str) -> EmailMessage | None: ...

    def move(self, mail: str, folder: Folder) -> None: ...

    def mark(self, mail: str, is_read: bool) -> None: ...

    def keep_sent(self, message: EmailMessage) -> bool:
        """See that the sent folder has this message. False if the server has no place for it."""

    def correspondents(self) -> list[Contact]: ...

    def check(self) -> str: ...


class CombinedMailbox:
    """The outbox and imported mail stay local, and are read along with the server's."""

    def __init__(self, remote: RemoteMailbox, local: LocalMailbox) -> None:
        self._remote = remote
        self._local = local

    def search(self, query: MailQuery) -> Found:
        local = self._local.search(query)
        if not (folders := [each for each in query.folders if each is not Folder.OUTBOX]):
            return local
        remote = self._remote.search(replace(query, folders=folders))
        # An imported archive of the same account holds copies of the server's mail.
        on_server = {mail.message_id for mail in remote.mails if mail.message_id}
        only_local = [mail for mail in local.mails if mail.message_id not in on_server]
        copies = len(local.mails) - len(only_local)
        return Found(
            newest_first([*remote.mails, *only_local])[: query.limit],
            remote.total + local.total - copies,
            remote.skipped,
            is_estimate=remote.is_estimate or (copies > 0 and local.total > len(local.mails)),
        )

    def recent(self, *folders: Folder) -> list[Mail]:
        mails = self._local.recent(*folders)
        for folder in folders:
            if folder is not Folder.OUTBOX:
                mails += self._remote.recent(folder)
        return newest_first(mails)

    def mail(self, mail: str) -> Mail | None:
        return self._local.mail(mail) or self._remote.mail(mail)

    def message(self, mail: str) -> EmailMessage | None:
        return self._local.message(mail) or self._remote.message(mail)

    def move(self, mail: str, folder: Folder) -> None:
        try:
            self._local.move(mail, folder)
        except GoneError:
            self._remote.move(mail, folder)

    def mark(self, mail: str, is_read: bool) -> None:
        try:
            self._local.mark(mail, is_read)
        except GoneError:
            self._remote.mark(mail, is_read)

    def file(self, message: EmailMessage, folder: Folder) -> None:
        self._local.file(message, folder)
        # The message has already gone out, so a failure here must not read as a failure to send.
        with suppress(ToolError):
            if folder is Folder.SENT and self._remote.keep_sent(message):
                self._local.discard(message)

    def correspondents(self) -> list[Contact]:
        return distinct([*self._remote.correspondents(), *self._local.correspondents()])

    def check(self) -> str:
        return self._remote.check()
