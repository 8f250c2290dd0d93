"""Guests, answers and who is told, on every calendar back end."""

from datetime import timedelta

import pytest

from backends.calendar import entries
from backends.calendar.entries import Details
from backends.calendar.events import occurrences, occurrences_of
from backends.calendar.guests import told_of
from backends.calendar.people import Guest
from backends.errors import ToolError
from english.dates.period import Period
from tests.backends.calendar import samples
from tests.backends.calendar.driving import MONDAYS, NOW, at, hour
from tests.support.google.calendar import ME

HOST = Guest("Hana Host", "host@example.com", "accepted")
SAM = Guest("", "sam@example.com", "tentative")
MONDAY = Period(at("01-18"), at("01-19"))


def receive_invitation(calendar, rule=None, answer="NEEDS-ACTION"):
    """At 9 on Monday the 18th, set in New York's zone."""
    if calendar.google:
        status = {"NEEDS-ACTION": "needsAction"}.get(answer, answer.lower())
        host = {"email": HOST.address, "displayName": HOST.name}
        zone = {"timeZone": "America/New_York"}
        resource = {
            "id": "abcde",
            "summary": "Demo",
            "description": "Code 4711",
            "start": {"dateTime": "2027-01-18T17:00:00Z", **zone},
            "end": {"dateTime": "2027-01-18T18:00:00Z", **zone},
            "organizer": host,
            "attendees": [
                host | {"responseStatus": "accepted"},
                {"email": SAM.address, "responseStatus": "tentative"},
                {"email": ME, "self": True, "responseStatus": status},
                {"email": "room@example.com", "resource": True},
            ],
        }
        calendar.google.store(resource | ({"recurrence": [f"RRULE:{rule}"]} if rule else {}))
        return
    lines = [
        *("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Other//EN", "BEGIN:VEVENT", "UID:abcde"),
        *("DTSTAMP:20270101T000000Z", "SUMMARY:Demo", "DESCRIPTION:Code 4711"),
        "DTSTART;TZID=America/New_York:20270118T120000",
        "DTEND;TZID=America/New_York:20270118T130000",
        f"ORGANIZER;CN={HOST.name}:mailto:{HOST.address}",
        f"ATTENDEE;PARTSTAT=ACCEPTED:mailto:{HOST.address}",
        f"ATTENDEE;PARTSTAT=TENTATIVE:mailto:{SAM.address}",
        f"ATTENDEE;PARTSTAT={answer};RSVP=TRUE:MAILTO:{ME.upper()}",
        "ATTENDEE;CUTYPE=ROOM:mailto:room@example.com",
        *([f"RRULE:{rule}"] if rule else []),
        *("END:VEVENT", "END:VCALENDAR", ""),
    ]
    calendar.store.apply([{"uid": "abcde", "before": None, "after": "\r\n".join(lines)}])


def respond(calendar, day, response, whole_series=False):
    event, entry = calendar.on(day)
    own = calendar.store.own_addresses()
    answered = entries.with_response(entry, event, own, response, whole_series, NOW)
    calendar.commit((event.uid, entry, answered))


def answers(calendar):
    window = Period(at("01-18"), at("02-02"))
    return [each.response for each in occurrences(calendar.store, window, with_declined=True)]


def assert_told(calendar, *addresses):
    """By the latest change. The local calendar sends nothing."""
    assert calendar.told == (list(addresses) if calendar.gateway else [])
    if calendar.google:
        assert sorted(set(calendar.google.mailed)) == calendar.told


def test_an_invitation_has_its_people_and_notes(calendar):
    receive_invitation(calendar)
    event, _ = calendar.on("01-18")
    assert (event.guests, event.organiser) == ((HOST, SAM), HOST)
    assert (event.notes, event.response) == ("Code 4711", "unanswered")
    assert ME in calendar.store.own_addresses()


@pytest.mark.parametrize("text", ["Demo", "Code 4711", "Hana Host", "sam@example.com"])
def test_a_search_is_given_titles_notes_and_people(calendar, text):
    receive_invitation(calendar)
    calendar.add("Gym", hour("01-18", 7))
    found = occurrences(calendar.store, MONDAY, lambda searched: text in searched)
    assert [each.title for each in found] == ["Demo"]


def test_a_declined_event_is_left_out_unless_it_is_asked_for(calendar):
    receive_invitation(calendar, answer="DECLINED")
    assert calendar.listed() == []
    (event,) = occurrences(calendar.store, MONDAY, with_declined=True)
    assert (event.response, event.makes_busy) == ("declined", False)


@pytest.mark.parametrize("response", ["accepted", "declined", "tentative"])
def test_an_answer_tells_the_organiser_alone_and_can_be_undone(calendar, response):
    receive_invitation(calendar)
    respond(calendar, "01-18", response)
    assert_told(calendar, HOST.address)
    event, _ = calendar.on("01-18")
    assert (event.response, event.guests) == (response, (HOST, SAM))
    calendar.undo()
    assert answers(calendar) == ["unanswered"]


