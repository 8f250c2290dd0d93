from unittest.mock import patch

import pytest

from aura import AccountError, Question, ToolError
from tests.support.desk import Desk

INVITATION = (
    "SUMMARY:Kick-off",
    "ORGANIZER;CN=Sam Ortiz:mailto:sam@example.com",
    "ATTENDEE;PARTSTAT=NEEDS-ACTION:mailto:user@example.com",
)


@pytest.mark.parametrize(
    ("arguments", "readback"),
    [
        ({"when": "2027-01-19T16:00:00Z"}, "Run on Tuesday, January 19 at 8 am."),
        ({"when": "2027-01-19T07:00", "duration": "45"}, "from 7 am to 7:45 am"),
        (
            {"when": "2027-02-01/2027-02-03"},
            "from Monday, February 1 to Wednesday, February 3, all",
        ),
        ({"when": "2027-01-20T07:00 every week"}, "at 7 am, repeating every week"),
        ({"when": "two hours before my interview"}, "Run on Monday, January 18 at 4 pm."),
        ({"when": "after the dentist"}, "Wednesday, January 20 at 3:45 pm."),
        ({"when": "in 4 minutes", "reminder": "0"}, "at 10:04 am, with a reminder."),
        ({"when": "Wednesday at 3"}, "That clashes with Dentist"),
        (
            {"when": "Tuesday at 3", "invite": ["Sam", "Laurie"]},
            "sam@example.com and lori@example.com",
        ),
        ({"when": "Tuesday at 3", "notes": "Bring shoes"}, "with the note “Bring shoes”"),
    ],
)
def test_what_an_addition_reads_back(desk, arguments, readback):
    assert readback in desk.draft("calendar_add", title="Run", **arguments).readback


def test_a_guest_must_be_on_the_allow_list(desk):
    with pytest.raises(ToolError, match="allow-list"):
        desk.draft("calendar_add", title="Run", when="Tuesday at 3", invite="Victor")


def test_an_edit_keeps_what_it_does_not_name_and_the_handle_follows_the_event(desk):
    desk.events(about="dentist")
    desk.write("calendar_edit", event="e1", when="Friday")
    desk.write("calendar_edit", event="e1", title="Hygienist")
    desk.write("calendar_edit", event="it", when="an hour later")
    [event] = desk.read("calendar_list", about="hygienist").records["events"]
    assert (event["start"], event["end"]) == ("Fri 2027-01-22 16:00", "Fri 2027-01-22 16:45")


def test_several_that_fit_get_a_question_unless_all_are_meant(desk):
    for day in ("Tuesday", "Thursday"):
        desk.write("calendar_add", title="Swim", when=f"{day} at 7 am")
    with pytest.raises(Question, match="Which one") as asked:
        desk.draft("calendar_cancel", event="swim")
    assert len(asked.value.records["events"]) == 2

    desk.write("calendar_edit", event="swim", which="all", when="30 minutes later")
    assert [each[-5:] for each in desk.events(about="swim")] == ["07:30", "07:30"]


def test_no_filter_never_means_everything(desk):
    with pytest.raises(Question):
        desk.draft("calendar_cancel", which="all")


def test_a_series_loses_one_occurrence_several_or_its_rest(desk):
    def left():
        return [
            each[-11:-6] for each in desk.events(about="stand-up", when="2027-01-01/2027-02-16")
        ]

    desk.write("calendar_cancel", event="stand-up")
    assert left() == ["01-04", "01-11", "01-25", "02-01", "02-08", "02-15"]
    desk.write("calendar_cancel", event="stand-up", when="2027-01-25/2027-02-01", which="all")
    assert left() == ["01-04", "01-11", "02-08", "02-15"]
    desk.write("calendar_cancel", event="stand-up", series=True)
    assert left() == ["01-04", "01-11"]


