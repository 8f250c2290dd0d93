"""Google Calendar. An entry's UID is the id of Google's event, or of its series."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property, partial
from typing import Any

from backends.calendar.events import CHANGED_MEANWHILE, ZONE_MARGIN, Change, require_unchanged
from backends.calendar.google_events import (
    Moment,
    Series,
    entry_of,
    fields_of,
    moment_of,
    new_resource,
    patch_for,
)
from backends.calendar.google_writing import EventWriter
from backends.calendar.guests import is_someone_elses, told_by
from backends.calendar.parsing import PARSING_ERRORS
from backends.calendar.people import distinct_addresses
from backends.calendar.remote import (
    Write,
    additions_first,
    describe_calendars,
    marked_calendar,
    marked_for,
    picked,
    write_in_order,
)
from backends.calendar.skipping import UNREADABLE, Skipped
from backends.errors import ToolError
from backends.remote.google import GoogleAccount, GoogleApi, Json
from backends.remote.http import MissingError
from english.dates.period import local

EVENTS_PER_PAGE = 2500
LONGEST_REMINDER = timedelta(weeks=4)


@dataclass(frozen=True)
class _Stored:
    calendar: str
    resource: Json
    entry: str | None
    """None if the event is deleted. Google keeps it for a while, and won't reuse its id."""
    exceptions: dict[Moment, Json]
    """By their original starts."""


