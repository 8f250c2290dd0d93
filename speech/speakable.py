"""Turn text written for the screen into sentences that sound right aloud."""

import re
import unicodedata

from num2words import num2words

from speech.markup import plain_lines
from speech.rewriting import Rewrite, rewritten
from speech.spoken_amounts import AMOUNTS
from speech.spoken_dates import DATES, SHORT_DATES, YEARS

_ABBREVIATIONS = {
    "e.g.": "for example",
    "i.e.": "that is",
    "vs.": "versus",
    "Prof.": "Professor",
    "approx.": "approximately",
    "and/or": "and or",
}
_STREETS = {"St": "Street", "Ave": "Avenue", "Rd": "Road", "Blvd": "Boulevard", "Dr": "Drive"}
_ROMAN = {"I": 1, "V": 5, "X": 10}
_NUMBERED = "War|Part|Chapter|Volume|Book|Act|Phase|Stage|Type|Class|Title|Section|Level|Episode"
_RULERS = (
    "Henry|Edward|George|Charles|James|William|Richard|Elizabeth|Louis|Philip|Napoleon|Peter"
    "|Catherine|Frederick|Nicholas|Alexander|Wilhelm|Ramesses|Paul|John|Pius|Leo|Benedict"
)
_SENTENCE_END = re.compile(r"(?<!\b[A-Z]\.)(?<=[.!?])\s+(?=[A-Z0-9])")
# A clause of one word, or a remainder of three, would only sound chopped.
_OPENING_CLAUSE = re.compile(r"(\S+ .+?[,:;]) ((?:\S+ ){3,}\S+)")


def speakable_sentences(text: str) -> list[str]:
    text = text.replace("℃", "°C").replace("℉", "°F")
    text = "".join(each for each in text if not _is_picture(each))
    lines = [rewritten(" ".join(line.split()), _IN_A_LINE) for line in plain_lines(text)]
    written = [sentence for line in lines for sentence in _SENTENCE_END.split(line)]
    sentences = (" ".join(rewritten(each, _IN_A_SENTENCE).split()) for each in written)
    return [sentence for sentence in sentences if any(map(str.isalnum, sentence))]


def with_short_opening(sentences: list[str]) -> list[str]:
    """The first sentence cut at its first pause, so that speech can begin sooner."""
    match = _OPENING_CLAUSE.fullmatch(sentences[0]) if sentences else None
    return [*match.groups(), *sentences[1:]] if match else sentences


def _is_picture(character: str) -> bool:
    """A voice would read out an emoji's name."""
    return character not in "°^`" and unicodedata.category(character) in ("So", "Sk", "Cf")


def _address(match: re.Match[str]) -> str:
    symbols = {".": " dot ", "@": " at ", "_": " underscore ", "-": " dash ", "+": " plus "}
    return match[0].translate(str.maketrans(symbols))


def _site(match: re.Match[str]) -> str:
    return match["host"].replace(".", " dot ")


def _roman(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral]
    following = [*values[1:], 0]
    return sum(-a if a < b else a for a, b in zip(values, following, strict=True))


# In order: links and addresses go first, because they hold symbols that later rules remove.
_IN_A_LINE: list[Rewrite] = [
    (r"(?:https?://(?:www\.)?|\bwww\.)(?P<host>[\w-]+(?:\.[\w-]+)*)(?:\S*[^\s.,;!?)])?", _site),
    (r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+", _address),
    (r"(?<=\d) ?\* ?(?=\d)", " times "),
    (r"[*`“]|(?<!\d)[”\"]", ""),
    (r" ?(?:→|->) ?", " to "),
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
    *SHORT_DATES,
]
_IN_A_SENTENCE: list[Rewrite] = [
    # A lone letter may be the pronoun or an initial.
    (
        rf"\b({_NUMBERED}) ([IVX]{{2,5}}|(?<=World War )I)\b",
        lambda match: f"{match[1]} {_roman(match[2])}",
    ),
    (
        rf"\b({_RULERS}) ([IVX]{{2,5}})\b",
        lambda match: f"{match[1]} the {num2words(_roman(match[2]), to='ordinal')}",
    ),
    *DATES,
    *AMOUNTS,
    *YEARS,
    (r"[_<>^]", " "),
    (r"[#~”\"]", ""),
]
