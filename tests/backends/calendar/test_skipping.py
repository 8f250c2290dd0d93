"""One odd item is left out with a word, and the rest of the calendar is read."""

from xml.sax.saxutils import escape

import pytest

from aura.accounts.agenda import read_agenda
from backends.calendar.caldav import CalDavCalendar
from backends.calendar.events import occurrences
from backends.calendar.local import LocalCalendar
from db.database import SqliteDatabase
from db.tables.calendar import EventRow
from tests.backends.calendar.samples import UNLISTABLE_RULES, YEAR, event, ics
from tests.support.gateway import Reply

LUNCH = ics(event("Lunch", uid="2"))


def titles(store):
    return [each.title for each in occurrences(store, YEAR)]


def serving(dav, *items):
    """Radicale would refuse to store these, so the gateway answers the query."""
    responses = "".join(
        f"<response><href>/{number}.ics</href><propstat><prop><getetag>1</getetag>"
        f'<calendar-data xmlns="urn:ietf:params:xml:ns:caldav">{escape(item)}</calendar-data>'
        "</prop><status>HTTP/1.1 200 OK</status></propstat></response>"
        for number, item in enumerate(items)
    )
    body = f'<multistatus xmlns="DAV:">{responses}</multistatus>'
    dav.gateway.intercept(Reply(207, body.encode()), ["REPORT"])
    return CalDavCalendar(dav.url, [], timeout=30)


def test_odd_items_on_a_caldav_server_are_each_named(dav):
    odd = [
        *(ics(event("Pill", f"RRULE:{rule}")) for rule in UNLISTABLE_RULES),
        ics(event("Pill", start=":soon")),
        ics(event("Pill", "BEGIN:VALARM", "TRIGGER:soon", "END:VALARM")),
        ics(event("Pill", "DTEND;VALUE=DATE:20270116")),
        ics(event("Pill")).replace("UID:1\r\n", ""),
        ics(event("Pill"))[:-25],
    ]
    store = serving(dav, *odd, LUNCH)
    assert titles(store) == ["Lunch"]
    assert len(store.skipped()) == len(odd)
    assert all(
        each.startswith("I left out the event Pill, because it ") for each in store.skipped()
    )
    dav.gateway.restore()
    assert (titles(store), store.skipped()) == ([], [])


@pytest.mark.parametrize(
    "lines",
    [
        ["DTEND:20270115T160000Z", "DURATION:PT1H"],
        ["DESCRIPTION:Pasted\x0bfrom Word"],
        ["BEGIN:VALARM", "ACTION:DISPLAY", "END:VALARM"],
        ["BEGIN:VALARM", "TRIGGER:-P999999D", "END:VALARM"],
        ["BEGIN:VALARM", "TRIGGER:-PT5M", "REPEAT:999999999", "DURATION:PT1S", "END:VALARM"],
        ["ORGANIZER:", "ATTENDEE;CN=Chen, Maya;PARTSTAT=X-ODD:maya"],
    ],
)
def test_an_item_with_a_harmless_oddity_is_read(dav, lines):
    store = serving(dav, ics(event("Review", *lines)), LUNCH)
    assert (titles(store), store.skipped()) == (["Lunch", "Review"], [])
    assert len(read_agenda(store, YEAR.start.replace(day=15)).events) == 2


def test_an_odd_google_event_is_named(google, open_accounts):
    day = {"start": {"date": "2027-01-15"}, "end": {"date": "2027-01-16"}}
    google.calendar.store({"id": "aaaaa", "summary": "Lunch", **day})
    google.calendar.store(
        {"id": "bbbbb", "summary": "Pill", **day, "reminders": {"overrides": [{}]}}
    )
    store = open_accounts().calendar
    assert titles(store) == ["Lunch"]
    assert store.skipped() == [
        "I left out the event Pill, because it is written in a way that I can't read."
    ]


def test_rules_that_the_first_release_stored_do_not_stall_the_local_calendar(tmp_path):
    database = SqliteDatabase(tmp_path / "aura.db")
    with database.transaction() as session:
        session.add(EventRow(uid="2", icalendar=LUNCH, earliest=YEAR.start))
        for rule in UNLISTABLE_RULES:
            entry = ics(event("Pill", f"RRULE:{rule}"))
            session.add(EventRow(uid=rule, icalendar=entry, earliest=YEAR.start))
    store = LocalCalendar(database)
    assert titles(store) == ["Lunch"]
    assert len(store.skipped()) == len(UNLISTABLE_RULES)
    database.close()
