"""A search leaves most of a calendar unparsed, and must still find all that a full one would."""

from datetime import UTC, datetime, timedelta

import pytest

from backends.calendar.events import occurrences, occurrences_of
from english.dates.period import Period
from graph.reasoners.rules.tools.calendar.finding import Query, next_event, search

NOW = datetime(2027, 1, 15, 10, tzinfo=UTC)


@pytest.fixture
def store(open_accounts):
    return open_accounts().local_calendar


def add(store, lines, start="DTSTART:20270301T090000Z", uid="one"):
    event = f"BEGIN:VEVENT\nUID:{uid}\n{start}\nDURATION:PT1H\n{lines}\nEND:VEVENT"
    entry = f"BEGIN:VCALENDAR\n{event}\nEND:VCALENDAR\n".replace("\n", "\r\n")
    store.apply([{"uid": uid, "before": None, "after": entry}])
    return entry


@pytest.mark.parametrize(
    ("lines", "phrase"),
    [
        ("SUMMARY:Quarterly au\n dit", "the audit"),
        ('SUMMARY;ALTREP="cid:x";LANGUAGE=fr:Caf\u00e9', "cafe"),
        ("SUMMARY:Notes\\nSwimming", "swim"),
        ("SUMMARY:Check-up\nLOCATION:Riverside clinic", "riverside"),
        ("SUMMARY:Stand up", "standup"),
        ("SUMMARY:Weekly sync", "the sink"),
        ("SUMMARY:Haircut", "hair cut"),
        ("SUMMARY:Physiotherapy", "fysiotherapy appointment"),
        ("DESCRIPTION:No title", "the untitled event"),
    ],
)
def test_a_title_is_found_however_it_is_written(store, lines, phrase):
    add(store, lines)
    add(store, "SUMMARY:Something different", uid="other")
    assert [each.uid for each in search(store, phrase, Query.of(phrase, NOW), NOW)] == ["one"]


@pytest.mark.parametrize(
    "start", ["DTSTART;TZID=Pacific/Auckland:20270301T003000", "DTSTART:20270301T233000"]
)
@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=WEEKLY;COUNT=5;BYDAY=MO,SU",
        "FREQ=MONTHLY;COUNT=3;BYDAY=-1FR",
        "FREQ=DAILY;UNTIL=20270410",
        "FREQ=DAILY;UNTIL=20270410T120000Z",
    ],
)
def test_a_series_is_read_up_to_its_last_occurrence_and_not_long_after(store, start, rule):
    entry = add(store, f"SUMMARY:Choir\nRRULE:{rule}", start)
    last = occurrences_of(entry, Period(NOW, NOW + timedelta(days=365)))[-1]
    assert occurrences(store, last.period) == [last]
    later = last.period.end + timedelta(days=30)
    assert store.entries_near(later, later + timedelta(days=365)) == []


@pytest.mark.parametrize("end", ["", ";COUNT=2000000000", ";UNTIL=99991231T235959Z"])
def test_an_endless_series_is_always_read(store, end):
    add(store, f"SUMMARY:Walk\nRRULE:FREQ=DAILY{end}")
    day = NOW.replace(year=2031)
    assert len(occurrences(store, Period(day, day + timedelta(days=1)))) == 1


def test_the_next_event_may_be_far_off_but_has_not_begun(store):
    add(store, "SUMMARY:Begun", "DTSTART:20270115T093000Z", uid="begun")
    assert next_event(store, NOW) is None
    add(store, "SUMMARY:Far", "DTSTART:20271115T093000Z", uid="far")
    assert next_event(store, NOW).uid == "far"
