"""The time and the date, which a language model can only guess."""

from datetime import datetime
from zoneinfo import ZoneInfo

from english.dates import parse_when
from english.dates.timing import window
from english.dates.wording import say_clock, say_day, say_days
from english.dates.zones import zone_of_city_in
from english.words import as_sentence
from graph.tools.context import ToolContext
from graph.tools.protocol import Example, ReadTool, Result


class Clock(ReadTool):
    """Tell the time or a date."""

    name = "clock"
    examples = (Example("Which weekday is the 9th?", {}),)

    def run(self, context: ToolContext) -> Result:
        now = context.now
        if zone := zone_of_city_in(context.request):
            return Result(f"In {_city(zone)} it's {_say_moment(now.astimezone(zone))}.")
        days = window(parse_when(context.request, now), now)
        if days and not days.start <= now < days.end:
            return Result(as_sentence(f"that's {say_days(days, now).removeprefix('on ')}"))
        return Result(f"Here it's {_say_moment(now)}.")


def _say_moment(moment: datetime) -> str:
    return f"{say_clock(moment)} on {say_day(moment.date(), moment)}, {moment.year}"


def _city(zone: ZoneInfo) -> str:
    return zone.key.rpartition("/")[2].replace("_", " ")
