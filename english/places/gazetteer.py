"""From a place's name to the place. The tables are read when they are first needed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from anyascii import anyascii

from english.words import words_of

_LONGEST_AREA_WORDS = 4
_SHORT_FORMS = {"saint": "st", "fort": "ft", "mount": "mt", "the": ""}


@dataclass(frozen=True)
class Area:
    """A country, or a region such as a state."""

    code: str
    """"US", or "US-ME"."""
    name: str

    @property
    def is_country(self) -> bool:
        return "-" not in self.code

    @property
    def country_code(self) -> str:
        return self.code[:2]


@dataclass(frozen=True)
class City:
    name: str
    area_code: str
    zone: str

    def is_in(self, area: Area) -> bool:
        return area.code in (self.area_code, self.area_code[:2])


def name_key(name: str) -> str:
    """The same for "St. Louis" and "saint louis", and for "U.K." and "the UK"."""
    return "".join(_SHORT_FORMS.get(word, word) for word in words_of(anyascii(name)))


def readings(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each way to take the words as a town and the areas that it is in, the likeliest first."""
    town, *areas = [part.strip() for part in text.split(",") if name_key(part)] or [""]
    yield town, areas
    words = town.split()
    # Speech has no commas: "Paris France", "Portland in Maine".
    for start in range(max(len(words) - _LONGEST_AREA_WORDS, 1), len(words)):
        if areas_named(area := " ".join(words[start:])):
            yield " ".join(words[:start]).removesuffix(" in"), [area, *areas]


def areas_named(name: str) -> list[Area]:
    """There may be several: "Georgia", "WA"."""
    return _areas().get(name_key(name), [])


def cities_named(text: str) -> list[City]:
    """The largest first."""
    for town, areas in readings(text):
        if found := [
            city
            for city in _cities_by_name().get(name_key(town), [])
            if all(any(map(city.is_in, areas_named(name))) for name in areas)
        ]:
            return found
    return []


def area_of(city: City) -> Area:
    return next(
        area for areas in _areas().values() for area in areas if area.code == city.area_code
    )


def cities_in(area: Area) -> list[City]:
    """The largest first."""
    return [city for _, city in _cities() if city.is_in(area)]


def country_of_zone(zone: str) -> str | None:
    """Its code. "UTC" has none."""
    rows = files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8").splitlines()
    country = next((row[:2] for row in rows if row.split("\t")[2:3] == [zone]), None)
    return country or ("US" if zone.startswith("US/") else None)


@cache
def _areas() -> dict[str, list[Area]]:
    found = defaultdict(list)
    for code, names in _rows("areas.tsv"):
        for name in names.split("|"):
            found[name_key(name)].append(Area(code, names.partition("|")[0]))
    return found


@cache
def _cities() -> list[tuple[list[str], City]]:
    return [
        (names.split("|"), City(names.partition("|")[0], area_code, zone))
        for names, area_code, zone in _rows("cities.tsv")
    ]


@cache
def _cities_by_name() -> dict[str, list[City]]:
    found = defaultdict(list)
    for names, city in _cities():
        for name in names:
            found[name_key(name)].append(city)
    return found


def _rows(table: str) -> list[list[str]]:
    lines = files("english.places").joinpath(table).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
