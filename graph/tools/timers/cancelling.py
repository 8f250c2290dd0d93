"""The tool that cancels timers and alarms, and stops those that ring."""

from datetime import datetime, timedelta

from backends.errors import ToolError
from backends.timers.timer import Timer
from backends.timers.wording import label_of, say_moment, say_schedule
from english.dates.days import DAY
from english.dates.period import Period
from graph.tools.context import Situation
from graph.tools.protocol import Draft
from graph.tools.timers.finding import TimerFinder, ring_within
from graph.tools.timers.reading import Which
from graph.tools.timers.writing import TimerWrite, proposal, say_timers


class TimerCancel(TimerWrite):
    """Cancel timers or alarms, or stop one that rings."""

    name = "timer_cancel"

    def draft(self, situation: Situation, name: Which = "", all: bool = False) -> Draft:
        finder, now = TimerFinder(self._stores, situation, name), situation.now
        rings = finder.ringing()
        old: list[Timer] = []
        if all or finder.means_several:
            old = finder.find()[0]
        elif not rings:  # To silence today's alarm must not cancel tomorrow's.
            old = [finder.one()]
        if not (old or rings):
            raise ToolError(finder.say_there_is_none())

        skipping = {each.id: _without(finder.days, each, now) for each in old if finder.days}
        new = [each for each in skipping.values() if each]
        cancelled = [each for each in old if not skipping.get(each.id)]
        parts = [("Stop", "Stopped", say_timers([each.timer for each in rings]))] if rings else []
        if cancelled:
            parts.append(("Cancel", "Cancelled", _say_cancelled(cancelled, now)))
        parts += [
            ("Skip", "Skipping", f"the {label_of(each)} until {say_moment(each.due, now)}")
            for each in new
        ]
        summary = " ".join(f"{verb} {what}." for verb, _, what in parts)
        receipt = " ".join(f"{verb} {what}." for _, verb, what in parts)
        return proposal(summary, receipt, old, new, rings)


def _without(days: Period, alarm: Timer, now: datetime) -> Timer | None:
    """What is left of an alarm when "tomorrow's" is cancelled. "My Monday alarm" goes whole."""
    due = ring_within(alarm, days)
    following = alarm.following(days.end - timedelta(seconds=1))
    if not (due and following) or following.due - due > 6 * DAY:
        return None
    if alarm.upcoming(now).due < due:
        raise ToolError(
            f"The {label_of(alarm)} rings {say_schedule(alarm, now)}. I can skip only its next "
            "ring, change its days, or cancel it altogether."
        )
    return following


def _say_cancelled(timers: list[Timer], now: datetime) -> str:
    if len(timers) > 1 or timers[0].kind == "timer":
        return say_timers(timers)
    label = label_of(timers[0]) if timers[0].name else "alarm"
    return f"the {label} for {say_schedule(timers[0], now)}"
