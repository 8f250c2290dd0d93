"""Read, file and send mail through Gmail. Reading marks nothing as read."""

import base64
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from email.message import EmailMessage
from functools import cached_property
from itertools import islice
from typing import Any

from backends.contacts.book import Contact
from backends.errors import ToolError
from backends.mail import mime
from backends.mail.gmail_formats import LABELS, message_in, search_of
from backends.mail.labels import gmail_folder
from backends.mail.mail import (
    Folder,
    Found,
    GoneError,
    Mail,
    MailQuery,
    distinct,
    newest_first,
    say_skipped,
)
from backends.remote.google import GoogleAccount, GoogleApi, Json
from backends.remote.http import MissingError
from backends.remote.service import ServiceError, UnreachableError

# Each mail is a request of its own, which counts against Gmail's quota.
RECENT_MAILS = 25
REQUESTS_AT_ONCE = 5
# In each folder. It is the most that Gmail lists in one reply.
MAX_COUNTED = 500
MAX_REMEMBERED = 1000
# A larger message is fetched without the content of its attachments.
_LARGE = "larger:1M"

_ID_PREFIX = "gmail:"


class Gmail:
    def __init__(self, account: GoogleAccount, is_sender: bool = True) -> None:
        self._api = GoogleApi(account, "gmail")
        self._is_sender = is_sender
        # A message never changes, so each is fetched once. Its labels come from each search.
        self._known: dict[str, Mail] = {}

    def search(self, query: MailQuery) -> Found:
        if len(self._known) > MAX_REMEMBERED:
            self._known = {}
        mails: list[Mail] = []
        counted: set[str] = set()
        failures: dict[str, ServiceError] = {}
        is_estimate = False
        # A mail to oneself is in two folders, and counts for the inbox.
        for folder in (each for each in Folder if each in query.folders):
            listed = self._ids(query, folder, MAX_COUNTED)
            newest = [each for each in listed if each not in counted][: query.limit]
            mails += self._mails(newest, query, folder, failures)
            counted.update(listed)
            is_estimate |= len(listed) == MAX_COUNTED
        if len(failures) > 1 and not mails:
            raise next(iter(failures.values()))
        unreadable = sum(not isinstance(each, MissingError) for each in failures.values())
        total = len(counted) - len(failures)
        return Found(
            newest_first(mails)[: query.limit], total, say_skipped(unreadable), is_estimate
        )

    def recent(self, folder: Folder) -> list[Mail]:
        return self.search(MailQuery([folder], limit=RECENT_MAILS)).mails

    def mail(self, mail: str) -> Mail | None:
        if (found := self._whole(mail)) is None:
            return None
        with self._api.service.parsing():
            labels = found.get("labelIds", [])
            whole = mime.whole_mail_of(
                mail, gmail_folder(labels), message_in(found), "UNREAD" in labels
            )
            return _as_received(whole, found)

    def message(self, mail: str) -> EmailMessage | None:
        found = self._whole(mail)
        with self._api.service.parsing():
            return message_in(found) if found else None

    def move(self, mail: str, folder: Folder) -> None:
        added = [LABELS[folder]] if folder in LABELS else []
        removed = [label for label in ("INBOX", "TRASH", "SPAM") if label not in added]
        self._relabel(mail, addLabelIds=added, removeLabelIds=removed)

    def mark(self, mail: str, is_read: bool) -> None:
        self._relabel(mail, **{"removeLabelIds" if is_read else "addLabelIds": ["UNREAD"]})

    def keep_sent(self, message: EmailMessage) -> bool:
        """Gmail files what it sent by itself."""
        return self._is_sender

    def correspondents(self) -> list[Contact]:
        mails = newest_first([*self.recent(Folder.INBOX), *self.recent(Folder.SENT)])
        return distinct(person for mail in mails for person in mail.correspondents)

    def address(self) -> str:
        profile = self._api.read(self._api.client.users().getProfile(userId="me"))
        with self._api.service.parsing():
            return str(profile["emailAddress"])

    def check(self) -> str:
        """Connect, and say whose mailbox it is."""
        return f"Gmail, as {self.address()}."

    @cached_property
    def _messages(self) -> Any:
        return self._api.client.users().messages()

    def _ids(self, query: MailQuery, folder: Folder, count: int, also: str = "") -> list[str]:
        """Newest first."""
        labels = [LABELS[folder]] if folder in LABELS else []
        with self._api.service.parsing():
            listed = self._api.read_all(
                self._messages.list,
                "messages",
                userId="me",
                labelIds=labels + (["UNREAD"] if query.unread_only else []),
                includeSpamTrash=folder in (Folder.BIN, Folder.SPAM),
                q=f"{search_of(query, folder)} {also}".strip() or None,
                maxResults=count,
            )
            return [str(each["id"]) for each in islice(listed, count)]

    def _mails(
        self, ids: list[str], query: MailQuery, folder: Folder, failures: dict[str, ServiceError]
    ) -> list[Mail]:
        """Those that can't be fetched go into `failures`."""
        if not ids:
            return []
        known = self._known
        new = [each for each in ids if each not in known]
        large = self._ids(query, folder, MAX_COUNTED, _LARGE) if new else []
        unread = self._ids(replace(query, unread_only=True), folder, MAX_COUNTED)

        def fetch(gmail_id: str) -> None:
            try:
                found = self._get(gmail_id, "full" if gmail_id in large else "raw")
                with self._api.service.parsing():
                    mail = mime.mail_of(_ID_PREFIX + gmail_id, folder, message_in(found))
                    known[gmail_id] = _as_received(mail, found)
            except UnreachableError:
                raise
            except ServiceError as error:
                failures[gmail_id] = error

        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as pool:
            list(pool.map(fetch, new))
        return [
            replace(known[each], folder=folder, is_unread=each in unread)
            for each in ids
            if each in known
        ]

    def _get(self, gmail_id: str, form: str) -> Json:
        return self._api.read(self._messages.get(userId="me", id=gmail_id, format=form))

    def _whole(self, mail: str) -> Json | None:
        if not mail.startswith(_ID_PREFIX):
            return None
        try:
            return self._get(mail.removeprefix(_ID_PREFIX), "raw")
        except MissingError:
            return None

    def _relabel(self, mail: str, **change: list[str]) -> None:
        if not mail.startswith(_ID_PREFIX):
            raise GoneError
        gmail_id = mail.removeprefix(_ID_PREFIX)
        try:
            self._api.write(self._messages.modify(userId="me", id=gmail_id, body=change))
        except MissingError as error:
            raise GoneError from error


