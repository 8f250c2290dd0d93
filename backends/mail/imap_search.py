"""Search an IMAP server.

Its SEARCH knows only whole days and parts of words, so AURA checks what it finds.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from email.message import EmailMessage
from itertools import groupby
from typing import Any
from urllib.parse import quote

from backends.mail import body, headers, mime, terms
from backends.mail.imap_session import ImapSession
from backends.mail.mail import Folder, Found, Mail, MailQuery, newest_first, say_skipped

# The text comes before the attachments, so a message's start is enough.
BYTES_PER_MAIL = 128 * 1024
# How many more than the query's limit are looked at, of which some will not match after all.
SPARE_CANDIDATES = 200
MAILS_AT_ONCE = 20
MAX_REMEMBERED = 1000

# A server goes by the day in the sender's zone, which is within this of any other.
_MARGIN = timedelta(days=2)
# The library would send the other symbols unquoted, and they mean something in a command.
_SEARCHABLE_ID = re.compile(r"[^(){}%*]{,250}")


@dataclass(frozen=True)
class Place:
    """Where a mail is on the server."""

    name: str
    folder: Folder
    validity: int
    uid: int

    def id(self, message_id: str) -> str:
        """The Message-ID finds the mail again after a move, which gives it another UID."""
        name = "inbox" if self.folder is Folder.INBOX else "/" + quote(self.name, safe="")
        mark = message_id if _SEARCHABLE_ID.fullmatch(message_id) else ""
        return f"{name}:{self.validity}:{self.uid}:{mark}"


@dataclass(frozen=True)
class _Candidate:
    place: Place
    date: datetime
    is_unread: bool


class ImapSearch:
    def __init__(self, session: ImapSession, query: MailQuery, known: dict[Place, Mail]) -> None:
        """`known` keeps mails between searches. A message never changes, so is fetched once."""
        self._session = session
        self._query = query
        self._known = known
        self._total = 0
        self._unreadable = 0

    def run(self) -> Found:
        query = self._query
        candidates = [
            candidate
            for folder in dict.fromkeys(query.folders)
            for name in self._session.names_of(folder)
            for candidate in self._candidates(name, folder)
        ]
        candidates.sort(key=lambda each: (each.date, each.place.uid), reverse=True)
        del candidates[query.limit + SPARE_CANDIDATES :]
        needs_check = bool(query.words or query.people)
        mails: list[Mail] = []
        while candidates and len(mails) < query.limit:
            count = MAILS_AT_ONCE if needs_check else query.limit - len(mails)
            batch, candidates = candidates[:count], candidates[count:]
            matching = [mail for mail in self._read(batch) if terms.matches(mail, query)]
            self._total -= len(batch) - len(matching)
            mails += matching
        return Found(
            newest_first(mails)[: query.limit],
            self._total,
            say_skipped(self._unreadable),
            is_estimate=needs_check and self._total > len(mails),
        )

    def _candidates(self, name: str, folder: Folder) -> list[_Candidate]:
        session, query = self._session, self._query
        validity = session.select(name)
        criteria = _criteria(query, folder)
        if name == session.all_mail:
            criteria += ["X-GM-RAW", "-in:inbox -in:sent -in:drafts"]
        uids = self._newest_first([*criteria, *_days(query, _MARGIN)])
        near_the_ends: set[int] = set()
        if uids and (query.since or query.before):
            well_within = session.client.search(["ALL", *_days(query, -_MARGIN)])
            near_the_ends = set(uids) - set(well_within)
        others = [uid for uid in uids if uid not in near_the_ends]
        dated = [*near_the_ends, *others[: query.limit + SPARE_CANDIDATES]]
        replies, failed = session.fetch(dated, ["FLAGS", "BODY.PEEK[HEADER.FIELDS (DATE)]"])
        candidates = [
            _Candidate(Place(name, folder, validity, uid), date, is_unread(reply))
            for uid, reply in replies.items()
            if query.covers(date := headers.date_of(message_in(reply)))
        ]
        self._unreadable += len(failed)
        self._total += len(uids) - len(dated) + len(candidates)
        return candidates

    def _newest_first(self, criteria: list[Any]) -> list[int]:
        client = self._session.client
        if client.has_capability("SORT"):
            return list(client.sort(["REVERSE", "DATE"], criteria))
        is_ascii = all(str(each).isascii() for each in criteria)
        return sorted(client.search(criteria, None if is_ascii else "UTF-8"), reverse=True)

    def _read(self, candidates: list[_Candidate]) -> list[Mail]:
        if len(self._known) > MAX_REMEMBERED:
            self._known.clear()
        places = sorted((each.place for each in candidates), key=lambda place: place.name)
        mails = {place: mail for place in places if (mail := self._known.get(place))}
        new = [place for place in places if place not in mails]
        for name, in_folder in groupby(new, key=lambda place: place.name):
            self._session.select(name)
            mails |= self._fetch({place.uid: place for place in in_folder})
        self._known.update(mails)
        return [
            replace(mails[each.place], is_unread=each.is_unread)
            for each in candidates
            if each.place in mails
        ]

    def _fetch(self, places: dict[int, Place]) -> dict[Place, Mail]:
        replies, failed = self._session.fetch(list(places), [f"BODY.PEEK[]<0.{BYTES_PER_MAIL}>"])
        cut = [uid for uid, reply in replies.items() if len(_data(reply)) >= BYTES_PER_MAIL]
        structures = self._session.fetch(cut, ["BODYSTRUCTURE"])[0]
        self._unreadable += len(failed) + sum(not _data(reply) for reply in replies.values())
        mails = {}
        for uid, reply in replies.items():
            if _data(reply):
                mail = mime.mail_of("", places[uid].folder, message_in(reply))
                names = list(_attachment_names(structures.get(uid, {}).get(b"BODYSTRUCTURE")))
                mails[places[uid]] = replace(
                    mail, id=places[uid].id(mail.message_id), attachments=names or mail.attachments
                )
        return mails


def message_in(reply: dict[bytes, Any]) -> EmailMessage:
    return mime.parse(_data(reply))


def is_unread(reply: dict[bytes, Any]) -> bool:
    return rb"\Seen" not in reply.get(b"FLAGS", ())


def _data(reply: dict[bytes, Any]) -> bytes:
    """Servers differ in how they repeat the name of the section that was asked for."""
    return next((data for key, data in reply.items() if key.startswith(b"BODY[")), None) or b""


def _criteria(query: MailQuery, folder: Folder) -> list[Any]:
    """Flat, with OR before its two operands: the library sends nested lists only in ASCII."""
    criteria: list[Any] = ["UNDELETED", *(["UNSEEN"] if query.unread_only else [])]
    for word in _letter_runs(" ".join(query.words)):
        plain = "".join(terms.searchable_words(word))
        # A stem may end in a letter that the word lacks: "party" gives "parti".
        stem = terms.stem(plain)
        root = stem if plain.startswith(stem) and not stem.endswith("i") else plain[: len(stem) - 1]
        root = root or plain
        criteria += _any([["TEXT", each] for each in sorted({root, word[: len(root)]})])
    fields = ["TO", "CC"] if folder.is_outgoing else ["FROM"]
    return criteria + _any(
        [
            [field, spelling]
            for person in query.people
            for spelling in _spellings(person)
            for field in fields
        ]
    )


def _letter_runs(text: str) -> list[str]:
    """They hold nothing that means something in a command."""
    return [word for word in re.findall(r"[^\W_]+", text) if terms.searchable_words(word)]


def _spellings(person: str) -> list[str]:
    if re.fullmatch(r"[\w.+-]+@[\w.-]+", person):
        return [person]
    # The words of a name come in either order, so the server is given one of them.
    word = max(_letter_runs(person), key=len, default="@")
    return sorted({word, "".join(terms.searchable_words(word)) or word})


def _any(alternatives: list[list[str]]) -> list[str]:
    return ["OR"] * (len(alternatives) - 1) + [each for pair in alternatives for each in pair]


def _days(query: MailQuery, margin: timedelta) -> list[Any]:
    since = ["SENTSINCE", (query.since - margin).date()] if query.since else []
    return since + (["SENTBEFORE", (query.before + margin).date()] if query.before else [])


def _attachment_names(structure: Any) -> Iterator[str]:
    """From a BODYSTRUCTURE, where a disposition is ("attachment", (key, value, ...))."""
    match structure:
        case [bytes(kind), tuple(pairs)] if kind.lower() in (b"attachment", b"inline"):
            parameters = b"".join(
                b'; %s="%s"' % (key, value.replace(b'"', b"'"))
                for key, value in zip(pairs[::2], pairs[1::2], strict=False)
                if isinstance(key, bytes) and isinstance(value, bytes)
            )
            part = mime.parse(b"Content-Disposition: attachment" + parameters + b"\n\n")
            yield from body.attachment_names(part)
        case [bytes(kind), _, _, bytes(), *_] if kind.lower() == b"image" and (
            "attachment" not in str(structure).lower()
        ):
            pass  # It has a Content-ID, and so is a picture within the text.
        case [*parts]:
            for each in parts:
                yield from _attachment_names(each)
