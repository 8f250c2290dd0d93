from unittest.mock import patch

import pytest

from aura import Question

SAM = "ATTENDEE;CN=Sam Ortiz;PARTSTAT=ACCEPTED:mailto:sam@example.com"


@pytest.fixture(autouse=True)
def meetings(desk):
    desk.put_event("a", "20270112T1000", "SUMMARY:Budget", SAM)
    desk.put_event("b", "20270119T1000", "SUMMARY:Budget", SAM, "DESCRIPTION:Passcode 7731")
    desk.put_event("c", "20270119T1030", "SUMMARY:Lunch with Lori", "LOCATION:Pier 9")


@pytest.mark.parametrize(
    ("arguments", "found"),
    [
        ({"when": "tomorrow"}, ["Yoga Sat 2027-01-16 08:00"]),
        ({"about": "tomorrow"}, ["Yoga Sat 2027-01-16 08:00"]),
        ({"when": "2027-01-17"}, ["Ski trip Sun 2027-01-17"]),
        ({"when": "Wednesday at 3:30"}, ["Dentist Wed 2027-01-20 15:00"]),
        ({"which": "next"}, ["Yoga Sat 2027-01-16 08:00"]),
        ({"when": "Monday", "which": "last"}, ["Interview Mon 2027-01-18 18:00"]),
        ({"person": "Sam", "which": "next"}, ["Budget Tue 2027-01-19 10:00"]),
        ({"person": "Sam", "which": "previous"}, ["Budget Tue 2027-01-12 10:00"]),
        ({"person": "Sam", "when": "the last 2 days"}, []),
        ({"person": "Laurie"}, ["Lunch with Lori Tue 2027-01-19 10:30"]),
        ({"about": "dentist appointment"}, ["Dentist Wed 2027-01-20 15:00"]),
        ({"about": "standup", "which": "next"}, ["Stand-up Mon 2027-01-18 09:00"]),
        ({"about": "passcode"}, ["Budget Tue 2027-01-19 10:00"]),
        ({"about": "tennis"}, []),
    ],
)
def test_filters(desk, arguments, found):
    assert desk.events(**arguments) == found


def test_records_have_guests_notes_clashes_and_totals(desk):
    records = desk.read("calendar_list", when="Tuesday").records
    assert records["events"][0] == {
        "id": "e1",
        "title": "Budget",
        "start": "Tue 2027-01-19 10:00",
        "end": "Tue 2027-01-19 11:00",
        "guests": ["Sam Ortiz <sam@example.com>, accepted"],
        "notes": "Passcode 7731",
        "clashes_with": ["Lunch with Lori"],
    }
    assert (records["total"], records["busy_hours"]) == (2, {"total": 1.5})
    hours = desk.read("calendar_list", when="Monday to Tuesday").records["busy_hours"]
    assert hours == {"Mon 2027-01-18": 1.5, "Tue 2027-01-19": 1.5, "total": 3}


def test_a_list_that_is_cut_short_says_so(desk):
    result = desk.read("calendar_list", when="from tomorrow")
    assert result.records["total"] > len(result.records["events"])
    assert "cut_short" in result.records and "more after that" in result.text


def test_a_time_that_is_not_understood_gets_a_question(desk):
    with pytest.raises(Question, match="during Lent"):
        desk.read("calendar_list", when="during Lent")


@pytest.mark.parametrize(
    ("day", "said"), [("February 2", "Fair all day"), ("February 3", "Fair until 11 am")]
)
def test_a_long_event_has_no_start_on_its_later_days(desk, day, said):
    desk.write("calendar_add", title="Fair", when="2027-02-01T15:00/2027-02-03T11:00")
    assert said in desk.read("calendar_list", when=day).text


@pytest.mark.parametrize(
    ("arguments", "starts"),
    [
        ({"when": "Tuesday"}, ["09:00", "11:30"]),
        ({"when": "Tuesday", "duration": "2 hours"}, ["11:30"]),
        ({"when": "Monday evening"}, ["17:00", "19:00"]),
        ({}, ["10:00"]),
    ],
)
def test_free_time(desk, arguments, starts):
    gaps = desk.read("calendar_free", **arguments).records["free"]
    assert [gap["start"][-5:] for gap in gaps] == starts


def test_one_moment_is_free_or_names_what_takes_it(desk):
    assert desk.read("calendar_free", when="Tuesday at 2").records["is_free"]
    assert "you have Budget" in desk.read("calendar_free", when="Tuesday at 9:30 am").text


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [("calendar_list", {}), ("calendar_free", {}), ("find", {"query": "tea"})],
)
def test_an_event_that_could_not_be_read_is_mentioned(desk, tool, arguments):
    with patch.object(desk.stores.calendar, "skipped", return_value=["I skipped one."]):
        result = desk.read(tool, **arguments)
    assert "I skipped one." in result.records["warnings"] and "I skipped one." in result.text


@pytest.mark.parametrize(
    ("arguments", "text", "is_empty"),
    [
        ({"when": "Thursday"}, "You have nothing in the calendar on Thursday, January 21.", True),
        ({"when": "tomorrow"}, "On Saturday, January 16 you have Yoga at 8 am.", False),
        ({"when": "this week"}, "On Saturday, January 16 you have Yoga at 8 am. On Sun", False),
        (
            {"when": "evenings next week"},
            "On Monday, January 18 you have Interview at 6 pm.",
            False,
        ),
        ({"about": "lunch"}, "Lori on Tuesday, January 19 at 10:30 am, at Pier 9.", False),
        ({"about": "budget"}, "January 19 at 10 am. It is with Sam Ortiz.", False),
        ({"about": "stand-up"}, "January 18 from 9 am to 9:30 am. It repeats.", False),
        ({"about": "budget", "which": "previous"}, "You had Budget on Tuesday, January 12", False),
        ({"about": "yoga", "when": "Thursday"}, "January 21. You have Yoga on Saturday", True),
        ({"person": "Victor"}, "I can't find anything with Victor in your calendar.", True),
        ({"about": "audit"}, "nothing like that coming up. You last had Audit on Monday", True),
    ],
)
def test_what_the_user_hears(desk, arguments, text, is_empty):
    desk.put_event("d", "20270104T1400", "SUMMARY:Audit")
    result = desk.read("calendar_list", **arguments)
    assert text in result.text and result.is_empty == is_empty


def test_it_and_a_position_go_by_what_was_read_out(desk):
    desk.events(about="stand-up")
    assert desk.events(about="it") == ["Stand-up Mon 2027-01-18 09:00"]
    desk.events(when="this week")
    assert desk.events(about="the first one") == ["Yoga Sat 2027-01-16 08:00"]
    desk.events(when="Tuesday")
    text = desk.read("calendar_list", about="the first one").text
    assert text.endswith("It is with Sam Ortiz. Its notes say: “Passcode 7731.”")


@pytest.mark.parametrize(
    ("arguments", "is_empty"),
    [
        ({"when": "Tuesday at 2"}, False),
        ({"when": "Tuesday at 10"}, True),
        ({"when": "Tuesday", "duration": "hour"}, False),
        ({"when": "Tuesday", "duration": "8 hours"}, True),
    ],
)
def test_free_time_is_empty_when_there_is_none(desk, arguments, is_empty):
    result = desk.read("calendar_free", **arguments)
    assert result.is_empty == is_empty and "Tuesday, January 19" in result.text
