import pytest

from backends.calendar.caldav import CalDavCalendar
from backends.calendar.local import LocalCalendar
from db.database import SqliteDatabase
from tests.backends.calendar.driving import Calendar, pretend_to_schedule
from tests.support.google.calendar import ME


@pytest.fixture
def local_store(tmp_path):
    database = SqliteDatabase(tmp_path / "calendar.db")
    yield LocalCalendar(database, [ME])
    database.close()


@pytest.fixture(params=["local", "caldav", "google"])
def calendar(request, open_accounts):
    if request.param == "caldav":
        dav = request.getfixturevalue("dav")
        pretend_to_schedule(dav, ME)
        return Calendar(CalDavCalendar(dav.url, [], timeout=30), dav.gateway)
    if request.param == "google":
        google = request.getfixturevalue("google")
        return Calendar(open_accounts().calendar, google.gateway, google.calendar)
    return Calendar(request.getfixturevalue("local_store"))
