import pytest

from aura import ToolError


def test_each_write_is_undone(kitchen):
    was_set = kitchen.write("timer_set", duration="10 minutes", name="pasta")
    changed = kitchen.write("timer_change", add="5 minutes")
    cancelled = kitchen.write("timer_cancel")
    kitchen.wait(minutes=1)
    assert kitchen.take_back("timer_cancel", cancelled).endswith("has 14 minutes left.")
    assert kitchen.take_back("timer_change", changed).endswith("has 9 minutes left.")
    assert kitchen.take_back("timer_set", was_set) == "Cancelled the pasta timer."
    assert kitchen.stores.timers.find() == []


def test_what_has_rung_since_is_left_alone(kitchen):
    kitchen.set(duration="1 minute")
    changed = kitchen.write("timer_change", add="1 minute")
    draft = kitchen.draft("timer_change", add="1 hour")
    kitchen.wait(minutes=2)
    with pytest.raises(ToolError, match="has rung"):
        kitchen.take_back("timer_change", changed)
    with pytest.raises(ToolError, match="has rung"):
        kitchen.commit("timer_change", draft)
    assert kitchen.stores.timers.find() == []


def test_a_repeating_alarm_comes_back_without_the_rings_that_it_was_off_for(kitchen):
    kitchen.set(when="every day at 7")
    cancelled = kitchen.write("timer_cancel")
    kitchen.wait(days=3)
    assert kitchen.take_back("timer_cancel", cancelled).endswith("next rings tomorrow at 7 am.")
    with pytest.raises(ToolError, match="changed since"):
        kitchen.take_back("timer_cancel", cancelled)
