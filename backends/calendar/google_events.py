"""Google's event resources to and from iCalendar entries."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import icalendar
import recurring_ical_events

from backends.calendar.entries import empty_calendar
from backends.calendar.guests import SHARED_MARK
from backends.calendar.people import PARTSTATS, USER_MARK, Response, address_of, is_user, persons
from backends.calendar.remote import CALENDAR_MARK
from backends.remote.google import Json
from english.dates.period import local

MAX_REMINDERS = 5

Moment = date | datetime

_RULES = ("RRULE", "EXRULE", "RDATE")
_ALARM_ACTIONS = {"popup": "DISPLAY", "email": "EMAIL"}
_STATUSES: dict[Response, str] = {
    "accepted": "accepted",
    "declined": "declined",
    "tentative": "tentative",
    "unanswered": "needsAction",
}
_PARTSTAT_OF = {status: PARTSTATS[response] for response, status in _STATUSES.items()}
_STATUS_OF = {partstat: status for status, partstat in _PARTSTAT_OF.items()}
# These ride along in the entry, so that the new half of a split series inherits them.
_CARRIED_PROPERTY = "X-AURA-GOOGLE-FIELDS"
_CARRIED_FIELDS = (
    "attachments",
    "colorId",
    "conferenceData",
    "description",
    "extendedProperties",
    "guestsCanInviteOthers",
    "guestsCanModify",
    "guestsCanSeeOtherGuests",
    "transparency",
    "visibility",
)


class Series:
    """An entry, taken apart as Google keeps it. A single event is a series with no rules."""

    def __init__(self, entry: str) -> None:
        events: list[Any] = icalendar.Calendar.from_ical(entry).walk("VEVENT")
        self.master: Any = next(event for event in events if "RECURRENCE-ID" not in event)
        self._exceptions = {e["RECURRENCE-ID"].dt: e for e in events if "RECURRENCE-ID" in e}

    @property
    def irregular_starts(self) -> set[Moment]:
        """The original starts of the occurrences that were changed or cancelled."""
        return {*self._exceptions, *self.master.exdates}

    def fields_at(self, original_start: Moment) -> Json | None:
        """The fields of one occurrence, or None if there is none."""
        event = self._exceptions.get(original_start) or _occurrence(self.master, original_start)
        return fields_of(event) if event else None

    def still_holds_in(self, stored: "Series") -> bool:
        """Whether nothing that AURA could overwrite has changed. An answer is no such change.

        This compares fields and not text, because drafts and the undo history from version 0.1
        hold entries with no answers, and no exception for an occurrence's own notes.
        """
        pairs = [(fields_of(self.master), fields_of(stored.master), {"response"})]
        for start in self.irregular_starts | stored.irregular_starts:
            ignored = {"response"} if start in self._exceptions else {"response", "description"}
            pairs.append((self.fields_at(start) or {}, stored.fields_at(start) or {}, ignored))
        return all(
            mine.get(name) == theirs.get(name)
            for mine, theirs, ignored in pairs
            for name in {*mine, *theirs} - ignored
        )


def entry_of(calendar_id: str, uid: str, resources: Sequence[Json]) -> str:
    """From a single event, a series followed by its exceptions, or just some occurrences."""
    calendar = empty_calendar()
    calendar[CALENDAR_MARK] = icalendar.vText(calendar_id)
    master = None
    for resource in resources:
        if "originalStartTime" not in resource:
            master = event_of(uid, resource)
            calendar.add_component(master)
            continue
        start = moment_of(resource["originalStartTime"])
        if resource.get("status") == "cancelled":
            if master:
                master.add("EXDATE", start)
            continue
        event = event_of(uid, resource)
        regular = master and _occurrence(master, start)
        # Google keeps an exception for good, even when an undo has put it back as it was.
        if not (regular and fields_of(regular) == fields_of(event)):
            event.add("RECURRENCE-ID", start)
            calendar.add_component(event)
    return str(calendar.to_ical().decode())


def event_of(uid: str, resource: Json) -> Any:
    rules = "".join(f"{line}\r\n" for line in resource.get("recurrence", []))
    event: Any = icalendar.Event.from_ical(f"BEGIN:VEVENT\r\n{rules}END:VEVENT\r\n".encode())
    event.add("UID", uid)
    event.start, event.end = moment_of(resource["start"]), moment_of(resource["end"])
    for name in ("summary", "location", "description"):
        if resource.get(name):
            event.add(name, resource[name])
    if resource.get("transparency") == "transparent":
        event.add("TRANSP", "TRANSPARENT")
    _add_people(event, resource)
    for reminder in resource.get("reminders", {}).get("overrides", []):
        alarm = icalendar.Alarm(action=_ALARM_ACTIONS.get(reminder["method"], "DISPLAY"))
        alarm.TRIGGER = -timedelta(minutes=reminder["minutes"])
        event.add_component(alarm)
    if carried := {name: resource[name] for name in _CARRIED_FIELDS if name in resource}:
        # As hexadecimal, which iCalendar's escapes can't alter.
        event.add(_CARRIED_PROPERTY, json.dumps(carried, sort_keys=True).encode().hex())
    return event


def fields_of(event: Any) -> Json:
    """The fields that AURA can change, in the form that Google takes, and the user's answer."""
    reminders = {
        ("email" if alarm["ACTION"] == "EMAIL" else "popup", -alarm.TRIGGER // timedelta(minutes=1))
        for alarm in event.walk("VALARM")
    }
    overrides = [{"method": method, "minutes": minutes} for method, minutes in sorted(reminders)]
    guests = [address_of(each) for each in persons(event) if not is_user(each, ())]
    answers = (
        _STATUS_OF.get(each.params.get("PARTSTAT")) for each in persons(event) if is_user(each, ())
    )
    return {
        "summary": str(event.get("SUMMARY", "")),
        "location": str(event.get("LOCATION", "")),
        "description": _description(event),
        "start": _time_field(event.start),
        "end": _time_field(event.end),
        "attendees": [{"email": address} for address in sorted(guests)],
        "response": next(filter(None, answers), None),
        "reminders": {"useDefault": not overrides, "overrides": overrides[:MAX_REMINDERS]},
        "recurrence": _lines(event, _RULES),
    }


def new_resource(event: Any) -> Json:
    fields: Json = fields_of(event) | {"recurrence": _lines(event, (*_RULES, "EXDATE"))}
    del fields["response"]
    if any(not is_user(each, ()) for each in persons(event, "ORGANIZER")):
        del fields["attendees"]  # Google would invite them afresh, in the user's name.
    for name in ("start", "end"):
        fields[name] = {key: value for key, value in fields[name].items() if value}
    return {
        name: value for name, value in (_carried(event) | fields).items() if value not in ("", [])
    }


def patch_for(resource: Json, wanted: Json, earlier: Json | None) -> Json:
    """Only the fields that differ, so that everything else stays as Google has it.

    The notes and the answer may be newer than the entry, so they are set only if the change itself
    alters them from `earlier`.
    """
    current = fields_of(event_of("", resource)) if "start" in resource else {}
    patch = {
        name: value
        for name, value in wanted.items()
        if value != current.get(name)
        and not (earlier and name in ("description", "response") and value == earlier[name])
    }
    present = {each.get("email", "").lower(): each for each in resource.get("attendees", [])}
    if response := patch.pop("response", None):
        answer = {"responseStatus": response}
        present |= {address: each | answer for address, each in present.items() if each.get("self")}
    # A patch replaces a list whole, so these take back what the entry leaves out.
    if "attendees" in patch:
        invited = [present.get(guest["email"], guest) for guest in patch["attendees"]]
        kept = [each for each in present.values() if not (is_guest(each) or each in invited)]
        patch["attendees"] = kept + invited
    elif response and (user := [each for each in present.values() if each.get("self")]):
        patch |= {"attendees": user, "attendeesOmitted": True}  # Google then keeps the others.
    if patch.get("recurrence"):
        skipped = [line for line in resource.get("recurrence", []) if line.startswith("EXDATE")]
        patch["recurrence"] = patch["recurrence"] + skipped
    if resource.get("status") == "cancelled":
        patch["status"] = "confirmed"
    return patch


def is_guest(person: Json) -> bool:
    """Whether it is someone whom Google would mail: not the user, and not a room."""
    return "email" in person and not (person.get("self") or person.get("resource"))


def moment_of(field: Json) -> Moment:
    if field.get("date"):
        return date.fromisoformat(field["date"])
    moment = datetime.fromisoformat(field["dateTime"])
    with suppress(ZoneInfoNotFoundError):  # Events from other programs may name none, or "GMT+2".
        return local(moment, ZoneInfo(field.get("timeZone") or "UTC"))
    return moment.astimezone(UTC)


def _add_people(event: Any, resource: Json) -> None:
    for person in resource.get("attendees", []):
        if "email" in person and not person.get("resource"):
            attendee = _person(person)
            attendee.params["PARTSTAT"] = _PARTSTAT_OF.get(
                person.get("responseStatus"), PARTSTATS["unanswered"]
            )
            event.add("ATTENDEE", attendee)
    if "ATTENDEE" in event and "email" in (organiser := resource.get("organizer", {})):
        event.add("ORGANIZER", _person(organiser))
        if resource.get("guestsCanModify"):
            event.add(SHARED_MARK, "TRUE")


def _person(person: Json) -> icalendar.vCalAddress:
    address = icalendar.vCalAddress(f"mailto:{person['email']}")
    if name := person.get("displayName"):
        address.params["CN"] = " ".join(name.split())
    if person.get("self"):
        address.params[USER_MARK] = "TRUE"
    return address


def _description(event: Any) -> str:
    """Google's own text unless the notes were changed, since iCalendar alters line ends."""
    original: str = _carried(event).get("description", "")
    notes = str(event.get("DESCRIPTION", original))
    is_same = icalendar.vText(notes).to_ical() == icalendar.vText(original).to_ical()
    return original if is_same else notes


def _carried(event: Any) -> Json:
    fields: Json = json.loads(bytes.fromhex(event.get(_CARRIED_PROPERTY, "")) or "{}")
    return fields


def _time_field(moment: Moment) -> Json:
    """The nulls clear the other form, when a patch makes a timed event all-day or the reverse."""
    if not isinstance(moment, datetime):
        return {"date": moment.isoformat(), "dateTime": None, "timeZone": None}
    zone = getattr(moment.tzinfo, "key", "UTC")
    return {"date": None, "dateTime": moment.isoformat(), "timeZone": zone}


def _lines(event: Any, names: Sequence[str]) -> list[str]:
    items = event.property_items(recursive=False)
    return [str(event.content_line(name, value)) for name, value in items if name in names]


def _occurrence(master: Any, start: Moment) -> Any:
    calendar = empty_calendar()
    calendar.add_component(master)
    return next((e for e in recurring_ical_events.of(calendar).at(start) if e.start == start), None)
