import pytest

from backends.calendar.entries import Details, new_entry
from backends.errors import OutcomeUnknownError
from tests.backends.calendar.driving import NOW, Calendar, hour
from tests.support.gateway import Reply
from tests.support.google.calendar import ME
from tests.support.model_server import step

WEDNESDAY = "What's on Wednesday?", step("calendar_list", when="Wednesday")
MOVE = "Move the dentist to 4 pm", step("calendar_edit", event="dentist", when="4 pm")
CANCEL = "Cancel the dentist", step("calendar_cancel", event="dentist")
INVITE = (
    "Invite lori@example.com to the dentist",
    step("calendar_edit", event="dentist", when="", invite="lori@example.com"),
)
MYSELF = {"email": ME, "self": True, "responseStatus": "accepted"}
SAM = {"email": "sam@example.com", "responseStatus": "accepted", "comment": "Gladly"}
VIC = {"email": "vic@example.net"}
UNKNOWN_TO_AURA = {
    "description": "Bring the card;\nand the form, \\signed",
    "colorId": "7",
    "conferenceData": {"conferenceId": "abc-defg-hij"},
    "reminders": {"useDefault": False, "overrides": [{"method": "email", "minutes": 90}]},
}


def event(title, **fields):
    zone = {"timeZone": "America/Los_Angeles"}
    return {
        "id": title.lower().encode().hex(),
        "summary": title,
        "start": {"dateTime": "2027-01-20T23:00:00Z", **zone},
        "end": {"dateTime": "2027-01-20T23:45:00Z", **zone},
    } | fields


def test_only_the_calendars_that_the_user_picks_are_read(google, talk_with):
    google.calendar.store(event("Dentist"))
    for name in ("Holidays", "Sport", "Work"):
        google.calendar.store(event(f"{name} day"), google.calendar.add_calendar(name))
    by_default = talk_with()(*WEDNESDAY).reply
    assert "Dentist" in by_default
    assert "Work day" not in by_default
    picked = talk_with(calendars="work, primary")(*WEDNESDAY).reply
    assert "Dentist" in picked
    assert "Work day" in picked
    assert "Sport day" not in picked


def test_a_new_event_goes_into_the_first_calendar_picked(google, talk_with):
    work = google.calendar.add_calendar("Work")
    say = talk_with(calendars="Work, primary")
    say("Add lunch tomorrow at noon", step("calendar_add", title="Lunch", when="tomorrow at noon"))
    say("yes")
    (added,) = google.calendar.events[work].values()
    assert added["start"] == {
        "dateTime": "2027-01-16T12:00:00-08:00",
        "timeZone": "America/Los_Angeles",
    }


def test_a_declined_invitation_and_a_working_location_take_no_time(google, talk_with):
    google.calendar.store(event("Declined", attendees=[MYSELF | {"responseStatus": "declined"}]))
    google.calendar.store(event("Office", eventType="workingLocation"))
    google.calendar.store(event("Dentist"))
    reply = talk_with()(*WEDNESDAY).reply
    assert [title for title in ("Declined", "Office", "Dentist") if title in reply] == ["Dentist"]


@pytest.mark.parametrize(("transparency", "is_busy"), [("transparent", False), ("opaque", True)])
def test_an_event_marked_free_is_listed_and_leaves_its_time_free(
    google, talk_with, transparency, is_busy
):
    google.calendar.store(event("Webinar", transparency=transparency))
    say = talk_with()
    assert "Webinar" in say(*WEDNESDAY).reply
    day = say("When am I free on Wednesday?", step("calendar_free", when="Wednesday"))
    assert ("from 9 am to 6 pm" not in day.reply) == is_busy
    when = "Wednesday at 3 pm"
    assert (
        "not free" in say(f"Am I free {when}?", step("calendar_free", when=when)).reply
    ) == is_busy
    draft = say(f"Add tea {when}", step("calendar_add", title="Tea", when=when))
    assert ("clashes" in draft.reply) == is_busy


def test_an_edit_keeps_the_other_fields_and_the_answers_of_guests(google, talk_with):
    id = google.calendar.store(event("Dentist", attendees=[MYSELF, SAM], **UNKNOWN_TO_AURA))["id"]
    say = talk_with()
    assert "That sends mail to lori@example.com and sam@example.com." in say(*INVITE).reply
    say("yes")
    stored = google.calendar.events[ME][id]
    assert stored["attendees"] == [MYSELF, {"email": "lori@example.com"}, SAM]
    assert UNKNOWN_TO_AURA.items() <= stored.items()
    assert google.calendar.mailed == ["lori@example.com", "sam@example.com"]


def test_the_new_half_of_a_series_inherits_its_fields_and_its_calendar(google, talk_with):
    work = google.calendar.add_calendar("Work")
    rules = ["RRULE:FREQ=WEEKLY", "EXDATE;TZID=America/Los_Angeles:20270113T150000"]
    series = event("Dentist", recurrence=rules, **UNKNOWN_TO_AURA)
    for bound in ("start", "end"):
        series[bound]["dateTime"] = series[bound]["dateTime"].replace("01-20", "01-06")
    google.calendar.store(series, work)
    say = talk_with(calendars="primary, Work")
    say(
        "Move every dentist to 4 pm",
        step("calendar_edit", event="dentist", when="4 pm", series=True),
    )
    say("yes")
    old, new = google.calendar.events[work].values()
    assert old["recurrence"] == ["RRULE:FREQ=WEEKLY;UNTIL=20270120T225959Z", rules[1]]
    assert new["start"]["dateTime"] == "2027-01-20T16:00:00-08:00"
    assert UNKNOWN_TO_AURA.items() <= new.items()


