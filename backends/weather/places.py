"""Which of a geocoder's places some words mean."""

from collections.abc import Callable
from dataclasses import dataclass

from english.places.gazetteer import areas_named, name_key, readings

MAX_ADDRESS_PARTS = 5
# People there name a town's state, and not its country.
_KNOWN_BY_REGION = ("AU", "CA", "US")


@dataclass(frozen=True)
class Place:
    """Only the name and the coordinates are sure to be known."""

    name: str
    latitude: float
    longitude: float
    regions: tuple[str, ...] = ()
    """The largest first."""
    country: str = ""
    country_code: str = ""
    zone: str = ""

    @property
    def label(self) -> str:
        """ "Portland, Maine", or "Paris, France"."""
        is_by_region = self.regions and self.country_code in _KNOWN_BY_REGION
        area = self.regions[0] if is_by_region else self.country
        return f"{self.name}, {area}" if area and area != self.name else self.name

    def may_be_in(self, name: str) -> bool:
        areas = areas_named(name)
        keys = {name_key(each) for each in (name, *(area.name for area in areas))}
        if not keys.isdisjoint(map(name_key, (*self.regions, self.country))):
            return True
        # The geocoder leaves out what it does not know, and that contradicts nothing.
        return any(
            self.country_code == area.country_code
            if self.country_code and (area.is_country or not self.regions)
            else not (self.regions or (self.country and area.is_country))
            for area in areas
        )


def places_meant(text: str, search: Callable[[str], list[Place]]) -> list[Place]:
    """The best first. Of "Hilton, 5 Main St, Denver, CO" it finds the town."""
    parts = [part for part in text.split(",") if name_key(part)][-MAX_ADDRESS_PARTS:]
    for start, part in enumerate(parts):
        if start and areas_named(part) and start == len(parts) - 1:
            break  # An unknown town must not become the middle of its country.
        for town, areas in readings(",".join(parts[start:])):
            named = [name for area in areas if (name := _without_postcode(area))]
            if found := [each for each in search(town) if all(map(each.may_be_in, named))]:
                return found
    return []


def _without_postcode(area: str) -> str:
    return " ".join(word for word in area.split() if not any(map(str.isdigit, word)))
