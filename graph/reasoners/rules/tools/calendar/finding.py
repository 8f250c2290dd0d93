"""Search the calendar for the events that fit the user's words."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import pairwise

from backends.calendar.events import CalendarStore, Occurrence, occurrences
from english.dates import When, parse_when
from english.dates.period import Period
from english.dates.timing import window
from english.words import content_words, misheard_for, occurs, vocabulary, with_digits, words_of

SEARCH_HORIZON = timedelta(days=370)

# Words for the calendar itself, or for which of its events, that name no event.
_NO_TITLE = vocabulary(
    """calendar schedule scheduled agenda diary plan plans planned event events everything every
    thing things stuff next upcoming coming whole entire series day time times rest going happening
    onward onwards future altogether good booked busy 1st 2nd 3rd 4th 5th last final"""
)
# Words that a user may add to a title or leave out of it: "the dentist appointment".
KINDS = vocabulary(
    """appointment appointments meeting meetings session sessions class classes lesson lessons call
    calls visit match game practice booking reminder reminders slot entry date"""
)


@dataclass(frozen=True)
class Query:
    words: list[str]
    """Those that may be in the title."""
    when: When

    @classmethod
    def of(cls, phrase: str, now: datetime) -> "Query":
        when = parse_when(phrase, now)
        return cls(content_words(when.rest, ignoring=_NO_TITLE), when)

    @property
    def names_a_title(self) -> bool:
        return any(word not in KINDS for word in self.words)


def matching(store: CalendarStore, query: Query, within: Period) -> list[Occurrence]:
    """The occurrences in the window whose titles fit best, at the stated time if there is one."""
    sieve = partial(shares_a_word, query.words) if query.names_a_title else None
    found = occurrences(store, within, sieve)
    if (clock := query.when.start) and not query.when.end:
        found = [
            event
            for event in found
            if event.period.start.time() in (clock.resolve("am"), clock.resolve("pm"))
        ]
    fits = [_fit(query.words, event) for event in found]
    if not any(fits):
        heard = [[misheard_for(w, title_words(event)) for w in query.words] for event in found]
        fits = list(map(_fit, heard, found))
    best = max(fits, default=0)
    if not best and query.names_a_title:
        return []
    return [event for event, fit in zip(found, fits, strict=True) if fit == best]


def search(store: CalendarStore, phrase: str, query: Query, now: datetime) -> list[Occurrence]:
    """Matches in the days named, or from today on. A title may itself sound like a time."""
    ahead = from_today(now)
    found = matching(store, query, window(query.when, now) or ahead)
    if not found and query.when and query.names_a_title:
        words = content_words(with_digits(phrase), ignoring=_NO_TITLE)
        titled = matching(store, Query(words, When()), ahead)
        found = [each for each in titled if all(occurs(w, title_words(each)) for w in words)]
    if not window(query.when, now):
        return [event for event in found if event.period.end > now] or found
    return found


def from_today(now: datetime) -> Period:
    return Period(now.replace(hour=0, minute=0, second=0, microsecond=0), now + SEARCH_HORIZON)


def next_event(store: CalendarStore, now: datetime) -> Occurrence | None:
    """The search widens by steps, so that a full calendar is not read a year ahead."""
    for ahead in (timedelta(days=1), timedelta(days=7), timedelta(days=50), SEARCH_HORIZON):
        for event in occurrences(store, Period(now, now + ahead)):
            if event.period.start >= now:
                return event
    return None


def title_words(event: Occurrence) -> list[str]:
    return content_words(with_digits(event.title))


def shares_a_word(words: list[str], text: str) -> bool:
    """True of every title and place to which `_fit` would give more than 0, and of few others."""
    written = words_of(f"{text} {with_digits(text)}")
    run_together, distinct = "".join(written), set(written)
    return any(
        word in run_together or occurs(word, distinct) or misheard_for(word, distinct) != word
        for word in words
        if word not in KINDS
    )


def _fit(words: list[str], event: Occurrence) -> float:
    """0 if the words cannot mean this event; otherwise more for a closer fit."""
    title = title_words(event)
    # "Stand up" and "standup" are one word, as are "hair cut" and "haircut".
    joined = {a + b: content_words(f"{a} {b}") for a, b in pairwise(words_of(event.title))}
    words = [part for word in _joined(words, title) for part in joined.get(word, [word])]
    hits = [word for word in words if occurs(word, title + content_words(event.location))]
    telling = [word for word in words if word not in KINDS]
    if not telling:
        return len(hits)
    telling_hits = sum(word in hits for word in telling)
    covers_title = all(occurs(word, words) for word in title if word not in KINDS)
    if 2 * telling_hits > len(telling) or (telling_hits and covers_title):
        return telling_hits + len(hits) / 10
    return 0


def _joined(words: list[str], title: list[str]) -> list[str]:
    for index, word in enumerate(words):
        for ending in (*words[index + 1 : index + 2], "up", "in", "out"):
            if word + ending in title:
                rest = [each for each in words[index + 1 :] if each != ending]
                return [*words[:index], word + ending, *rest]
    return words
