"""Read and send mail through Gmail. Nothing is marked as read."""

import base64
import html
from concurrent.futures import ThreadPoolExecutor
from email.message import EmailMessage
from functools import cached_property
from itertools import islice
from typing import Any

from backends.errors import ToolError
from backends.mail import mime
from backends.mail.mail import Folder, Mail
from backends.remote.google import GoogleAccount, GoogleApi
from backends.remote.http import MissingError

# Each mail is a request of its own, which counts against Gmail's quota.
RECENT_MAILS = 25
REQUESTS_AT_ONCE = 5
# Gmail can't send just the start of a message, so a larger one is read from its preview.
_LARGE = "larger:1M"

_ID_PREFIX = "gmail:"
_HEADERS = ["From", "To", "Reply-To", "Subject", "Date", "Message-ID", "References"]


class Gmail:
    def __init__(self, account: GoogleAccount, is_sender: bool = True) -> None:
        self._api = GoogleApi(account, "gmail")
        self._is_sender = is_sender
        # A message never changes, so each is fetched once.
        self._known: dict[Folder, dict[str, Mail]] = {}

    def recent(self, folder: Folder) -> list[Mail]:
        known, ids = self._known.get(folder, {}), self._ids(folder)
        new = [each for each in ids if each not in known]
        large = self._ids(folder, q=_LARGE) if new else []
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as pool:
            messages = pool.map(lambda each: self._fetch(each, is_whole=each not in large), new)
            known = known | {
                each: mime.mail_of(_ID_PREFIX + each, folder, message)
                for each, message in zip(new, messages, strict=True)
                if message is not None
            }
        self._known[folder] = {each: known[each] for each in ids if each in known}
        return list(self._known[folder].values())

    def message(self, mail: str) -> EmailMessage | None:
        if not mail.startswith(_ID_PREFIX):
            return None
        return self._fetch(mail.removeprefix(_ID_PREFIX), is_whole=False)

    def keep_sent(self, message: EmailMessage) -> bool:
        """Gmail files what it sent by itself."""
        return self._is_sender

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

    def _ids(self, folder: Folder, **filters: str) -> list[str]:
        with self._api.service.parsing():
            listed = self._api.read_all(
                self._messages.list,
                "messages",
                userId="me",
                labelIds=[folder.upper()],
                maxResults=RECENT_MAILS,
                **filters,
            )
            return [str(each["id"]) for each in islice(listed, RECENT_MAILS)]

    def _fetch(self, gmail_id: str, is_whole: bool) -> EmailMessage | None:
        form = (
            {"format": "raw"} if is_whole else {"format": "metadata", "metadataHeaders": _HEADERS}
        )
        try:
            found = self._api.read(self._messages.get(userId="me", id=gmail_id, **form))
        except MissingError:
            return None
        with self._api.service.parsing():
            if is_whole:
                return mime.parse(base64.urlsafe_b64decode(found["raw"] + "=="))
            headers = "".join(
                f"{each['name']}: {' '.join(each['value'].split())}\n"
                for each in found["payload"]["headers"]
            )
            preview = html.unescape(found.get("snippet", ""))
            text = f"{headers}Content-Type: text/plain; charset=utf-8\n\n{preview}…"
            return mime.parse(text.encode())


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
