from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backends.calendar.events import occurrences_of
from backends.calendar.parsing import events_in
from backends.calendar.spreadsheet import is_calendar_table, read_calendar_table
from tests.backends.calendar.samples import YEAR, listed

HEADER = "Subject,Start Date,Start Time,End Date,End Time,All day event\n"
TABLE = HEADER + "Dentist,1/15/2027,2:00:00 PM,1/15/2027,3:00:00 PM,False\n"


def read(text, skipped=None):
    return read_calendar_table(text, ZoneInfo("Europe/Berlin"), [] if skipped is None else skipped)


def test_a_calendars_header_is_told_from_that_of_contacts():
    assert is_calendar_table(TABLE + "Call,1/16/2027,9:00 AM,1/16/2027,10:00 AM,Phone\n")
    assert not is_calendar_table("Name,Email,Start Date\nAna,ana@example.com,1/15/2027\n")


def test_every_column_of_outlooks_export_is_kept():
    columns = {
        "Subject": "Review",
        "Start Date": "1/15/2027",
        "Start Time": "9:00:00 AM",
        "End Date": "1/15/2027",
        "End Time": "10:30:00 AM",
        "Reminder on/off": "True",
        "Reminder Date": "1/15/2027",
        "Reminder Time": "8:45:00 AM",
        "Meeting Organizer": "Hana",
        "Required Attendees": "Sam;Lori",
        "Description": "Two\nlines",
        "Location": "Room 12",
        "Priority": "Normal",
        "Show time as": "3",
    }
    rows = (",".join(f'"{cell}"' for cell in row) for row in (columns, columns.values()))
    (entry,) = read("\r\n".join(rows))
    (event,) = occurrences_of(entry, YEAR)
    assert listed([entry]) == ["Review 01-15 08:00"]
    assert (event.location, event.period.length) == ("Room 12", timedelta(minutes=90))
    assert event.notes == "Two\nlines\nMeeting Organizer: Hana\nRequired Attendees: Sam;Lori"
    assert event.is_marked_free
    assert timedelta(minutes=-15) == events_in(entry)[0].walk("VALARM")[0].TRIGGER


@pytest.mark.parametrize(
    "text",
    [
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t").replace("\n", "\r"),
        f"My calendar\n\n{TABLE},,,\n{HEADER}",
        TABLE.replace("1/15/2027", "15/01/2027"),
        TABLE.replace("1/15/2027", "15.1.27"),
        TABLE.replace("1/15/2027", "2027-01-15"),
        TABLE.replace("1/15/2027", "15 Jan 2027"),
        HEADER.upper() + "Dentist,1/15/2027,14:00\n",
    ],
)
def test_a_table_as_people_save_it_reads_like_the_clean_one(text):
    assert read(text) == read(TABLE)


@pytest.mark.parametrize(
    "row", ["1/15/2027,12:00:00 AM,1/17/2027,12:00:00 AM,True", "1/15/2027,,1/16/2027,,"]
)
def test_whole_days_end_as_outlook_or_a_person_means_them_to(row):
    (event,) = occurrences_of(read(f"{HEADER}Fair,{row}")[0], YEAR)
    assert (event.period.all_day, event.period.length) == (True, timedelta(days=2))


@pytest.mark.parametrize(("time", "day"), [("9:00 AM", "04 March"), ("09:00", "03 April")])
def test_an_order_of_day_and_month_that_is_assumed_is_reported(time, day):
    skipped = []
    (event,) = occurrences_of(read(f"{HEADER}Gym,3/4/2027,{time}", skipped)[0], YEAR)
    assert f"{event.period.start:%d %B}" == day
    assert f"3/4/2027 was read as {day}" in skipped[0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Gym,,9:00", "line 3: it has no start date"),
        ("Gym,March,9:00", "line 3: 'March' is not a date"),
        ("Gym,1/16/2027,9", "line 3: '9' is not a time"),
        ("Gym,1/16/2027,9:00,1/16/2027,8:00", "line 3: it ends before it starts"),
        ("Gym,16/1/2027,9:00", "the day first in 16/1/2027 and the month first in 1/15/2027"),
        ("Gym, hard,1/16/2027,9:00,1/16/2027,10:00,False", "line 3 has more cells"),
    ],
)
def test_a_row_that_would_be_misplaced_is_refused(row, cause):
    with pytest.raises(ValueError, match=cause):
        read(TABLE + row)


CELLS = st.sampled_from(["", "1/15/2027", "9:00", "12/31/9999", "1/1/0001", "True"]) | st.text(
    '0139/.:- aPM"', max_size=10
)


@given(st.lists(CELLS, max_size=5))
def test_any_row_is_read_or_refused_with_a_cause(cells):
    try:
        (entry,) = read(HEADER + ",".join(["Gym", *cells]))
    except ValueError as error:
        assert str(error).startswith(("line 2", "it has the day first"))
    else:
        assert all(each.title == "Gym" for each in occurrences_of(entry, YEAR))
