"""The back ends that the settings choose."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from email.headerregistry import Address
from email.utils import parseaddr
from functools import partial
from typing import TYPE_CHECKING, cast

from aura.settings.home_town import SavedHomeTown
from aura.settings.schema import Settings
from backends.calendar.events import CalendarStore, occurrences
from backends.calendar.history import CalendarHistory
from backends.calendar.local import LocalCalendar
from backends.contacts.book import AddressBook, Contact
from backends.contacts.directory import Directory
from backends.contacts.local import LocalAddressBook
from backends.errors import AccountError
from backends.lists.store import Lists
from backends.mail.allow_list import AllowList
from backends.mail.combined import CombinedMailbox
from backends.mail.local import LocalMailbox
from backends.mail.mail import Mailbox, Sender
from backends.notes import Notes
from backends.remote.google import GoogleAccount
from backends.remote.google_grant import GoogleService, GrantFile
from backends.remote.remembered import Remembered
from backends.search.documents import Documents, EncoderSource
from backends.search.sources import SearchSource, Searxng, Tavily, Wikipedia
from backends.stores import Stores
from backends.timers.phone import Phone
from backends.timers.rings import RingStore
from backends.timers.store import TimerStore
from backends.weather.open_meteo import OpenMeteo
from backends.weather.station import HomeTown, WeatherStation
from db.database import DRIVER_ERRORS, Database
from english.dates.period import Period
from english.names import learn_sounds

if TYPE_CHECKING:
    from backends.contacts.google import GoogleAddressBook
    from speech.engines import Hints

MAX_HINTS_OF_A_KIND = 20
HINTED_DAYS = timedelta(days=14)
HINTS_WAIT_SECONDS = 0.3
CORRESPONDENTS_FRESH_SECONDS = 120


class Accounts:
    """A URL in the settings chooses a back end, then a Google sign-in, then the local store.

    Making one connects to nothing, and imports only the clients that are chosen.
    """

    def __init__(
        self, settings: Settings, database: Database, encoder: EncoderSource = lambda: None
    ) -> None:
        self._settings = settings
        self._database = database
        self._people: list[Contact] = []
        self._titles: list[str] = []
        self.local_address_book = LocalAddressBook(database)
        self.local_mailbox = LocalMailbox(database)

        grant_file = GrantFile(settings.home)
        self._google = GoogleAccount(grant_file, settings.account_timeout, settings.google_api_url)
        self._google_services, google_address = _signed_in(grant_file, settings)
        self._sends_by_gmail = "mail" in self._google_services and not settings.smtp_url

        self.address_book = self._choose_address_book()
        self.sender = self._choose_sender()
        self.mailbox = self._choose_mailbox()
        self.directory = Directory(self.address_book, self._correspondents())
        is_from_gmail = self._sends_by_gmail and not settings.mail_from
        self.sender_address = (is_from_gmail and google_address) or settings.sender_address
        self._own_addresses = list(
            dict.fromkeys(filter(None, [*settings.own_addresses, google_address]))
        )
        self.local_calendar = LocalCalendar(database, self._own_addresses)
        self.calendar = self._choose_calendar()
        documents = Documents(settings.documents, encoder) if settings.documents else None
        web_sources = self._choose_web_sources()
        self.search_sources = [documents, *web_sources] if documents else web_sources
        home = SavedHomeTown(settings)
        notify_url = settings.notify_url and settings.notify_url.get_secret_value()
        self.phone = Phone(notify_url, settings.account_timeout) if notify_url else None
        self.stores = Stores(
            calendar=self.calendar,
            calendar_history=CalendarHistory(database),
            address_book=self.address_book,
            directory=self.directory,
            lists=Lists(database),
            notes=Notes(database),
            mailbox=self.mailbox,
            sender=self.sender,
            sender_address=_with_name(self.sender_address, settings.user_name),
            own_addresses=self._own_addresses,
            signature=settings.mail_signature or "",
            allow_list=AllowList(settings.mail_allow, self.address_book),
            timers=TimerStore(database),
            rings=RingStore(database),
            documents=documents,
            web_sources=web_sources,
            may_search=settings.search != "off",
            home=home,
            weather=self._choose_weather(home),
        )

    @property
    def has_calendar_account(self) -> bool:
        return self.calendar is not self.local_calendar

    @property
    def has_contacts_account(self) -> bool:
        return self.address_book is not self.local_address_book

    @property
    def has_mail_account(self) -> bool:
        """For reading. One for sending is `sender`."""
        return self.mailbox is not self.local_mailbox

    @property
    def reads_any_account(self) -> bool:
        return self.has_calendar_account or self.has_contacts_account or self.has_mail_account

    def under(self, settings: Settings) -> "Accounts":
        """Those that other settings would choose, with the same local stores."""
        return Accounts(settings, self._database)

    def warm_up(self) -> None:
        """Prepare the local address book for look-ups. Start-up waits for no account's server."""
        if self.has_contacts_account:
            return
        with suppress(*DRIVER_ERRORS):  # The turn that needs the database reports its failure.
            learn_sounds(self.local_address_book.contacts())

    def hints_for_asr(self) -> "Hints":
        """The names and titles that the user is likeliest to say. Whisper can take only a few."""
        from graph.hearing import hints_from

        if self.reads_any_account:
            # Hearing must not wait for a server. What comes late serves the next turn.
            refresh = threading.Thread(target=self._refresh_hints, daemon=True)
            refresh.start()
            refresh.join(HINTS_WAIT_SECONDS)
        else:
            self._refresh_hints()
        return hints_from(self._people, self._titles)

    def _refresh_hints(self) -> None:
        with suppress(AccountError):
            people = (each for each in self.directory.recent_first() if each.name != each.address)
            self._people = list(people)[:MAX_HINTS_OF_A_KIND]
        with suppress(AccountError):
            now = self._settings.clock()
            events = occurrences(self.calendar, Period(now, now + HINTED_DAYS))
            self._titles = list(dict.fromkeys(each.title for each in events))[:MAX_HINTS_OF_A_KIND]

    def _choose_calendar(self) -> CalendarStore:
        settings = self._settings
        if url := settings.caldav_url:
            from backends.calendar.caldav import CalDavCalendar

            return CalDavCalendar(
                url.get_secret_value(),
                settings.calendars,
                settings.account_timeout,
                self._own_addresses,
            )
        if "calendar" in self._google_services:
            from backends.calendar.google import GoogleCalendar

            return GoogleCalendar(self._google, settings.calendars, self._own_addresses)
        return self.local_calendar

    def _choose_address_book(self) -> AddressBook:
        if url := self._settings.carddav_url:
            from backends.contacts.carddav import CardDavAddressBook

            return CardDavAddressBook(url.get_secret_value(), self._settings.account_timeout)
        if "contacts" in self._google_services:
            from backends.contacts.google import GoogleAddressBook

            return GoogleAddressBook(self._google)
        return self.local_address_book

    def _choose_sender(self) -> Sender | None:
        if url := self._settings.smtp_url:
            from backends.mail.smtp import SmtpSender

            return SmtpSender(url.get_secret_value(), self._settings.account_timeout)
        if self._sends_by_gmail:
            from backends.mail.gmail import GmailSender

            return GmailSender(self._google)
        return None

    def _choose_mailbox(self) -> Mailbox:
        if url := self._settings.imap_url:
            from backends.mail.imap import ImapMailbox

            imap = ImapMailbox(url.get_secret_value(), self._settings.account_timeout)
            return CombinedMailbox(imap, self.local_mailbox)
        if "mail" in self._google_services:
            from backends.mail.gmail import Gmail

            gmail = Gmail(self._google, is_sender=self._sends_by_gmail)
            return CombinedMailbox(gmail, self.local_mailbox)
        return self.local_mailbox

    def _choose_web_sources(self) -> list[SearchSource]:
        settings, timeout = self._settings, self._settings.account_timeout
        sources: list[SearchSource] = []
        if settings.tavily_api_key or settings.tavily_keyless:
            key = settings.tavily_api_key and settings.tavily_api_key.get_secret_value()
            sources.append(Tavily(settings.tavily_url, key or None, timeout))
        if settings.searxng_url:
            sources.append(Searxng(settings.searxng_url.get_secret_value(), timeout))
        if settings.wikipedia:
            sources.append(Wikipedia(settings.wikipedia_url, settings.wikipedia_contact, timeout))
        return sources

    def _choose_weather(self, home: HomeTown) -> WeatherStation | None:
        settings = self._settings
        if not settings.weather:
            return None
        service = OpenMeteo(settings.weather_url, settings.account_timeout)
        units = None if settings.units == "auto" else settings.units
        return WeatherStation(service, home, settings.timezone, units)

    def _correspondents(self) -> Callable[[], list[Contact]]:
        sources: list[Callable[[], list[Contact]]] = [self.mailbox.correspondents]
        if self.has_contacts_account and not self._settings.carddav_url:
            sources.append(cast("GoogleAddressBook", self.address_book).correspondents)
        elif not self.has_mail_account:
            return sources[0]
        return Remembered(partial(_gathered, sources), CORRESPONDENTS_FRESH_SECONDS)


def _signed_in(file: GrantFile, settings: Settings) -> tuple[list[GoogleService], str | None]:
    """The Google services to use, and the user's Gmail address."""
    if not file.path.exists():
        return [], None
    try:
        grant = file.load()
    except AccountError:
        # Each use then says "sign in again", instead of quietly turning to the local store.
        return settings.google_services, None
    return [each for each in settings.google_services if each in grant.services], grant.address


def _with_name(sender: str, user_name: str | None) -> str:
    name, address = parseaddr(sender)
    return str(Address(user_name, addr_spec=address)) if user_name and not name else sender


def _gathered(sources: list[Callable[[], list[Contact]]]) -> list[Contact]:
    people: dict[str, Contact] = {}
    for source in sources:
        # A mailbox that is down must not stop mail to someone in the address book.
        with suppress(AccountError):
            for person in source():
                people.setdefault(person.address, person)
    return list(people.values())
