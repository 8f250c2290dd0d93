"""What every calendar back end must do, run against each of them."""

from datetime import timedelta

import icalendar
import pytest

from backends.calendar import entries
from backends.calendar.entries import Details
from backends.errors import AccountError, OutcomeUnknownError, ToolError
from tests.backends.calendar.driving import MONDAYS, NOW, days, hour
from tests.support.gateway import WRITES, Reply

ON_A_SERVER = pytest.mark.parametrize("calendar", ["caldav", "google"], indirect=True)


def test_an_event_comes_back_as_it_was_added(calendar):
    title, place = 'Café; "R&D", <b>a\\b</b> 会議', "Room 4, 2nd floor"
    calendar.add(title, hour("01-18", 18), location=place, alarm=timedelta(minutes=15))
    event, entry = calendar.on("01-18")
    assert (event.title, event.location, event.period) == (title, place, hour("01-18", 18))
    (alarm,) = icalendar.Calendar.from_ical(entry).walk("VALARM")
    assert timedelta(minutes=15) == -alarm.TRIGGER
    assert calendar.listed("01-19", "01-20") == []


def test_an_all_day_event_stays_on_its_own_days(calendar):
    calendar.add("Ski trip", days("01-17", "01-18"))
    calendar.add("Bins", days("01-19", "01-20"), rule="FREQ=WEEKLY;COUNT=2")
    assert calendar.listed("01-18", "01-19") == calendar.listed("01-16", "01-17") == []
    assert calendar.listed() == [
        "Ski trip 01-17 all day",
        "Bins 01-19 all day",
        "Bins 01-26 all day",
    ]


def test_a_series_keeps_its_hour_when_the_clocks_change(calendar):
    calendar.add("Gym", hour("01-18", 9), rule=MONDAYS)
    assert calendar.listed("03-08", "03-16") == ["Gym 03-08 09h", "Gym 03-15 09h"]


def test_every_event_is_listed_however_many_pages_it_takes(calendar):
    for start in range(8, 16):
        calendar.add("Call", hour("01-18", start))
    assert calendar.listed() == [f"Call 01-18 {start:02}h" for start in range(8, 16)]


def test_an_unknown_event_is_none_and_cannot_be_cancelled(calendar):
    assert calendar.store.entry("abcdef") is None
    with pytest.raises(ToolError, match="changed in the meantime"):
        calendar.commit(("abcdef", None, None))


def test_each_change_to_an_event_can_be_undone_in_turn(calendar):
    calendar.add("Dentist", hour("01-20", 15))
    calendar.change("01-20", hour("01-21", 9), title="Doctor")
    calendar.change("01-21", days("01-22", "01-23"))
    calendar.cancel("01-22")
    for expected in [[], ["Doctor 01-22 all day"], ["Doctor 01-21 09h"], ["Dentist 01-20 15h"]]:
        assert calendar.listed() == expected
        calendar.undo()
    assert calendar.listed() == []


def test_each_change_to_a_series_can_be_undone_in_turn(calendar):
    def gym(*starts):
        return [f"Gym {start}h" for start in starts]

    calendar.add("Gym", hour("01-18", 9), rule=MONDAYS)
    calendar.change("02-08", hour("02-05", 7))
    calendar.cancel("01-25")
    calendar.change_from("02-01", hour("02-02", 10))
    calendar.cancel("02-02", entries.ended_before)
    for expected in [
        gym("01-18 09"),
        gym("01-18 09", "02-02 10"),
        gym("01-18 09", "02-01 09", "02-05 07"),
        gym("01-18 09", "01-25 09", "02-01 09", "02-05 07"),
        gym("01-18 09", "01-25 09", "02-01 09", "02-08 09"),
    ]:
        assert calendar.listed() == expected
        calendar.undo()
    assert calendar.listed() == []


def test_one_day_of_an_all_day_series_can_be_moved_or_cancelled(calendar):
    calendar.add("Bins", days("01-18", "01-19"), rule=MONDAYS)
    calendar.change("01-25", days("01-26", "01-27"))
    calendar.cancel("02-01")
    assert calendar.listed() == ["Bins 01-18 all day", "Bins 01-26 all day", "Bins 02-08 all day"]


def test_a_cancelled_day_stays_cancelled_when_its_series_is_moved(calendar):
    calendar.add("Gym", hour("01-18", 9), rule=MONDAYS)
    calendar.cancel("02-01")
    calendar.change_from("01-25", hour("01-25", 11))
    assert calendar.listed() == ["Gym 01-18 09h", "Gym 01-25 11h", "Gym 02-08 11h"]


