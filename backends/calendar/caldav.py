"""Calendars on a CalDAV server."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, partial
from xml.sax.saxutils import escape

import icalendar

from backends.calendar.events import ZONE_MARGIN, Change, period_of_event, require_unchanged
from backends.calendar.remote import (
    CALENDAR_MARK,
    Write,
    additions_first,
    describe_calendars,
    marked_calendar,
    picked,
    write_in_order,
)
from backends.remote.dav import CALDAV, Collection, Dav, Item


@dataclass(frozen=True)
class _Stored:
    uid: str
    entry: str
    item: Item
    collection: Collection


class CalDavCalendar:
    def __init__(self, url: str, names: Sequence[str], timeout: float) -> None:
        """With no `names`, every calendar is read. New events go into the first."""
        self._dav = Dav(CALDAV, url, timeout)
        self._names = names
        # Some servers can't search by UID, so an event is first sought where it was last seen.
        self._last_seen: dict[str, tuple[Collection, str]] = {}

    def entries_near(self, start: datetime, end: datetime) -> list[str]:
        first, last = (
            f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"
            for moment in (start - ZONE_MARGIN, end + ZONE_MARGIN)
        )
        found = self._search(f'<cal:time-range start="{first}" end="{last}"/>')
        return [stored.entry for stored in found.values()]

    def entry(self, uid: str) -> str | None:
        stored = self._find(uid)
        return stored.entry if stored else None

    def apply(self, changes: list[Change]) -> None:
        write_in_order([self._write_for(change) for change in additions_first(changes)])

    def inviting_addresses(self) -> list[str]:
        return self._dav.scheduling_addresses

    def check(self) -> str:
        """Connect, and say which calendars are in use."""
        used = [each.name for each in self._collections]
        unused = [each.name for each in self._dav.collections if each.name not in used]
        return describe_calendars("CalDAV", used, unused)

    @cached_property
    def _collections(self) -> list[Collection]:
        offered = [(each.name, each) for each in self._dav.collections]
        return picked(self._dav.service, self._names, offered) or self._dav.collections

    def _write_for(self, change: Change) -> Write:
        uid, after = change["uid"], change["after"]
        # For a new event, the write itself carries the condition that there is none yet.
        stored = self._find(uid) if change["before"] else None
        require_unchanged(change, stored.entry if stored else None)
        if stored and after:
            return partial(self._dav.replace, stored.item, self._for_server(after))
        if stored:
            return partial(self._dav.delete, stored.item)
        assert after
        home = marked_calendar(after)
        collection = next((c for c in self._collections if c.url == home), self._collections[0])
        return partial(self._create, collection, uid, self._for_server(after))

    def _create(self, collection: Collection, uid: str, text: str) -> None:
        self._last_seen[uid] = collection, self._dav.create(collection, uid, text)

    def _for_server(self, entry: str) -> str:
        calendar = icalendar.Calendar.from_ical(entry)
        calendar.pop(CALENDAR_MARK, None)
        events = calendar.walk("VEVENT")
        # A server invites nobody to an event that has no organiser.
        if any("ATTENDEE" in event for event in events) and (own := self.inviting_addresses()):
            for event in events:
                event.setdefault("ORGANIZER", icalendar.vCalAddress(f"mailto:{own[0]}"))
        return str(calendar.to_ical().decode())

    def _find(self, uid: str) -> _Stored | None:
        if uid in self._last_seen:
            collection, url = self._last_seen[uid]
            if (item := self._dav.get(url)) and (stored := self._read(collection, item)).uid == uid:
                return stored
        match = f'<cal:text-match collation="i;octet">{escape(uid)}</cal:text-match>'
        return self._search(f'<cal:prop-filter name="UID">{match}</cal:prop-filter>').get(uid)

    def _search(self, condition: str) -> dict[str, _Stored]:
        conditions = (
            '<cal:filter><cal:comp-filter name="VCALENDAR"><cal:comp-filter name="VEVENT">'
            f"{condition}</cal:comp-filter></cal:comp-filter></cal:filter>"
        )
        found: dict[str, _Stored] = {}
        for collection in self._collections:
            for item in self._dav.query(collection, conditions):
                stored = self._read(collection, item)
                found.setdefault(stored.uid, stored)
        self._last_seen |= {uid: (each.collection, each.item.url) for uid, each in found.items()}
        return found

    def _read(self, collection: Collection, item: Item) -> _Stored:
        with self._dav.service.parsing():
            calendar = icalendar.Calendar.from_ical(item.text.encode())
            event = calendar.walk("VEVENT")[0]
            period_of_event(
                event, UTC
            )  # An event with unreadable times must not pass for free time.
            calendar[CALENDAR_MARK] = icalendar.vText(collection.url)
            return _Stored(str(event["UID"]), calendar.to_ical().decode(), item, collection)
