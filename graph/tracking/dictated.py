"""Numbers and addresses that are spelled out, often over several turns."""

import re

from english.dictation import addresses_in
from english.spelling import as_bare_letters
from english.words import content_words, mentions, vocabulary, with_digits
from graph.tracking.exchange import Exchange, has_any
from prompts.tracking import SlotSchema

_REPEATED = re.compile(r"\b(double|triple) (\w)\b")
_RUNS = {
    "digits": re.compile(r"(?<![\w'’:])(?:(?:oh?|\d+)(?![\w'’:])[ ,.()-]*)+"),
    "characters": re.compile(r"(?<![\w'’])(?:(?:[a-z]|[a-z]*\d\w*)(?![\w'’])[ ,.-]*)+"),
    "email": re.compile(
        r"(?<![\w'’])(?:(?:(?:at|@) ?\w+ ?(?:dot|\.) ?\w+|dot|underscore|[a-z]|\d+)"
        r"(?![\w'’])[ ,-]*)+"
    ),
}
_SYMBOLS = {"oh": "0", "at": "@", "dot": ".", "underscore": "_"}
_CORRECTING = vocabulary("no not sorry wrong mistake mean meant actually")
_FILLERS = vocabulary("um uh hmm er yeah next last rest finally part")


def piece_in(text: str, slot: SlotSchema) -> str:
    """'it is 4, double 7' holds 477."""
    if slot.kind == "email" and (whole := addresses_in(text)):
        return whole[0]
    text = with_digits(as_bare_letters(text)).casefold()
    text = _REPEATED.sub(lambda match: f"{match[2]} " * (2 if match[1] == "double" else 3), text)
    # In "it's 45, not 46" the second number is the mistake.
    runs = _RUNS[slot.kind].findall(re.sub(r"(?<=\w),? not\b.*", "", text) or text)
    symbols = _SYMBOLS | {"o": "0"} if slot.kind == "digits" else _SYMBOLS
    # On their own, these are words.
    spelled = [run for run in runs if run.strip(" ,.-") not in ("a", "i", "o", "oh")]
    parts = re.findall(r"\w+|@|(?<=[a-z]{2})\.(?=[a-z]{2})", " ".join(spelled))
    return "".join(symbols.get(part, part) for part in parts)


def continued(value: str, slot: SlotSchema, exchange: Exchange) -> str | None:
    """The value after this turn, if the turn only spells on or corrects the last piece."""
    piece = piece_in(exchange.said, slot)
    earlier = [each for said in exchange.said_before if (each := piece_in(said, slot))]
    if not (piece and earlier and value.endswith(earlier[-1])):
        return None
    others = content_words(
        with_digits(as_bare_letters(exchange.said)), ignoring=_CORRECTING | _FILLERS
    )
    is_all_spelling = all(
        len(word) == 1
        or word.isdigit()
        or word in ("double", "triple", "oh", "dot")
        or word in piece
        for word in others
    )
    if not is_all_spelling or has_any(slot.cues, exchange.words):
        return None
    if piece.startswith(value) and len(value) > 1:
        return piece  # The user began again.
    if mentions(exchange.said, _CORRECTING):
        return value.removesuffix(earlier[-1]) + piece
    return value + piece
