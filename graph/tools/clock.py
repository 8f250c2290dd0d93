"""The time and the date, which a language model can only guess."""

from datetime import datetime
from typing import Annotated

from backends.errors import ToolError
from english.dates.values import parts_of, period_in
from english.dates.wording import say_clock, say_day, say_days
from english.places.time_zones import PlaceClock, clock_of
from english.words import shortened
from graph.tools.arguments import about
from graph.tools.context import Situation
from graph.tools.protocol import ReadTool, Result

MAX_NAME_LENGTH = 100


class Clock(ReadTool):
    """Tell the time, here or in a city, or the date that some words name."""

    name = "clock"

    def run(
        self,
        situation: Situation,
        city: str = "",
        day: Annotated[str, about("Such as the last Friday of March")] = "",
    ) -> Result:
        now, city = situation.now, city.strip(" ?").removeprefix("in ")
        day = "" if day.strip().lower() in ("now", "right now") else day
        if city.lower() in ("", "here", "home"):
            return Result(f"That's {_say_days(day, now)}." if day else f"Here it's {_say(now)}.")
        clock = _clock_of(city, now)
        there = now.astimezone(clock.zone)
        if not day:
            text = f"In {clock.label} it's {_say(there)}."
        elif parts_of(day, now, "day").start:
            moment = period_in(day, now, "day").start
            text = (
                f"At {say_clock(moment)} here on {say_day(moment.date(), now)}, "
                f"it's {_say(moment.astimezone(clock.zone))} in {clock.label}."
            )
        else:
            text = f"In {clock.label} that's {_say_days(day, there)}. Now it's {_say(there)} there."
        return Result(f"{clock.caveat} {text}".strip())


def _clock_of(city: str, now: datetime) -> PlaceClock:
    if len(city) <= MAX_NAME_LENGTH and (clock := clock_of(city, now)):
        return clock
    raise ToolError(
        f"I don't know the time zone of {shortened(city, MAX_NAME_LENGTH)}. "
        "Name its state or country, or a large city near it."
    )


def _say(moment: datetime) -> str:
    return f"{say_clock(moment)} on {say_day(moment.date(), moment)}, {moment.year}"


def _say_days(words: str, now: datetime) -> str:
    return say_days(period_in(words, now, "day"), now).removeprefix("on ")
