from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backends.calendar import entries
from backends.calendar.events import occurrences_of
from backends.calendar.files import calendars_in, read_entries, write_calendar
from backends.calendar.local import row_of
from backends.calendar.merging import merge
from english.dates.period import Period
from tests.backends.calendar.samples import UNLISTABLE_RULES, YEAR, event, ics, listed, zone

CAFE = ics(event("Café with Zoë", "DESCRIPTION:Two \r\n words", "RRULE:FREQ=DAILY;COUNT=2"))
WEEK = Period(datetime(2027, 3, 1, tzinfo=UTC), datetime(2027, 3, 8, tzinfo=UTC))


def read(text):
    return read_entries(calendars_in(text.encode()))


@pytest.mark.parametrize(
    "data",
    [
        CAFE.encode("cp1252"),
        CAFE.encode("utf-16"),
        CAFE.encode("utf-8-sig"),
        CAFE.encode().replace(b"\xc3\xa9", b"\xc3\r\n \xa9"),
        CAFE.replace("\r\n", " \t\r\n").encode(),
        CAFE.replace("Z\r\n", "Z \r\n").replace("VEVENT", "VEVENT  ").encode(),
        CAFE.replace("\r\n", "\r\r\n").encode(),
        CAFE.replace("é", "e\u0301").encode(),
        f"\n  {CAFE}\n\n".encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(data):
    assert read_entries(calendars_in(data)) == read(CAFE)
    assert occurrences_of(read(CAFE)[0], YEAR)[0].notes == "Two words"


@pytest.mark.parametrize(("rule", "cause"), UNLISTABLE_RULES.items())
def test_a_rule_that_cannot_be_listed_is_refused_by_name(rule, cause):
    with pytest.raises(ValueError, match=f"'Pill' .*{cause}"):
        read(ics(event("Lunch", uid="2"), event("Pill", f"RRULE:{rule}")))


@pytest.mark.parametrize(
    ("start", "rule", "count"),
    [
        ("16040115", "FREQ=YEARLY", 1),
        ("20240229", "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29", 0),
        ("20270115", "FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13", 2),
        ("20270115", "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1", 13),
        ("20270115", "FREQ=DAILY;INTERVAL=7;BYDAY=FR;UNTIL=20270130", 3),
        ("20270115", "FREQ=HOURLY;COUNT=30", 30),
    ],
)
def test_a_rare_rule_is_still_read(start, rule, count):
    assert len(listed(read(ics(event("A", f"RRULE:{rule}", start=f":{start}T090000Z"))))) == count


@pytest.mark.parametrize(
    "name", ["Customized Time Zone", "/example.org/2005/Here", "(UTC+01:00) Here, There"]
)
def test_two_zones_of_one_name_stay_apart(name):
    start = f';TZID="{name}":20270115T150000'
    files = [
        ics(zone(name.replace(",", "\\,"), offset), event(title, uid=title, start=start))
        for title, offset in [("Berlin", "+0100"), ("Seattle", "-0800")]
    ]
    expected = ["Berlin 01-15 14:00", "Seattle 01-15 23:00"]
    assert listed(read(files[0]) + read(files[1])) == listed(read("".join(files))) == expected
    # As a server sends them, and as the first release stored them.
    assert listed(files) == listed(read(write_calendar(files))) == expected
    assert merge(read(files[1])[0], {"Seattle": files[1]}.get).outcome == "unchanged"


def test_renaming_one_day_of_a_series_keeps_its_custom_zone():
    start = ";TZID=Customized Time Zone:20270115T150000"
    series = event("Call", "RRULE:FREQ=DAILY;COUNT=2", start=start)
    entry = ics(zone("Customized Time Zone", "+0530"), series)
    second = occurrences_of(entry, YEAR)[1]
    details = entries.Details(second.period, "Chat")
    renamed = entries.with_one_changed(entry, second, details, YEAR.start)
    assert listed([renamed]) == ["Call 01-15 09:30", "Chat 01-16 09:30"]


@pytest.mark.parametrize(
    ("name", "winter", "summer"),
    [
        ('"(UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna"', "11:00", "10:00"),
        ("(GMT+01.00) Sarajevo, Skopje, Warsaw, Zagreb", "11:00", "10:00"),
        ('"(UTC+00:00) Dublin, Edinburgh, Lisbon, London"', "12:00", "11:00"),
        ('"(UTC-08:00) Pacific Time (US & Canada)"', "20:00", "19:00"),
        ("(UTC-05:00) Eastern Time (US & Canada)", "17:00", "16:00"),
        ('"(UTC-07:00) Arizona"', "19:00", "19:00"),
        ('"(UTC-03:00) Brasilia"', "15:00", "15:00"),
        ('"(UTC+05:30) Chennai, Kolkata, Mumbai, New Delhi"', "06:30", "06:30"),
        ('"(UTC+10:00) Canberra, Melbourne, Sydney"', "01:00", "02:00"),
        ('"(UTC) Coordinated Universal Time"', "12:00", "12:00"),
    ],
)
def test_a_zone_named_as_outlook_shows_it_is_found(name, winter, summer):
    rule = "RRULE:FREQ=MONTHLY;INTERVAL=6;COUNT=2"
    found = listed(read(ics(event("Call", rule, start=f";TZID={name}:20270115T120000"))))
    assert found == [f"Call 01-15 {winter}", f"Call 07-15 {summer}"]


def test_a_zone_is_not_guessed_from_its_offset():
    with pytest.raises(ValueError, match="unknown time zone"):
        read(ics(event("Call", start=';TZID="(UTC+01:00) Atlantis":20270115T120000')))


def numbers(low, high):
    lists = st.lists(st.integers(low, high), min_size=1, max_size=3)
    return lists.map(lambda each: ",".join(map(str, each)))


RULES = st.builds(
    lambda frequency, parts: ";".join([f"FREQ={frequency}", *map("=".join, parts)]),
    st.sampled_from(["YEARLY", "MONTHLY", "WEEKLY", "DAILY", "HOURLY", "MINUTELY", "OFTEN"]),
    st.lists(
        st.one_of(
            st.tuples(st.just(name), values)
            for name, values in {
                "INTERVAL": st.sampled_from(["0", "1", "2", "7", "400", "99999999999", "x"]),
                "COUNT": st.sampled_from(["-1", "0", "3", "1000", "99999999999"]),
                "UNTIL": st.sampled_from(["20270601", "20270601T000000Z", "99991231T235959Z"]),
                "BYDAY": st.sampled_from(["MO", "TU,SA", "5FR", "-1SU", "53MO", "0MO", "XX"]),
                "BYMONTH": numbers(0, 13),
                "BYMONTHDAY": numbers(-32, 32),
                "BYYEARDAY": numbers(-367, 367),
                "BYWEEKNO": numbers(-54, 54),
                "BYSETPOS": numbers(-7, 7),
                "BYHOUR": numbers(0, 24),
                "BYMINUTE": numbers(0, 60),
            }.items()
        ),
        max_size=3,
        unique_by=lambda part: part[0],
    ),
)
STARTS = st.sampled_from(
    [
        ":20270115T150000Z",
        ":20240229T023000",
        ";TZID=Europe/Berlin:20261031T090000",
        ";VALUE=DATE:20270131",
        ";VALUE=DATE:19000228",
        ":00010101T000000Z",
        ":99991231T230000Z",
    ]
)


@given(RULES, STARTS, st.sampled_from(["P1D", "P0D", "-P1D", "P9999999D"]))
def test_any_rule_is_refused_by_name_or_can_be_listed(rule, start, length):
    try:
        (entry,) = read(ics(event("Pill", f"RRULE:{rule}", f"DURATION:{length}", start=start)))
    except ValueError as error:
        assert "'Pill'" in str(error)
        return
    row = row_of(entry)
    for found in occurrences_of(entry, WEEK):
        assert row.latest is None or found.period.start <= row.latest


TEXTS = st.text('aé会 ,;:"\\\nN', max_size=90).map(str.strip)
DETAILS = st.builds(
    lambda day, hour, zone, **fields: entries.Details(
        Period(
            start := datetime(day.year, day.month, day.day, hour or 0, tzinfo=ZoneInfo(zone)),
            start + timedelta(days=1),
            all_day=hour is None,
        ),
        **fields,
    ),
    st.dates(date(2027, 2, 20), date(2027, 3, 7)),
    st.none() | st.integers(0, 23),
    st.sampled_from(["UTC", "Asia/Tokyo"]),
    title=TEXTS,
    location=TEXTS,
    notes=TEXTS,
    guests=st.sampled_from([[], ["sam@example.com"]]),
    rule=st.sampled_from([None, "FREQ=DAILY;COUNT=9", "FREQ=WEEKLY"]),
)


@given(DETAILS)
def test_an_export_imports_to_the_same_events(details):
    uid, entry = entries.new_entry(details, YEAR.start)
    (imported,) = read_entries(calendars_in(write_calendar([entry]).encode()))
    assert occurrences_of(imported, WEEK) == occurrences_of(entry, WEEK)
    assert merge(imported, {uid: entry}.get).outcome == "unchanged"
