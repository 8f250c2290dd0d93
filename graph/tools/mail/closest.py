"""The mail that comes nearest to a search which found none."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

from backends.mail.mail import Folder, Mail
from backends.stores import Stores
from graph.tools.context import Situation
from graph.tools.mail.finding import MAX_CANDIDATES, RECEIVED, MailFilter, with_words

# Each is a search of its own.
_MAX_WORDS = 6
_RECENT = timedelta(days=2)


def closest(wanted: MailFilter, stores: Stores, situation: Situation) -> Mail | None:
    find = _with_most_words if wanted.words else _just_written_to_them
    return find(wanted, stores, situation)


def _just_written_to_them(wanted: MailFilter, stores: Stores, situation: Situation) -> Mail | None:
    """Someone who asks after mail and a person may be wondering whether their own has gone."""
    if not wanted.person or wanted.folders != RECEIVED or wanted.when or wanted.unread:
        return None
    outgoing = replace(wanted, folders=(Folder.SENT, Folder.OUTBOX))
    mails = with_words([], outgoing, 1, stores, situation).mails
    return next((each for each in mails if situation.now - each.date < _RECENT), None)


def _with_most_words(wanted: MailFilter, stores: Stores, situation: Situation) -> Mail | None:
    """If it has half of them, and no other has as many. People seldom recall every word."""
    if wanted.person and not with_words([], wanted, 1, stores, situation).mails:
        # What was taken for a sender may be only a name in the text.
        wanted = replace(wanted, about=f"{wanted.about} {wanted.person}", person="")
    words = wanted.words
    if not 1 < len(words) <= _MAX_WORDS:
        return None
    found = [
        mail
        for word in words
        for mail in with_words([word], wanted, MAX_CANDIDATES, stores, situation).mails
    ]
    counts = Counter(mail.id for mail in found)
    most = max(counts.values(), default=0)
    best = {mail.id: mail for mail in found if counts[mail.id] == most}
    return best.popitem()[1] if len(best) == 1 and 2 * most >= len(words) else None