def test_notes_can_be_set_changed_and_taken_back(calendar):
    notes = "Bring the card;\nand the form, \\signed"
    calendar.add("Dentist", hour("01-20", 15))
    calendar.change("01-20", hour("01-20", 15), notes=notes)
    calendar.change("01-20", hour("01-20", 16))
    calendar.change("01-20", hour("01-20", 16), notes="Fasting")
    for expected in ["Fasting", notes, notes, ""]:
        assert calendar.on("01-20")[0].notes == expected
        calendar.undo()


def test_an_unknown_calendar_is_refused_by_name(calendar):
    _, entry = entries.new_entry(Details(hour("01-20", 15), "Dentist"), NOW)
    with pytest.raises(ToolError, match="calendar called Wrok"):
        calendar.store.in_calendar(entry, "Wrok")


def test_a_guest_is_added_once_and_the_others_stay(calendar):
    uid = calendar.add("Review", hour("01-18", 9), guests=["sam@example.com"])
    calendar.change("01-18", hour("01-18", 9), guests=["lori@example.com", "sam@example.com"])
    entry = calendar.store.entry(uid)
    guests = {guest.address for guest in calendar.on("01-18")[0].guests}
    assert guests == {"sam@example.com", "lori@example.com"}
    assert entry.count("ATTENDEE") == 2


def test_a_change_made_since_the_draft_is_not_overwritten(calendar):
    uid = calendar.add("Dentist", hour("01-20", 15))
    event, entry = calendar.on("01-20")
    moved = entries.with_one_changed(entry, event, Details(hour("01-21", 9)), NOW)
    new_uid, new = entries.new_entry(Details(hour("01-22", 9), "Extra"), NOW)
    calendar.change("01-20", event.period, title="Theirs")
    for changes in [[(uid, entry, moved)], [(new_uid, None, new), (uid, entry, None)]]:
        with pytest.raises(ToolError, match="changed in the meantime"):
            calendar.commit(*changes)
    assert calendar.listed() == ["Theirs 01-20 15h"]


def test_the_same_draft_cannot_make_two_events(calendar):
    uid, entry = entries.new_entry(Details(hour("01-20", 15), "Dentist"), NOW)
    calendar.commit((uid, None, entry))
    with pytest.raises(ToolError, match="changed in the meantime"):
        calendar.commit((uid, None, entry))
    assert calendar.listed() == ["Dentist 01-20 15h"]


@ON_A_SERVER
@pytest.mark.parametrize("action", ["change", "cancel"])
def test_a_change_made_just_before_the_write_is_not_overwritten(calendar, action):
    calendar.add("Dentist", hour("01-20", 15))
    event, _ = calendar.on("01-20")
    calendar.gateway.before_next_write(
        lambda: calendar.change("01-20", event.period, title="Theirs")
    )
    with pytest.raises(ToolError, match="changed in the meantime"):
        calendar.change("01-20", hour("01-21", 9)) if action == "change" else calendar.cancel(
            "01-20"
        )
    assert calendar.listed() == ["Theirs 01-20 15h"]


@ON_A_SERVER
@pytest.mark.parametrize("reply", [None, Reply(503)], ids=["dropped", "server error"])
def test_a_write_whose_reply_is_lost_is_unknown_and_not_repeated(calendar, reply):
    calendar.gateway.lose_replies_to_writes(reply)
    with pytest.raises(OutcomeUnknownError, match="could not confirm"):
        calendar.add("Dentist", hour("01-20", 15))
    assert len(calendar.gateway.writes) == 1
    assert calendar.listed() == ["Dentist 01-20 15h"]


@ON_A_SERVER
def test_a_write_that_is_turned_away_is_known_not_to_have_happened(calendar):
    calendar.gateway.intercept(Reply(429), WRITES)
    with pytest.raises(AccountError, match="limiting requests"):
        calendar.add("Dentist", hour("01-20", 15))
    assert len(calendar.gateway.writes) == 1
    assert calendar.listed() == []


@ON_A_SERVER
def test_a_change_that_fails_half_way_says_so_and_loses_nothing(calendar):
    calendar.add("Gym", hour("02-01", 9), rule=MONDAYS)
    calendar.gateway.intercept(Reply(429), WRITES, after=1)
    with pytest.raises(OutcomeUnknownError, match="Only part"):
        calendar.change_from("02-08", hour("02-08", 11))
    assert calendar.listed() == ["Gym 02-01 09h", "Gym 02-08 09h", "Gym 02-08 11h"]


@ON_A_SERVER
def test_a_server_that_fails_after_the_write_does_not_turn_it_into_a_failure(calendar):
    calendar.gateway.before_next_write(lambda: calendar.gateway.intercept(Reply(503)))
    calendar.add("Dentist", hour("01-20", 15))
    calendar.gateway.restore()
    assert calendar.listed() == ["Dentist 01-20 15h"]
