"""The forecast as a screen shows it."""

from collections.abc import Sequence
from math import ceil

from backends.weather.forecast import Conditions, Forecast
from backends.weather.places import Place
from english.dates.wording import say_clock
from graph.tools.displays import ForecastDisplay, WeatherRow
from graph.tools.weather.wording import overall, say_sky

MAX_HOURS_SHOWN = 8
_UNITS = {"metric": "°C", "imperial": "°F"}


def forecast_display(
    place: Place, forecast: Forecast, days: Sequence[Conditions], hours: Sequence[Conditions]
) -> ForecastDisplay:
    """Many hours are joined into stretches, each with its worst weather, so no shower is missed."""
    length = ceil(len(hours) / MAX_HOURS_SHOWN) or 1
    stretches = [overall(hours[start : start + length]) for start in range(0, len(hours), length)]
    return ForecastDisplay(
        kind="forecast",
        place=place.label,
        unit=_UNITS[forecast.units],
        days=[_row(f"{each.start:%a, %b} {each.start.day}", each) for each in days],
        hours=[_row(say_clock(each.start), each) for each in stretches],
    )


def _row(when: str, conditions: Conditions) -> WeatherRow:
    low, high, chance = (
        None if each is None else round(each)
        for each in (conditions.low, conditions.high, conditions.chance)
    )
    return WeatherRow(
        when=when, sky=say_sky(conditions), code=conditions.code, low=low, high=high, chance=chance
    )