def _as_received(mail: Mail, found: Json) -> Mail:
    """Gmail shows, sorts and searches by when a mail came, whatever its Date header says."""
    if milliseconds := int(found.get("internalDate", 0)):
        return replace(mail, date=datetime.fromtimestamp(milliseconds // 1000, UTC))
    return mail


class GmailSender:
    def __init__(self, account: GoogleAccount) -> None:
        self._account = account
        self._api = GoogleApi(account, "gmail", consequence=", so nothing was sent")

    def send(self, message: EmailMessage, recipients: list[str]) -> list[str]:
        data = mime.on_the_wire(message)
        # Gmail takes no list of recipients: it reads the headers, so they must be those checked.
        named = mime.recipients_of(mime.parse(data))
        if {person.address for person in named} != set(recipients):
            raise ToolError("The message names other recipients than those approved, so I kept it.")
        body = {"raw": base64.urlsafe_b64encode(data).decode(), **self._thread_of(message)}
        self._api.write(self._messages.send(userId="me", body=body))
        return []

    def check(self) -> str:
        """Connect, sending nothing."""
        return Gmail(self._account).check()

    @cached_property
    def _messages(self) -> Any:
        return self._api.client.users().messages()

    def _thread_of(self, message: EmailMessage) -> dict[str, str]:
        """The headers place a reply for its recipient, but Gmail also wants the thread's id."""
        if "In-Reply-To" not in message:
            return {}
        query = f"rfc822msgid:{message['In-Reply-To']}"
        found = self._api.read(self._messages.list(userId="me", q=query, maxResults=1))
        with self._api.service.parsing():
            return {"threadId": found["messages"][0]["threadId"]} if found.get("messages") else {}
