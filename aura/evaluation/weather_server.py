"""A loopback stand-in for Open-Meteo, written from its documents."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from zoneinfo import ZoneInfo

from aura.evaluation.scenarios import Forecast
from aura.evaluation.servers import JsonHandler, http_server
from english.dates.period import local
from english.places.gazetteer import areas_named, cities_named, name_key

_RAIN, _PARTLY_CLOUDY = 63, 2
_DEFAULT_DAYS = 7


@dataclass(frozen=True)
class OpenMeteoStandIn:
    """A day has one temperature, in whichever unit is asked for, and is wet or dry throughout."""

    forecasts: Sequence[Forecast]
    now: datetime
    zone: str
    """Of `now`, and of any place that is not a large city."""

    def search(self, query: Mapping[str, str]) -> dict[str, Any]:
        places = map(self._place, range(len(self.forecasts)))
        found = [each for each in places if name_key(each["name"]) == name_key(query["name"])]
        return {"results": found} if found else {}

    def forecast(self, query: Mapping[str, str]) -> dict[str, Any]:
        number = int(float(query["latitude"]))
        zone = self._place(number)["timezone"]
        now = local(self.now, ZoneInfo(self.zone)).astimezone(ZoneInfo(zone))
        days = self.forecasts[number].days[: int(query.get("forecast_days", _DEFAULT_DAYS))]
        daily = [
            _variables(*day) | {"time": f"{now.date() + timedelta(days=ahead)}"}
            for ahead, day in enumerate(days)
        ]
        hourly = [
            day | {"time": f"{day['time']}T{hour:02}:00"} for day in daily for hour in range(24)
        ]
        body: dict[str, Any] = {"timezone": zone}
        for key, rows in (("hourly", hourly), ("daily", daily)):
            names = ["time", *query[key].split(",")]
            body[key] = {name: [row.get(name) for row in rows] for name in names}
        if daily:
            body["current"] = {name: daily[0].get(name) for name in query["current"].split(",")}
            body["current"]["time"] = f"{now:%Y-%m-%dT%H:%M}"
        return body

    def _place(self, number: int) -> dict[str, Any]:
        """Its latitude is its number, by which a request for its forecast is known."""
        whole = self.forecasts[number].place
        name, _, area = (part.strip() for part in whole.partition(","))
        cities = cities_named(whole)
        known = min(areas_named(area), key=lambda each: each.is_country, default=None)
        place = {
            "name": name,
            "latitude": number,
            "longitude": 0,
            "timezone": cities[0].zone if cities else self.zone,
            "country" if known and known.is_country else "admin1": known.name if known else area,
            "country_code": known and known.country_code,
        }
        return {key: value for key, value in place.items() if value not in ("", None)}


def _variables(degrees: float, rain: float) -> dict[str, Any]:
    return {
        **dict.fromkeys(("temperature_2m", "temperature_2m_max", "temperature_2m_min"), degrees),
        **dict.fromkeys(
            ("precipitation_probability", "precipitation_probability_max"), 90 if rain else 0
        ),
        "weather_code": _RAIN if rain else _PARTLY_CLOUDY,
    }


@contextmanager
def weather_server(stand_in: OpenMeteoStandIn) -> Iterator[str]:
    routes = {"/v1/search": stand_in.search, "/v1/forecast": stand_in.forecast}

    class Handler(JsonHandler):
        def do_GET(self) -> None:
            url = urlsplit(self.path)
            self.answer(routes[url.path](dict(parse_qsl(url.query))))

    with http_server(Handler) as address:
        yield address
