"""iCalendar text as other programs write it."""

from datetime import UTC, datetime

from backends.calendar.events import occurrences_of
from english.dates.period import Period

YEAR = Period(datetime(2027, 1, 1, tzinfo=UTC), datetime(2028, 1, 1, tzinfo=UTC))
EVERY_HOUR, EVERY_MINUTE = (",".join(map(str, range(count))) for count in (24, 60))
UNLISTABLE_RULES = {
    "FREQ=DAILY;INTERVAL=0": "interval of 0",
    "FREQ=WEEKLY;INTERVAL=-1": "interval of -1",
    "BYDAY=MO": "without saying how often",
    "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30": "never comes",
    "FREQ=HOURLY;BYMONTH=4;BYMONTHDAY=31;COUNT=3": "never comes",
    "FREQ=DAILY;INTERVAL=7;BYDAY=MO": "never comes",
    "FREQ=MONTHLY;BYDAY=MO;BYSETPOS=6": "never comes",
    f"FREQ=DAILY;BYHOUR={EVERY_HOUR};BYMINUTE={EVERY_MINUTE}": "too often",
    "FREQ=MINUTELY": "too often",
    "FREQ=DAILY;BYHOUR=25": "cannot be read",
}


def event(title, *lines, uid="1", start=":20270115T150000Z"):
    fields = [f"UID:{uid}", f"SUMMARY:{title}", f"DTSTART{start}", *lines]
    return "\r\n".join(["BEGIN:VEVENT", *fields, "END:VEVENT"])


def ics(*components):
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Other//EN", *components, "END:VCALENDAR"]
    return "\r\n".join(lines) + "\r\n"


def zone(name, offset):
    observance = ["DTSTART:16010101T000000", f"TZOFFSETFROM:{offset}", f"TZOFFSETTO:{offset}"]
    standard = ["BEGIN:STANDARD", *observance, "END:STANDARD"]
    return "\r\n".join(["BEGIN:VTIMEZONE", f"TZID:{name}", *standard, "END:VTIMEZONE"])


def listed(entries):
    """In UTC."""
    found = [each for entry in entries for each in occurrences_of(entry, YEAR)]
    return sorted(f"{each.title} {each.period.start:%m-%d %H:%M}" for each in found)
