"""The tool that reads mail."""

import re
from datetime import datetime

from backends.mail.mail import Folder, Mail, Mailbox, MailQuery
from english.dates import parse_when
from english.dates.wording import say_day
from english.names import best_matches
from english.words import (
    PERSON_PRONOUNS,
    as_sentence,
    content_words,
    listed,
    mentions,
    occurs,
    position_named,
    shortened,
    vocabulary,
    words_of,
)
from graph.tools.context import ToolContext
from graph.tools.generic import with_warnings
from graph.tools.mail.finding import RECEIVED
from graph.tools.protocol import Example, ReadTool, Result

MAX_MAILS_LISTED = 3
MAX_SPOKEN_LENGTH = 600

_NEWEST = vocabulary("last latest newest recent")
_NO_FILTER = _NEWEST | vocabulary(
    """email emails mail mails e message messages inbox outbox new unread read sent most anyone
    anybody check 1st 2nd 3rd first second third reply replies"""
)
_ASKS_WHAT_WAS_SENT = re.compile(
    r"(?i)\b(?:did|have|had) I (?:\w+ )?(?:e-?mail|mail|sen[dt]|writ|repl|answer|t[eo]l|messag)"
    r"|\bI (?:e-?mailed|sent|wrote)\b|\bsent (?:mail|folder|items|e-?mails|messages)|\boutbox\b"
)


class EmailRead(ReadTool):
    """Check or read mail."""

    name = "email_read"
    examples = (Example("Has Felix written?", {"about": "Felix"}),)

    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox

    def run(self, context: ToolContext, about: str) -> Result:
        is_outgoing = _ASKS_WHAT_WAS_SENT.search(context.request)
        folders = (Folder.SENT, Folder.OUTBOX) if is_outgoing else (Folder.INBOX,)
        mails = self._mailbox.recent(*folders)
        if pointed_at := mail_pointed_at(context, about, mails):
            return _read_out(pointed_at, context.now)

        when = parse_when(context.request, context.now, looks_back=True)
        words = filter_words(context, parse_when(about, context.now).rest)
        found, skipped = matching(mails, words), []
        if words and not found:
            older = self._mailbox.search(MailQuery(folders if is_outgoing else RECEIVED, words))
            found, skipped = older.mails, older.skipped
        if days := when.days:
            dates = {mail.id: mail.date.astimezone(context.now.tzinfo).date() for mail in found}
            on_those_days = [mail for mail in found if days.first <= dates[mail.id] <= days.last]
            # "Her mail about Tuesday" names a day too, but not the one on which it came.
            found = on_those_days or (found if words else [])
        if not found:
            kind = "sent mail" if is_outgoing else "mail"
            which = (
                f" matching {' '.join(words).title()}" if words else " from then" if days else ""
            )
            missing = Result(f"I can't find any {kind}{which}.", focus={"mails": [], "topic": ""})
            return with_warnings(missing, skipped)

        wants_newest = mentions(context.request, _NEWEST) and not mentions(
            context.request, vocabulary("emails mails messages")
        )
        if words or wants_newest or len(found) == 1:
            return _read_out(found[0], context.now, others=len(found) - 1 if words else 0)
        newest = sorted(found, key=lambda mail: mail.is_bulk)[:MAX_MAILS_LISTED]
        headlines = listed([f"{_parties(mail)}, about {_subject(mail)}" for mail in newest])
        return Result(
            f"The latest messages are {headlines}.",
            focus={"mails": [mail.id for mail in newest], "mail": newest[0].id},
        )


def mail_pointed_at(context: ToolContext, words: str, mails: list[Mail]) -> Mail | None:
    """The mail that "the second one" or "it" means."""
    if context.is_in_request(" ".join(filter_words(context, words))):
        return None
    by_id = {mail.id: mail for mail in mails}
    read_out = [by_id[each] for each in context.focus.get("mails", []) if each in by_id]
    position = position_named(context.request)
    if position is not None and position < len(read_out) and read_out:
        return read_out[position]
    if mentions(context.request, vocabulary("it that again")):
        return by_id.get(context.focus.get("mail", ""))
    return None


def filter_words(context: ToolContext, words: str) -> list[str]:
    """The words that narrow a search for mail. "Her" becomes whoever was last mentioned."""
    found = [word for word in content_words(words, ignoring=_NO_FILTER) if context.is_known(word)]
    if not found and mentions(words, PERSON_PRONOUNS):
        return content_words(context.focus.get("person", "").partition("@")[0])
    return found


def matching(mails: list[Mail], words: list[str]) -> list[Mail]:
    """Those that fit the words best, by correspondent, then subject, then text."""

    def weight(word: str, mail: Mail) -> int:
        if best_matches([word], [mail.correspondent]) or word in words_of(
            mail.correspondent.address
        ):
            return 3
        return 2 if occurs(word, words_of(mail.subject)) else int(word in words_of(mail.text))

    weights = [[weight(word, mail) for word in words] for mail in mails]
    fits = [sum(each) if 2 * sum(map(bool, each)) >= len(words) else -1 for each in weights]
    best = max(fits, default=-1)
    return [mail for mail, fit in zip(mails, fits, strict=True) if fit == best >= 0]


def _read_out(mail: Mail, now: datetime, others: int = 0) -> Result:
    day = mail.date.astimezone(now.tzinfo).date()
    when = {0: "today", 1: "yesterday"}.get((now.date() - day).days) or f"on {say_day(day, now)}"
    unsent = ", still in the outbox and not sent" if mail.folder is Folder.OUTBOX else ""
    text = as_sentence(
        shortened(mail.in_zone(now.tzinfo).text, MAX_SPOKEN_LENGTH) or "It has no text"
    )
    more = (
        f" {others} older {'one matches' if others == 1 else 'ones match'} too." if others else ""
    )
    return Result(
        f"Mail {_parties(mail)} {when}{unsent}, about {_subject(mail)}: “{text}”{more}",
        focus={
            "mail": mail.id,
            "person": mail.correspondent.address,
            "subject": re.sub(r"(?i)^(?:(?:re|fwd?): *)+", "", mail.subject),
            "topic": f"{mail.correspondent.name} wrote: {text}"
            if mail.folder is Folder.INBOX
            else text,
        },
    )


def _parties(mail: Mail) -> str:
    return f"{'from' if mail.folder is Folder.INBOX else 'to'} {mail.correspondent.name}"


def _subject(mail: Mail) -> str:
    return shortened(mail.subject, 80) or "(no subject)"
