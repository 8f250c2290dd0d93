"""Which mails a tool's arguments mean: by handle, or by words, person, time and folder."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Annotated

from backends.errors import ToolError
from backends.mail.mail import Folder, Found, Mail, MailQuery
from backends.stores import Stores
from english.dates.parse import parse_when
from english.dates.values import period_in
from english.dictation import addresses_in
from english.names import best_matches, name_words_in
from english.question import Question
from english.words import content_words, mentions, occurs, vocabulary, without, words_of
from graph.tools.arguments import Several, about
from graph.tools.context import Situation
from graph.tools.handles import Kind, is_it
from graph.tools.people.choosing import one_of
from graph.tools.people.naming import as_said_back, in_full, names_in, people_named

# The arguments by which a write names its mails.
Mails = Annotated[Several, about("Ids, or words of the subject or text")]
Sender = Annotated[str, about("Look for mail from this person")]
Day = Annotated[str, about("Look for mail from this day or period")]

RECEIVED = (Folder.INBOX, Folder.ARCHIVE)
MAX_CANDIDATES = 25
_ALL_TIME = timedelta(days=36_500)
_ANY_MAIL = vocabulary("mail mails email emails message messages")
_LATEST = re.compile(r"(?i)^(?:the |my )?(?:latest|newest|most recent|last(?= \w*mail| message))\b")
_BULK = vocabulary("newsletters promotions")
_MAX_SORTED = 200
_PLACES: dict[tuple[Folder, ...], str] = {
    (Folder.ARCHIVE,): "in the archive",
    (Folder.BIN,): "in the bin",
    (Folder.SPAM,): "in spam",
    (Folder.OUTBOX,): "in the outbox",
}


@dataclass(frozen=True)
class MailFilter:
    about: str = ""
    person: str = ""
    when: str = ""
    folders: tuple[Folder, ...] = RECEIVED
    unread: bool = False
    arguments: tuple[str, str] = ("mail", "person")
    """The tool's names for `about` and `person`."""

    @property
    def words(self) -> list[str]:
        return content_words(_LATEST.sub("", self.about), ignoring=_ANY_MAIL)

    @property
    def is_for_latest(self) -> bool:
        return bool(_LATEST.match(self.about))


def matching(wanted: MailFilter, limit: int, stores: Stores, situation: Situation) -> Found:
    """Newest first, or in the order of the handles."""
    wanted = _with_people_in_full(wanted, stores, situation)
    if ids := referred_to(wanted, stores, situation):
        mails = [mail for each in ids if (mail := stores.mailbox.mail(each))]
        if len(mails) < len(ids):
            raise ToolError("That mail has been moved or deleted since. Look it up again.")
        query = _query(wanted, limit, stores, situation)
        mails = [each for each in mails if _fits(each, query)]
        return Found(mails, len(mails))
    if wanted.words and _BULK.issuperset(wanted.words):
        query = _query(replace(wanted, about=""), _MAX_SORTED, stores, situation)
        found = stores.mailbox.search(query)
        bulk = [each for each in found.mails if each.is_bulk]
        return replace(found, mails=bulk[:limit], total=len(bulk))
    found = stores.mailbox.search(_query(wanted, limit, stores, situation))
    if found.mails and wanted.is_for_latest:
        return Found(best_by_subject(wanted, found.mails)[:1], 1, found.skipped)
    if found.mails or not wanted.about:
        return found
    # The words may be a name as it was heard, or hold a time: "Laurie", "Friday's invoice".
    when = parse_when(wanted.about, situation.now, looks_back=True)
    if when.days and not wanted.when:
        words = " ".join(content_words(when.rest))
        return matching(
            replace(wanted, about=words, when=without(wanted.about, words)),
            limit,
            stores,
            situation,
        )
    if not wanted.person and people_named(wanted.about, stores):
        return matching(replace(wanted, about="", person=wanted.about), limit, stores, situation)
    return found


def with_words(
    words: list[str], wanted: MailFilter, limit: int, stores: Stores, situation: Situation
) -> Found:
    """A search for these in place of the filter's own words."""
    query = _query(_with_people_in_full(wanted, stores, situation), limit, stores, situation)
    return stores.mailbox.search(replace(query, words=words))


