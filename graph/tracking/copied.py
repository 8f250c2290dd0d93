"""Check a value that the model wrote itself."""

from datetime import datetime
from itertools import chain

from english.words import content_words, mentions, vocabulary, with_digits, words_of
from graph.state import DialogState
from graph.tools.context import ToolContext
from graph.tracking.exchange import Exchange, has_any
from prompts.tracking import Domain, SlotSchema

_GENERIC = vocabulary(
    """place places town city called named good nice great best particular specific free serve
    serves serving served type kind sort want like need prefer try priced same different another
    address postcode post code phone number reference information details book booking reservation
    fee entrance recommend recommendation suggestion thank thanks goodbye bye help today"""
)
_ACCEPTING = vocabulary("yes yeah sure ok okay great good fine perfect book reserve it that their")
_REFUSING = vocabulary("no not else another other instead either")


def checked(
    value: str, slot: SlotSchema, known: dict[str, Domain], exchange: Exchange, state: DialogState
) -> str | None:
    """The value to keep, or None if the user did not give it."""
    if slot.kind == "place":
        # "The hotel" is the one that the dialog has settled on.
        for domain in known.values():
            if " ".join(content_words(value)) in domain.words:
                is_meant = has_any([*domain.words, "between"], exchange.words)
                return state.get(domain.name, {}).get("name") if is_meant else None
    if slot.kind == "text":
        is_said = ToolContext(datetime.min, exchange.said).is_grounded(value)
        return value if is_said and content_words(value) else None
    # In "a cheap hotel for 2" every word is a number or the schema's, so it is no name.
    if not any(map(str.isalpha, content_words(with_digits(value), _schema_words(known)))):
        return None
    is_accepted = (
        slot.kind == "name"
        and _quotes(exchange.asked, value)
        and mentions(exchange.said, _ACCEPTING)
        and not mentions(exchange.said, _REFUSING)
    )
    return value if is_accepted or _quotes(exchange.said, value) else None


def domain_words(domain: Domain) -> frozenset[str]:
    """The words of a domain's schema, and those that say nothing about what is wanted."""
    phrases = list(domain.words)
    for slot in domain.slots.values():
        phrases += [*slot.cues, *slot.values, *chain.from_iterable(slot.values.values())]
    words = set(words_of(" ".join(phrases)))
    return frozenset(words | {f"{word}s" for word in words} | _GENERIC)


def _schema_words(known: dict[str, Domain]) -> frozenset[str]:
    return frozenset().union(*map(domain_words, known.values()))


def _quotes(text: str, value: str) -> bool:
    return f" {' '.join(words_of(value))} " in f" {' '.join(words_of(text))} "
