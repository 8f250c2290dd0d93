from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from aura import ToolError
from graph.tools.clock import Clock
from graph.tools.context import Situation

FRIDAY = Situation(datetime(2027, 1, 15, 10, tzinfo=ZoneInfo("America/Los_Angeles")))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({}, "Here it's 10 am on Friday, January 15, 2027."),
        ({"city": "Tokyo"}, "In Tokyo it's 3 am on Saturday, January 16, 2027."),
        ({"day": "the last Friday of March"}, "That's Friday, March 26."),
    ],
)
def test_the_time_and_the_date(desk, arguments, said):
    assert desk.read("clock", **arguments).text == said


@pytest.mark.parametrize(
    ("city", "said"),
    [
        ("Mumbai", "In Mumbai it's 11:30 pm"),
        ("bombay", "In Mumbai, India it's 11:30 pm"),
        ("San Francisco", "In San Francisco it's 10 am"),
        ("Sao Paulo", "In São Paulo it's 3 pm"),
        ("LA", "In Los Angeles, California it's 10 am"),
        ("Washington D.C.", "In Washington, District of Columbia it's 1 pm"),
        ("New Zealand", "In New Zealand it's 7 am on Saturday"),
        ("the UK", "In the United Kingdom it's 6 pm"),
        ("Australia", "Australia has more than one time zone. In Sydney it's 5 am"),
        ("London", "In London, England it's 6 pm"),
        ("London Ontario", "In London, Ontario it's 1 pm"),
        ("Paris, Texas", "Texas has more than one time zone. In Houston it's 12 pm"),
        ("Hallstatt, Austria", "In Austria it's 7 pm"),
        ("Eastern time", "In Eastern time it's 1 pm"),
        ("Europe/Rome", "In Europe/Rome it's 7 pm"),
        ("here", "Here it's 10 am"),
    ],
)
def test_places(city, said):
    assert Clock().run(FRIDAY, city).text.startswith(said)


def test_a_city_and_a_time_are_both_used():
    assert Clock().run(FRIDAY, "Tokyo", "3 pm").text == (
        "At 3 pm here on Friday, January 15, it's 8 am on Saturday, January 16, 2027 in Tokyo."
    )
    assert "that's Sunday, January 17" in Clock().run(FRIDAY, "Tokyo", "tomorrow").text


def test_an_unknown_city_does_not_get_the_local_time(desk):
    with pytest.raises(ToolError, match="Atlantis"):
        desk.read("clock", city="Atlantis")
