"""The tool that says what is running or set."""

from typing import Annotated

from backends.stores import Stores
from backends.timers.wording import label_of
from graph.tools.arguments import about
from graph.tools.context import Situation
from graph.tools.protocol import ReadTool, Result
from graph.tools.timers.finding import MAX_CHOICES, TimerFinder
from graph.tools.timers.records import say_state, timer_record

MAX_RECORDS = 25

Which = Annotated[str, about('Its name, id, length or time, or "it", "timers" or "alarms"')]


class TimerRead(ReadTool):
    """Tell which timers and alarms are set, and how long is left."""

    name = "timer_read"

    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def run(self, situation: Situation, name: Which = "") -> Result:
        finder = TimerFinder(self._stores, situation, name)
        found, total = finder.find(MAX_RECORDS)
        ringing = [label_of(each.timer) for each in finder.ringing()]
        sentences = [f"The {label} is ringing." for label in ringing[:MAX_CHOICES]]
        sentences += [say_state(each, situation.now, total == 1) for each in found[:MAX_CHOICES]]
        if total > MAX_CHOICES:
            more = total - MAX_CHOICES
            sentences.append(f"There {'is' if more == 1 else 'are'} {more:,} more.")
        text = " ".join(sentences) or finder.say_there_is_none()
        records = {"total": total, "set": [timer_record(each, situation) for each in found]}
        records |= {"ringing": ringing} if ringing else {} if found else {"note": text}
        return Result(text, records=records, is_empty=not (total or ringing))
