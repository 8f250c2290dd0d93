"""The event that a mail invites to, cancels or answers about."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo

import icalendar

_KINDS = {"CANCEL": "Cancelled", "REPLY": "An answer to the invitation", "PUBLISH": "Event"}


@dataclass(frozen=True)
class Invitation:
    kind: str
    title: str
    start: str
    """In ISO 8601: a day, a time with its offset, or a time that is the same in every zone."""
    end: str
    """For whole days, the last of them."""
    location: str

    def described(self, zone: tzinfo | None = None) -> str:
        """What, when and where. With no zone, a time is in UTC and says so."""
        start, end = (datetime.fromisoformat(each) for each in (self.start, self.end))
        label = " UTC" if start.tzinfo and not zone else ""
        if start.tzinfo:
            start, end = start.astimezone(zone or UTC), end.astimezone(zone or UTC)
        has_time = "T" in self.start
        when = _day(start) + (f" at {_time(start)}" if has_time else "")
        if end.date() != start.date():
            when += f" until {_day(end)}" + (f" at {_time(end)}" if has_time else "")
        elif end != start:
            when += f" until {_time(end)}"
        where = f" Place: {self.location}." if self.location else ""
        return f"{self.kind}: {self.title}, on {when}{label}.{where}"


def read_invitation(text: str) -> Invitation | None:
    """None if the calendar holds no event that can be read."""
    try:
        calendar = icalendar.Calendar.from_ical(text)
        event = calendar.events[0]
        start, end = event.start, event.end
        if not isinstance(start, datetime):
            end = max(start, end - timedelta(days=1))
        invitation = Invitation(
            _KINDS.get(str(calendar.get("METHOD")).upper(), "Invitation"),
            " ".join(str(event.get("SUMMARY", "")).split()) or "an event",
            start.isoformat(),
            end.isoformat(),
            " ".join(str(event.get("LOCATION", "")).split()),
        )
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
        return None
    # At either end of the calendar, a change of zone would overflow.
    return invitation if date.min.year < start.year <= end.year < date.max.year else None


def _day(moment: datetime) -> str:
    return f"{moment:%A}, {moment:%B} {moment.day}, {moment.year}"


def _time(moment: datetime) -> str:
    minutes = f":{moment:%M}" if moment.minute else ""
    return f"{moment.hour % 12 or 12}{minutes} {'am' if moment.hour < 12 else 'pm'}"
