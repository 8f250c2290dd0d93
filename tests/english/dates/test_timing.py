"""From words to the period that an event takes. A result of "?" is a question."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from backends.calendar.entries import Details, starting_on_rule
from english.dates.parse import parse_when
from english.dates.period import Period
from english.dates.timing import place, window
from english.dates.wording import say_period
from english.question import Question
from graph.tools.calendar.wording import say_extras
from tests.support.phrases import tables_beside

PHRASES = tables_beside(__file__)
ZONE = ZoneInfo("America/Los_Angeles")
NOW = datetime(2027, 1, 15, 10, tzinfo=ZONE)  # A Friday.
WEDNESDAY_AT_3 = Period(
    datetime(2027, 1, 20, 15, tzinfo=ZONE), datetime(2027, 1, 20, 15, 45, tzinfo=ZONE)
)
THREE_DAYS = Period(
    datetime(2027, 2, 1, tzinfo=ZONE), datetime(2027, 2, 4, tzinfo=ZONE), all_day=True
)


def shown(period):
    year = "" if period.start.year == 2027 else f"{period.start.year}-"
    if period.all_day:
        return f"{year}{period.start:%m-%d}..{period.end - timedelta(days=1):%m-%d}"
    end_day = "" if period.end.date() == period.start.date() else f"{period.end:%m-%d} "
    return f"{year}{period.start:%m-%d %H:%M}-{end_day}{period.end:%H:%M}"


def placed(phrase, title="", now=NOW, current=None):
    try:
        return shown(place(parse_when(phrase, now), title, now, current))
    except Question:
        return "?"


@pytest.mark.parametrize(("phrase", "clock"), PHRASES["clock_times"])
def test_times_of_day(phrase, clock):
    assert placed(f"Tuesday {phrase}").startswith(f"01-19 {clock}")


@pytest.mark.parametrize(("phrase", "hours"), PHRASES["hours"])
def test_ranges_and_lengths(phrase, hours):
    assert placed(f"Tuesday {phrase}") == f"01-19 {hours}"


@pytest.mark.parametrize(("phrase", "day"), PHRASES["days"])
def test_days_before_or_after_the_time(phrase, day):
    assert placed(f"{phrase} at 4 pm") == placed(f"4 pm {phrase}") == f"{day} 16:00-17:00"


@pytest.mark.parametrize(("phrase", "period"), PHRASES["whole_phrases"])
def test_whole_phrases(phrase, period):
    assert placed(phrase) == period


@pytest.mark.parametrize(("phrase", "question"), PHRASES["not_understood"])
def test_what_is_not_understood_is_asked_about(phrase, question):
    assert placed(phrase) == question


@pytest.mark.parametrize(("phrase", "period"), PHRASES["moves"])
def test_a_move_keeps_what_it_does_not_change(phrase, period):
    assert placed(phrase, current=WEDNESDAY_AT_3) == period


@pytest.mark.parametrize(("phrase", "period"), PHRASES["all_day_moves"])
def test_moving_an_all_day_event(phrase, period):
    assert placed(phrase, current=THREE_DAYS) == period


@pytest.mark.parametrize(("phrase", "expected"), PHRASES["series"])
def test_series_and_their_read_back(phrase, expected):
    first_days, wording = expected.split(" | ")
    for words in (f"{phrase} at 4 pm", f"at 4 pm {phrase}"):
        when = parse_when(words, NOW)
        details = starting_on_rule(Details(place(when, "", NOW), rule=when.rule, until=when.until))
        starts = rrulestr(details.rule, dtstart=details.period.start)[:4]
        days = [f"{start:%m-%d}" for start in starts if start.date() <= (when.until or date.max)]
        assert " ".join(days) == first_days
        assert details.period.length == timedelta(hours=1)
        assert say_extras(details, NOW) == f", repeating {wording}"


@pytest.mark.parametrize(("phrase", "period"), PHRASES["windows"])
def test_what_a_look_up_covers(phrase, period):
    assert shown(window(parse_when(phrase, NOW), NOW)) == period


@pytest.mark.parametrize(
    "title",
    [
        "lunch with May",
        "June's birthday party",
        "quiz night",
        "the second one",
        "that one",
        "my weekly review",
        "the first three events",
        "1 on 1 with Sam",
        "Christmas party",
        "2027 budget",
        "the 3rd floor meeting",
        "SAT prep",
        "a second opinion",
        "summer fair",
        "table for two",
        "good morning, what have I got on",
    ],
)
def test_titles_say_nothing_about_time(title):
    assert not parse_when(title, NOW)


@pytest.mark.parametrize(
    ("title", "phrase", "period"),
    [
        ("Dinner", "tomorrow at eight", "01-16 20:00-21:00"),
        ("Breakfast", "tomorrow at seven", "01-16 07:00-08:00"),
        ("Dinner", "tomorrow at 8 am", "01-16 08:00-09:00"),
        ("Holiday", "next week", "01-18..01-24"),
        ("Dentist", "next week", "?"),
    ],
)
def test_the_title_settles_what_the_words_leave_open(title, phrase, period):
    assert placed(phrase, title) == period


@pytest.mark.parametrize(
    ("zone", "phrase", "day"),
    [
        ("America/New_York", "3/4", "03-04"),
        ("Europe/London", "3/4", "04-03"),
        ("Australia/Sydney", "3/4", "04-03"),
        ("Europe/London", "Mother's Day", "03-07"),
        ("Europe/London", "Father's Day", "06-20"),
        ("Australia/Sydney", "Father's Day", "09-05"),
    ],
)
def test_local_custom_follows_the_time_zone(zone, phrase, day):
    assert placed(f"{phrase} at 4", now=NOW.replace(tzinfo=ZoneInfo(zone))) == f"{day} 16:00-17:00"


@pytest.mark.parametrize(
    ("first", "answer", "period"),
    [
        ("February 30 at 3", "February 3rd", "02-03 15:00-16:00"),
        ("Tuesday at 3 or 4", "four", "01-19 16:00-17:00"),
        ("the week after next at 3", "Thursday", "01-28 15:00-16:00"),
        ("in March at 3", "the 5th", "03-05 15:00-16:00"),
        ("Tuesday evening", "eight", "01-19 20:00-21:00"),
        ("February 1st to 3rd at 9", "all day", "02-01..02-03"),
        ("Monday to Friday 9 to 5", "every day", "01-18 09:00-17:00"),
        ("Tuesday at 3 for a few hours", "3 to 6", "01-19 15:00-18:00"),
    ],
)
def test_an_answer_completes_what_was_said(first, answer, period):
    assert placed(first) == "?"
    when = parse_when(answer, NOW).completed_by(parse_when(first, NOW))
    assert shown(place(when, "", NOW)) == period


@pytest.mark.parametrize(
    ("said", "copied", "period"),
    [
        ("push it back half an hour", "half an hour", "01-20 15:30-16:15"),
        ("extend it by 15 minutes", "by 15 minutes", "01-20 15:00-16:00"),
        ("start at ten to three", "ten to three", "01-20 14:50-15:35"),
    ],
)
def test_a_clipped_copy_adds_no_second_meaning(said, copied, period):
    when = parse_when(said, NOW).completed_by(parse_when(copied, NOW))
    assert shown(place(when, "", NOW, WEDNESDAY_AT_3)) == period


def test_clock_changes():
    saturday = datetime(2027, 3, 13, 23, tzinfo=ZONE)
    assert placed("in 4 hours", now=saturday) == "03-14 04:00-05:00"
    late = Period(saturday, saturday + timedelta(minutes=30))
    assert placed("a day later", current=late) == "03-14 23:00-23:30"
    early = Period(saturday.replace(hour=2), saturday.replace(hour=3))
    assert placed("a day later", current=early) == "?"


@pytest.mark.parametrize(
    ("phrase", "first"), [("Monday", 11), ("Friday", 15), ("the 12th", 12), ("since Tuesday", 12)]
)
def test_looking_back(phrase, first):
    assert parse_when(phrase, NOW, looks_back=True).days.first == date(2027, 1, first)


moments = st.datetimes(datetime(2026, 1, 1), datetime(2030, 1, 1), timezones=st.just(ZONE))


@given(
    moments,
    st.integers(1, 27) | st.integers(1, 360),
    st.integers(4, 23),
    st.integers(0, 59),
    st.data(),
)
def test_any_date_and_time_in_any_style(now, days_ahead, hour, minute, data):
    start = (now + timedelta(days_ahead)).replace(hour=hour, minute=minute, second=0, microsecond=0)
    spoken_day, twelve = num2words(start.day, to="ordinal"), hour % 12 or 12
    spoken_minute = (
        f"oh {num2words(minute)}" if 0 < minute < 10 else num2words(minute) * bool(minute)
    )
    days = [
        f"{start:%B} {start.day}",
        f"the {spoken_day} of {start:%B}",
        f"{start:%a %d %b}",
        f"{start:%Y-%m-%d}",
        *([f"{start:%A} {spoken_day}", f"the {spoken_day}"] if days_ahead < 28 else []),
    ]
    clocks = [
        f"{start:%H:%M}",
        f"{twelve}.{start:%M%p}",
        f"{twelve}{start:%M %p}",
        f"{num2words(twelve)} {spoken_minute} {start:%p}",
    ]
    phrase = f"{data.draw(st.sampled_from(days))} at {data.draw(st.sampled_from(clocks))}"
    assert place(parse_when(phrase, now), "", now).start == start


@given(moments, st.integers(1, 700), st.integers(4, 20), st.integers(1, 12))
def test_a_read_back_means_the_slot_that_it_describes(now, days_ahead, hour, quarters):
    day = now + timedelta(days_ahead)
    start = day.replace(hour=hour, minute=0, second=0, microsecond=0)
    period = Period(start, start + quarters * timedelta(minutes=15))
    assert place(parse_when(say_period(period, now), now), "", now) == period


WORDS = sorted({word for rows in PHRASES.values() for row in rows for word in row[0].split()})


@given(st.lists(st.sampled_from([*WORDS, "0", "999", "9999"]), max_size=8))
def test_any_jumble_gives_a_question_or_a_slot_that_ends_after_it_starts(words):
    for current in (None, WEDNESDAY_AT_3, THREE_DAYS):
        try:
            period = place(parse_when(" ".join(words), NOW), "", NOW, current)
        except Question:
            continue
        assert period.start < period.end
