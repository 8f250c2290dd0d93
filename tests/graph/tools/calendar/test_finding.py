"""A search leaves most of a calendar unparsed, and must still find all that a full one would."""

from datetime import UTC, datetime, timedelta

import pytest

from aura import ToolError
from backends.calendar.events import occurrences, occurrences_of
from english.dates.period import Period
from tests.support.desk import Desk
from tests.support.dialog import sample_world


def test_a_title_is_found_however_it_is_written(desk):
    written = {
        "the audit": "SUMMARY:Quarterly au\r\n dit",
        "cafe": 'SUMMARY;ALTREP="cid:x";LANGUAGE=fr:Caf\u00e9',
        "swim": "SUMMARY:Notes\\nSwimming",
        "riverside": "SUMMARY:Check-up\r\nLOCATION:Riverside clinic",
        "warmup": "SUMMARY:Warm up",
        "the sink": "SUMMARY:Weekly sync",
        "hair cut": "SUMMARY:Haircut",
        "fysiotherapy appointment": "SUMMARY:Physiotherapy",
        "the untitled event": "DESCRIPTION:No title",
    }
    days = {words: f"{day:02}" for day, words in enumerate(written, 1)}
    for words, day in days.items():
        desk.put_event(day, f"202703{day}T1200", written[words])
    found = {words: " ".join(each[-8:-6] for each in desk.events(about=words)) for words in written}
    assert found == days


@pytest.mark.parametrize("start", [";TZID=Pacific/Auckland:20270301T003000", ":20270301T233000"])
@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=WEEKLY;COUNT=5;BYDAY=MO,SU",
        "FREQ=MONTHLY;COUNT=3;BYDAY=-1FR",
        "FREQ=DAILY;UNTIL=20270410",
        "FREQ=DAILY;UNTIL=20270410T120000Z",
    ],
)
def test_a_series_is_read_up_to_its_last_occurrence_and_not_long_after(open_accounts, start, rule):
    store, year = open_accounts().local_calendar, timedelta(days=365)
    event = f"BEGIN:VEVENT\nUID:a\nDTSTART{start}\nDURATION:PT1H\nRRULE:{rule}\nEND:VEVENT"
    entry = f"BEGIN:VCALENDAR\n{event}\nEND:VCALENDAR\n".replace("\n", "\r\n")
    store.apply([{"uid": "a", "before": None, "after": entry}])
    now = datetime(2027, 1, 15, tzinfo=UTC)
    last = occurrences_of(entry, Period(now, now + year))[-1]
    assert occurrences(store, last.period) == [last]
    later = last.period.end + timedelta(days=30)
    assert store.entries_near(later, later + year) == []


def test_an_endless_series_is_always_read(desk):
    for number, end in enumerate(["", ";COUNT=2000000000", ";UNTIL=99991231T235959Z"]):
        desk.put_event(f"w{number}", "20270301T0900", "SUMMARY:Walk", f"RRULE:FREQ=DAILY{end}")
    assert desk.events(when="2031-01-15") == ["Walk Wed 2031-01-15 09:00"] * 3


def test_the_next_event_may_be_far_off_but_has_not_begun(open_dialog):
    desk = Desk(open_dialog(sample_world(events=[])).assistant)
    desk.put_event("a", "20270115T0930", "SUMMARY:Begun")
    assert desk.events(which="next") == []
    desk.put_event("b", "20271115T0930", "SUMMARY:Far")
    assert desk.events(which="next") == ["Far Mon 2027-11-15 09:30"]


@pytest.mark.parametrize("event", ["yoga and the dentist", ["yoga", "dentist", "the yoga"]])
def test_events_named_together_are_all_cancelled(react, desk, event):
    desk.write("calendar_cancel", event=event)
    assert react.removed == ["Yoga 01-16 08:00 to 09:00", "Dentist 01-20 15:00 to 15:45"]


def test_none_of_several_names_is_dropped_and_one_title_is_not_split(desk):
    desk.put_event("a", "20270119T0700", "SUMMARY:Swim")
    desk.put_event("b", "20270121T0700", "SUMMARY:Swim")
    for event, problem in [
        ("yoga and the barbecue", "can't find the barbecue"),
        ("yoga and swim", "one at a time"),
        ("yoga, Wednesday", "can't find yoga"),
    ]:
        with pytest.raises(ToolError, match=problem):
            desk.draft("calendar_cancel", event=event)
    desk.put_event("c", "20270122T0700", "SUMMARY:Yoga and brunch")
    receipt = desk.write("calendar_cancel", event="yoga and brunch").text
    assert receipt == "Cancelled Yoga and brunch on Friday, January 22 at 7 am."