def test_a_batch_that_fails_half_way_says_which_part_was_done_and_can_be_undone(desk):
    draft, apply = (
        desk.draft("calendar_cancel", when="Monday", which="all"),
        desk.stores.calendar.apply,
    )
    attempts = iter([apply, None])

    def once(changes):
        if not next(attempts):
            raise AccountError("It is down.")
        apply(changes)

    with patch.object(desk.stores.calendar, "apply", once):
        result = desk.commit("calendar_cancel", draft)
    assert result.text.startswith("Cancelled Stand-up") and "Not done: Interview" in result.text
    assert result.status == "failed"
    desk.write("calendar_undo")
    assert len(desk.events(when="Monday")) == 2


def test_an_invitation_is_declined_and_can_still_be_accepted(desk):
    desk.put_event("k", "20270119T1400", *INVITATION)
    assert (
        "does not tell the organiser"
        in desk.write("calendar_respond", answer="decline", event="kick-off").text
    )
    assert desk.read("calendar_free", when="Tuesday at 2 pm").records["is_free"]

    desk.write("calendar_respond", answer="accept", event="kick-off")
    [event] = desk.read("calendar_list", about="kick-off").records["events"]
    assert event["user_response"] == "accepted"
    with pytest.raises(ToolError, match="no invitation"):
        desk.draft("calendar_respond", answer="accept", event="yoga")


def test_someone_elses_event_moves_only_here_and_cancelling_declines_it(desk):
    desk.put_event("k", "20270119T1400", *INVITATION)
    assert (
        "Only your copy changes"
        in desk.draft("calendar_edit", event="kick-off", when="at 4").readback
    )
    assert desk.write("calendar_cancel", event="kick-off").text.startswith("Declined Kick-off")
    assert desk.events(when="Tuesday") == []


@pytest.mark.parametrize("account", ["dav", "google"])
def test_every_write_works_on_a_server(request, talk_with, account):
    server = request.getfixturevalue(account)
    desk = Desk(talk_with(**({"caldav_url": server.url} if account == "dav" else {})).assistant)
    desk.given_addresses = {"sam@example.com"}
    desk.write("calendar_add", title="Swim", when="Tuesday at 3", invite="sam@example.com")
    desk.write("calendar_add", title="Tea", when="Tuesday at 5", reminder="0")
    desk.write("calendar_edit", person="sam@example.com", when="at 2", notes="Lane 4")
    assert desk.events(about="lane") == ["Swim Tue 2027-01-19 14:00"]
    desk.write("calendar_edit", event="swim", uninvite="sam")
    assert desk.events(person="sam@example.com") == []

    desk.write("calendar_cancel", when="Tuesday", which="all")
    assert desk.events(when="Tuesday") == []
    desk.write("calendar_undo")
    assert len(desk.events(when="Tuesday")) == 2


def test_with_several_calendars_the_readback_names_one_and_another_can_be_chosen(dav, talk_with):
    dav.add_collection("work", "Work")
    desk = Desk(talk_with(caldav_url=dav.url).assistant)
    event = {"title": "Review", "when": "Tuesday at 3"}
    assert "in the calendar Personal" in desk.draft("calendar_add", **event).readback
    desk.write("calendar_add", **event, calendar="work")
    assert "Review" in dav.text("work/")
    with pytest.raises(Question, match="Personal or Work"):
        desk.draft("calendar_add", **event, calendar="Family")


def test_a_reminder_that_google_would_refuse_is_refused_before_the_readback(google, talk_with):
    desk = Desk(talk_with().assistant)
    with pytest.raises(ToolError, match="at most 4 weeks"):
        desk.draft("calendar_add", title="Visa", when="June 1 at 9 am", reminder="5 weeks")


@pytest.mark.parametrize(
    "arguments",
    [{"event": "my meeting"}, {"event": "the meeting", "when": "Monday"}, {"when": "Monday"}],
)
def test_one_unnamed_event_is_not_taken_for_all_of_them(desk, arguments):
    with pytest.raises(Question, match="Which one"):
        desk.draft("calendar_cancel", **arguments)


def test_the_words_may_say_which_one(desk):
    assert desk.draft("calendar_cancel", event="my next meeting").readback.startswith("Yoga")


