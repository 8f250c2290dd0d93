import pytest

from aura import Question, ToolError


@pytest.fixture
def busy(kitchen):
    kitchen.set(duration="10 minutes")
    kitchen.set(duration="12 minutes", name="pasta")
    kitchen.set(duration="20 minutes", name="pasta sauce")
    kitchen.set(when="7 pm")
    kitchen.set(when="every weekday at 6:30")
    kitchen.set(when="tomorrow at 7", name="gym")
    return kitchen


def found(desk, name):
    return [each["what"] for each in desk.read("timer_read", name=name).records["set"]]


def test_one_is_found_by_name_length_time_or_place(busy):
    for name, labels in {
        "it": ["gym alarm"],
        "my Pasta timer": ["pasta timer"],
        "sauces": ["pasta sauce timer"],
        "the ten-minute timer": ["10 minute timer"],
        "the 7 am alarm": ["gym alarm"],
        "seven o'clock": ["7 pm alarm", "gym alarm"],
        "six thirty": ["6:30 am alarm"],
        "morning alarms": ["gym alarm", "6:30 am alarm"],
        "tomorrow's alarm": ["gym alarm"],
        "alarms for Wednesday": ["6:30 am alarm"],
        "weekday alarm": ["6:30 am alarm"],
        "next alarm": ["7 pm alarm"],
        "the last timer": ["pasta sauce timer"],
        "t2": ["pasta timer"],
        "alarms": ["7 pm alarm", "gym alarm", "6:30 am alarm"],
        "the second one": ["gym alarm"],
    }.items():
        assert found(busy, name) == labels, name


def test_a_reading_is_short_and_says_what_it_left_out(busy):
    assert busy.tell() == (
        "The 10 minute timer has 10 minutes left. The pasta timer has 12 minutes left. "
        "The pasta sauce timer has 20 minutes left. An alarm is set for today at 7 pm. "
        "The gym alarm is set for tomorrow at 7 am. There is 1 more."
    )
    assert busy.tell("rice timer") == (
        "You have no timers for “rice”. "
        "You have the 10 minute timer, the pasta timer and the pasta sauce timer."
    )


def test_nothing_is_cancelled_on_a_guess(busy):
    with pytest.raises(Question, match="the 10 minute timer, the pasta timer or the pasta sauce"):
        busy.cancel(name="the timer")
    for name in ("rice", "8 am alarm", "5 minute", "100%_"):
        with pytest.raises(ToolError, match="You have no"):
            busy.cancel(name=name, all=True)
    assert busy.stores.timers.count() == 6


def test_an_alarm_set_by_its_length_is_still_found_as_an_alarm(kitchen):
    kitchen.set(duration="1 hour", name="roast")
    kitchen.set(when="in ten minutes")
    assert kitchen.cancel(name="the alarm") == "Cancelled the 10 minute timer."
    with pytest.raises(ToolError, match="You have no alarms"):
        kitchen.cancel(name="the alarm")
