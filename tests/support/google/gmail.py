"""Gmail, as its discovery document describes it."""

import base64
import email
import email.policy
import re
from email.utils import getaddresses, parsedate_to_datetime

from aura.evaluation.servers import Delivery
from english.words import words_of
from tests.support.google.discovery import require
from tests.support.google.replies import ApiError, page

MAX_IN_SHORT_PAGES = 30
_TOKEN = re.compile(r"""rfc822msgid:\S+|[{}()]|(?:[^\s{}()"]|"[^"]*")+""")


class Gmail:
    address = "me@example.com"

    def __init__(self):
        self.messages = {}
        self.deliveries = []
        self.broken = set()
        """The ids of messages that it fails to give."""

    def store(self, data, labels=("INBOX", "UNREAD"), thread=None):
        id = f"{len(self.messages):016x}"
        self.messages[id] = {
            "id": id,
            "threadId": thread or f"thread{id}",
            "labelIds": list(labels),
            "raw": base64.urlsafe_b64encode(data).decode(),
            "sizeEstimate": len(data),
            "internalDate": str(_milliseconds(data)),
        }
        return self.messages[id]

    def users_getprofile(self, parameters, body):
        return {"emailAddress": self.address}

    def users_messages_list(self, parameters, body):
        hidden = set() if parameters.get("includeSpamTrash") else {"SPAM", "TRASH"}
        stored = sorted(self.messages.values(), key=lambda each: int(each["internalDate"]))
        found = [
            {"id": each["id"], "threadId": each["threadId"]}
            for each in reversed(stored)
            if set(parameters.get("labelIds", [])) <= set(each["labelIds"])
            and not hidden & set(each["labelIds"])
            and all(_results(each, iter(_TOKEN.findall(parameters.get("q", "")))))
        ]
        if len(found) > MAX_IN_SHORT_PAGES:
            return {"messages": found[: parameters.get("maxResults", 100)]}
        return page("messages", found, parameters)

    def users_messages_get(self, parameters, body):
        stored = self._stored(parameters)
        if stored["id"] in self.broken:
            raise ApiError(500, "backendError")
        if parameters["format"] == "raw":
            return stored
        fields = {name: value for name, value in stored.items() if name != "raw"}
        return fields | {"payload": _payload(_parsed(stored))}

    def users_messages_modify(self, parameters, body):
        stored = self._stored(parameters)
        added, removed = body.get("addLabelIds", []), body.get("removeLabelIds", [])
        require(not {"SENT", "DRAFT"} & {*added, *removed}, "a label that only Gmail may set")
        stored["labelIds"] = sorted({*stored["labelIds"], *added} - set(removed))
        return {"id": stored["id"], "labelIds": stored["labelIds"]}

    def users_messages_send(self, parameters, body):
        message = _parsed(body)
        named = [str(value) for name in ("To", "Cc", "Bcc") for value in message.get_all(name, [])]
        del message["Bcc"]
        self.deliveries.append(Delivery([address for _, address in getaddresses(named)], message))
        # It joins a thread only with the thread's id, the reply headers and the same subject.
        joins = any(
            each["threadId"] == body.get("threadId")
            and original["Message-ID"] == message["In-Reply-To"]
            and original["Message-ID"] in message["References"]
            and original["Subject"] == message["Subject"].removeprefix("Re: ")
            for each in self.messages.values()
            if (original := _parsed(each))
        )
        data = base64.urlsafe_b64decode(body["raw"])
        sent = self.store(data, ["SENT"], body["threadId"] if joins else None)
        return {"id": sent["id"], "threadId": sent["threadId"]}

    def _stored(self, parameters):
        if parameters["id"] not in self.messages:
            raise ApiError(404, "notFound")
        return self.messages[parameters["id"]]


def _parsed(stored):
    data = base64.urlsafe_b64decode(stored["raw"])
    return email.message_from_bytes(data, policy=email.policy.default)


def _milliseconds(data):
    """A mail arrives at the moment that it was written."""
    try:
        written = parsedate_to_datetime(email.message_from_bytes(data)["Date"])
    except (ValueError, TypeError):
        return 0
    return int(written.timestamp() * 1000) if written.year < 2100 else 0


def _payload(part):
    payload = {"headers": [{"name": name, "value": str(value)} for name, value in part.items()]}
    if part.is_multipart():
        return payload | {"parts": [_payload(each) for each in part.get_payload()]}
    if part.get_filename() or part.get_content_maintype() != "text":
        return payload | {"filename": part.get_filename(""), "body": {"attachmentId": "1"}}
    data = base64.urlsafe_b64encode(part.get_content().encode()).decode()
    return payload | {"body": {"data": data}}


def _results(stored, tokens):
    """Whether the message meets each term of a search, up to the closing bracket."""
    results = []
    for token in tokens:
        if token in "})":
            break
        if token in "{(":
            results.append((any if token == "{" else all)(_results(stored, tokens)))
        else:
            results.append(_meets(stored, token.removeprefix("-")) != token.startswith("-"))
    return results


def _meets(stored, term):
    operator, _, value = ("", "", term) if term.startswith('"') else term.partition(":")
    value, seconds = value.strip('"'), int(stored["internalDate"]) // 1000
    match operator:
        case "larger":
            return stored["sizeEstimate"] > int(value.removesuffix("M")) * 2**20
        case "rfc822msgid":
            return _parsed(stored)["Message-ID"] == value
        case "in":
            return value.upper().removesuffix("S") in stored["labelIds"]
        case "after" | "before":
            return (seconds >= int(value)) == (operator == "after")
        case "from" | "to" | "cc":
            field = str(_parsed(stored).get(operator, "")).lower()
            if "@" in value:
                return value.lower() in [address for _, address in getaddresses([field])]
            return set(words_of(value)) <= set(words_of(field))
    require(not operator, f"no operator {operator}")
    message = _parsed(stored)
    texts = [str(message.get(name, "")) for name in ("Subject", "From", "To", "Cc")]
    for part in message.walk():
        is_text = part.get_content_maintype() == "text"
        texts.append(part.get_filename() or (part.get_content() if is_text else ""))
    return set(words_of(value)) <= set(words_of(" ".join(texts)))
