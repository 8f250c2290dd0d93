import pytest

from aura import ToolError
from english.question import Question


@pytest.fixture
def desk(open_desk):
    return open_desk(home_location="Portland", units="metric")


@pytest.mark.parametrize(
    ("when", "said"),
    [
        (
            "right now",
            "Now in Portland, Oregon: overcast, 7 degrees. "
            "Today: partly cloudy, 4 to 10 degrees. No rain is expected.",
        ),
        (
            "at five",
            "Today at 5 pm in Portland, Oregon: partly cloudy, 10 degrees. No rain is expected.",
        ),
        (
            "tomorrow morning",
            "Tomorrow from 6 am to 12 pm in Portland, Oregon: partly cloudy, 7 to 10 degrees. "
            "No rain is expected.",
        ),
        (
            "Saturday afternoon",
            "Tomorrow from 12 pm to 6 pm in Portland, Oregon: light rain, 10 degrees. "
            "Rain is likely from about 3 pm, with an 80 percent chance.",
        ),
        (
            "the weekend",
            "Tomorrow in Portland, Oregon: light rain, 4 to 10 degrees. Rain is likely, with an "
            "80 percent chance. On Sunday: partly cloudy, 4 to 10 degrees. No rain is expected.",
        ),
        (
            "next week",
            "From Monday to Sunday, January 24 in Portland, Oregon: highs of 10 degrees and lows "
            "of 4 degrees. Expect rain on Saturday, January 23.",
        ),
    ],
)
def test_the_everyday_questions_are_answered_with_no_model(desk, when, said):
    result = desk.read("weather", when=when)
    assert result.text == said
    assert [each["url"] for each in result.sources] == ["https://open-meteo.com/"]


@pytest.mark.parametrize(
    ("when", "hours"),
    [("this morning", 2), ("later", 14), ("next hour", 1), ("soon", 3), ("overnight", 10)],
)
def test_only_the_hours_to_come_are_given(desk, when, hours):
    assert len(desk.read("weather", when=when).records["hours"]) == hours


def test_this_week_leaves_out_the_days_that_are_over(desk):
    days = desk.read("weather", when="this week").records["days"]
    assert [each["day"][:3] for each in days] == ["Fri", "Sat", "Sun"]
    assert days[0]["sunset"] == "16:45"


def test_days_are_the_places_own(desk):
    records = desk.read("weather", when="tomorrow", place="Tokyo").records
    assert records["local_time"] == "Sat 2027-01-16 03:00"
    assert records["days"][0]["day"] == "Sun 2027-01-17"


def test_what_lies_outside_the_forecast_is_refused_or_named(desk):
    with pytest.raises(ToolError, match=r"too far ahead.*Saturday, January 30"):
        desk.read("weather", when="March 3")
    with pytest.raises(ToolError, match="only the forecast"):
        desk.read("weather", when="yesterday")
    with pytest.raises(Question, match="as a time"):
        desk.read("weather", when="when pigs fly")
    assert "only as far as" in desk.read("weather", when="January 29 to February 2").text


@pytest.mark.parametrize("missing", ["current", "hourly", "daily", "timezone"])
@pytest.mark.parametrize("when", ["tomorrow", "tomorrow evening"])
def test_a_reply_may_lack_a_section(desk, skies, missing, when):
    skies.spoil = lambda body: {key: value for key, value in body.items() if key != missing}
    assert "Rain is likely" in desk.read("weather", when=when).text
    assert "degrees" in desk.read("weather").text


def test_missing_figures_are_not_taken_for_a_dry_day(desk, skies):
    nulls = {"weather_code": [None] * 16, "precipitation_probability_max": None}
    skies.spoil = lambda body: body | {"daily": body["daily"] | nulls}
    for when in ("tomorrow", "next week"):
        assert "doesn't say whether it will rain" in desk.read("weather", when=when).text


def test_frost_snow_and_wind(desk, skies):
    day = {"time": ["2027-01-16"], "weather_code": [73], "wind_speed_10m_max": [61.2]}
    day |= {"temperature_2m_min": [-6.4], "temperature_2m_max": [-0.2]}
    skies.spoil = lambda body: {"daily": day}
    assert desk.read("weather", when="tomorrow").text.endswith(
        "snow, minus 6 to 0 degrees, with wind of 61 km/h. Snow is likely."
    )


@pytest.mark.parametrize("body", [[], {}, {"daily": {"time": ["soon"]}}, {"hourly": 3}])
def test_a_senseless_reply_is_the_services_fault(desk, skies, body):
    skies.spoil = lambda _: body
    with pytest.raises(ToolError, match="The weather service"):
        desk.read("weather")