def referred_to(wanted: MailFilter, stores: Stores, situation: Situation) -> list[str]:
    """The ids that "it", "the second one" or "the one from Sam" stands for."""
    handles, value = situation.handles, wanted.about
    if is_it(value) and (latest := handles.last_mentioned(Kind.MAIL)):
        return latest[:1]  # Of several, only the first was read out.
    heard = handles.last_listed(Kind.MAIL)
    if words_of(value) in (["the", "last", "one"], ["the", "first", "one"]) and not heard:
        inbox = stores.mailbox.search(MailQuery(wanted.folders, limit=1))
        return [each.id for each in inbox.mails]
    if ids := handles.meant_by(Kind.MAIL, value, wanted.arguments[0]):
        return ids
    if not (wanted.words and mentions(value, vocabulary("one"))):
        return []
    return [
        mail.id
        for mail in filter(None, map(stores.mailbox.mail, heard))
        if all(
            occurs(w, words_of(f"{mail.correspondent.name} {mail.subject}")) for w in wanted.words
        )
    ][:1]


def say_missing(wanted: MailFilter, stores: Stores, situation: Situation) -> str:
    is_sent = all(each.is_outgoing for each in wanted.folders)
    person = as_said_back(_with_people_in_full(wanted, stores, situation).person)
    when = re.sub(
        r"(?i)^(?!since|before|after|in |over |from |between )(?:on )?", "from ", wanted.when
    )
    parts = [
        "I can't find any",
        "unread" if wanted.unread else "sent" if Folder.SENT in wanted.folders and is_sent else "",
        "mail",
        person and f"{'to' if is_sent else 'from'} {person}",
        f"about {as_said_back(wanted.about)}" if wanted.words else "",
        wanted.when and when,
        _PLACES.get(wanted.folders, ""),
    ]
    return f"{' '.join(filter(None, parts))}."


def newest(wanted: MailFilter, stores: Stores, situation: Situation) -> Mail:
    """The one mail that a reply or a forward is about. A subject outranks a mention in the text."""
    if not (wanted.about.strip() or wanted.person or wanted.when):
        wanted = replace(wanted, about="it")
    mails = matching(wanted, MAX_CANDIDATES, stores, situation).mails
    if not mails:
        raise ToolError(say_missing(wanted, stores, situation))
    if len(referred_to(wanted, stores, situation)) > 1:
        raise Question("I can take one mail at a time. Which one?", wanted.arguments[0])
    require_one_sender(wanted, mails, stores, situation)
    return best_by_subject(wanted, mails)[0]


def best_by_subject(wanted: MailFilter, mails: list[Mail]) -> list[Mail]:
    words = wanted.words
    return [
        each for each in mails if all(occurs(w, words_of(each.subject)) for w in words)
    ] or mails


def require_one_sender(
    wanted: MailFilter, mails: list[Mail], stores: Stores, situation: Situation
) -> None:
    """A first name may fit several people, and a write must not pick among them."""
    # One person may write under two names, or from two addresses.
    by_address = {mail.correspondent.address: mail.correspondent for mail in mails}
    senders = {each.name.casefold(): each for each in by_address.values()}
    person = _with_people_in_full(wanted, stores, situation).person
    fitting = best_matches(name_words_in(person), list(senders.values()))
    if len(fitting) > 1 and not addresses_in(person):
        one_of(fitting, wanted.arguments[1])


def _with_people_in_full(wanted: MailFilter, stores: Stores, situation: Situation) -> MailFilter:
    return replace(wanted, person=in_full(wanted.person, wanted.arguments[1], stores, situation))


def _fits(mail: Mail, query: MailQuery) -> bool:
    """Whether a mail that a handle names also meets the other filters."""
    people = " ".join(each.label for each in mail.correspondents).casefold()
    return (
        (not query.people or any(each.casefold() in people for each in query.people))
        and (not (query.since and query.before) or query.since <= mail.date < query.before)
        and (mail.is_unread or not query.unread_only)
    )


def _query(wanted: MailFilter, limit: int, stores: Stores, situation: Situation) -> MailQuery:
    period = wanted.when and period_in(wanted.when, situation.now, "when", True, _ALL_TIME)
    return MailQuery(
        wanted.folders,
        words=wanted.words,
        people=[
            each
            for name in _names_in(wanted.person, stores)
            for each in _ways_to_name(name, stores)
        ],
        since=period.start if period else None,
        before=period.end if period else None,
        unread_only=wanted.unread,
        limit=limit,
    )


def _names_in(value: str, stores: Stores) -> list[str]:
    """Two known people are two, but "Smith and Sons" may be one sender."""
    names = names_in(value)
    are_known = len(names) < 2 or all(
        addresses_in(each) or people_named(each, stores) for each in names
    )
    return names if are_known else [value]


def _ways_to_name(person: str, stores: Stores) -> list[str]:
    if addresses := addresses_in(person):
        return addresses
    people = people_named(person, stores)
    # With the full name too, since someone may write from an address that is not on their card.
    full_names = [each.name for each in people if " " in each.name]
    known = [*(address for each in people for address in each.addresses), *full_names]
    return known or [re.sub(r"(?i)^(?:the|my|our|dr|mrs?|ms)\.? ", "", person)]