def test_a_handle_does_not_overrule_the_other_filters(desk):
    desk.events(when="Monday")
    assert desk.draft("calendar_cancel", event="them", when="Monday evening").readback.startswith(
        "Interview"
    )
    with pytest.raises(ToolError):
        desk.draft("calendar_cancel", event="e1", when="February 1")


def test_an_edit_reads_back_what_it_overwrites(desk):
    desk.write("calendar_edit", event="stand-up", on="February 1", notes="Room 9", reminder="5")
    desk.write("calendar_edit", event="stand-up", on="February 1", reminder="10")
    assert desk.assistant.files.export_calendar().count("BEGIN:VALARM") == 1

    noting = desk.draft("calendar_edit", event="stand-up", on="February 1", notes="Slides")
    assert "replaces its notes" in noting.readback
    moving = desk.draft("calendar_edit", event="stand-up", when="at 10 am", series=True)
    assert "lose those changes" in moving.readback
    with pytest.raises(ToolError, match="To end a series"):
        desk.draft("calendar_edit", event="stand-up", when="until February 1", series=True)


def test_declining_a_series_says_that_it_covers_all_of_it(desk):
    desk.put_event("k", "20270119T1400", *INVITATION, "RRULE:FREQ=WEEKLY")
    draft = desk.draft("calendar_cancel", event="kick-off", when="February 2", series=True)
    assert "every other one in its series" in draft.readback


@pytest.mark.parametrize(
    ("arguments", "readback"),
    [
        (
            {"title": "golf", "when": "soonish; Tuesday at 5"},
            "Golf on Tuesday, January 19 at 5 pm.",
        ),
        ({"title": "Golf", "when": "at 5 on payday; Tuesday"}, "January 19 at 5 pm."),
        ({"title": "golf tomorrow at 5", "when": ""}, "Golf on Saturday, January 16 at 5 pm."),
        ({"title": "ten minute call", "when": "at 5"}, "from 5 pm to 5:10 pm"),
        ({"title": "Tea", "when": "at 5", "location": "in room 4"}, "5 pm, at room 4."),
        ({"title": "Tea", "when": "Wednesday after the dentist"}, "January 20 at 3:45 pm."),
        ({"title": "Tea", "when": "Tuesday", "duration": "all day"}, "January 19, all day."),
        ({"title": "Tea", "when": "2 to 4", "duration": "30 minutes"}, "from 2 pm to 2:30 pm"),
        ({"title": "Tea", "when": "at 5", "calendar": "work"}, "You have only one calendar."),
    ],
)
def test_words_as_they_were_copied(desk, arguments, readback):
    assert readback in desk.draft("calendar_add", **arguments).readback


def test_what_is_missing_is_asked_for_and_the_answers_add_up(desk):
    with pytest.raises(Question, match="What should I call it"):
        desk.draft("calendar_add", title="", when="")
    with pytest.raises(Question, match="What day and time"):
        desk.amend(title="golf")
    with pytest.raises(Question, match="can't find lunch in your calendar on Tuesday"):
        desk.amend(when="Tuesday after lunch")
    assert desk.amend(when="five").readback.startswith("Golf on Tuesday, January 19 at 5 pm.")
    assert desk.amend(title="Nine holes").readback.startswith("Nine holes on Tuesday, January 19")


def test_the_later_of_a_length_and_an_end_counts(desk):
    desk.draft("calendar_add", title="Tea", when="Tuesday at 2", duration="30 minutes")
    assert "from 2 pm to 5 pm" in desk.amend(when="until five").readback
    assert "from 2 pm to 4 pm" in desk.amend(duration="two hours").readback


