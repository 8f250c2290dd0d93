"""What reads give a screen, and how briefly they are then told."""

import pytest

from aura import SpeechEvent
from tests.support.desk import Desk
from tests.support.dialog import sample_world
from tests.support.model_server import call, plan, step

WEEK = step("calendar_list")
WEEK_IN_BRIEF = (
    "You have 5 events from Friday, January 15 to Friday, January 22. "
    "The first is Yoga on Saturday, January 16 at 8 am. They are all on the screen."
)


def on_screen(dialog, text, *outputs):
    """The turn, and the words that it said."""
    dialog.model.will(*outputs)
    running = dialog.assistant.stream(text, conversation=dialog.conversation, has_screen=True)
    dialog.conversation = running.conversation
    return running.result(), " ".join(e.text for e in running if isinstance(e, SpeechEvent))


def rows(result):
    [display] = result.displays
    return [
        (day["day"], each["time"].replace("\N{EN DASH}", "to"), each["title"], *each["details"])
        for day in display["days"]
        for each in day["events"]
    ]


def fill_inbox(dialog, count):
    for number in range(count):
        date = f"Fri, 15 Jan 2027 08:{number:02}:00 -0800"
        Desk(dialog.assistant).receive("Lori <lori@example.com>", f"Note {number}", "Hi", Date=date)


@pytest.mark.parametrize("reasoner", ["planner", "react"])
def test_a_long_list_is_told_briefly_only_beside_a_screen(open_dialog, reasoner):
    dialog = open_dialog(reasoner=reasoner, dst=False)
    turn, said = on_screen(dialog, "What's on?", WEEK)
    assert said == turn.brief == WEEK_IN_BRIEF
    assert "Dentist at 3 pm" in turn.reply
    assert on_screen(dialog, "Pardon?", step("repeat"))[1] == WEEK_IN_BRIEF

    dialog.model.will(WEEK)
    events = dialog.assistant.stream("What's on?")
    assert [each.text for each in events if isinstance(each, SpeechEvent)] == [turn.reply]


def test_a_short_list_is_said_whole(dialog):
    turn, said = on_screen(dialog, "And tomorrow?", step("calendar_list", when="tomorrow"))
    assert said == turn.reply == "On Saturday, January 16 you have Yoga at 8 am."
    assert rows(turn) == [("Saturday, January 16", "8 am to 9 am", "Yoga")]


def test_a_capable_model_is_told_of_a_screen_only_if_there_is_one(react):
    on_screen(react, "Hello", "Hi.")
    react.say("Hello", "Hi.")
    told = ["screen" in each["messages"][0]["content"] for each in react.model.requests]
    assert told == [True, False]


def test_an_event_of_several_days_is_listed_with_its_end(open_dialog):
    events = [
        {"title": "Fair", "start": "2027-01-18T15:00", "end": "2027-01-20T11:00"},
        {"title": "Leave", "start": "2027-01-19", "end": "2027-01-22", "location": "Home"},
    ]
    desk = Desk(open_dialog(sample_world(events=events)).assistant)
    assert rows(desk.read("calendar_list", when="Tuesday")) == [
        ("Tuesday, January 19", "All day", "Fair", "Until Wednesday, January 20 at 11 am"),
        ("Tuesday, January 19", "All day", "Leave", "Until Thursday, January 21", "Home"),
    ]
    assert rows(desk.read("calendar_list", when="Wednesday"))[0][1:] == ("Until 11 am", "Fair")


def test_what_a_list_has_no_room_for_is_counted(desk):
    desk.put_event("pill", "20270201T0800", "SUMMARY:Pill", "RRULE:FREQ=HOURLY;COUNT=45")
    result = desk.read("calendar_list", about="pill", when="February")
    assert (len(rows(result)), result.displays[0]["left_out"]) == (40, 5)
    assert result.brief.endswith("The first 40 are on the screen.")


def test_a_brief_reply_keeps_its_warnings(desk, monkeypatch):
    monkeypatch.setattr(desk.stores.calendar, "skipped", lambda: ["One event is unreadable."])
    assert desk.read("calendar_list").brief == f"{WEEK_IN_BRIEF} One event is unreadable."


def test_the_last_mail_is_the_last_that_was_seen_or_else_heard(dialog):
    fill_inbox(dialog, 5)
    last = step("email_read", about="the last one")
    dialog.say("Any mail?", step("email_read"))
    assert "about Note 1" in dialog.say("Read the last one", last).reply

    turn, said = on_screen(dialog, "Any mail?", step("email_read"))
    assert said == (
        "There are 7 messages. The latest is from Lori today, about Note 4. "
        "They are all on the screen."
    )
    assert turn.displays[0]["mails"][-1]["subject"] == "Notice"
    assert "about Notice" in on_screen(dialog, "Read the last one", last)[1]


def test_a_mail_that_was_searched_for_is_still_read_out(dialog):
    fill_inbox(dialog, 3)
    assert "“Hi.”" in on_screen(dialog, "Read Lori's", step("email_read", person="Lori"))[1]


def test_a_briefing_shows_its_three_parts_and_sums_them_up(open_dialog):
    weather = [{"place": "Leeds", "days": [(5, 0)] * 8}]
    dialog = open_dialog(sample_world(home_location="Leeds", weather=weather))
    fill_inbox(dialog, 3)
    turn, said = on_screen(dialog, "Brief me", step("briefing", when="the next 7 days"))
    assert [each["kind"] for each in turn.displays] == ["events", "mails", "forecast"]
    assert all(each in turn.reply and each not in said for each in ("Dentist", "Note 2"))
    assert "new mails" in said and "Leeds" in said


def test_a_look_up_that_only_led_to_a_draft_is_not_shown(react):
    steps = call("calendar_list", about="dentist"), call("calendar_cancel", event="e1")
    assert react.say("Cancel the dentist", *steps).displays == []


def test_a_list_that_was_asked_for_is_shown_beside_a_draft(dialog):
    steps = plan("calendar_list", "calendar_add title: Tea | when: Sunday at four")
    turn, said = on_screen(dialog, "What's on? And add tea on Sunday at four", steps)
    assert len(rows(turn)) == 5
    assert turn.brief == said and said.startswith(WEEK_IN_BRIEF) and said.endswith("add it?")
