"""Everything in a throwaway world that a write could change, at one moment."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

import icalendar

from aura.assistant import Assistant
from aura.evaluation.servers import Delivery
from backends.calendar.events import occurrences_of, period_of_event
from backends.mail.mail import Folder, MailQuery
from english.dates.period import Period, local

# How far ahead a series is followed.
GRADED_DAYS = 120
MAX_MAILS = 30_000
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class GradedEvent:
    """An occurrence, without what depends on how it is stored."""

    title: str
    period: Period
    location: str
    notes: str
    attendees: frozenset[str]


@dataclass(frozen=True)
class GradedMail:
    subject: str
    is_unread: bool


@dataclass(frozen=True)
class Snapshot:
    """Events and cards are kept as stored, which is quick and leaves no field out."""

    entries: set[str]
    cards: set[str]
    addresses: set[str]
    inbox: dict[str, GradedMail]
    """By Message-ID."""
    deliveries: list[Delivery]

    @classmethod
    def of(cls, assistant: Assistant, deliveries: list[Delivery]) -> "Snapshot":
        accounts = assistant.accounts
        contacts = accounts.local_address_book.contacts()
        inbox = accounts.local_mailbox.search(MailQuery([Folder.INBOX], limit=MAX_MAILS)).mails
        return cls(
            set(accounts.local_calendar.all_entries()),
            set(accounts.local_address_book.all_vcards()),
            {address.lower() for contact in contacts for address in contact.addresses},
            {mail.message_id: GradedMail(mail.subject, mail.is_unread) for mail in inbox},
            list(deliveries),
        )

    def events_not_in(self, other: "Snapshot", now: datetime) -> list[GradedEvent]:
        """In order, past ones included."""
        own = Counter(_events(self.entries - other.entries, now))
        others = Counter(_events(other.entries - self.entries, now))
        return sorted((own - others).elements(), key=lambda each: (each.period.start, each.title))


def _events(entries: Iterable[str], now: datetime) -> Iterator[GradedEvent]:
    horizon = local(now.date() + timedelta(days=GRADED_DAYS), now.tzinfo)
    for entry in entries:
        events = icalendar.Calendar.from_ical(entry).walk("VEVENT")
        first = min(period_of_event(event, now.tzinfo).start for event in events)
        for each in occurrences_of(entry, Period(first - _DAY, max(horizon, first + _DAY))):
            attendees = frozenset(guest.address.lower() for guest in each.guests)
            yield GradedEvent(each.title, each.period, each.location, each.notes, attendees)
