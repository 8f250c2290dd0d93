"""The part of a forecast that was asked for: now, some hours, or some days."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from itertools import groupby

from backends.errors import ToolError
from backends.weather.forecast import Conditions, Forecast
from backends.weather.places import Place
from english.dates.period import Period, whole_days
from english.dates.values import period_in
from english.dates.wording import say_clock, say_day, say_near_day
from english.words import capitalised, words_of
from graph.tools.calendar.records import moment_record
from graph.tools.protocol import Records, Result, Source
from graph.tools.weather.display import forecast_display
from graph.tools.weather.wording import (
    UNIT_NAMES,
    conditions_record,
    overall,
    say_conditions,
    say_many_days,
    say_outlook,
)

# Open-Meteo's licence, CC BY 4.0, asks for this link wherever its data is shown.
CREDIT = Source(title="Weather data by Open-Meteo.com", url="https://open-meteo.com/")
MAX_DAYS_SAID_SINGLY = 3
# More days are summed up, if there is a screen to show them.
SHORT_FORECAST = 2
HOUR = timedelta(hours=1)
DAY = timedelta(days=1)
# Nobody who asks about the morning means three o'clock.
MORNING_STARTS = time(6)

_NOW = ("", "now", "right now", "just now", "currently", "current", "at the moment")
# Times that people name for the weather, but not for a calendar.
_SAME_AS = {
    "later": "today",
    "later on": "today",
    "soon": "the next 3 hours",
    "next hour": "the next 1 hours",
    "the next hour": "the next 1 hours",
    "the week ahead": "the next 7 days",
}


@dataclass(frozen=True)
class _Report:
    text: str
    days: Sequence[Conditions]
    hours: Sequence[Conditions]
    other_records: Records = field(default_factory=dict)
    brief: str = ""


def report(place: Place, forecast: Forecast, when: str, now: datetime) -> Result:
    """`when` is read on the place's own clock."""
    now, words = now.astimezone(forecast.zone), " ".join(words_of(when))
    if words in _NOW:
        return _result(_at_present(place, forecast, now), place, forecast, now)
    period = period_in(_SAME_AS.get(words, when), now, horizon=7 * DAY)
    return _result(_over(period, place, forecast, now), place, forecast, now)


def report_on(days: Period, place: Place, forecast: Forecast, now: datetime) -> Result:
    """For the same dates at that place, whose midnight may not be the user's."""
    period = whole_days(days.start.date(), (days.end - DAY).date(), forecast.zone)
    now = now.astimezone(forecast.zone)
    return _result(_over(period, place, forecast, now), place, forecast, now)


def _result(found: _Report, place: Place, forecast: Forecast, now: datetime) -> Result:
    heading = {
        "place": place.label,
        "local_time": moment_record(now),
        "units": UNIT_NAMES[forecast.units],
    }
    return Result(
        found.text,
        sources=[CREDIT],
        records=heading | found.other_records | _records(found.days, found.hours),
        focus={"topic": found.text},
        displays=[forecast_display(place, forecast, found.days, found.hours)],
        brief=found.brief,
    )


def _at_present(place: Place, forecast: Forecast, now: datetime) -> _Report:
    today = whole_days(now.date(), now.date(), now.tzinfo)
    rest, day = _hours_in(today, forecast, now), _days_in(today, forecast, now)
    current = forecast.current or next(iter(rest), None)
    if not current:
        return _over(today, place, forecast, now)
    text = f"Now in {place.label}: {say_conditions(current, forecast.units)}."
    if day:
        text += " " + say_outlook("Today", day, forecast.units)
    return _Report(text, day, rest, {"now": conditions_record(current)})


def _over(period: Period, place: Place, forecast: Forecast, now: datetime) -> _Report:
    hours, days = _hours_in(period, forecast, now), _days_in(period, forecast, now)
    if hours and not period.all_day and period.length <= DAY:
        return _by_the_hour(hours, place, forecast, now)
    if not days:
        if period.end <= now:
            raise ToolError("I have only the forecast, and not the weather that has been.")
        raise ToolError(f"That is too far ahead. {_say_reach(forecast, now)}")

    leads = [capitalised(say_near_day(each.start.date(), now)) for each in days]
    first, last = (
        say_near_day(each.start.date(), now).removeprefix("on ") for each in (days[0], days[-1])
    )
    summary = say_many_days(f"From {first} to {last} in {place.label}", days, now)
    if len(days) > MAX_DAYS_SAID_SINGLY:
        sentences = [summary]
    else:
        leads[0] += f" in {place.label}"
        sentences = [
            say_outlook(lead, [day], forecast.units) for lead, day in zip(leads, days, strict=True)
        ]
    reach = [_say_reach(forecast, now)] if period.end > days[-1].start + DAY else []
    return _Report(
        " ".join([*sentences, *reach]),
        days,
        hours if len(days) == 1 else [],
        {"cut_short": reach[0]} if reach else {},
        " ".join([summary, *reach]) if len(sentences) > SHORT_FORECAST else "",
    )


def _by_the_hour(
    hours: Sequence[Conditions], place: Place, forecast: Forecast, now: datetime
) -> _Report:
    first, end = hours[0].start, hours[-1].start + HOUR
    span = f"from {say_clock(first)} to {say_clock(end)}" if hours[1:] else f"at {say_clock(first)}"
    lead = f"{capitalised(say_near_day(first.date(), now))} {span} in {place.label}"
    return _Report(say_outlook(lead, hours, forecast.units), [], hours)


def _hours_in(period: Period, forecast: Forecast, now: datetime) -> list[Conditions]:
    start = period.start
    if start.time() == time.min and period.end.time() == time(12):
        start = datetime.combine(start.date(), MORNING_STARTS, start.tzinfo)
    left = Period(max(start, now), period.end)
    return [each for each in forecast.hours if left.overlaps(Period(each.start, each.start + HOUR))]


def _days_in(period: Period, forecast: Forecast, now: datetime) -> list[Conditions]:
    left = Period(max(period.start, now), period.end)
    return [
        each
        for each in _days_of(forecast)
        if period.end > now and left.overlaps(Period(each.start, each.start + DAY))
    ]


def _days_of(forecast: Forecast) -> list[Conditions]:
    by_day = groupby(forecast.hours, lambda hour: hour.start.date())
    return forecast.days or [overall(list(hours)) for _, hours in by_day]


def _say_reach(forecast: Forecast, now: datetime) -> str:
    last = max((each.start for each in _days_of(forecast)), default=now)
    return f"The forecast goes only as far as {say_day(last.date(), now)}."


def _records(days: Sequence[Conditions], hours: Sequence[Conditions]) -> Records:
    records = {
        "days": [{"day": f"{each.start:%a %Y-%m-%d}"} | conditions_record(each) for each in days],
        "hours": [{"at": f"{each.start:%a %H:%M}"} | conditions_record(each) for each in hours],
    }
    return {key: value for key, value in records.items() if value}
