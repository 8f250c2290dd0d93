"""Which mails a tool's arguments mean: by handle, or by words, person, time and folder."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Annotated

from backends.errors import ToolError
from backends.mail.mail import Folder, Found, Mail, MailQuery
from backends.stores import Stores
from english.dates.parse import parse_when
from english.dates.values import period_in
from english.dictation import addresses_in
from english.names import best_matches
from english.question import Question
from english.words import content_words, occurs, vocabulary, without, words_of
from graph.tools.arguments import Several, about
from graph.tools.context import Situation
from graph.tools.handles import Kind
from graph.tools.people.naming import name_words_in, one_of, people_named

# The arguments by which a write names its mails.
Mails = Annotated[Several, about("Ids, or words of the subject or text")]
Sender = Annotated[str, about("Look for mail from this person")]
Day = Annotated[str, about("Look for mail from this day or period")]

RECEIVED = (Folder.INBOX, Folder.ARCHIVE)
MAX_CANDIDATES = 25
_ALL_TIME = timedelta(days=36_500)
_ANY_MAIL = vocabulary("mail mails email emails message messages")


@dataclass(frozen=True)
class MailFilter:
    about: str = ""
    person: str = ""
    when: str = ""
    folders: tuple[Folder, ...] = RECEIVED
    unread: bool = False

    @property
    def words(self) -> list[str]:
        return content_words(self.about, ignoring=_ANY_MAIL)


def matching(wanted: MailFilter, limit: int, stores: Stores, situation: Situation) -> Found:
    """Newest first, or in the order of the handles."""
    if ids := situation.handles.meant_by(Kind.MAIL, wanted.about, "mail"):
        mails = [mail for each in ids if (mail := stores.mailbox.mail(each))]
        if len(mails) < len(ids):
            raise ToolError("That mail has been moved or deleted since. Look it up again.")
        query = _query(wanted, limit, stores, situation)
        mails = [each for each in mails if _fits(each, query)]
        return Found(mails, len(mails))
    found = stores.mailbox.search(_query(wanted, limit, stores, situation))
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


def newest(wanted: MailFilter, stores: Stores, situation: Situation) -> Mail:
    """The one mail that a reply or a forward is about. A subject outranks a mention in the text."""
    if not (wanted.about.strip() or wanted.person or wanted.when):
        wanted = replace(wanted, about="it")
    mails = matching(wanted, MAX_CANDIDATES, stores, situation).mails
    if not mails:
        raise ToolError("I can't find that mail.")
    if len(situation.handles.meant_by(Kind.MAIL, wanted.about, "mail")) > 1:
        raise Question("I can take one mail at a time. Which one?", "mail")
    require_one_sender(wanted, mails)
    return best_by_subject(wanted, mails)[0]


def best_by_subject(wanted: MailFilter, mails: list[Mail]) -> list[Mail]:
    words = wanted.words
    return [
        each for each in mails if all(occurs(w, words_of(each.subject)) for w in words)
    ] or mails


def require_one_sender(wanted: MailFilter, mails: list[Mail]) -> None:
    """A first name may fit several people, and a write must not pick among them."""
    # One person may write under two names, or from two addresses.
    by_address = {mail.correspondent.address: mail.correspondent for mail in mails}
    senders = {each.name.casefold(): each for each in by_address.values()}
    fitting = best_matches(name_words_in(wanted.person), list(senders.values()))
    if len(fitting) > 1:
        one_of(fitting, "person")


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
        people=_ways_to_name(wanted.person, stores) if wanted.person else [],
        since=period.start if period else None,
        before=period.end if period else None,
        unread_only=wanted.unread,
        limit=limit,
    )


def _ways_to_name(person: str, stores: Stores) -> list[str]:
    if addresses := addresses_in(person):
        return addresses
    people = people_named(person, stores)
    # With the full name too, since someone may write from an address that is not on their card.
    full_names = [each.name for each in people if " " in each.name]
    return [*(address for each in people for address in each.addresses), *full_names] or [person]