class GoogleCalendar:
    def __init__(
        self, account: GoogleAccount, names: Sequence[str], own_addresses: Collection[str] = ()
    ) -> None:
        """With no `names`, only the main calendar is read. New events go into the first."""
        self._api = GoogleApi(account, "calendar")
        self._names = names or ["primary"]
        self._own_addresses = own_addresses
        self._skipped = Skipped()

    def entries_near(self, start: datetime, end: datetime) -> list[str]:
        entries: dict[str, str] = {}
        self._skipped.begin_read()
        for calendar in self._calendars:
            # Google expands the series, since only it knows which exceptions touch the range.
            resources = self._list(
                calendar["id"],
                singleEvents=True,
                timeMin=(start - ZONE_MARGIN).isoformat(),
                timeMax=(end + ZONE_MARGIN).isoformat(),
            )
            with self._api.service.parsing():
                series: dict[str, list[Json]] = defaultdict(list)
                for resource in filter(_takes_time, resources):
                    series[resource.get("recurringEventId") or resource["id"]].append(resource)
            for uid, instances in series.items():
                try:
                    entries.setdefault(uid, entry_of(calendar["id"], uid, instances))
                except PARSING_ERRORS:
                    self._skipped.note(str(instances[0].get("summary", "")), UNREADABLE)
        return list(entries.values())

    def skipped(self) -> list[str]:
        return self._skipped.sentences

    def entry(self, uid: str) -> str | None:
        stored = self._find(uid)
        return stored.entry if stored else None

    def all_entries(self) -> list[str]:
        entries = []
        with self._api.service.parsing():
            for calendar in (each["id"] for each in self._calendars):
                series: dict[str, list[Json]] = defaultdict(list)
                resources = self._list(calendar, showDeleted=True)
                for each in sorted(resources, key=lambda each: "recurringEventId" in each):
                    series[each.get("recurringEventId") or each["id"]].append(each)
                entries += [
                    entry_of(calendar, uid, related)
                    for uid, related in series.items()
                    if any(map(_takes_time, related))
                ]
        return entries

    def apply(self, changes: list[Change]) -> None:
        write_in_order(
            [
                write
                for change in additions_first(changes)
                for write in self._writes_for(change, changes)
            ]
        )

    def longest_reminder(self) -> timedelta | None:
        return LONGEST_REMINDER

    def inviting_addresses(self) -> list[str]:
        return [self._primary["id"].lower()]

    def own_addresses(self) -> list[str]:
        return distinct_addresses([*self._own_addresses, *self.inviting_addresses()])

    def calendar_names(self) -> list[str]:
        return [_name(each) for each in self._calendars if _is_writable(each)]

    def in_calendar(self, entry: str, name: str) -> str:
        writable = [(_name(each), each["id"]) for each in self._calendars if _is_writable(each)]
        return marked_for(entry, name, writable)

    def check(self) -> str:
        """Connect, and say which calendars are in use."""
        unused = [_name(each) for each in self._offered if each not in self._calendars]
        used = [_name(each) for each in self._calendars]
        return describe_calendars("Google", used, unused, _name(self._default))

    @property
    def _default(self) -> Json:
        return min(self._calendars, key=lambda each: not _is_writable(each))

    @cached_property
    def _events(self) -> Any:
        return self._api.client.events()

    @cached_property
    def _offered(self) -> list[Json]:
        with self._api.service.parsing():
            found = list(self._api.read_all(self._api.client.calendarList().list, "items"))
            if not any(each.get("primary") for each in found if each["id"]):
                raise self._api.service.malformed()
        return found

    @cached_property
    def _primary(self) -> Json:
        return next(each for each in self._offered if each.get("primary"))

    @cached_property
    def _calendars(self) -> list[Json]:
        offered = [(name, each) for each in self._offered for name in (_name(each), each["id"])]
        return picked(self._api.service, self._names, [("primary", self._primary), *offered])

    def _list(self, calendar: str, **parameters: Any) -> list[Json]:
        with self._api.service.parsing():
            parameters |= {"calendarId": calendar, "maxResults": EVENTS_PER_PAGE}
            return list(self._api.read_all(self._events.list, "items", **parameters))

    def _find(self, uid: str) -> _Stored | None:
        deleted = None
        for calendar in (each["id"] for each in self._calendars):
            try:
                resource = self._api.read(self._events.get(calendarId=calendar, eventId=uid))
            except MissingError:
                continue
            if resource.get("status") != "cancelled":
                with self._api.service.parsing():
                    exceptions = self._exceptions(calendar, resource)
                    entry = entry_of(calendar, uid, [resource, *exceptions.values()])
                return _Stored(calendar, resource, entry, exceptions)
            deleted = deleted or _Stored(calendar, resource, None, {})
        return deleted

    def _exceptions(self, calendar: str, series: Json) -> dict[Moment, Json]:
        if "recurrence" not in series:
            return {}
        related = self._list(calendar, iCalUID=series["iCalUID"], showDeleted=True)
        found = {
            moment_of(each["originalStartTime"]): each
            for each in related
            if each.get("recurringEventId") == series["id"]
        }
        return {start: found[start] for start in _in_order(found)}

    def _writes_for(self, change: Change, batch: list[Change]) -> list[Write]:
        uid, before, after = change["uid"], change["before"], change["after"]
        stored = self._find(uid)
        if not (before and stored and stored.entry):
            require_unchanged(change, stored.entry if stored else None)
        elif not Series(before).still_holds_in(Series(stored.entry)):
            raise ToolError(CHANGED_MEANWHILE)
        calendar = (
            stored.calendar if stored else marked_calendar(after or "") or self._default["id"]
        )
        # An organiser's every write tells the guests: otherwise Google may lose the event for them.
        is_quiet = not told_by(change, batch, self) and is_someone_elses(before or after, self)
        writer = EventWriter(self._api, self._events, calendar, is_quiet)
        if after is None:
            assert stored
            return [partial(writer.delete, stored.resource)]

        wanted, earlier = Series(after), Series(before) if before else None
        writes: list[Write] = []
        if stored:
            was = fields_of(earlier.master) if earlier else None
            if patch := patch_for(stored.resource, fields_of(wanted.master), was):
                writes.append(partial(writer.patch, stored.resource, patch))
        else:
            writes.append(partial(writer.insert, new_resource(wanted.master) | {"id": uid}))
        starts = wanted.irregular_starts | (earlier.irregular_starts if earlier else set())
        for start in _in_order(starts):
            fields, was = wanted.fields_at(start), earlier.fields_at(start) if earlier else None
            if fields == was:
                continue
            if fields is None and stored and start in stored.exceptions:
                writes.append(partial(writer.drop_exception, stored.exceptions[start]))
            else:
                writes.append(partial(writer.set_occurrence, uid, start, fields, was))
        return writes


def _in_order(starts: Iterable[Moment]) -> list[Moment]:
    return sorted(starts, key=lambda each: local(each, UTC))


def _name(calendar: Json) -> str:
    return str(calendar.get("summaryOverride") or calendar.get("summary") or calendar["id"])


def _is_writable(calendar: Json) -> bool:
    return calendar.get("accessRole") not in ("reader", "freeBusyReader")


def _takes_time(resource: Json) -> bool:
    """A note of where the user works does not."""
    return resource.get("status") != "cancelled" and resource.get("eventType") != "workingLocation"
