"""Give each time zone in iCalendar text a name that means that zone and no other.

The icalendar library remembers a zone by its name for as long as the process runs, but Outlook
calls every zone that it has no name for "Customized Time Zone". Outlook on the web names a zone as
its menu shows it, "(UTC+01:00) Amsterdam, Berlin, Bern", and may not define it at all.
"""

import hashlib
import re
from datetime import datetime, timedelta
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

import icalendar
from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

_DEFINITION = re.compile(r"(?ims)^BEGIN:VTIMEZONE$.*?^END:VTIMEZONE$")
_NAME = re.compile(r"(?im)^TZID(?:;[^:\n]*)?:(.*)\n")
_USE = re.compile(r'(?im)^([A-Z-]+(?:;[^;:\n]*)*?;TZID=)("[^"\n]*"|(?:\([^)\n]*\))?[^;:\n]*)')
_FINGERPRINT = re.compile(r" #[0-9a-f]{8}$")
_AS_SHOWN = re.compile(r"\((?:UTC|GMT) ?(?:([+-])(\d\d?)[:.](\d\d))?\) *(.*)")
# The places in Outlook's menu after which no zone is named.
_OTHER_PLACES = {
    "astana": "Asia/Almaty",
    "baja california": "America/Tijuana",
    "brasilia": "America/Sao_Paulo",
    "central america": "America/Guatemala",
    "chatham islands": "Pacific/Chatham",
    "city of buenos aires": "America/Argentina/Buenos_Aires",
    "coordinated universal": "UTC",
    "ekaterinburg": "Asia/Yekaterinburg",
    "indiana": "America/Indiana/Indianapolis",
    "sri jayawardenepura": "Asia/Colombo",
    "west central africa": "Africa/Lagos",
}


def with_distinct_zones(text: str) -> str:
    """`text` is one calendar, unfolded, with plain line feeds."""
    defined: dict[str, str] = {}

    def rename_definition(definition: re.Match[str]) -> str:
        line = _NAME.search(definition[0])
        if not line or _is_settled(name := _plain(line[1])):
            return definition[0]
        label = re.sub(r"[^\w ./+()-]", "", name)
        defined[name] = f"{label} #{_fingerprint(definition[0].replace(line[0], ''))}"
        return definition[0].replace(line[0], f"TZID:{defined[name]}\n")

    def rename_use(use: re.Match[str]) -> str:
        name = _plain(use[2])
        new_name = defined.get(name) or _zone_shown_as(name)
        return use[1] + new_name if new_name else use[0]

    return _USE.sub(rename_use, _DEFINITION.sub(rename_definition, text))


def _plain(name: str) -> str:
    return name.replace("\\", "").strip('" ')


def _is_settled(name: str) -> bool:
    return name in WINDOWS_TO_OLSON or name in _known_zones() or bool(_FINGERPRINT.search(name))


@lru_cache(maxsize=256)
def _fingerprint(nameless_definition: str) -> str:
    observances = icalendar.Timezone.from_ical(nameless_definition.encode()).subcomponents
    return hashlib.sha256(b"".join(each.to_ical() for each in observances)).hexdigest()[:8]


@lru_cache(maxsize=256)
def _zone_shown_as(name: str) -> str | None:
    """The zone of the first place in the name that has the offset in the name."""
    if not (shown := _AS_SHOWN.fullmatch(name)):
        return None
    sign, hours, minutes, places = shown.groups()
    offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0)) * (
        -1 if sign == "-" else 1
    )
    for place in re.sub(r"\(.*?\)| time\b", "", places.lower()).split(","):
        place = place.strip()
        zones = [zone for zone in _known_zones() if _place_of(zone) == place]
        # "Pacific Time (US & Canada)" follows the rules of the US.
        zones.sort(key=lambda zone: (not zone.startswith("US/"), zone))
        for zone in [_OTHER_PLACES[place]] if place in _OTHER_PLACES else zones:
            if _standard_offset(zone) == offset:
                return zone
    return None


def _place_of(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ").lower()


def _standard_offset(zone: str) -> timedelta:
    seasons = (datetime(datetime.now().year, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7))
    return min(moment.utcoffset() or timedelta() for moment in seasons)


@cache
def _known_zones() -> set[str]:
    return available_timezones()
