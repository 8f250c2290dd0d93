"""Google Calendar, as its discovery document describes it."""

import itertools
import re
from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

from tests.support.google.discovery import require
from tests.support.google.replies import ApiError, page

ME = "me@example.com"
_HORIZON = datetime(2029, 1, 1, tzinfo=UTC)


class Calendar:
    def __init__(self):
        self.names = {ME: "Me"}
        self.events = {ME: {}}
        self.roles = {}
        self.mailed = []
        self._etags = itertools.count()

    def add_calendar(self, name):
        calendar = f"{name.lower()}#sample@group.example.com"
        self.names[calendar], self.events[calendar] = name, {}
        return calendar

    def store(self, event, calendar=ME):
        """Save an event as another program would."""
        defaults = {
            "status": "confirmed",
            "iCalUID": f"{event['id']}@google.com",
            "organizer": {"email": calendar, "self": True},
            "reminders": {"useDefault": True},
        }
        self.events[calendar][event["id"]] = defaults | event | {"etag": f'"{next(self._etags)}"'}
        return self.events[calendar][event["id"]]

    def calendarlist_list(self, parameters, body):
        items = [
            {
                "id": id,
                "summary": name,
                "primary": id == ME,
                "accessRole": self.roles.get(id, "owner"),
            }
            for id, name in self.names.items()
        ]
        return page("items", items, parameters)

    def events_list(self, parameters, body):
        calendar = parameters["calendarId"]
        events = list(self.events[calendar].values())
        if parameters.get("singleEvents"):
            masters = [each for each in events if "recurringEventId" not in each]
            events = [
                instance
                for master in masters
                for instance in (self._instances(calendar, master) or [master])
                if "recurrence" not in instance
            ]
        if "iCalUID" in parameters:
            events = [each for each in events if each["iCalUID"] == parameters["iCalUID"]]
        if "timeMin" in parameters:
            first, last = (datetime.fromisoformat(parameters[k]) for k in ("timeMin", "timeMax"))
            require(first.tzinfo and last.tzinfo, "a bound with no offset")
            events = [e for e in events if _time(e["end"]) > first and _time(e["start"]) < last]
        return page("items", _shown(events, parameters), parameters)

    def events_instances(self, parameters, body):
        instances = self._instances(parameters["calendarId"], self._find(parameters))
        text = parameters["originalStart"]
        wanted = _time({"dateTime" if "T" in text else "date": text})
        found = [each for each in instances if _time(each["originalStartTime"]) == wanted]
        return page("items", _shown(found, parameters), parameters)

    def events_get(self, parameters, body):
        return self._find(parameters)

    def events_insert(self, parameters, body):
        require(re.fullmatch("[a-v0-9]{5,1024}", body["id"]), "a malformed id")
        if body["id"] in self.events[parameters["calendarId"]]:
            raise ApiError(409, "duplicate")
        return self._write(parameters, {}, body)

    def events_patch(self, parameters, body):
        event = self._find(parameters)
        if body.pop("attendeesOmitted", False):
            (answer,) = body["attendees"]
            body["attendees"] = [answer if e.get("self") else e for e in event["attendees"]]
        return self._write(parameters, event, _patched(event, body))

    def events_delete(self, parameters, body):
        event = self._find(parameters)
        if event["status"] == "cancelled":
            raise ApiError(410, "deleted")
        self._write(parameters, event, event | {"status": "cancelled"})

    def _write(self, parameters, before, after):
        if parameters["If-Match"] not in (None, before.get("etag")):
            raise ApiError(412, "conditionNotMet")
        for bound in (after["start"], after["end"]):
            require(("date" in bound) != ("dateTime" in bound), "both a date and a time")
            needs_zone = "dateTime" in bound and after.get("recurrence")
            require("timeZone" in bound or not needs_zone, "a series with no time zone")
        for line in after.get("recurrence", []):
            require(line.startswith(("RRULE", "EXRULE", "RDATE", "EXDATE")), f"the line {line}")
        reminders = after.get("reminders", {})
        require(not (reminders.get("useDefault") and reminders.get("overrides")), "both reminders")
        if parameters.get("sendUpdates") == "all":
            guests = before.get("attendees", []) + after.get("attendees", [])
            if not (
                before.get("organizer", {"self": True}).get("self") or after.get("guestsCanModify")
            ):
                guests = [before["organizer"]]
            self.mailed += sorted({guest["email"] for guest in guests} - {ME})
        return self.store(after, parameters["calendarId"])

    def _find(self, parameters):
        calendar, id = parameters["calendarId"], parameters["eventId"]
        events = self.events[calendar]
        series = events.get(id.partition("_")[0])
        instances = self._instances(calendar, series) if series else []
        if event := events.get(id) or next((e for e in instances if e["id"] == id), None):
            return event
        raise ApiError(404, "notFound")

    def _instances(self, calendar, master):
        if not master.get("recurrence"):
            return []
        first, is_all_day = _time(master["start"]), "date" in master["start"]
        rules = rrulestr(
            "\n".join(master["recurrence"]),
            dtstart=first.replace(tzinfo=None) if is_all_day else first,
        )
        length = _time(master["end"]) - first
        instances = []
        for start in (each.replace(tzinfo=first.tzinfo) for each in rules):
            if start > _HORIZON:
                break
            id = f"{master['id']}_{start.astimezone(UTC):%Y%m%dT%H%M%SZ}"
            regular = {name: value for name, value in master.items() if name != "recurrence"} | {
                "id": id,
                "recurringEventId": master["id"],
                "originalStartTime": _field(start, master["start"]),
                "start": _field(start, master["start"]),
                "end": _field(start + length, master["start"]),
            }
            instance = self.events[calendar].get(id, regular)
            is_deleted = master["status"] == "cancelled"
            instances.append(instance | {"status": "cancelled"} if is_deleted else instance)
        return instances


def _shown(events, parameters):
    """Of a cancelled exception, Google promises only these fields."""
    promised = ("id", "status", "etag", "recurringEventId", "originalStartTime")
    return [
        {name: each[name] for name in promised if name in each}
        if each["status"] == "cancelled"
        else each
        for each in events
        if each["status"] != "cancelled" or parameters.get("showDeleted")
    ]


def _patched(value, patch):
    if not (isinstance(value, dict) and isinstance(patch, dict)):
        return patch
    merged = value | {name: _patched(value.get(name), item) for name, item in patch.items()}
    return {name: item for name, item in merged.items() if item not in (None, [])}


def _time(field):
    if "date" in field:
        return datetime.fromisoformat(field["date"]).replace(tzinfo=UTC)
    moment = datetime.fromisoformat(field["dateTime"])
    return moment.astimezone(ZoneInfo(field["timeZone"])) if "timeZone" in field else moment


def _field(moment, like):
    if "date" in like:
        return {"date": moment.date().isoformat()}
    # Google answers with the offset of the calendar's zone, which need not be the event's.
    return like | {"dateTime": moment.astimezone(timezone(timedelta(hours=1))).isoformat()}
