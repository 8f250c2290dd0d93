"""A forecast, on its place's own clock. Any figure may be missing."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Literal

Units = Literal["metric", "imperial"]


@dataclass(frozen=True)
class Conditions:
    """The weather at a moment, or over an hour or a day."""

    start: datetime
    code: int | None = None
    """The WMO's code for what the sky is doing. A higher one is worse."""
    low: float | None = None
    high: float | None = None
    """A moment and an hour have one temperature, which is both `low` and `high`."""
    chance: float | None = None
    """Of rain or snow, in percent."""
    precipitation: float | None = None
    wind: float | None = None
    sunrise: datetime | None = None
    sunset: datetime | None = None

    @property
    def is_known(self) -> bool:
        figures = (self.code, self.low, self.high, self.chance, self.precipitation)
        return any(each is not None for each in figures)


@dataclass(frozen=True)
class Forecast:
    zone: tzinfo
    units: Units
    current: Conditions | None
    hours: list[Conditions]
    days: list[Conditions]
