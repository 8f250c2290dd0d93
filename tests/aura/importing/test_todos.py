"""To-dos as VTODO, in and out."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import icalendar
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aura import Assistant, Settings
from aura.backups.restoring import restore
from backends.calendar.files import calendars_in
from backends.lists.files import read_todos, write_todos
from backends.lists.items import due_text, new_item, revised
from backends.lists.merging import merge
from tests.support.command import aura
from tests.support.desk import Desk
from tests.support.importing import SAMPLES, events, imported

SAMPLE = SAMPLES / "todos.ics"
AS_STORED = [
    ("to-do", "Renew Zoë's passport, and mine", "2027-01-20T15:00", False),
    ("to-do", "File taxes", "2027-04-15", False),
    ("shopping", "Oat milk", "", True),
]
NOW = datetime(2027, 1, 15, 10, tzinfo=ZoneInfo("Europe/Berlin"))


def items(settings=None):
    with Assistant(settings, plugins=False) as assistant:
        found = assistant.accounts.stores.lists.items("", None, None).first
    return [(each.list_name, each.text, each.due, each.is_done) for each in found]


def write(tool, **arguments):
    with Assistant(plugins=False) as assistant:
        Desk(assistant).write(tool, **arguments)


@pytest.fixture
def take(tmp_path):
    def take_todos(*todos):
        body = "".join(f"BEGIN:VTODO\n{each}\nEND:VTODO\n" for each in todos)
        (tmp_path / "a.ics").write_text(f"BEGIN:VCALENDAR\n{body}END:VCALENDAR\n")
        return imported(tmp_path / "a.ics")

    return take_todos


def test_a_file_with_events_and_to_dos_is_previewed_imported_once_and_undone():
    assert "to-dos: 3 added" in imported("--dry-run", SAMPLE) and not items()
    assert "events: 1 added" in imported(SAMPLE)
    assert (items(), events()) == (AS_STORED, ["Tea 15 16:00"])
    assert "VTODO" not in aura("export", "calendar").out
    write("list_tick", items="taxes")
    assert "to-dos: 2 removed, 0 put back as they were, 1 kept" in imported("--undo")
    assert "to-dos: 2 added, 0 updated, 1 unchanged" in imported(SAMPLE)
    assert "to-dos: 0 added, 0 updated, 3 unchanged" in imported(SAMPLE)


def test_an_export_keeps_what_aura_does_not_use_and_imports_as_the_same(tmp_path):
    imported(SAMPLE)
    write("list_change", item="passport", due="2027-02-01T08:00")
    (file := tmp_path / "out.ics").write_text(aura("export", "todos").out)
    passport, _, milk = icalendar.Calendar.from_ical(file.read_bytes()).walk("VTODO")
    assert (passport["DESCRIPTION"], passport["PRIORITY"]) == ("Two photos each", 1)
    assert passport["DUE"].dt == NOW.replace(month=2, day=1, hour=8)
    assert milk.categories == ["shopping"]
    assert "0 added, 0 updated, 3 unchanged, 0 skipped\n" in imported(file)
    assert 'Kept "Renew Zoë\'s passport, and mine", which is newer' in imported(SAMPLE)


def test_a_newer_to_do_replaces_the_stored_one_until_that_is_undone(take):
    take("UID:1\nSUMMARY:Bins\nLAST-MODIFIED:20260101T000000Z")
    done = "UID:1\nSUMMARY:Bins\nCOMPLETED:20260102T000000Z\nLAST-MODIFIED:20260102T000000Z"
    assert take(done) == "a.ics: to-dos: 0 added, 1 updated, 0 unchanged, 0 skipped\n"
    assert items() == [("to-do", "Bins", "", True)]
    imported("--undo")
    assert items() == [("to-do", "Bins", "", False)]


def test_to_dos_that_share_a_weak_uid_are_each_kept_once(take):
    for _ in range(2):
        take("UID:1\nSUMMARY:Bins", "UID:1\nSUMMARY:Rent")
    assert [text for _, text, *_ in items()] == ["Bins", "Rent"]


def test_what_is_odd_or_unreadable_is_named_and_the_rest_is_imported(take):
    write("list_add", items="bins")
    report = take(
        "UID:1",
        "SUMMARY:Mars\nDUE;TZID=Mars/Olympus:20270101T090000",
        "SUMMARY:Twice\nDUE:20270101\nDUE:20270102",
        "SUMMARY:Length\nDUE:P1D",
        f"SUMMARY:{'x' * 1001}",
        "SUMMARY:Bins",
        "UID:r\nSUMMARY:Rent\nDTSTART:20270101T080000Z\nDURATION:P1D\nRRULE:FREQ=MONTHLY",
        "UID:r\nSUMMARY:Late rent\nRECURRENCE-ID:20270201T080000Z",
    )
    for words in (
        "2 added, 0 updated, 0 unchanged, 5 skipped",
        "'Length': its due date cannot be read",
        "unknown time zone 'Mars/Olympus'",
        "'Bins' is now on the to-do list twice",
        "'Rent' repeats",
    ):
        assert words in report
    assert items()[-1] == ("to-do", "Rent", "2027-01-02T09:00", False)


def test_a_line_that_cannot_be_parsed_refuses_the_file(tmp_path):
    (file := tmp_path / "a.ics").write_bytes(SAMPLE.read_bytes().replace(b"20270415", b"soon"))
    refusal = aura("import", file)
    assert refusal.code == 1 and "soon" in refusal.err and not items()


def test_lists_and_notes_move_between_databases_in_a_backup(database_url, tmp_path):
    imported(SAMPLE)
    write("note_add", text="The gate code is 4471")
    there = Settings(home=tmp_path / "there", database_url=database_url)
    assert aura("backup", tmp_path / "a.zip").code == 0
    restore(there, tmp_path / "a.zip", lambda: False)
    assert items(there) == AS_STORED
    with Assistant(there, plugins=False) as assistant:
        assert "4471" in Desk(assistant).read("note_find", about="garden gates").text


_YEARS = {"min_value": datetime(1990, 1, 1), "max_value": datetime(2100, 1, 1)}
_TEXTS = st.text(st.characters(categories=["L", "N", "P", "S"]) | st.sampled_from('\\,;:"nN% '))


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["to-do", "shopping", "Zoë's, and; mine"]),
            _TEXTS.filter(str.strip),
            # Not the small hours, in which the clocks change.
            st.none() | st.dates() | st.datetimes(**_YEARS).filter(lambda each: each.hour > 3),
            st.booleans(),
        ),
        max_size=5,
    )
)
def test_any_items_come_back_from_their_export(rows):
    stored = [
        revised(
            new_item(name, text, due_text(due, NOW.tzinfo) if due else "", 0, NOW),
            NOW,
            is_done=is_done,
        )
        for name, text, due, is_done in rows
    ]
    skipped = []
    read = read_todos(calendars_in(write_todos(stored).encode()), NOW.tzinfo, [], skipped)
    assert not skipped
    assert [replace(x, icalendar="") for x in read] == [replace(x, icalendar="") for x in stored]
    assert all(merge(x, {y.id: y for y in stored}.get).outcome == "unchanged" for x in read)
