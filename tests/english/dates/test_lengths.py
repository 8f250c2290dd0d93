from datetime import timedelta

import pytest
from hypothesis import given, strategies

from english.dates.lengths import exact_length_in, say_exact_length, say_time_left

LENGTHS = {
    1: ["a second", "one second"],
    30: ["thirty seconds", "thirty second", "30-second", "half a minute", "30s"],
    90: ["a minute and a half", "one minute thirty", "1 min 30 sec", "1:30 minutes", "90 secs"],
    120: ["a couple of minutes", "another two minutes", "2 more minutes", "+2 minutes"],
    600: ["in ten minutes", "ten-minute", "10 minutes from now", "00:10:00", "PT10M", "10m."],
    900: ["a quarter of an hour", "quarter hour"],
    1500: ["twenty-five minutes", "twenty five mins"],
    1800: ["half an hour", "a half hour", "1/2 hour", "half-hour"],
    2700: ["three quarters of an hour"],
    3600: ["an hour", "another hour", "in an hour's time"],
    5400: ["an hour and a half", "one and a half hours", "1.5 hours", "1h30", "PT1H30M"],
    8130: ["two hours, fifteen minutes and thirty seconds"],
    -120: ["minus two minutes", "-2 minutes", "2 minutes less", "take off two minutes"],
}


@pytest.mark.parametrize(("seconds", "phrases"), LENGTHS.items())
def test_lengths_are_read_to_the_second(seconds, phrases):
    found = {phrase: exact_length_in(phrase) for phrase in phrases}
    assert found == dict.fromkeys(phrases, timedelta(seconds=seconds))


@pytest.mark.parametrize(
    "phrase",
    [
        *("", "7", "7:30", "7 am", "half past six", "ten minutes to six", "a few minutes"),
        *("2 months", "5 or 10 minutes", "5-10 minutes", "in 2 days at 7", "every 5 minutes"),
        "9" * 400 + " hours",
    ],
)
def test_other_words_are_no_length(phrase):
    assert exact_length_in(phrase) is None


@given(strategies.integers(1, 400 * 86_400), strategies.booleans())
def test_what_aura_says_it_can_read(seconds, plural):
    length = timedelta(seconds=seconds)
    assert exact_length_in(say_exact_length(length, plural)) == length


def test_time_left_is_rougher_the_longer_it_is():
    assert [say_time_left(timedelta(seconds=each)) for each in (0.2, 192, 7290.5, 180_100)] == [
        "1 second",
        "3 minutes and 12 seconds",
        "2 hours and 2 minutes",
        "2 days and 2 hours",
    ]
