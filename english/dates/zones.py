"""A time zone that is named after a time: '3 pm Eastern', '9 London time'."""

import re
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

_NAMES = {
    "eastern|e[sd]?t": "America/New_York",
    "central(?= time| standard|\\W*$)|c[sd]?t": "America/Chicago",
    "mountain(?= time| standard|\\W*$)|m[sd]t": "America/Denver",
    "pacific|p[sd]?t": "America/Los_Angeles",
    "utc|gmt": "UTC",
    "bst|uk(?= time)|british(?= time)": "Europe/London",
    "ces?t": "Europe/Paris",
    "ae[sd]t": "Australia/Sydney",
    "india(?= time)": "Asia/Kolkata",
}
_AFTER_A_TIME = r"(?:(?<=\d )|(?<=[ap]m )|(?<=noon )|(?<=clock ))"


def take_zone(text: str) -> tuple[ZoneInfo | None, str]:
    for name, key in _NAMES.items():
        pattern = rf"{_AFTER_A_TIME}(?:{name})(?: standard| daylight)?(?: time)?\b"
        if match := re.search(pattern, text):
            return ZoneInfo(key), text.replace(match[0], " ", 1)
    match = re.search(rf"{_AFTER_A_TIME}(?![ap]m )([a-z]+(?: [a-z]+)?) time\b", text)
    if match and match[1] in _cities():
        return ZoneInfo(_cities()[match[1]]), text.replace(match[0], " ", 1)
    return None, text


def zone_called(name: str) -> ZoneInfo | None:
    """ "UTC", "Eastern time", "Europe/Rome", or a city that a zone is named after."""
    name = name.lower().removesuffix(" time")
    zone, rest = take_zone(f"noon {name} time")
    if zone and rest.strip() == "noon":
        return zone
    key = _cities().get(name.rpartition("/")[2].replace("_", " "))
    return ZoneInfo(key) if key else None


@cache
def _cities() -> dict[str, str]:
    keys = sorted(available_timezones())
    return {key.rpartition("/")[2].replace("_", " ").lower(): key for key in keys}
