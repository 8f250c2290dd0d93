import pytest

from aura import Assistant, AuraError, Settings
from tests.support.gateway import WRITES, Reply

EVENTS = """BEGIN:VCALENDAR
BEGIN:VEVENT
UID:Choir/1@example.com
SUMMARY:Choir
DTSTART:20270308T190000Z
DTEND:20270308T200000Z
RRULE:FREQ=WEEKLY;COUNT=4
END:VEVENT
BEGIN:VEVENT
UID:party
SUMMARY:Party
DTSTART:20270401T190000Z
DTEND:20270401T200000Z
ATTENDEE:mailto:stranger@example.org
END:VEVENT
END:VCALENDAR
"""


@pytest.fixture
def imported(tmp_path):
    """Opens an assistant that has two events and a contact in its own stores."""
    (tmp_path / "a.ics").write_text(EVENTS)
    (tmp_path / "a.csv").write_text("Name,Email\nAna Ruiz,ana@example.com\n")
    opened = []

    def open_one(**settings):
        opened.append(Assistant(Settings(timezone="UTC", **settings), plugins=False))
        opened[0].files.import_files([tmp_path / "a.ics", tmp_path / "a.csv"])
        return opened[0].files

    yield open_one
    opened[0].close()


def test_a_copy_to_google_mails_nobody_and_adds_nothing_twice(google, imported):
    files = imported()
    copy = files.copier.draft_events()
    assert copy.with_guests == ["Party, April 1, 2027"]
    assert google.gateway.writes == []
    assert files.copier.carry_out(copy) == files.copier.carry_out(copy) == "Copied 1."
    assert files.copier.draft_events().items == []
    exported = files.export_connected_calendar()
    assert "RRULE:FREQ=WEEKLY" in exported and "Party" not in exported


def test_a_copy_that_broke_off_says_where_and_can_be_finished(dav, imported):
    files = imported(caldav_url=dav.url)
    dav.gateway.intercept(Reply(403), WRITES, after=1)
    with pytest.raises(AuraError, match="Copied 1 of 2, and stopped at “Party"):
        files.copier.carry_out(files.copier.draft_events())
    dav.gateway.restore()
    assert files.copier.carry_out(files.copier.draft_events()) == "Copied 1."
    assert files.export_connected_calendar().count("BEGIN:VEVENT") == 2


def test_contacts_are_copied_once_and_only_their_store_is_called_hidden(dav, imported):
    files = imported(carddav_url=dav.url)
    assert files.whereabouts("events") is None
    assert "AURA's own address book" in files.whereabouts("contacts")
    files.copier.carry_out(files.copier.draft_contacts())
    assert "ana@example.com" in files.export_connected_contacts()
    assert files.copier.draft_contacts().items == []
