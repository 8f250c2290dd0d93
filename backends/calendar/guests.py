"""The people on an event, read from the very text that is written."""

from collections.abc import Iterable
from typing import Any, Literal

import icalendar

from backends.calendar.events import Change


def people_on(changes: Iterable[Change], side: Literal["before", "after"]) -> set[str]:
    entries = [entry for change in changes if (entry := change[side])]
    return {
        address
        for entry in entries
        for event in icalendar.Calendar.from_ical(entry).walk("VEVENT")
        for role in ("ATTENDEE", "ORGANIZER")
        for address in addresses_on(event, role)
    }


def addresses_on(event: Any, role: str = "ATTENDEE") -> list[str]:
    people = event.get(role, [])
    return [_address(each) for each in (people if isinstance(people, list) else [people])]


def _address(person: Any) -> str:
    link = str(person).strip().lower()
    if link.startswith("mailto:"):
        return link.removeprefix("mailto:")
    # A server may name its own users by a link, with the address beside it (RFC 7986).
    return str(person.params.get("EMAIL", link)).lower()
