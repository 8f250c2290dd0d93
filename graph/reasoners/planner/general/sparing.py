"""Leave out of a record what only certain questions need, unless the question is one of those."""

import re

from english.words import mentions, vocabulary
from graph.reasoners.planner.general.fields import Fields, without_addresses

# The words with which a question asks for a field, whose name it seldom uses.
_ASKING_FOR = {
    "location": vocabulary("where"),
    "guests": vocabulary("who whom anyone everyone people with invited coming attending"),
    "organiser": vocabulary("who whose"),
    "repeats": vocabulary("every often weekly monthly regular recurring once"),
    "unread": vocabulary("read new seen opened missed"),
    "date": vocabulary("when day date time ago today yesterday latest last newest oldest"),
    "to": vocabulary("who whom addressed recipient"),
}
_ASKING_FOR_LENGTH = vocabulary("long longer longest shortest length minutes hours days ago since")
_ASKING_FOR_HOUR = vocabulary("time hour morning afternoon evening night tonight late early")
_ASKING_FOR_ADDRESS = vocabulary("address addresses")
_ASKING_FROM_NOW = vocabulary(
    "now still yet already next left until till soon ago late open closed shut today tonight"
)
_DAYS_FROM_WRITING = vocabulary("yesterday today tonight tomorrow next last")
_ASIDES = ("unread",)
_ASIDES_IN_A_LIST = ("guests", "organiser", "repeats")
_LENGTH = re.compile(r" \([^()]* long[^()]*\)$")
_HOUR_OF_AN_EARLIER_DAY = re.compile(r"^(?!today)(.*) at [\d:]+ [ap]m$")
_NEAR_DAY = re.compile(r"\b(yesterday|today|tomorrow) \([A-Z][a-z]+day\)")


def fields_asked_for(question: str) -> list[str]:
    return [key for key, words in _ASKING_FOR.items() if mentions(question, words)]


def depends_on_the_hour(question: str) -> bool:
    return mentions(question, _ASKING_FROM_NOW)


def spared(
    shown: Fields, question: str, wanted: set[str], *, is_alone: bool, in_list: bool
) -> Fields:
    """`wanted` names the fields that the question bears on."""
    asides = {*_ASIDES, *(_ASIDES_IN_A_LIST if in_list else ())}
    if "from" in shown and "folder" not in shown and "," not in shown.get("to", ""):
        asides.add("to")  # It is the user.
    if is_alone and "from" in shown and not mentions(shown.get("text", ""), _DAYS_FROM_WRITING):
        asides.add("date")
    kept = {key: words for key, words in shown.items() if key in wanted or key not in asides}
    if "when" in kept and not (is_alone or mentions(question, _ASKING_FOR_LENGTH)):
        kept["when"] = _LENGTH.sub("", kept["when"])
    if "from" in kept and "date" in kept and not mentions(question, _ASKING_FOR_HOUR):
        kept["date"] = _HOUR_OF_AN_EARLIER_DAY.sub(r"\1", kept["date"])
    if not mentions(question, _ASKING_FOR_ADDRESS):
        people = kept.keys() & {"from", "to", "cc", "guests", "organiser"}
        kept |= {key: without_addresses(kept[key]) for key in people}
    if "title" in kept and kept["title"] in kept.get("text", ""):
        del kept["title"]
    return kept


def with_weekdays_once(lines: list[str]) -> list[str]:
    """After one "tomorrow (Tuesday)", "tomorrow" will do."""
    explained: set[str] = set()

    def once(day: re.Match[str]) -> str:
        words = day[1] if day[1] in explained else day[0]
        explained.add(day[1])
        return words

    return [_NEAR_DAY.sub(once, line) for line in lines]
