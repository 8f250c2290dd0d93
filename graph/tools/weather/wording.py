"""How AURA says the weather, and how a model reads it."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from num2words import num2words

from backends.weather.forecast import Conditions, Units
from english.dates.wording import say_clock, say_near_day
from english.words import as_sentence, listed
from graph.tools.protocol import Records

# Percentages.
LIKELY = 50
POSSIBLE = 20
STRONG_WIND = {"metric": 40, "imperial": 25}
UNIT_NAMES = {
    "metric": {"temperature": "Celsius", "precipitation": "mm", "wind": "km/h"},
    "imperial": {"temperature": "Fahrenheit", "precipitation": "inches", "wind": "mph"},
}

# By WMO code.
_DRY_SKIES = {
    0: "clear",
    1: "mostly clear",
    2: "partly cloudy",
    3: "overcast",
    45: "foggy",
    48: "freezing fog",
}
_RAIN = {
    **dict.fromkeys((51, 53, 55), "drizzle"),
    **dict.fromkeys((56, 57), "freezing drizzle"),
    61: "light rain",
    63: "rain",
    65: "heavy rain",
    **dict.fromkeys((66, 67), "freezing rain"),
    80: "light showers",
    81: "showers",
    82: "heavy showers",
    95: "thunderstorms",
    **dict.fromkeys((96, 99), "thunderstorms with hail"),
}
_SNOW = {
    **dict.fromkeys((71, 77), "light snow"),
    73: "snow",
    75: "heavy snow",
    **dict.fromkeys((85, 86), "snow showers"),
}
_SKIES = _DRY_SKIES | _RAIN | _SNOW


def overall(parts: Sequence[Conditions]) -> Conditions:
    """The worst of several hours or days, with their whole range of temperature."""
    amounts = _known(each.precipitation for each in parts)
    return Conditions(
        parts[0].start,
        code=max((each.code for each in parts if each.code is not None), default=None),
        low=min(_known(each.low for each in parts), default=None),
        high=max(_known(each.high for each in parts), default=None),
        chance=max(_known(each.chance for each in parts), default=None),
        precipitation=round(sum(amounts), 2) if amounts else None,
        wind=max(_known(each.wind for each in parts), default=None),
    )


def say_conditions(conditions: Conditions, units: Units) -> str:
    """ "light rain, 41 to 50 degrees"."""
    wind = conditions.wind or 0
    parts = [
        say_sky(conditions),
        _say_range(_known([conditions.low, conditions.high])),
        f"with wind of {round(wind)} {UNIT_NAMES[units]['wind']}"
        if wind >= STRONG_WIND[units]
        else "",
    ]
    return ", ".join(filter(None, parts)) or "I have no temperature"


def say_sky(conditions: Conditions) -> str:
    return "" if conditions.code is None else _SKIES.get(conditions.code, "")


def say_outlook(lead: str, parts: Sequence[Conditions], units: Units) -> str:
    """For one day or for some hours, with whether it will rain."""
    conditions = say_conditions(overall(parts), units)
    return f"{lead}: {conditions}. {as_sentence(_say_whether_wet(parts))}"


def say_many_days(lead: str, days: Sequence[Conditions], now: datetime) -> str:
    ranges = [
        f"{name} of {said}"
        for name, degrees in (
            ("highs", (each.high for each in days)),
            ("lows", (each.low for each in days)),
        )
        if (said := _say_range(_known(degrees)))
    ]
    sentences = [f"{lead}: {listed(ranges) or 'I have no temperatures'}"]
    for fall in ("rain", "snow"):
        wet = [each for each in days if _is_wet(each) and _fall(each) == fall]
        if len(wet) == len(days):
            sentences.append(f"expect {fall} every day")
        elif wet:
            sentences.append(
                f"expect {fall} {listed([say_near_day(each.start.date(), now) for each in wet])}"
            )
    if len(sentences) == 1:
        sentences.append(_say_whether_wet(days))
    return " ".join(map(as_sentence, sentences))


def conditions_record(conditions: Conditions) -> Records:
    low, high = (
        None if each is None else round(each) for each in (conditions.low, conditions.high)
    )
    record = {
        "sky": say_sky(conditions) or None,
        **({"temperature": high} if low == high else {"low": low, "high": high}),
        "precipitation_chance": None if conditions.chance is None else round(conditions.chance),
        "precipitation": conditions.precipitation,
        "wind": None if conditions.wind is None else round(conditions.wind),
        "sunrise": conditions.sunrise and f"{conditions.sunrise:%H:%M}",
        "sunset": conditions.sunset and f"{conditions.sunset:%H:%M}",
    }
    return {key: value for key, value in record.items() if value is not None}


def _say_whether_wet(parts: Sequence[Conditions]) -> str:
    whole = overall(parts)
    fall, chance = _fall(whole), round(whole.chance or 0)
    odds = f"{'an' if num2words(chance).startswith('e') else 'a'} {chance} percent chance"
    if first := next(filter(_is_wet, parts), None):
        verdict = f"{fall} is {'possible' if 0 < chance < LIKELY else 'likely'}"
        start = "" if first is parts[0] else f" from about {say_clock(first.start)}"
        return verdict + start + (f", with {odds}" if chance else "")
    if chance >= POSSIBLE:
        return f"there is {odds} of {fall}"
    if whole.code is None and whole.chance is None and whole.precipitation is None:
        return "the forecast doesn't say whether it will rain"
    return "no rain is expected"


def _fall(conditions: Conditions) -> str:
    return "snow" if conditions.code in _SNOW else "rain"


def _is_wet(conditions: Conditions) -> bool:
    return (
        conditions.code in _RAIN
        or conditions.code in _SNOW
        or (conditions.chance or 0) >= LIKELY
        or (conditions.chance is None and bool(conditions.precipitation))
    )


def _say_range(degrees: Sequence[float]) -> str:
    if not degrees:
        return ""
    ends = dict.fromkeys(round(each) for each in (min(degrees), max(degrees)))
    numbers = " to ".join(f"minus {-each}" if each < 0 else str(each) for each in ends)
    return f"{numbers} {'degree' if numbers in ('1', 'minus 1') else 'degrees'}"


def _known(figures: Iterable[float | None]) -> list[float]:
    return [each for each in figures if each is not None]
