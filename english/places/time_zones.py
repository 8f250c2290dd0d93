"""Whose clock a place's name means."""

import re
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from english.dates.zones import zone_called
from english.places.gazetteer import (
    City,
    area_of,
    areas_named,
    cities_in,
    cities_named,
    name_key,
    readings,
)
from english.words import capitalised

# Other names that are both mean the state or the country: Ontario is not the one in California.
_CITIES_BEFORE_AREAS = ("la", "washington")


@dataclass(frozen=True)
class PlaceClock:
    label: str
    zone: ZoneInfo
    caveat: str = ""
    """A sentence to say first, if the name fits other clocks too."""


def clock_of(name: str, now: datetime) -> PlaceClock | None:
    areas = [] if name_key(name) in _CITIES_BEFORE_AREAS else areas_named(name)
    if areas and (cities := cities_in(areas[0])):
        zone, label = ZoneInfo(cities[0].zone), re.sub(r"^(?=United )", "the ", areas[0].name)
        if len(areas) > 1:
            return PlaceClock(f"{cities[0].name}, {label}", zone)
        if _keep_one_time(cities, now):
            return PlaceClock(label, zone)
        return PlaceClock(
            cities[0].name, zone, f"{capitalised(label)} has more than one time zone."
        )
    if cities := cities_named(name):
        is_plain = _keep_one_time(cities, now) and name_key(name) == name_key(cities[0].name)
        area = "" if is_plain else f", {area_of(cities[0]).name}"
        return PlaceClock(cities[0].name + area, ZoneInfo(cities[0].zone))
    if named := zone_called(name):
        return PlaceClock(name, named)
    return _clock_of_small_town(name, now)


def _clock_of_small_town(name: str, now: datetime) -> PlaceClock | None:
    """That of the state or country that is named with it. The label says so."""
    for _, areas in readings(name):
        if areas and areas_named(areas[0]) and (clock := clock_of(areas[0], now)):
            return clock
    return None


def _keep_one_time(cities: list[City], now: datetime) -> bool:
    return len({now.astimezone(ZoneInfo(each.zone)).utcoffset() for each in cities}) == 1
