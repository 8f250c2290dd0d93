"""The tool that tells the weather, and learns where the user lives."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Annotated

from backends.errors import ToolError
from backends.weather.places import Place
from backends.weather.station import HomeTown, WeatherStation
from english.places.gazetteer import areas_named, cities_named
from english.question import Question
from english.words import shortened, vocabulary, words_of
from graph.tools.arguments import about
from graph.tools.context import Situation
from graph.tools.protocol import ReadTool, Result, slots_of
from graph.tools.weather.reports import report

MAX_PLACE_LENGTH = 200

_HERE = vocabulary(
    """here home outside out there local locally at in near around me my our the where i we am live
    current location area town city house place"""
)
_LEADS = ("in ", "at ", "for ", "near ")
_NO_UNDO = {"refusal": "I can't undo that here. You can change your home town in Settings."}


class Weather(ReadTool):
    """The weather now, or the forecast for an hour, a day or up to two weeks."""

    name = "weather"
    is_public = True

    def __init__(self, station: WeatherStation | None, home: HomeTown) -> None:
        self._chosen_station = station
        self._home = home

    @property
    def _station(self) -> WeatherStation:
        if self._chosen_station is None:
            raise ToolError("The weather is turned off in the settings.")
        return self._chosen_station

    def run(
        self,
        situation: Situation,
        when: Annotated[str, about("Such as this afternoon or Saturday; none for now")] = "",
        place: Annotated[str, about("A town, such as Portland, Maine; none for home")] = "",
        home: Annotated[str, about("Only where the user says that they live. It is kept")] = "",
    ) -> Result:
        place, home = _town_in(place), _town_in(home)
        if place and not home and situation.provenance.is_whole_answer("home", place):
            home = place
        named_home = self._found(home, "home", self._station.find_home) if home else None
        if place and place != home:
            where = self._found(place, "place", self._station.find)
        else:
            where = named_home or self._kept_home()
        # Before the forecast, since the home decides the units.
        had_home = bool(self._home.name)
        receipt = self._keep(home, named_home, situation) if named_home else ""
        # So that "undo that" stops here, and does not take back some older change.
        undo = _NO_UNDO if self._home.name and not had_home else None
        try:
            result = report(where, self._station.forecast(where), when, situation.now)
        except (Question, ToolError) as error:
            if not receipt:
                raise
            result = Result(str(error), status="failed")
        told = {"already_told_the_user": receipt} if receipt and result.records else {}
        slots = slots_of("search", topic="weather", place=where.label, date=when)
        records = (result.records or {}) | told
        return replace(result, receipt=receipt, records=records, slots=slots, undo=undo)

    def as_query(self, arguments: Mapping[str, str]) -> str:
        place = _town_in(arguments.get("place", "")) or self._home.name
        return " ".join(filter(None, ["weather", place, arguments.get("when")]))

    def outgoing(self, arguments: Mapping[str, object]) -> dict[str, object]:
        """A large city's name is no secret, even if it comes from the user's calendar."""
        towns = {name: _town_in(str(arguments.get(name, ""))) for name in ("place", "home")}
        return {
            name: town
            for name, town in towns.items()
            if town and not (cities_named(town) or areas_named(town))
        }

    def _kept_home(self) -> Place:
        if not self._home.name:
            raise Question("Where do you live?", "home")
        return self._station.home()

    def _found(self, text: str, argument: str, find: Callable[[str], Place | None]) -> Place:
        if len(text) <= MAX_PLACE_LENGTH and (place := find(text)):
            return place
        raise Question(
            f"I can't find a place called “{shortened(text, 60)}”. Which town is it in or near?",
            argument,
        )

    def _keep(self, words: str, place: Place, situation: Situation) -> str:
        """What to tell the user. A mail can neither supply a home town nor replace one."""
        if not situation.provenance.is_from_user(words):
            return ""
        if kept := self._home.name:
            if self._station.find_home(kept) == place:
                return ""
            return f"Your home town is still {kept}. You can change it in Settings."
        if not situation.may_write:
            return "This conversation is a fork, so I haven't saved your home town."
        try:
            self._home.keep(place.label if self._station.find_home(place.label) == place else words)
        except ToolError as error:
            return str(error)
        return f"I've saved {place.label} as your home town."


def _town_in(value: str) -> str:
    """Empty for "here" and the like."""
    if _HERE.issuperset(words_of(value)):
        return ""
    value = value.strip(" .?!")
    lead = next((each for each in _LEADS if value.startswith(each)), "")
    return value.removeprefix(lead)
