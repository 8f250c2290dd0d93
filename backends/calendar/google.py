"""Google Calendar. An entry's UID is the id of Google's event, or of its series."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, partial
from typing import Any

from backends.calendar.events import ZONE_MARGIN, Change, require_unchanged
from backends.calendar.google_events import (
    Moment,
    Series,
    entry_of,
    fields_of,
    moment_of,
    new_resource,
    patch_for,
)
from backends.calendar.remote import (
    Write,
    additions_first,
    describe_calendars,
    marked_calendar,
    picked,
    write_in_order,
)
from backends.remote.google import GoogleAccount, GoogleApi, Json
from backends.remote.http import MissingError
from english.dates.period import local

EVENTS_PER_PAGE = 2500


@dataclass(frozen=True)
class _Stored:
    calendar: str
    resource: Json
    entry: str | None
    """None if the event is deleted. Google keeps it for a while, and won't reuse its id."""
    exceptions: dict[Moment, Json]
    """By their original starts."""


class GoogleCalendar:
    def __init__(self, account: GoogleAccount, names: Sequence[str]) -> None:
        """With no `names`, only the main calendar is read. New events go into the first."""
        self._api = GoogleApi(account, "calendar")
        self._names = names or ["primary"]

    def entries_near(self, start: datetime, end: datetime) -> list[str]:
        entries: dict[str, str] = {}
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
                    entries.setdefault(uid, entry_of(calendar["id"], uid, instances))
        return list(entries.values())

    def entry(self, uid: str) -> str | None:
        stored = self._find(uid)
        return stored.entry if stored else None

    def apply(self, changes: list[Change]) -> None:
        write_in_order(
            [write for change in additions_first(changes) for write in self._writes_for(change)]
        )

    def inviting_addresses(self) -> list[str]:
        return [self._primary["id"].lower()]

    def check(self) -> str:
        """Connect, and say which calendars are in use."""
        unused = [_name(each) for each in self._offered if each not in self._calendars]
        return describe_calendars("Google", [_name(each) for each in self._calendars], unused)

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

    def _writes_for(self, change: Change) -> list[Write]:
        uid, before, after = change["uid"], change["before"], change["after"]
        stored = self._find(uid)
        require_unchanged(change, stored.entry if stored else None)
        if after is None:
            assert stored
            return [partial(self._delete, stored.calendar, stored.resource)]

        wanted, earlier = Series(after), Series(before) if before else None
        writes: list[Write] = []
        if stored:
            calendar = stored.calendar
            if patch := patch_for(stored.resource, fields_of(wanted.master)):
                writes.append(partial(self._patch, calendar, stored.resource, patch))
        else:
            calendar = marked_calendar(after) or self._calendars[0]["id"]
            writes.append(
                partial(self._insert, calendar, new_resource(wanted.master) | {"id": uid})
            )
        starts = wanted.irregular_starts | (earlier.irregular_starts if earlier else set())
        for start in _in_order(starts):
            fields = wanted.fields_at(start)
            if fields == (earlier.fields_at(start) if earlier else None):
                continue
            if fields is None and stored and start in stored.exceptions:
                writes.append(partial(self._drop_exception, calendar, stored.exceptions[start]))
            else:
                writes.append(partial(self._set_occurrence, calendar, uid, start, fields))
        return writes

    def _drop_exception(self, calendar: str, exception: Json) -> None:
        """By its id, since a series that was just cut short no longer lists it.

        Google may have dropped it along with the series' end.
        """
        with suppress(MissingError):
            self._delete(calendar, {"id": exception["id"]})

    def _set_occurrence(self, calendar: str, uid: str, start: Moment, fields: Json | None) -> None:
        parameters = {"calendarId": calendar, "eventId": uid, "originalStart": start.isoformat()}
        with self._api.service.parsing():
            found = self._api.read_all(
                self._events.instances, "items", showDeleted=True, **parameters
            )
            instance = next(found, None)
        if fields is None:
            if instance and instance.get("status") != "cancelled":
                self._delete(calendar, instance)
        elif instance is None:
            raise self._api.service.failure("does not have that occurrence", "Check your calendar.")
        elif patch := patch_for(instance, fields):
            self._patch(calendar, instance, patch)

    # Every write tells the guests: with any other choice, Google may lose the event for them.

    def _insert(self, calendar: str, body: Json) -> None:
        self._api.write(
            self._events.insert(
                calendarId=calendar,
                body=body,
                sendUpdates="all",
                conferenceDataVersion=1,
                supportsAttachments=True,
            )
        )

    def _patch(self, calendar: str, resource: Json, body: Json) -> None:
        request = self._events.patch(
            calendarId=calendar, eventId=resource["id"], body=body, sendUpdates="all"
        )
        self._api.write(request, etag=resource.get("etag"))

    def _delete(self, calendar: str, resource: Json) -> None:
        request = self._events.delete(
            calendarId=calendar, eventId=resource["id"], sendUpdates="all"
        )
        self._api.write(request, confirmed_by=None, etag=resource.get("etag"))


def _in_order(starts: Iterable[Moment]) -> list[Moment]:
    return sorted(starts, key=lambda each: local(each, UTC))


def _name(calendar: Json) -> str:
    return str(calendar.get("summaryOverride") or calendar.get("summary") or calendar["id"])


def _takes_time(resource: Json) -> bool:
    """An invitation that the user declined does not, nor does a note of where they work."""
    is_declined = any(
        each.get("self") and each.get("responseStatus") == "declined"
        for each in resource.get("attendees", [])
    )
    is_cancelled = resource.get("status") == "cancelled"
    return not (is_declined or is_cancelled or resource.get("eventType") == "workingLocation")
