"""For front ends: what a result has to show, as `Exchange` and `ObservationEvent` carry it."""

from graph.tools.displays import (
    Display,
    EventRow,
    EventsDisplay,
    ForecastDisplay,
    MailRow,
    MailsDisplay,
    WeatherRow,
)

__all__ = [
    "Display",
    "EventRow",
    "EventsDisplay",
    "ForecastDisplay",
    "MailRow",
    "MailsDisplay",
    "WeatherRow",
]
