from datetime import UTC, datetime, timedelta

import pytest

from backends.calendar import entries
from backends.calendar.events import occurrences_of
from backends.calendar.files import calendars_in, read_entries
from backends.calendar.merging import merge
from english.dates.period import Period
from tests.backends.calendar.samples import YEAR, event, ics, listed

NOW = datetime(2027, 1, 10, tzinfo=UTC)
LATER = ":20270115T200000Z"
TWICE = "RRULE:FREQ=DAILY;COUNT=2"
STAMP = "DTSTAMP:20270101T000000Z"
FIRST_DAY = "RECURRENCE-ID:20270115T150000Z"


class Stored(dict):
    def take(self, *events):
        (entry,) = read_entries(calendars_in(ics(*events).encode()))
        merged = merge(entry, self.get)
        if merged.entry:
            self[merged.uid] = merged.entry
        self.note = merged.note
        return merged.outcome

    def change(self, how):
        self["1"] = how(self["1"], occurrences_of(self["1"], YEAR)[-1])

    @property
    def events(self):
        return listed(self.values())


def move_and_rename(entry, occurrence):
    start = occurrence.period.start + timedelta(hours=2)
    details = entries.Details(Period(start, start), "Vet")
    return entries.with_one_changed(entry, occurrence, details, NOW)


@pytest.fixture
def stored():
    return Stored()


def test_a_later_export_of_the_same_event_is_unchanged(stored):
    assert stored.take(event("Dentist", STAMP)) == "added"
    assert stored.take(event("Dentist", "DTSTAMP:20270202T000000Z")) == "unchanged"


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("SEQUENCE:0", "SEQUENCE:2"),
        (STAMP, "DTSTAMP:20270102T000000Z"),
        ("LAST-MODIFIED:20260101T000000Z\nDTSTAMP:20280101T000000Z", STAMP),
    ],
)
def test_the_newer_of_two_revisions_wins_in_either_order(stored, older, newer):
    stored.take(event("Review", older))
    assert stored.take(event("Review moved", newer, start=LATER)) == "updated"
    assert stored.take(event("Review", older)) == "kept"
    assert stored.note == "'Review moved', which is newer than the file's"
    assert stored.events == ["Review moved 01-15 20:00"]


@pytest.mark.parametrize("stamp", [[], [STAMP], ["DTSTAMP:20280101T000000Z"]])
@pytest.mark.parametrize(
    ("lines", "change"),
    [
        ([], move_and_rename),
        ([TWICE], move_and_rename),
        ([TWICE], entries.without_one),
        ([TWICE], entries.ended_before),
    ],
)
def test_a_change_made_through_aura_is_kept(stored, stamp, lines, change):
    stored.take(event("Dentist", *lines, *stamp))
    stored.change(change)
    changed = stored.events
    assert stored.take(event("Dentist", *lines, *stamp)) == "kept"
    assert "changed through AURA" in stored.note
    assert stored.events == changed


def test_a_day_that_the_first_release_cancelled_stays_cancelled(stored):
    stored["1"] = ics(event("Gym", TWICE, STAMP, "EXDATE:20270116T150000Z"))
    assert stored.take(event("Gym", TWICE, STAMP)) == "kept"


def test_a_revision_made_after_auras_change_replaces_it(stored):
    stored.take(event("Dentist", STAMP))
    stored.change(move_and_rename)
    assert stored.take(event("Dentist", "SEQUENCE:2", STAMP, start=LATER)) == "kept"
    revised = event("Dentist", "SEQUENCE:2", "DTSTAMP:20270111T000000Z", start=LATER)
    assert stored.take(revised) == "updated"
    assert stored.events == ["Dentist 01-15 20:00"]


@pytest.mark.parametrize("is_changed", [False, True])
def test_an_unrelated_event_with_the_same_uid_is_added_once(stored, is_changed):
    stored.take(event("Football match", start=LATER))
    if is_changed:
        stored.change(move_and_rename)
    (first,) = stored.events
    assert stored.take(event("Tennis match")) == "added"
    assert "both are kept" in stored.note
    assert stored.take(event("Tennis match")) == "unchanged"
    assert set(stored.events) == {first, "Tennis match 01-15 15:00"}


def test_a_random_uid_is_trusted(stored):
    uid = "6f1c2b7e-93d4-4c55-8a1e-0b9d7f3e2a41"
    stored.take(event("Football", uid=uid, start=LATER))
    assert stored.take(event("Bins", uid=uid)) == "updated"


@pytest.mark.parametrize("order", [1, -1])
def test_a_series_and_one_of_its_occurrences_join_in_either_order(stored, order):
    files = [event("Gym", TWICE), event("Gym", FIRST_DAY, "SEQUENCE:2", start=LATER)]
    assert [stored.take(each) for each in files[::order]] == ["added", "updated"]
    assert stored.take(event("Gym", FIRST_DAY, "SEQUENCE:1")) == "kept"
    assert stored.take(files[0]) == "kept"
    assert stored.events == ["Gym 01-15 20:00", "Gym 01-16 15:00"]


def test_a_corrected_file_replaces_a_rule_that_cannot_be_listed(stored):
    stored["1"] = ics(event("Pill", "RRULE:FREQ=DAILY;INTERVAL=0", STAMP))
    assert stored.take(event("Pill", TWICE)) == "updated"
