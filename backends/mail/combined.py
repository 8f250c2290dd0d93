"""A mailbox on a server, together with the local one."""

from contextlib import suppress
from email.message import EmailMessage
from typing import Protocol

from backends.errors import ToolError
from backends.mail.local import LocalMailbox
from backends.mail.mail import Folder, Mail


class RemoteMailbox(Protocol):
    def recent(self, folder: Folder) -> list[Mail]:
        """The latest in the inbox or the sent folder, in any order."""

    def message(self, mail: str) -> EmailMessage | None: ...

    def keep_sent(self, message: EmailMessage) -> bool:
        """See that the sent folder has this message. False if the server has no place for it."""

    def check(self) -> str: ...


class CombinedMailbox:
    """The outbox and imported mail stay local, and are read along with the server's."""

    def __init__(self, remote: RemoteMailbox, local: LocalMailbox) -> None:
        self._remote = remote
        self._local = local

    def recent(self, *folders: Folder) -> list[Mail]:
        mails = self._local.recent(*folders)
        for folder in folders:
            if folder is not Folder.OUTBOX:
                mails += self._remote.recent(folder)
        return sorted(mails, key=lambda mail: mail.date, reverse=True)

    def message(self, mail: str) -> EmailMessage | None:
        return self._local.message(mail) or self._remote.message(mail)

    def file(self, message: EmailMessage, folder: Folder) -> None:
        self._local.file(message, folder)
        # The message has already gone out, so a failure here must not read as a failure to send.
        with suppress(ToolError):
            if folder is Folder.SENT and self._remote.keep_sent(message):
                self._local.discard(message)

    def check(self) -> str:
        return self._remote.check()
