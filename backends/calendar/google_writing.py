"""The requests that change events in one Google calendar."""

from contextlib import suppress
from typing import Any

from backends.calendar.google_events import Moment, patch_for
from backends.remote.google import GoogleApi, Json
from backends.remote.http import MissingError


class EventWriter:
    def __init__(self, api: GoogleApi, events: Any, calendar: str, is_quiet: bool) -> None:
        """`events` is the client's collection. Unless it `is_quiet`, Google mails each change."""
        self._api = api
        self._events = events
        self._calendar = calendar
        self._options = {"calendarId": calendar, "sendUpdates": "none" if is_quiet else "all"}

    def insert(self, body: Json) -> None:
        request = self._events.insert(
            body=body, conferenceDataVersion=1, supportsAttachments=True, **self._options
        )
        self._api.write(request)

    def patch(self, resource: Json, body: Json) -> None:
        request = self._events.patch(eventId=resource["id"], body=body, **self._options)
        self._api.write(request, etag=resource.get("etag"))

    def delete(self, resource: Json) -> None:
        request = self._events.delete(eventId=resource["id"], **self._options)
        self._api.write(request, confirmed_by=None, etag=resource.get("etag"))

    def drop_exception(self, exception: Json) -> None:
        """By its id, since a series that was just cut short no longer lists it.

        Google may have dropped it along with the series' end.
        """
        with suppress(MissingError):
            self.delete({"id": exception["id"]})

    def set_occurrence(
        self, uid: str, start: Moment, fields: Json | None, earlier: Json | None
    ) -> None:
        """Change one occurrence of a series from `earlier` to `fields`. None is its absence."""
        where = {"calendarId": self._calendar, "eventId": uid, "originalStart": start.isoformat()}
        with self._api.service.parsing():
            found = self._api.read_all(self._events.instances, "items", showDeleted=True, **where)
            instance = next(found, None)
        if fields is None:
            if instance and instance.get("status") != "cancelled":
                self.delete(instance)
        elif instance is None:
            raise self._api.service.failure("does not have that occurrence", "Check your calendar.")
        elif patch := patch_for(instance, fields, earlier):
            self.patch(instance, patch)
