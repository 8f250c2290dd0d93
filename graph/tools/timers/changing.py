"""The tool that extends, shortens, moves and snoozes."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated

from backends.errors import ToolError
from backends.timers.rows import TimerFilter
from backends.timers.timer import Ring, Timer
from backends.timers.wording import label_of, say_moment
from english.dates.lengths import say_exact_length, say_time_left
from english.dates.values import parts_of
from english.question import Question
from english.words import mentions, vocabulary
from graph.tools.arguments import about
from graph.tools.context import Situation
from graph.tools.protocol import Draft
from graph.tools.timers.finding import TimerFinder
from graph.tools.timers.reading import Which
from graph.tools.timers.records import say_when
from graph.tools.timers.times import alarm_at, counting_down, length_of, shifted
from graph.tools.timers.writing import TimerWrite, proposal, say_timers

USUAL_SNOOZE = timedelta(minutes=10)
# With one of these a length is not the new one, but what to add.
_MOVING = vocabulary("later back longer more extra another plus")


class TimerChange(TimerWrite):
    """Extend, shorten or move a timer or alarm, or snooze one that rings or just rang."""

    name = "timer_change"

    def draft(
        self,
        situation: Situation,
        name: Which = "",
        add: Annotated[str, about("Such as five minutes, or minus two minutes")] = "",
        when: Annotated[str, about("An alarm's new time, or a timer's new length")] = "",
    ) -> Draft:
        now, add, when = situation.now, add.strip(), when.strip()
        finder = TimerFinder(self._stores, situation, name)
        if add and when and add != when:
            raise Question(f"Should I add {add}, or make it {when}?", "when")
        amount = length_of(add, "add") if add else None
        when = "" if amount else when or add
        repeats = when and parts_of(when, now).rule
        if not repeats and (rings := self._to_snooze(finder, amount, when)):
            return _snooze(rings, amount, when, now)
        if not (amount or when):
            if finder.is_vague and not finder.kind:
                raise ToolError("Nothing is ringing. To change a timer or alarm, say how.")
            raise Question(f"How should I change the {label_of(finder.one())}?", "when")

        old = self._to_change(finder, amount, when)
        if amount:
            new = shifted(old.upcoming(now), amount, now)
        elif length := length_of(when, "when", bare_is_minutes=old.kind == "timer"):
            is_move = length < timedelta() or mentions(when, _MOVING)
            new = shifted(old, length, now) if is_move else counting_down(old, length, now, "when")
        else:
            new = alarm_at(old, when, now)
        if new.due <= now:
            left = say_time_left(old.due - now) if old.due > now else "nothing"
            raise ToolError(f"The {label_of(old)} has only {left} left, so I have not changed it.")
        label = label_of(old)
        if new.kind == "timer":
            left = say_time_left(new.due - now)
            summary = f"Make the {label} end in {left}."
            receipt = f"The {label if old.name else 'timer'} now has {left} left."
        else:
            summary = f"Move the {label} to {say_when(new, now)}."
            receipt = f"The {label} is now set for {say_when(new, now)}."
        return proposal(summary, receipt, [old], [new])

    def _to_snooze(self, finder: TimerFinder, amount: timedelta | None, when: str) -> list[Ring]:
        if amount and amount < timedelta():
            return []
        if rings := finder.ringing():
            return rings
        rings, (pending, _) = finder.just_rang()[:1], finder.find(2)
        if not rings or self._stores.timers.count(TimerFilter(ids=[_snoozed(rings[0].timer).id])):
            return []
        # With a timer running, "five more minutes" is for that. A new time is for what is set.
        is_for_another = (when and pending) or (amount and any(t.kind == "timer" for t in pending))
        return [] if is_for_another else rings

    def _to_change(self, finder: TimerFinder, amount: timedelta | None, when: str) -> Timer:
        """With no name, a length is for the only timer and a time of day for the only alarm."""
        if finder.is_vague and finder.find(1)[1] > 1:
            snoozed = [_snoozed(each.timer).id for each in finder.just_rang()]
            is_length = amount or length_of(when, "when", bare_is_minutes=False)
            likely = [TimerFilter(ids=snoozed)] if is_length else []
            likely.append(TimerFilter(finder.kind or ("timer" if is_length else "alarm")))
            for wanted in likely:
                if len(found := self._stores.timers.find(wanted, 2)) == 1:
                    return found[0]
        return finder.one()


def _snooze(rings: list[Ring], amount: timedelta | None, when: str, now: datetime) -> Draft:
    length = length_of(when, "when", bare_is_minutes=False) if when else amount or USUAL_SNOOZE
    timers = list({each.timer.id: _snoozed(each.timer) for each in rings}.values())
    if length:
        new = [
            replace(counting_down(each, length, now, "add"), seconds=each.seconds)
            for each in timers
        ]
        time = f"for {say_exact_length(length)}"
    else:
        new = [alarm_at(replace(each, minute_of_day=None), when, now) for each in timers]
        time = f"until {say_moment(new[0].due, now)}"
    what = f"{say_timers(timers)} {time}."
    return proposal(f"Snooze {what}", f"Snoozed {what}", new=new, stops=rings)


def _snoozed(timer: Timer) -> Timer:
    """A repeating alarm stays as it is, and a copy of it rings once more."""
    return replace(timer, id=f"{timer.id}-snoozed", series=None) if timer.series else timer
