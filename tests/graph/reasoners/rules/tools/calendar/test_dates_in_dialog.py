"""Dates from the user's words to the store and back, through the real graph."""

import time

import pytest

from aura import Assistant
from tests.support.dialog import sample_world
from tests.support.model_server import step


@pytest.fixture(autouse=True)
def host_zone():
    """The host's zone is not the user's, and must not matter."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "Asia/Tokyo")
        time.tzset()
        yield
    time.tzset()


def add(title, when):
    return step("calendar_add", title=title, when=when)


def agenda(dialog, when):
    return dialog.say(f"What's on {when}?", step("calendar_list", about=when)).reply


def exported(dialog):
    return "\n".join(dialog.assistant.accounts.calendar.all_entries()).splitlines()


def test_a_local_time_is_stored_with_its_zone(dialog):
    dialog.approve("Dinner tomorrow at six pm", add("Dinner", "tomorrow at six pm"))
    assert "DTSTART;TZID=America/Los_Angeles:20270116T180000" in exported(dialog)


def test_an_evening_event_is_listed_on_its_own_day(dialog):
    assert "Interview" in agenda(dialog, "Monday")
    assert "Interview" not in agenda(dialog, "Tuesday")


def test_an_all_day_event_is_not_listed_on_the_day_after(dialog):
    assert "Ski trip" in agenda(dialog, "Sunday")
    assert "Ski trip" not in agenda(dialog, "Monday")


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Los_Angeles"])
def test_an_all_day_series_keeps_its_weekday(open_dialog, zone):
    bins = {"title": "Bins", "start": "2027-01-18", "end": "2027-01-19", "repeat": "FREQ=WEEKLY"}
    dialog = open_dialog(sample_world(timezone=zone, events=[bins]))
    listed = [day for day in (24, 25, 26) if "Bins" in agenda(dialog, f"January {day}")]
    assert listed == [25]


def test_a_span_of_days_is_all_day_and_ends_on_the_day_after(dialog):
    dialog.approve("Holiday February 1st to 3rd", add("Holiday", "February 1st to 3rd"))
    assert {"DTSTART;VALUE=DATE:20270201", "DTEND;VALUE=DATE:20270204"} <= set(exported(dialog))


def test_a_series_keeps_its_hour_when_the_clocks_change(dialog):
    dialog.approve("Swim every Monday at nine", add("Swim", "every Monday at nine"))
    assert {"Swim 03-08 09:00 to 10:00", "Swim 03-15 09:00 to 10:00"} <= set(dialog.added)


def test_a_time_that_the_clocks_skip_is_asked_about(dialog):
    asked = dialog.say("Backup March 14 at 2:30 am", add("Backup", "March 14 at 2:30 am"))
    assert asked.waiting == "answer"
    assert "no 2:30 am on Sunday, March 14" in asked.reply
    dialog.approve("3:30 am", add("Backup", "3:30 am"))
    assert dialog.added == ["Backup 03-14 03:30 to 04:30"]


def test_the_weekday_of_an_event_is_computed(dialog):
    turn = dialog.say("When is my interview?", step("calendar_list", about="interview"))
    assert "Monday, January 18 at 6 pm" in turn.reply


def test_next_tuesday_and_next_wednesday_are_consecutive(dialog):
    turn = dialog.say("Haircut next Tuesday at ten", add("Haircut", "next Tuesday at ten"))
    assert "Tuesday, January 19 at 10 am" in turn.reply
    turn = dialog.say("No, next Wednesday", add("Haircut", "next Wednesday"))
    assert "Wednesday, January 20 at 10 am" in turn.reply


@pytest.mark.parametrize("is_resumed_later", [False, True])
def test_tomorrow_is_counted_from_the_turn_that_says_it(dialog, model, is_resumed_later):
    assert "Yoga" in agenda(dialog, "tomorrow")
    settings = dialog.assistant.settings
    now = settings.now.replace(day=16 if is_resumed_later else 15)
    model.will(step("calendar_list", about="tomorrow"))
    with Assistant(settings.model_copy(update={"now": now})) as resumed:
        reply = resumed.ask("What's on tomorrow?", conversation=dialog.conversation).reply
    assert ("Ski trip" in reply, "Yoga" in reply) == (is_resumed_later, not is_resumed_later)