def test_a_reminder_takes_no_time(desk):
    draft = desk.draft("calendar_add", title="ring Jo", when="Wednesday at 3:15", reminder="0")
    assert "clashes" not in draft.readback
    desk.commit("calendar_add", draft)
    desk.write("calendar_edit", event="it", when="Tuesday at 2")
    [event] = desk.read("calendar_list", when="Tuesday").records["events"]
    assert event["start"] == event["end"] == "Tue 2027-01-19 14:00"
    assert len(desk.read("calendar_free", when="Tuesday").records["free"]) == 1


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        ({"when": "the first gap"}, "at 10:30 am"),
        ({"when": "the first gap", "duration": "20 minutes"}, "from 9 am"),
        ({"when": "the second gap"}, "at 10:30 am"),
        ({"when": "the last gap"}, "at 3:45 pm"),
        ({"when": "the last gap; 15 minutes later"}, "at 4 pm"),
    ],
)
def test_a_gap_is_one_that_was_just_found_and_is_long_enough(desk, arguments, start):
    desk.put_event("a", "20270120T0930", "SUMMARY:Budget")
    desk.read("calendar_free", when="Wednesday")
    assert f"January 20 {start}" in desk.draft("calendar_add", title="Tea", **arguments).readback


def test_a_move_to_a_gap_keeps_the_length_and_an_older_search_does_not_count(desk):
    desk.read("calendar_free", when="Tuesday")
    moving = desk.draft("calendar_edit", event="dentist", when="the first gap")
    assert "January 19 from 9 am to 9:45 am" in moving.readback
    desk.read("calendar_free", when="Wednesday", duration="7 hours")
    with pytest.raises(Question, match="When should it be"):
        desk.draft("calendar_add", title="Tea", when="the first gap")


@pytest.mark.parametrize(
    ("answer", "days"),
    [
        ("the Tuesday one", ["19"]),
        ("Thursday's", ["21"]),
        ("the one at three", ["21"]),
        ("the morning one", ["19"]),
        ("the later one", ["21"]),
        ("the first one", ["19"]),
        ("the one with Sam", ["21"]),
        ("the budget one", ["19"]),
        ("both", ["19", "21"]),
    ],
)
def test_an_answer_chooses_among_the_events_offered(desk, answer, days):
    desk.put_event("a", "20270119T1000", "SUMMARY:Budget review")
    desk.put_event("b", "20270121T1500", "SUMMARY:Design review", "ATTENDEE:mailto:sam@example.com")
    desk.put_event("c", "20270121T0800", "SUMMARY:Swim", "ATTENDEE:mailto:sam@example.com")
    with pytest.raises(Question, match="Which one"):
        desk.draft("calendar_edit", event="review", when="an hour later")
    desk.amend(event=answer)
    parts = desk.amend(location="room 4").plan["parts"]
    assert [each["result"]["start"][8:10] for each in parts] == days


def test_it_after_several_gets_a_choice_and_a_cancellation_does_not_end_the_list(desk):
    desk.events(when="Monday")
    with pytest.raises(Question, match=r"Stand-up .* or Interview"):
        desk.draft("calendar_cancel", event="it")
    desk.write("calendar_cancel", event="the first one")
    with pytest.raises(Question, match="Which event"):
        desk.draft("calendar_cancel", event="it")
    assert desk.draft("calendar_cancel", event="the second one").readback.startswith("Interview")


def test_a_question_names_an_argument_that_the_tool_has(desk):
    desk.put_event("k", "20270119T1400", *INVITATION)
    for tool, arguments, asked in [
        ("calendar_edit", {"event": "yoga", "on": "during Lent", "when": "at 4"}, "on"),
        ("calendar_respond", {"event": "kick-off", "answer": ""}, "answer"),
    ]:
        with pytest.raises(Question) as raised:
            desk.draft(tool, **arguments)
        assert raised.value.argument == asked


@pytest.mark.parametrize(
    ("arguments", "hours"),
    [
        ({"when": "Tuesday at 9", "duration": "the first hour"}, "at 9 am"),
        ({"when": "Tuesday at 9", "duration": "the first free half hour"}, "from 9 am to 9:30 am"),
        ({"when": "the first free half hour"}, "from 9 am to 9:30 am"),
        ({"when": "the first two hours"}, "from 9 am to 11 am"),
    ],
)
def test_the_first_hour_is_a_length(desk, arguments, hours):
    desk.read("calendar_free", when="Tuesday")
    assert f"January 19 {hours}" in desk.draft("calendar_add", title="Tea", **arguments).readback