def test_one_occurrence_or_a_whole_series_can_be_answered(calendar):
    receive_invitation(calendar, MONDAYS)
    respond(calendar, "01-25", "declined")
    assert_told(calendar, HOST.address)
    respond(calendar, "02-01", "accepted", whole_series=True)
    for expected in [["accepted"] * 3, ["unanswered", "declined", "unanswered"]]:
        assert answers(calendar) == expected
        calendar.undo()
    assert answers(calendar) == ["unanswered"] * 3


def test_an_event_of_ones_own_cannot_be_answered(calendar):
    calendar.add("Review", hour("01-18", 9), guests=[SAM.address])
    event, _ = calendar.on("01-18")
    assert (event.organiser, event.response) == (None, None)
    with pytest.raises(ToolError, match="nothing to answer"):
        respond(calendar, "01-18", "accepted")


@pytest.mark.parametrize("rule", [None, MONDAYS])
def test_moving_someone_elses_event_tells_nobody(calendar, rule):
    receive_invitation(calendar, rule)
    calendar.change("01-18", hour("01-18", 11))
    assert_told(calendar)
    assert calendar.listed(end="01-19") == ["Demo 01-18 11h"]
    assert "SEQUENCE" not in calendar.store.entry("abcde")


@pytest.mark.parametrize("day", ["01-18", "01-25"])
def test_moving_someone_elses_series_makes_a_private_copy(calendar, day):
    receive_invitation(calendar, MONDAYS)
    calendar.change_from(day, hour(day, 11))
    assert_told(calendar)
    event, _ = calendar.on("02-01")
    assert (event.period, event.guests) == (hour("02-01", 11), ())
    if calendar.gateway and not calendar.google and day == "01-18":
        assert calendar.gateway.writes[-1].headers["schedule-reply"] == "F"
    calendar.undo()
    assert_told(calendar)
    assert calendar.on("02-01")[0].guests == (HOST, SAM)


@pytest.mark.parametrize("rule", [None, MONDAYS])
def test_removing_someone_elses_event_declines_it(calendar, rule):
    receive_invitation(calendar, rule)
    calendar.cancel("01-18")
    assert_told(calendar, HOST.address)


def test_the_guests_of_someone_elses_event_cannot_be_changed(calendar):
    receive_invitation(calendar)
    event, entry = calendar.on("01-18")
    for details in [{"guests": ["lori@example.com"]}, {"removed_guests": [SAM.address]}]:
        after = entries.with_one_changed(entry, event, Details(event.period, **details), NOW)
        with pytest.raises(ToolError, match="only they can change its guests"):
            told_of([{"uid": event.uid, "before": entry, "after": after}], calendar.store)


def test_a_guest_who_is_removed_is_told_with_the_others(calendar):
    calendar.add("Review", hour("01-18", 9), guests=["lori@example.com", SAM.address])
    calendar.change("01-18", hour("01-18", 9), removed_guests=["Lori@example.com"])
    assert_told(calendar, "lori@example.com", SAM.address)
    assert [guest.address for guest in calendar.on("01-18")[0].guests] == [SAM.address]
    calendar.undo()
    assert len(calendar.on("01-18")[0].guests) == 2


@pytest.mark.parametrize("rule", [None, MONDAYS])
def test_a_change_that_moves_nothing_keeps_the_zone(calendar, rule):
    receive_invitation(calendar, rule)
    day = "01-25" if rule else "01-18"
    calendar.change(day, hour(day, 9), title="Show", notes="Code 12")
    event, entry = calendar.on(day)
    assert (event.title, event.notes, event.period) == ("Show", "Code 12", hour(day, 9))
    assert "Los_Angeles" not in entry


def test_renaming_a_series_keeps_its_zone_and_its_moved_days(calendar):
    receive_invitation(calendar, f"{MONDAYS};COUNT=4")
    calendar.change("02-01", hour("02-02", 7))
    calendar.change_from("01-25", hour("01-25", 9), title="Show", alarm=timedelta(minutes=5))
    assert calendar.listed(end="03-01") == [
        "Demo 01-18 09h",
        "Show 01-25 09h",
        "Show 02-02 07h",
        "Show 02-08 09h",
    ]
    assert "DTSTART;TZID=America/New_York:20270125T120000" in calendar.on("01-25")[1]


def test_a_series_keeps_its_guests_when_its_organiser_may_be_the_user():
    people = ["ORGANIZER:mailto:me@old.example.com", f"ATTENDEE:mailto:{SAM.address}"]
    entry = samples.ics(samples.event("Review", "RRULE:FREQ=DAILY;COUNT=3", *people))
    second = occurrences_of(entry, samples.YEAR, [ME])[1]
    _, rest = entries.continued_from(entry, second, Details(hour("01-16", 11)), NOW)
    assert [each.guests for each in occurrences_of(rest, samples.YEAR)] == [second.guests] * 2
