from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from english.dates.timing import place
from english.dates.values import length_in, period_in, time_in
from english.question import Question

NOW = datetime(2027, 1, 15, 10, tzinfo=ZoneInfo("America/Los_Angeles"))
PIECES = """next last from since before after until to at for every 0 3 12 29 31 99 9999 1.5 am pm
Monday February tomorrow week days hours years later noon 2027-01-19 0001-01-01 9999-12-31T23:59Z
2027-02-30 2027-03-14T02:30 / - : half past the"""


def written(period):
    return f"{period.start:%m-%d %H:%M} to {period.end:%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("value", "period"),
    [
        ("2027-01-19T03:00", "01-19 03:00 to 01-19 04:00"),
        ("2027-01-19T15:00:00-05:00", "01-19 12:00 to 01-19 13:00"),
        ("2027-01-19T15:00-08:00", "01-19 15:00 to 01-19 16:00"),
        ("2027-01-19 09:00-10:30", "01-19 09:00 to 01-19 10:30"),
        ("2027-01-19T14:00-15:30", "01-19 14:00 to 01-19 15:30"),
        ("2027-01-19T07:00-08:00", "01-19 07:00 to 01-19 08:00"),
        ("2027-01-19T14:00 to 2027-01-20", "01-19 14:00 to 01-21 00:00"),
        ("2027-01-19T09:00 to 10:30", "01-19 09:00 to 01-19 10:30"),
        ("2027-01-19T22:00/2027-01-20T02:00", "01-19 22:00 to 01-20 02:00"),
        ("2027-01-19T00:00", "01-19 00:00 to 01-19 01:00"),
        ("2027-01-19 at 3 for 20 minutes", "01-19 15:00 to 01-19 15:20"),
        ("next to next Monday at 3", "01-25 15:00 to 01-25 16:00"),
        ("a week on the 20th at 3", "01-27 15:00 to 01-27 16:00"),
        ("6 in 3 days", "01-18 18:00 to 01-18 19:00"),
        ("from 20th to 22nd", "01-20 00:00 to 01-23 00:00"),
        ("now", "01-15 10:00 to 01-15 11:00"),
        ("every day at quarter to nine until 19 May", "01-16 08:45 to 01-16 09:45"),
        ("the next two hours", "01-15 10:00 to 01-15 12:00"),
        ("every Tuesday night at 8", "01-15 20:00 to 01-15 21:00"),
        ("daily at 11 on weekdays", "01-15 11:00 to 01-15 12:00"),
    ],
)
def test_an_events_time(value, period):
    assert written(place(time_in(value, NOW), "", NOW)) == period


@pytest.mark.parametrize(
    ("value", "period"),
    [
        ("2027-01-19", "01-19 00:00 to 01-20 00:00"),
        ("2027-01-19 to 2027-01-20", "01-19 00:00 to 01-21 00:00"),
        ("2027-01-14T18:00/2027-01-15T08:00", "01-14 18:00 to 01-15 08:00"),
        ("the next 2 hours", "01-15 10:00 to 01-15 12:00"),
        ("in the last 24 hours", "01-14 10:00 to 01-15 10:00"),
        ("since Monday", "01-11 00:00 to 01-15 10:00"),
        ("since yesterday at 6 pm", "01-14 18:00 to 01-15 10:00"),
        ("before Tuesday", "01-15 10:00 to 01-19 00:00"),
        ("from Monday to Tuesday", "01-18 00:00 to 01-20 00:00"),
        ("after 6pm on Thursday", "01-21 18:00 to 01-22 00:00"),
        ("Monday after 3", "01-18 15:00 to 01-18 23:59"),
        ("in the last 3 days", "01-12 00:00 to 01-15 10:00"),
        ("in the next 3 days", "01-15 10:00 to 01-19 00:00"),
        ("over the last week", "01-08 00:00 to 01-15 10:00"),
        ("last week", "01-04 00:00 to 01-11 00:00"),
        ("the week ahead", "01-15 10:00 to 01-23 00:00"),
        ("in the last hour", "01-15 09:00 to 01-15 10:00"),
        ("my day", "01-15 00:00 to 01-16 00:00"),
        ("the rest of today", "01-15 10:00 to 01-16 00:00"),
        ("now", "01-15 10:00 to 01-15 10:01"),
        ("since 8", "01-15 08:00 to 01-15 10:00"),
        ("since lunch", "01-14 12:00 to 01-15 10:00"),
        ("tomorrow after lunch", "01-16 13:00 to 01-16 23:59"),
        ("first thing Monday", "01-18 00:00 to 01-18 12:00"),
        ("from ten onwards on the 19th", "01-19 10:00 to 01-20 00:00"),
        ("after five the day after tomorrow", "01-17 17:00 to 01-18 00:00"),
        ("from March onwards", "03-01 00:00 to 03-01 00:00"),
        ("nxt wk", "01-18 00:00 to 01-25 00:00"),
        ("the past fortnight", "01-01 00:00 to 01-15 10:00"),
        ("today lunch", "01-15 12:00 to 01-15 14:00"),
        ("the 19th and 20th", "01-19 00:00 to 01-21 00:00"),
    ],
)
def test_a_look_ups_period(value, period):
    assert written(period_in(value, NOW)) == period


@pytest.mark.parametrize(
    ("value", "period"),
    [
        ("overnight", "01-14 17:00 to 01-15 10:00"),
        ("during the night", "01-14 17:00 to 01-15 10:00"),
        ("last night", "01-14 17:00 to 01-15 09:00"),
        ("over the weekend", "01-09 00:00 to 01-11 00:00"),
    ],
)
def test_a_period_that_looks_back(value, period):
    assert written(period_in(value, NOW, looks_back=True)) == period


def test_after_noon_the_morning_is_tomorrows():
    assert written(period_in("in the morning", NOW.replace(hour=20))).startswith("01-16")


def test_on_a_sunday_this_week_has_the_days_ahead_too():
    assert written(period_in("this week", NOW.replace(day=17))) == "01-11 00:00 to 01-25 00:00"


@pytest.mark.parametrize(
    ("value", "minutes"), [("hour", 60), ("two-hour", 120), ("the day before", 1440), ("45", 45)]
)
def test_a_length(value, minutes):
    assert length_in(value, NOW, "duration").total_seconds() == 60 * minutes


@pytest.mark.parametrize(
    "value", ["2027-02-30", "2027-01-20/2027-01-19", "Tuesday at 3 unless it rains", "soon"]
)
@pytest.mark.parametrize("read", [time_in, period_in])
def test_a_value_is_used_whole_or_asked_about(read, value):
    with pytest.raises(Question):
        read(value, NOW)


@given(st.lists(st.sampled_from(PIECES.split()), max_size=6).map(" ".join) | st.text(max_size=30))
@settings(max_examples=400)
def test_any_value_gives_a_time_or_a_question(value):
    with suppress(Question):
        period = period_in(value, NOW)
        assert period.start <= period.end
    with suppress(Question):
        period = place(time_in(value, NOW), "", NOW)
        assert period.start <= period.end
    with suppress(Question):
        assert length_in(value, NOW, "duration").total_seconds() >= 0


@pytest.mark.parametrize("value", ["overnight", "over night", "during the night"])
def test_overnight_ahead_is_the_coming_night_or_the_one_that_has_begun(value):
    assert written(period_in(value, NOW)) == "01-15 21:00 to 01-16 07:00"
    assert written(period_in(value, NOW.replace(hour=1))) == "01-14 21:00 to 01-15 07:00"
