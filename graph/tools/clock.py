"""The time and the date, which a language model can only guess."""

from typing import Annotated

from backends.errors import ToolError
from english.dates.values import period_in
from english.dates.wording import say_clock, say_day, say_days
from english.dates.zones import zone_of_city_in
from graph.tools.arguments import about
from graph.tools.context import Situation
from graph.tools.protocol import ReadTool, Result


class Clock(ReadTool):
    """Tell the time, here or in a city, or the date that some words name."""

    name = "clock"

    def run(
        self,
        situation: Situation,
        city: str = "",
        day: Annotated[str, about("Such as the last Friday of March")] = "",
    ) -> Result:
        now = situation.now
        if day:
            days = say_days(period_in(day, now, "day"), now).removeprefix("on ")
            return Result(f"That's {days}.")
        zone = zone_of_city_in(f"in {city}") if city else now.tzinfo
        if zone is None:
            raise ToolError(f"I don't know the time zone of {city}. Name a large city near it.")
        there = now.astimezone(zone)
        moment = f"{say_clock(there)} on {say_day(there.date(), there)}, {there.year}"
        return Result(f"In {city} it's {moment}." if city else f"Here it's {moment}.")
