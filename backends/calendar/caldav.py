"""Calendars on a CalDAV server."""

from collections import abc
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property, partial
from xml.sax.saxutils import escape

import icalendar

from backends.calendar.entries import ORIGINAL_MARK
from backends.calendar.events import ZONE_MARGIN, Change, require_unchanged
from backends.calendar.guests import is_someone_elses, told_by
from backends.calendar.people import distinct_addresses
from backends.calendar.remote import (
    CALENDAR_MARK,
    Write,
    additions_first,
    describe_calendars,
    marked_calendar,
    marked_for,
    picked,
    write_in_order,
)
from backends.calendar.skipping import Skipped, fault_of_entry
from backends.remote.dav import CALDAV, Collection, Dav, Item

# What iCloud, Nextcloud and Baikal call the calendar that an account starts with, in its URL.
_FIRST_CALENDARS = ("home", "personal", "default")


@dataclass(frozen=True)
class _Stored:
    uid: str
    entry: str
    item: Item
    collection: Collection


class CalDavCalendar:
    def __init__(
        self,
        url: str,
        names: abc.Sequence[str],
        timeout: float,
        own_addresses: abc.Collection[str] = (),
    ) -> None:
        """With no `names`, every calendar is read, and new events go into the server's default."""
        self._dav = Dav(CALDAV, url, timeout)
        self._names = names
        self._own_addresses = own_addresses
        self._skipped = Skipped()
        # Some servers can't search by UID, so an event is first sought where it was last seen.
        self._last_seen: dict[str, tuple[Collection, str]] = {}

    def entries_near(self, start: datetime, end: datetime) -> list[str]:
        first, last = (
            f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"
            for moment in (start - ZONE_MARGIN, end + ZONE_MARGIN)
        )
        self._skipped.begin_read()
        condition = f'<cal:time-range start="{first}" end="{last}"/>'
        return [stored.entry for stored in self._search(condition, self._skipped).values()]

    def skipped(self) -> list[str]:
        return self._skipped.sentences

    def entry(self, uid: str) -> str | None:
        stored = self._find(uid)
        return stored.entry if stored else None

    def all_entries(self) -> list[str]:
        self._skipped.begin_read()
        return [stored.entry for stored in self._search("", self._skipped).values()]

    def apply(self, changes: list[Change]) -> None:
        write_in_order([self._write_for(change, changes) for change in additions_first(changes)])

    def longest_reminder(self) -> timedelta | None:
        return None

    def inviting_addresses(self) -> list[str]:
        return self._dav.scheduling_addresses

    def own_addresses(self) -> list[str]:
        reported = self._dav.scheduling_addresses or self._dav.mail_addresses
        return distinct_addresses([*self._own_addresses, *reported])

    def calendar_names(self) -> list[str]:
        return [each.name for each in self._collections if each.is_writable]

    def in_calendar(self, entry: str, name: str) -> str:
        writable = [(each.name, each.url) for each in self._collections if each.is_writable]
        return marked_for(entry, name, writable)

    def check(self) -> str:
        """Connect, and say which calendars are in use."""
        used = [each.name for each in self._collections]
        unused = [each.name for each in self._dav.collections if each.name not in used]
        return describe_calendars("CalDAV", used, unused, self._default.name)

    @cached_property
    def _collections(self) -> list[Collection]:
        offered = [(each.name, each) for each in self._dav.collections]
        return picked(self._dav.service, self._names, offered) or sorted(
            self._dav.collections,
            key=lambda each: (
                not each.is_writable,
                each != self._dav.default_calendar,
                each.url.rstrip("/").rpartition("/")[2] not in _FIRST_CALENDARS,
            ),
        )

    @property
    def _default(self) -> Collection:
        return min(self._collections, key=lambda each: not each.is_writable)

    def _write_for(self, change: Change, batch: list[Change]) -> Write:
        uid, after = change["uid"], change["after"]
        # For a new event, the write itself carries the condition that there is none yet.
        stored = self._find(uid) if change["before"] else None
        require_unchanged(change, stored.entry if stored else None)
        told = told_by(change, batch, self)
        if stored and after:
            return partial(self._dav.replace, stored.item, self._for_server(after))
        if stored:
            quietly = not told and is_someone_elses(stored.entry, self)
            return partial(self._dav.delete, stored.item, quietly)
        assert after
        home = marked_calendar(after)
        collection = next((c for c in self._collections if c.url == home), self._default)
        return partial(self._create, collection, uid, self._for_server(after))

    def _create(self, collection: Collection, uid: str, text: str) -> None:
        self._last_seen[uid] = collection, self._dav.create(collection, uid, text)

    def _for_server(self, entry: str) -> str:
        calendar = icalendar.Calendar.from_ical(entry)
        calendar.pop(CALENDAR_MARK, None)
        calendar.pop(ORIGINAL_MARK, None)
        events = calendar.walk("VEVENT")
        # A server invites nobody to an event that has no organiser.
        if any("ATTENDEE" in event for event in events) and (own := self.inviting_addresses()):
            link = f"mailto:{own[0]}" if self._dav.mail_addresses else own[0]
            for event in events:
                event.setdefault("ORGANIZER", icalendar.vCalAddress(link))
        return str(calendar.to_ical().decode())

    def _find(self, uid: str) -> _Stored | None:
        if uid in self._last_seen:
            collection, url = self._last_seen[uid]
            item = self._dav.get(url)
            if (
                item
                and not fault_of_entry(item.text)
                and (stored := _read(collection, item)).uid == uid
            ):
                return stored
        match = f'<cal:text-match collation="i;octet">{escape(uid)}</cal:text-match>'
        condition = f'<cal:prop-filter name="UID">{match}</cal:prop-filter>'
        return self._search(condition, Skipped()).get(uid)

    def _search(self, condition: str, skipped: Skipped) -> dict[str, _Stored]:
        conditions = (
            '<cal:filter><cal:comp-filter name="VCALENDAR"><cal:comp-filter name="VEVENT">'
            f"{condition}</cal:comp-filter></cal:comp-filter></cal:filter>"
        )
        found: dict[str, _Stored] = {}
        for collection in self._collections:
            for item in self._dav.query(collection, conditions):
                if skipped.admits(item.text):
                    stored = _read(collection, item)
                    found.setdefault(stored.uid, stored)
        self._last_seen |= {uid: (each.collection, each.item.url) for uid, each in found.items()}
        return found


def _read(collection: Collection, item: Item) -> _Stored:
    # Without the repairs of `parse`: a waiting draft holds this very text, to compare with.
    calendar = icalendar.Calendar.from_ical(item.text.encode())
    calendar[CALENDAR_MARK] = icalendar.vText(collection.url)
    uid = str(calendar.walk("VEVENT")[0]["UID"])
    return _Stored(uid, calendar.to_ical().decode(), item, collection)
