"""The tool that starts a timer or sets an alarm."""

import secrets
from dataclasses import replace
from datetime import timedelta
from typing import Annotated, Any

from backends.timers.timer import Timer
from backends.timers.wording import label_of
from english.dates.lengths import say_exact_length
from english.question import Question
from english.words import capitalised, content_words, words_of
from graph.tools.arguments import about
from graph.tools.context import Situation
from graph.tools.protocol import Draft, Result
from graph.tools.timers.finding import name_in
from graph.tools.timers.records import say_when
from graph.tools.timers.times import alarm_at, counting_down, length_of
from graph.tools.timers.writing import TimerWrite, proposal


class TimerSet(TimerWrite):
    """Start a timer, or set an alarm."""

    name = "timer_set"
    times = ("when",)

    def draft(
        self,
        situation: Situation,
        duration: Annotated[str, about("A timer's length")] = "",
        when: Annotated[str, about("An alarm's time, such as every weekday at 6:30")] = "",
        name: str = "",
    ) -> Draft:
        now = situation.now
        timer = Timer(secrets.token_hex(8), "timer", name_in(name), now)
        when = when.strip() if content_words(when) else ""  # "Now" says nothing more.
        duration, answer = duration.strip(), when.rpartition(";")[2].strip()
        if length_of(answer, "when", bare_is_minutes=False):
            when = answer  # A length replaces a time of day, and does not complete it.
        is_alarm = "alarm" in words_of(name)
        if not (duration or when):
            if is_alarm:
                raise Question("For what time?", "when")
            raise Question("For how long, or for what time?", "duration")
        lengths = {
            length_of(value, argument, bare_is_minutes=argument == "duration" and not is_alarm)
            for argument, value in (("duration", duration), ("when", when))
            if value
        }
        if len(lengths) > 1:
            raise Question(f"Should it ring after {duration}, or {when}?", "when")
        if length := lengths.pop():
            if length_of(timer.name, "name", bare_is_minutes=False) == length:
                timer = replace(timer, name="")
            timer, time = counting_down(timer, length, now, "duration"), say_exact_length(length)
        else:
            value = " ".join(dict.fromkeys(filter(None, [when, duration])))
            timer = alarm_at(timer, value, now, "when" if when else "duration")
            time = say_when(timer, now)
        label = label_of(timer) if timer.name else timer.kind
        receipt = f"{capitalised(label)} set for {time}."
        return proposal(f"Set the {label} for {time}.", receipt, new=[timer])

    def commit(self, situation: Situation, plan: dict[str, Any]) -> Result:
        timer = Timer.from_json(plan["new"][0])
        if timer.seconds:  # If it had to wait for a yes, it starts only now.
            timer = counting_down(
                timer, timedelta(seconds=timer.seconds), situation.now, "duration"
            )
        return super().commit(situation, plan | {"new": [timer.to_json()]})
