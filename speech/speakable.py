"""Turn text written for the screen into sentences that sound right aloud."""

import re
import unicodedata
from collections.abc import Callable

from num2words import num2words

_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_WEEKDAYS = "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday"
_DAY = r"0?[1-9]|[12]\d|3[01]"
_YEAR = r"1[1-9]\d\d|20\d\d"
_CURRENCIES = {"$": "dollar", "€": "euro", "£": "pound"}
_ABBREVIATIONS = {"e.g.": "for example", "i.e.": "that is", "vs.": "versus", "Prof.": "Professor"}
_STREETS = {"St": "Street", "Ave": "Avenue", "Rd": "Road", "Blvd": "Boulevard", "Dr": "Drive"}
_SENTENCE_END = re.compile(r"(?<!\b[A-Z]\.)(?<=[.!?])\s+(?=[A-Z0-9])|\s*\n\s*")
# A clause of one word, or a remainder of three, would only sound chopped.
_OPENING_CLAUSE = re.compile(r"(\S+ .+?[,:;]) ((?:\S+ ){3,}\S+)")


def speakable_sentences(text: str) -> list[str]:
    text = "".join(each for each in text if not _is_picture(each))
    for pattern, spoken in _REWRITES:
        text = re.sub(pattern, spoken, text)
    sentences = (" ".join(sentence.split()) for sentence in _SENTENCE_END.split(text))
    return [sentence for sentence in sentences if any(map(str.isalnum, sentence))]


def with_short_opening(sentences: list[str]) -> list[str]:
    """The first sentence cut at its first pause, so that speech can begin sooner."""
    match = _OPENING_CLAUSE.fullmatch(sentences[0]) if sentences else None
    return [*match.groups(), *sentences[1:]] if match else sentences


def _is_picture(character: str) -> bool:
    """A voice would read out an emoji's name."""
    return character != "°" and unicodedata.category(character) in ("So", "Sk", "Cf")


def _address(match: re.Match[str]) -> str:
    symbols = {".": " dot ", "@": " at ", "_": " underscore ", "-": " dash ", "+": " plus "}
    return match[0].translate(str.maketrans(symbols))


def _site(match: re.Match[str]) -> str:
    return match["host"].replace(".", " dot ")


def _minutes(minute: int) -> str:
    return "" if minute == 0 else f" oh {minute}" if minute < 10 else f" {minute}"


def _clock(match: re.Match[str]) -> str:
    return f"{match['hour']}{_minutes(int(match['minute'] or 0))} {match['half'].upper()}M"


def _bare_clock(match: re.Match[str]) -> str:
    return str(int(match["hour"])) + (_minutes(int(match["minute"])) or " o'clock")


def _money(match: re.Match[str]) -> str:
    unit = _CURRENCIES[match["sign"]]
    if match["scale"]:
        return f"{match['whole']}{match['fraction'] or ''}{match['scale']} {unit}s"
    cents = int((match["fraction"] or ".0")[1:].ljust(2, "0"))
    return f"{match['whole']} {unit}{'' if match['whole'] == '1' else 's'} {cents or ''}".strip()


def _phone(match: re.Match[str]) -> str:
    groups = ", ".join(" ".join(group) for group in re.findall(r"\d+", match[0]))
    return f"plus {groups}" if match[0].startswith("+") else groups


def _iso_date(match: re.Match[str]) -> str:
    return f"{_MONTHS.split('|')[int(match['month']) - 1]} {match['day']}, {match['year']}"


def _day_of_month(match: re.Match[str]) -> str:
    year = f", {num2words(int(match['year']), to='year')}" if match["year"] else ""
    return f"{match['month']} {num2words(int(match['day']), to='ordinal')}{year}"


# In order: links and addresses go first, because they hold symbols that later rules remove.
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1"),
    (r"(?:https?://(?:www\.)?|\bwww\.)(?P<host>[\w-]+(?:\.[\w-]+)*)(?:\S*[^\s.,;!?)])?", _site),
    (r"</?[a-z]+ ?/?>", " "),
    (r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+", _address),
    (r"(?m)^[ \t]*(?:#+|[-*>•])[ \t]+", ""),
    (r"(?<=\d) ?\* ?(?=\d)", " times "),
    (r"~(?=\d)", "about "),
    (r"#(?=\d)", "number "),
    (r"[_|<>]", " "),
    (r"[*#~`“”\"]", ""),
    # After a house number and a name, "St." is no saint and "Dr." no doctor.
    (
        rf"\b(\d+ (?:(?:[A-Z][a-z]+\.?|\d+(?:st|nd|rd|th)) ){{1,3}})({'|'.join(_STREETS)})\b"
        r"(?:\.(?=,| [a-z]))?",
        lambda match: match[1] + _STREETS[match[2]],
    ),
    (r"\bApt\.? (?=\d)", "apartment "),
    # With its full stop, an abbreviation would end the sentence.
    (r"\b(Dr|Mr|Mrs|Ms|St)\.(?= [A-Z])", r"\1"),
    (rf"\b(?:{'|'.join(map(re.escape, _ABBREVIATIONS))})", lambda match: _ABBREVIATIONS[match[0]]),
    (
        r"(?i)\b(?P<hour>\d{1,2})(?:[:.](?P<minute>\d\d))? ?"
        rf"(?P<half>[ap])(?:\.m\.(?=,| (?-i:[a-z]|{_WEEKDAYS}))|\.?m\b)",
        _clock,
    ),
    (r"(?<![\d:])(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?!:?\d)", _bare_clock),
    (
        r"(?P<sign>[$€£])(?P<whole>\d+(?:,\d{3})*)(?P<fraction>\.\d\d?)?(?!\.?\d)"
        r"(?P<scale> (?:thousand|million|billion|trillion))?\b",
        _money,
    ),
    (rf"\b(?P<year>{_YEAR})-(?P<month>0[1-9]|1[0-2])-(?P<day>{_DAY})\b", _iso_date),
    (rf"(?<![\d-])({_YEAR}) ?[-\u2013] ?({_YEAR})(?![\d-])", r"\1 to \2"),
    (r"(?<![\w.-])\+?\(?\d(?:[ ()-]{0,2}\d){6,14}\b", _phone),
    (rf"\b(?P<month>{_MONTHS}) (?P<day>{_DAY})\b(?:, (?P<year>{_YEAR})\b)?", _day_of_month),
]
