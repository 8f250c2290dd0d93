from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from english.dates.corrections import combined, place_in_turn
from english.dates.parse import parse_when
from english.dates.period import Period
from english.question import Question

NOW = datetime(2027, 1, 15, 10, tzinfo=ZoneInfo("America/Los_Angeles"))
WEDNESDAY = Period(NOW.replace(day=20, hour=15), NOW.replace(day=20, hour=15, minute=45))


def parts(said):
    return [parse_when(each, NOW) for each in said.split(";")]


def placed(said, current=None):
    period = place_in_turn(parts(said), "", NOW, current)
    return f"{period.start:%a %d %H:%M}-{period.end:%H:%M}"


@pytest.mark.parametrize(
    ("said", "period"),
    [
        ("Thursday at two; half past two", "Thu 21 14:30-15:30"),
        ("on Tuesday at five; Friday", "Fri 22 17:00-18:00"),
        ("tomorrow; at three; an hour later", "Sat 16 16:00-17:00"),
        ("the week after next; Thursday; at 9", "Thu 28 09:00-10:00"),
        ("Tuesday at 8 pm; nine", "Tue 19 21:00-22:00"),
        ("Tuesday from 2 to 4; at 3", "Tue 19 15:00-17:00"),
        ("Tuesday at 2; until five", "Tue 19 14:00-17:00"),
        ("Tuesday at 2; tomorrow morning; at seven", "Sat 16 07:00-08:00"),
        ("tomorrow morning; at 2", "Sat 16 14:00-15:00"),
        ("Tuesday at 2; all day", "Tue 19 00:00-00:00"),
        ("at three; 9 am", "Sat 16 09:00-10:00"),
        ("Tuesday at 3 or 4; at 4", "Tue 19 16:00-17:00"),
        ("Friday the 21st at 3; Thursday", "Thu 21 15:00-16:00"),
    ],
)
def test_a_new_event(said, period):
    assert placed(said) == period


@pytest.mark.parametrize(
    ("said", "period"),
    [
        ("Friday; at four", "Fri 22 16:00-16:45"),
        ("at four; an hour later", "Wed 20 17:00-17:45"),
        ("an hour later; thirty minutes later", "Wed 20 15:30-16:15"),
        ("the week after next; Thursday", "Thu 28 15:00-15:45"),
        ("a bit later; at four", "Wed 20 16:00-16:45"),
    ],
)
def test_a_move(said, period):
    assert placed(said, WEDNESDAY) == period


def test_what_is_still_missing_is_asked_for():
    with pytest.raises(Question, match="What time on Thursday"):
        placed("next week; Thursday")


def test_a_series_follows_a_corrected_weekday():
    assert "BYDAY=TU;" in combined(parts("every Monday at 9; Tuesday")).rule