@pytest.mark.parametrize(
    ("request_", "people"),
    [
        *((each, {"attendees": [SAM, VIC]}) for each in (MOVE, CANCEL, INVITE)),
        (CANCEL, {"attendees": [MYSELF, SAM], "organizer": VIC}),
    ],
    ids=["move", "cancel", "invite", "decline"],
)
def test_no_change_mails_anyone_off_the_allow_list(google, talk_with, request_, people):
    google.calendar.store(event("Dentist", **people))
    turn = talk_with()(*request_)
    assert "I can't write to vic@example.net:" in turn.reply
    assert turn.waiting is None
    assert google.gateway.writes == []


def test_the_allow_list_is_checked_again_at_the_write(google, talk_with):
    google.calendar.store(event("Dentist", attendees=[SAM]))
    asked = talk_with()(*MOVE)
    restarted = talk_with(mail_allow=[])
    restarted.conversation = asked.conversation
    assert "I can't write to sam@example.com:" in restarted("yes").reply
    assert google.gateway.writes == []


def test_a_write_answered_with_something_else_is_not_called_done(google, open_accounts):
    id = google.calendar.store(event("Dentist"))["id"]
    calendar = open_accounts().calendar
    entry = calendar.entry(id)
    google.gateway.lose_replies_to_writes(Reply(200, b"<html>Sign in to the Wi-Fi</html>"))
    with pytest.raises(OutcomeUnknownError):
        calendar.apply([{"uid": id, "before": entry, "after": entry.replace("Dentist", "Vet")}])


def test_a_new_event_can_go_into_any_picked_calendar_that_takes_one(google, open_accounts):
    work = google.calendar.add_calendar("Work")
    google.calendar.roles[google.calendar.add_calendar("Holidays")] = "reader"
    calendar = open_accounts(calendars="Holidays, primary, Work").calendar
    assert calendar.calendar_names() == ["Me", "Work"]
    uid, entry = new_entry(Details(hour("01-20", 9), "Review"), NOW)
    calendar.apply([{"uid": uid, "before": None, "after": calendar.in_calendar(entry, "work")}])
    assert list(google.calendar.events[work]) == [uid]


def test_a_guests_answer_does_not_stand_in_the_way_of_an_undo(google, open_accounts):
    calendar = Calendar(open_accounts().calendar)
    uid = calendar.add("Review", hour("01-20", 9), guests=["sam@example.com"])
    calendar.change("01-20", hour("01-20", 11))
    google.calendar.store(google.calendar.events[ME][uid] | {"attendees": [SAM]})
    calendar.undo()
    assert calendar.listed() == ["Review 01-20 09h"]
    assert google.calendar.events[ME][uid]["attendees"] == [SAM]


def test_a_change_to_an_event_that_guests_may_modify_reaches_them_all(google, open_accounts):
    people = {"attendees": [MYSELF, SAM], "organizer": {"email": "vic@example.net"}}
    google.calendar.store(event("Dentist", guestsCanModify=True, **people))
    calendar = Calendar(open_accounts().calendar)
    calendar.change("01-20", hour("01-20", 9))
    assert calendar.told == ["sam@example.com", "vic@example.net"]


def test_a_change_that_the_first_release_drafted_still_applies(google, open_accounts):
    series = event("Dentist", recurrence=["RRULE:FREQ=WEEKLY"], attendees=[MYSELF, SAM])
    id = google.calendar.store(series | {"description": "Card\r\nForm"})["id"]
    (second,) = google.calendar.events_instances(
        {"calendarId": ME, "eventId": id, "originalStart": "2027-01-27T23:00:00Z"}, None
    )["items"]
    google.calendar.store(second | {"description": "X-ray"})
    # It wrote no DESCRIPTION, no answers, not the user, and no exception for other notes.
    common = [
        *("BEGIN:VEVENT", f"UID:{id}", "SUMMARY:Dentist", "ATTENDEE:mailto:sam@example.com"),
        "X-AURA-GOOGLE-FIELDS:" + rb'{"description": "Card\r\nForm"}'.hex(),
    ]
    zone = "TZID=America/Los_Angeles"
    master = [f"DTSTART;{zone}:20270120T150000", f"DTEND;{zone}:20270120T154500"]
    master += ["RRULE:FREQ=WEEKLY", "END:VEVENT"]
    moved = [f"DTSTART;{zone}:20270127T160000", f"DTEND;{zone}:20270127T164500"]
    moved += [f"RECURRENCE-ID;{zone}:20270127T150000", "END:VEVENT"]
    before, after = (
        "\r\n".join(["BEGIN:VCALENDAR", *events, "END:VCALENDAR", ""])
        for events in ([*common, *master], [*common, *master, *common, *moved])
    )
    calendar = Calendar(open_accounts().calendar)
    calendar.commit((id, before, after))
    assert calendar.listed("01-20", "01-28") == ["Dentist 01-20 15h", "Dentist 01-27 16h"]
    stored = google.calendar.events[ME][second["id"]]
    assert (stored["description"], stored["attendees"]) == ("X-ray", [MYSELF, SAM])
