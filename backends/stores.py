"""Everything that the built-in tools work on."""

from collections.abc import Sequence
from dataclasses import dataclass

from backends.calendar.events import CalendarStore
from backends.calendar.history import CalendarHistory
from backends.contacts.book import AddressBook
from backends.contacts.directory import Directory
from backends.lists.store import Lists
from backends.mail.allow_list import AllowList
from backends.mail.mail import Mailbox, Sender
from backends.notes import Notes
from backends.search.documents import Documents
from backends.search.sources import SearchSource
from backends.timers.rings import RingStore
from backends.timers.store import TimerStore
from backends.weather.station import HomeTown, WeatherStation


@dataclass(frozen=True)
class Stores:
    calendar: CalendarStore
    calendar_history: CalendarHistory
    address_book: AddressBook
    directory: Directory
    lists: Lists
    notes: Notes
    mailbox: Mailbox
    sender: Sender | None
    """None without an account, when mail goes to the outbox."""
    sender_address: str
    own_addresses: Sequence[str]
    signature: str
    allow_list: AllowList
    timers: TimerStore
    rings: RingStore
    documents: Documents | None
    web_sources: Sequence[SearchSource]
    may_search: bool
    home: HomeTown
    weather: WeatherStation | None
    """None if it is turned off."""

    @property
    def home_location(self) -> str | None:
        return self.home.name
