import pytest

from aura import ToolError


def test_a_timer_is_extended_shortened_and_started_afresh(kitchen):
    kitchen.set(when="7 am")
    kitchen.set(duration="10 minutes", name="pasta")
    kitchen.wait(minutes=4)
    assert kitchen.change(add="five minutes") == "The pasta timer now has 11 minutes left."
    assert kitchen.change(name="it", add="minus two minutes").endswith("has 9 minutes left.")
    assert kitchen.change(name="pasta", when="30").endswith("has 30 minutes left.")
    with pytest.raises(ToolError, match="has only 30 minutes left"):
        kitchen.change(name="pasta", add="minus an hour")
    assert kitchen.tell("alarm").startswith("An alarm is set for tomorrow at 7 am")


def test_a_moved_alarm_keeps_what_was_not_changed(kitchen):
    kitchen.set(when="Monday at 7")
    for arguments, time in [
        ({"when": "6:30"}, "Monday, January 18 at 6:30 am"),
        ({"when": "Tuesday"}, "Tuesday, January 19 at 6:30 am"),
        ({"add": "15 minutes"}, "Tuesday, January 19 at 6:45 am"),
        ({"when": "every weekday"}, "every weekday at 6:45 am. It next rings Monday"),
        ({"when": "8"}, "every weekday at 8 am"),
        ({"when": "half an hour earlier"}, "every weekday at 7:30 am"),
        ({"add": "9 pm"}, "every weekday at 9 pm"),
    ]:
        assert f"is now set for {time}" in kitchen.change(**arguments), arguments
    assert kitchen.stores.timers.count() == 1


@pytest.mark.parametrize("was_stopped", [False, True])
def test_a_snooze_leaves_a_repeating_alarm_as_it_is(kitchen, was_stopped):
    kitchen.set(when="every day at 11 am")
    kitchen.wait(hours=1)
    if was_stopped:
        kitchen.stop()
    assert kitchen.change(add="5 minutes") == "Snoozed the 11 am alarm for 5 minutes."
    assert "today at 11:07 am" in kitchen.change(add="2 minutes")
    assert kitchen.tell() == (
        "An alarm is set for today at 11:07 am. An alarm is set for every day at 11 am."
    )
    kitchen.wait(minutes=7)
    assert kitchen.change() == "Snoozed the 11:07 am alarm for 10 minutes."


def test_more_minutes_are_for_what_rings_and_then_for_what_runs(kitchen):
    kitchen.set(duration="1 minute", name="tea")
    kitchen.set(duration="1 hour", name="roast")
    kitchen.wait(minutes=1)
    assert kitchen.change(add="1 minute") == "Snoozed the tea timer for 1 minute."
    kitchen.wait(minutes=1)
    kitchen.stop()
    assert kitchen.change(add="2 minutes") == "The roast timer now has 1 hour left."
    assert kitchen.change(name="tea", add="2 minutes") == "Snoozed the tea timer for 2 minutes."


def test_there_is_nothing_to_snooze_long_after_a_ring(kitchen):
    kitchen.set(when="every day at 11 am")
    kitchen.wait(hours=1)
    kitchen.stop()
    kitchen.wait(minutes=11)
    with pytest.raises(ToolError, match="Nothing is ringing"):
        kitchen.change()
