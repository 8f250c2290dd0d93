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
    draft, apply = desk.draft("calendar_cancel", when="Monday"), desk.stores.calendar.apply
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
    desk.write("calendar_add", title="Tea", when="Tuesday at 5")
    desk.write("calendar_edit", person="sam@example.com", when="at 2", notes="Lane 4")
    assert desk.events(about="lane") == ["Swim Tue 2027-01-19 14:00"]
    desk.write("calendar_edit", event="swim", uninvite="sam")
    assert desk.events(person="sam@example.com") == []

    desk.write("calendar_cancel", when="Tuesday")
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
    "arguments", [{"event": "my meeting"}, {"event": "the meeting", "when": "Monday"}]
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
