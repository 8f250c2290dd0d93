"""The forms of value that the planner's examples teach."""

import pytest

from aura import Question


def test_timers(desk):
    assert desk.read("timer_read").is_empty
    desk.write("timer_set", duration="ten minutes")
    with pytest.raises(Question, match="At what time"):
        desk.draft("timer_set", when="Monday morning")
    assert "Monday" in desk.commit("timer_set", desk.amend(when="seven")).text
    assert not desk.read("timer_read").is_empty
    assert "15 minutes" in desk.write("timer_change", name="timer", add="five minutes").text
    assert "8 am" in desk.write("timer_change", name="alarm", when="at eight").text


def test_lists(desk):
    desk.write("list_add", items="eggs, milk", list_name="shopping")
    assert "eggs and milk" in desk.read("list_read", list_name="grocery").text
    desk.write("list_tick", items="them")
    assert desk.read("list_read", list_name="shopping").is_empty

    desk.write("list_add", items="pay the rent", list_name="to-do", due="yesterday")
    desk.write("list_add", items="ring the vet", list_name="to-do", due="today")
    assert "pay the rent" in desk.read("list_read", due="overdue").text
    assert "ring the vet" in desk.read("list_read", due="in the next 3 days").text
    desk.write("list_tick", items="everything", list_name="to-do")
    assert desk.read("list_read").is_empty


def test_a_search_that_finds_nothing_is_empty(desk):
    assert desk.read("find", query="zeppelin").is_empty
    assert not desk.read("find", query="party").is_empty
    assert desk.read("web_search", query="zeppelin").is_empty
    assert not desk.read("web_search", query="museum").is_empty


def test_a_spelled_name_is_saved_as_a_word(desk):
    desk.draft("contact_add", name="Shawn", details="555 0101")
    assert desk.amend(name="S E A N").readback.startswith("New contact Sean:")
