import pytest

from aura import ToolError


def test_one_kind_or_everything_is_cancelled(kitchen):
    for hour in range(1, 7):
        kitchen.set(when=f"{hour} pm")
    kitchen.set(duration="5 minutes")
    kitchen.set(duration="6 minutes", name="eggs")
    assert kitchen.cancel(name="timers") == "Cancelled the 5 minute timer and the eggs timer."
    kitchen.set(duration="210 seconds")
    assert "3 minute 30 second" in kitchen.cancel(name="the three and a half minute timer")
    assert kitchen.cancel(name="timers and alarms", all=True) == "Cancelled 6 alarms."
    with pytest.raises(ToolError, match="You have no timers or alarms"):
        kitchen.cancel()


@pytest.mark.parametrize("name", ["", "it", "the alarm", "the timer", "11 am"])
def test_a_ringing_alarm_is_stopped_and_rings_again_tomorrow(kitchen, name):
    kitchen.set(when="every day at 11 am")
    kitchen.wait(hours=1)
    assert kitchen.tell().startswith("The 11 am alarm is ringing.")
    assert kitchen.cancel(name=name) == "Stopped the 11 am alarm."
    assert kitchen.tell() == (
        "An alarm is set for every day at 11 am. It next rings tomorrow at 11 am."
    )
    assert kitchen.cancel(name=name.replace("timer", "")) == (
        "Cancelled the alarm for every day at 11 am."
    )


def test_cancelling_tomorrows_alarm_skips_one_day_of_a_series(kitchen):
    kitchen.set(when="every day at 7")
    with pytest.raises(ToolError, match="skip only its next ring"):
        kitchen.cancel(name="Tuesday's alarm")
    assert kitchen.cancel(name="tomorrow's alarm") == (
        "Skipping the 7 am alarm until Sunday, January 17 at 7 am."
    )
    assert kitchen.tell().endswith("It next rings Sunday, January 17 at 7 am.")
