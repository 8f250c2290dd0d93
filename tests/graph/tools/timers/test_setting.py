from datetime import datetime

import pytest

from aura import Question, ToolError

FRIDAY_NIGHT = datetime(2027, 1, 15, 22, 30)


def test_a_timer_is_set_and_counts_down(kitchen):
    for arguments, receipt in [
        ({"duration": "ten minutes"}, "Timer set for 10 minutes."),
        ({"duration": "90 seconds", "name": "the egg timer"}, "Egg timer set for 1 minute and 30"),
        ({"when": "in twenty minutes", "name": "for pasta"}, "Pasta timer set for 20 minutes."),
        ({"duration": "forty five", "when": "now", "name": "timer"}, "Timer set for 45 minutes."),
        ({"duration": "1 hour", "name": "one hour timer"}, "Timer set for 1 hour."),
    ]:
        assert kitchen.set(**arguments).startswith(receipt)
    kitchen.wait(seconds=48)
    assert kitchen.tell("pasta") == "The pasta timer has 19 minutes and 12 seconds left."


def test_an_alarm_rings_when_a_person_means(kitchen):
    morning, small_hours = datetime(2027, 1, 15, 10), datetime(2027, 1, 16, 0, 30)
    for now, arguments, time in [
        (FRIDAY_NIGHT, {"when": "7"}, "tomorrow at 7 am, in 8 hours and 30 minutes"),
        (FRIDAY_NIGHT, {"when": "eleven"}, "today at 11 pm, in 30 minutes"),
        (FRIDAY_NIGHT, {"duration": "6:30 am"}, "tomorrow at 6:30 am"),
        (FRIDAY_NIGHT, {"duration": "six thirty"}, "tomorrow at 6:30 am"),
        (FRIDAY_NIGHT, {"when": "half past seven"}, "tomorrow at 7:30 am"),
        (FRIDAY_NIGHT, {"when": "midnight"}, "tomorrow at 12 am"),
        (FRIDAY_NIGHT, {"when": "Friday at 7"}, "Friday, January 22 at 7 am"),
        (morning, {"when": "7"}, "today at 7 pm"),
        (morning, {"when": "7", "name": "wake up"}, "tomorrow at 7 am"),
        (morning, {"when": "12:30", "name": "wake up"}, "today at 12:30 pm"),
        (morning, {"when": "tomorrow at 6"}, "tomorrow at 6 am"),
        (morning, {"when": "tomorrow", "duration": "6 am"}, "tomorrow at 6 am"),
        (morning, {"when": "tomorrow at 2"}, "tomorrow at 2 pm"),
        (morning, {"when": "tomorrow evening at 6"}, "tomorrow at 6 pm"),
        (morning, {"when": "tonight at 9"}, "today at 9 pm"),
        (morning, {"when": "2027-01-18T06:00"}, "Monday, January 18 at 6 am"),
        (morning, {"when": "2027-01-15T10:00:30"}, "today at 10 am"),
        (morning, {"duration": "7", "name": "alarm"}, "today at 7 pm"),
        (morning, {"when": "Fridays at midnight"}, "every Saturday at 12 am"),
        (morning, {"when": "8 pm London time"}, "today at 12 pm"),
        (small_hours, {"when": "tomorrow at 6"}, "today at 6 am, in 5 hours and 30 minutes"),
        (morning, {"when": "every weekday at 6:30"}, "every weekday at 6:30 am. It next rings Mon"),
        (morning, {"when": "every day at 9 pm"}, "every day at 9 pm. It next rings today"),
        (morning, {"when": "every Friday at 8"}, "every Friday at 8 am. It next rings Friday, J"),
        (morning, {"when": "every other Monday at 8"}, "every 2 weeks on Monday at 8 am. It next"),
        (
            morning,
            {"when": "daily at 7 for 3 days"},
            "every day at 7 am, 3 times. It next rings to",
        ),
    ]:
        kitchen.assistant.settings.now = now
        assert f"larm set for {time}" in kitchen.set(**arguments), arguments


def test_what_is_unclear_gets_a_question_and_sets_nothing(kitchen):
    for arguments, question in [
        ({}, "For how long"),
        ({"name": "alarm"}, "For what time"),
        ({"when": "tomorrow morning"}, "At what time"),
        ({"duration": "a few minutes"}, "I can't tell one time"),
        ({"duration": "until the cows come home"}, "I don't understand"),
        ({"duration": "0 minutes"}, "no time at all"),
        ({"duration": "minus 3 minutes"}, "in the past"),
        ({"when": "today at 8 am"}, "has passed"),
        ({"when": "every hour"}, "once a day at most"),
        ({"when": "7 or 8"}, "7 or 8"),
        ({"when": "at noon", "duration": "5 minutes"}, "after 5 minutes, or at noon"),
    ]:
        with pytest.raises(Question, match=question):
            kitchen.set(**arguments)
    for arguments in ({"duration": "9" * 60 + " hours"}, {"duration": "5", "name": "x" * 81}):
        with pytest.raises(ToolError, match=r"a year at most|80 characters"):
            kitchen.set(**arguments)
    assert kitchen.tell() == "You have no timers or alarms."


def test_a_timer_that_waited_for_a_yes_starts_at_the_yes(kitchen):
    draft = kitchen.draft("timer_set", duration="5 minutes")
    assert draft.readback == "Set the timer for 5 minutes. Shall I do it?"
    kitchen.wait(minutes=2)
    kitchen.commit("timer_set", draft)
    assert kitchen.tell() == "The 5 minute timer has 5 minutes left."


def test_the_clocks_going_forward_change_an_alarms_wait_but_not_a_timers(kitchen):
    kitchen.assistant.settings.now = datetime(2027, 3, 13, 23)
    assert kitchen.set(when="7 am").endswith("tomorrow at 7 am, in 7 hours.")
    assert "at 3:30 am" in kitchen.set(when="2:30 am")
    kitchen.set(duration="4 hours")
    [timer] = kitchen.read("timer_read", name="timers").records["set"]
    assert (timer["rings"], timer["left"]) == ("Sun 2027-03-14 04:00", "4 hours")
