"""Open-Meteo's geocoder and its forecasts (open-meteo.com/en/docs). They need no key."""

import math
from collections.abc import Mapping
from datetime import datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from backends.remote.http import HttpService
from backends.remote.service import Service
from backends.weather.forecast import Conditions, Forecast, Units
from backends.weather.places import Place, places_meant
from english.dates.period import local
from english.words import shortened

GEOCODING_URL = "https://geocoding-api.open-meteo.com"
FORECAST_URL = "https://api.open-meteo.com"
FORECAST_DAYS = 16
MAX_PLACES = 100
MAX_NAME_LENGTH = 80
# The user is waiting in silence.
MAX_TIMEOUT_SECONDS = 10
MAX_REPLY_MEGABYTES = 2

_CURRENT = "temperature_2m,weather_code,precipitation,wind_speed_10m"
_HOURLY = f"{_CURRENT},precipitation_probability"
_DAILY = (
    "weather_code,temperature_2m_max,temperature_2m_min,precipitation_sum,"
    "precipitation_probability_max,wind_speed_10m_max,sunrise,sunset"
)
_IMPERIAL = {
    "temperature_unit": "fahrenheit",
    "wind_speed_unit": "mph",
    "precipitation_unit": "inch",
}


class OpenMeteo:
    def __init__(self, url: str | None, timeout: float) -> None:
        """`url` stands for both of the service's own hosts."""
        remedy = "Check the network and the weather_url setting."
        self._service = Service("the weather service", remedy, min(timeout, MAX_TIMEOUT_SECONDS))
        self._geocoder = HttpService(self._service, url or GEOCODING_URL, MAX_REPLY_MEGABYTES)
        self._forecaster = HttpService(self._service, url or FORECAST_URL, MAX_REPLY_MEGABYTES)
        # Towns stay where they are.
        self._search = lru_cache(maxsize=64)(self._places_called)

    def places(self, text: str) -> list[Place]:
        """What the words may mean, the best first."""
        return places_meant(text, self._search)

    def forecast(self, place: Place, units: Units) -> Forecast:
        query = {
            "latitude": place.latitude,
            "longitude": place.longitude,
            "current": _CURRENT,
            "hourly": _HOURLY,
            "daily": _DAILY,
            "timezone": place.zone or "auto",
            "forecast_days": FORECAST_DAYS,
            **(_IMPERIAL if units == "imperial" else {}),
        }
        reply = self._forecaster.read("GET", f"{self._forecaster.url}/v1/forecast", params=query)
        with self._service.parsing():
            body = reply.json()
            zone = _zone_of(body, place)
            current = _series([body["current"]] if body.get("current") else [], zone)
            hours, days = (_series(_rows(body.get(key)), zone) for key in ("hourly", "daily"))
        if not (current or hours or days):
            raise self._service.failure("has no forecast for that place", "Try again later.")
        return Forecast(zone, units, next(iter(current), None), hours, days)

    def _places_called(self, name: str) -> list[Place]:
        query = {"name": name, "count": MAX_PLACES, "language": "en"}
        reply = self._geocoder.read("GET", f"{self._geocoder.url}/v1/search", params=query)
        with self._service.parsing():
            return [_place(each) for each in reply.json().get("results") or []]


def _place(found: Mapping[str, Any]) -> Place:
    def text(key: str) -> str:
        return shortened((found.get(key) or "").encode(errors="ignore").decode(), MAX_NAME_LENGTH)

    if not text("name"):
        raise ValueError("A place has no name.")
    return Place(
        text("name"),
        float(found["latitude"]),
        float(found["longitude"]),
        tuple(filter(None, map(text, ("admin1", "admin2", "admin3")))),
        text("country"),
        text("country_code"),
        text("timezone"),
    )


def _zone_of(body: Mapping[str, Any], place: Place) -> tzinfo:
    for name in filter(None, (body.get("timezone"), place.zone)):
        try:
            return ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            continue
    return timezone(timedelta(seconds=body.get("utc_offset_seconds") or 0))


def _rows(columns: Mapping[str, list[Any] | None] | None) -> list[dict[str, Any]]:
    """The service gives a list for each variable."""
    columns = columns or {}
    return [
        {name: values[row] for name, values in columns.items() if values and row < len(values)}
        for row in range(len(columns.get("time") or []))
    ]


def _series(rows: list[dict[str, Any]], zone: tzinfo) -> list[Conditions]:
    return [each for row in rows if (each := _conditions(row, zone)).is_known]


def _conditions(row: Mapping[str, Any], zone: tzinfo) -> Conditions:
    def figure(variable: str, of_a_day: str = "max") -> float | None:
        value = row.get(variable, row.get(f"{variable}_{of_a_day}"))
        return float(value) if isinstance(value, int | float) and math.isfinite(value) else None

    def moment(text: str) -> datetime:
        return local(datetime.fromisoformat(text), zone)

    code = figure("weather_code")
    return Conditions(
        moment(row["time"]),
        code=None if code is None else int(code),
        low=figure("temperature_2m", "min"),
        high=figure("temperature_2m"),
        chance=figure("precipitation_probability"),
        precipitation=figure("precipitation", "sum"),
        wind=figure("wind_speed_10m"),
        sunrise=moment(row["sunrise"]) if row.get("sunrise") else None,
        sunset=moment(row["sunset"]) if row.get("sunset") else None,
    )
