"""The mail that comes nearest to a search which found none. People seldom recall every word."""

from collections import Counter
from dataclasses import replace

from backends.mail.mail import Mail
from backends.stores import Stores
from graph.tools.context import Situation
from graph.tools.mail.finding import MAX_CANDIDATES, MailFilter, with_words

# Each is a search of its own.
_MAX_WORDS = 6


def closest(wanted: MailFilter, stores: Stores, situation: Situation) -> Mail | None:
    """The one mail with the most of the words, if it has half of them and no other has as many."""
    if not wanted.words:
        return None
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
