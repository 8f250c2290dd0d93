import pytest

from aura import ToolError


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


def test_an_unknown_city_does_not_get_the_local_time(desk):
    with pytest.raises(ToolError, match="Atlantis"):
        desk.read("clock", city="Atlantis")
