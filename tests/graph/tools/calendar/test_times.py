"""Dates from a tool's arguments to the store and back."""

import time

import pytest

from aura import Assistant, Question
from tests.support.desk import Desk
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


@pytest.mark.parametrize(
    ("when", "lines"),
    [
        ("tomorrow at six pm", {"DTSTART;TZID=America/Los_Angeles:20270116T180000"}),
        ("February 1st to 3rd", {"DTSTART;VALUE=DATE:20270201", "DTEND;VALUE=DATE:20270204"}),
    ],
)
def test_how_a_time_is_stored(desk, when, lines):
    desk.write("calendar_add", title="Visit", when=when)
    assert lines <= set("\n".join(desk.stores.calendar.all_entries()).splitlines())


def test_evening_and_all_day_events_keep_to_their_own_day(desk):
    days = [desk.read("calendar_list", when=day).text for day in ("Sunday", "Monday", "Tuesday")]
    assert ["Ski trip" in each for each in days] == [True, False, False]
    assert ["Interview" in each for each in days] == [False, True, False]


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Los_Angeles"])
def test_an_all_day_series_keeps_its_weekday(open_dialog, zone):
    bins = {"title": "Bins", "start": "2027-01-18", "end": "2027-01-19", "repeat": "FREQ=WEEKLY"}
    desk = Desk(open_dialog(sample_world(timezone=zone, events=[bins])).assistant)
    assert [day for day in (24, 25, 26) if desk.events(when=f"January {day}")] == [25]


def test_a_series_keeps_its_hour_when_the_clocks_change(react, desk):
    desk.write("calendar_add", title="Swim", when="every Monday at nine")
    assert {"Swim 03-08 09:00 to 10:00", "Swim 03-15 09:00 to 10:00"} <= set(react.added)


def test_a_time_that_the_clocks_skip_is_asked_about(desk):
    with pytest.raises(Question, match="no 2:30 am on Sunday, March 14"):
        desk.draft("calendar_add", title="Backup", when="March 14 at 2:30 am")
    assert "March 14 at 3:30 am" in desk.amend(when="3:30 am").readback


def test_a_series_that_is_moved_later_keeps_its_last_occurrence(react, desk):
    rule = "RRULE:FREQ=WEEKLY;UNTIL=20270125T170000Z"
    desk.put_event("a", "20270118T0900", "SUMMARY:Choir", rule)
    desk.write("calendar_edit", event="choir", when="eleven", series=True)
    assert react.added == ["Choir 01-18 11:00 to 12:00", "Choir 01-25 11:00 to 12:00"]


def test_free_time_at_the_edges_of_a_day(desk):
    hours = {
        "Thursday from 8 pm to midnight": "from 8 pm to 12 am.",
        "Monday from 5 pm to 1 am": "from 5 pm to 6 pm and from 7 pm to 1 am.",
        "Thursday before 9 am": "from 12 am to 9 am.",
        "Thursday after 10 pm": "from 10 pm to 11:59 pm.",
    }
    said = {when: desk.read("calendar_free", when=when).text for when in hours}
    assert {when: text[text.find("from") :] for when, text in said.items()} == hours


def test_tomorrow_is_counted_from_the_turn_that_says_it(dialog, model):
    assert "Yoga" in dialog.say("What's on tomorrow?", step("calendar_list", when="tomorrow")).reply
    settings = dialog.assistant.settings
    model.will(step("calendar_list", when="tomorrow"))
    with Assistant(settings.model_copy(update={"now": settings.now.replace(day=16)})) as resumed:
        reply = resumed.ask("What's on tomorrow?", conversation=dialog.conversation).reply
    assert "Ski trip" in reply and "Yoga" not in reply
