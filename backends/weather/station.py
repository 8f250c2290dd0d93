"""The weather as this user wants it: their home town, and their units."""

from typing import Protocol

from backends.errors import ToolError
from backends.weather.forecast import Forecast, Units
from backends.weather.open_meteo import OpenMeteo
from backends.weather.places import Place
from english.places.gazetteer import country_of_zone

# The USA and its territories, the Bahamas, Belize, the Cayman Islands, Liberia and Palau.
_FAHRENHEIT_COUNTRIES = ("US", "AS", "GU", "MP", "PR", "VI", "BS", "BZ", "KY", "LR", "PW")


class HomeTown(Protocol):
    @property
    def name(self) -> str | None: ...

    def keep(self, name: str) -> None:
        """Save it for good, or raise `ToolError`."""


class WeatherStation:
    def __init__(self, service: OpenMeteo, home: HomeTown, zone: str, units: Units | None) -> None:
        """`zone` is the user's. With no `units`, their home or that zone decides."""
        self._service = service
        self._home = home
        self._zone = zone
        self._units = units

    def find(self, text: str) -> Place | None:
        return next(iter(self._service.places(text)), None)

    def find_home(self, text: str) -> Place | None:
        """Of several towns with one name, the user lives in the one that keeps their time."""
        places = self._service.places(text)
        namesakes = (each for each in places if each.name == places[0].name)
        nearby = (each for each in namesakes if each.zone == self._zone)
        return next(nearby, places[0] if places else None)

    def home(self) -> Place:
        name = self._home.name
        if name and (place := self.find_home(name)):
            return place
        raise ToolError(
            f"The weather service doesn't know your home town, {name}. Correct it in Settings."
        )

    def forecast(self, place: Place) -> Forecast:
        return self._service.forecast(place, self._units or self._usual_units())

    def _usual_units(self) -> Units:
        home = self.find_home(name) if (name := self._home.name) else None
        country = (home and home.country_code) or country_of_zone(self._zone)
        return "imperial" if country in _FAHRENHEIT_COUNTRIES else "metric"
