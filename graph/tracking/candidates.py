"""The values that a turn could give each slot. The model picks among them, so it invents none."""

import re
from collections.abc import Iterator

from english.words import content_words
from graph.state import DialogState
from graph.tracking.copied import domain_words
from graph.tracking.dictated import piece_in
from graph.tracking.exchange import Exchange, find, has_any
from prompts.tracking import DONT_CARE, Domain, SlotSchema

# How many words may stand between a cue and its value, as in "same part of town".
CUE_REACH = 4
# A time comes late in its clause: "pick me up from the hotel at 9:00".
TIME_CUE_REACH = 8
LARGEST_COUNT = 30

_WISHING = ["need", "want", "require", "prefer"]
_INDIFFERENT = re.compile(
    r"\b(?:(?:\w+n t|not|dont|doesnt|no)(?: \w+){0,3} "
    r"(?:care|matter|mind|preference|picky|particular|important|concerned)"
    r"|any(?:where|time|thing)?(?: \w+){0,3} (?:fine|ok|okay|do|works?)"
    r"|either(?: \w+)? (?:is|will|would)|whatever|surprise me)\b"
)


def candidates(domain: Domain, exchange: Exchange, state: DialogState) -> dict[str, list[str]]:
    """A slot with no candidate is left out."""
    offered: dict[str, list[str]] = {name: [] for name in domain.slots}
    for place, claims in sorted(
        _mentions(domain, exchange).items(), key=lambda item: item[0].start
    ):
        for name in _owners(domain, list(claims), place, exchange):
            offered[name].append(claims[name])

    is_indifferent = _INDIFFERENT.search(" ".join(exchange.words))
    for name, slot in domain.slots.items():
        is_named = has_any(slot.cues, exchange.words)
        is_in_question = is_named or has_any(slot.cues, exchange.question_words)
        is_wish_asked = is_in_question and has_any(_WISHING, exchange.question_words)
        if slot.kind == "flag" and (is_named or is_wish_asked):
            offered[name] += ["yes", "no"]
        if slot.is_dictated and (piece := piece_in(exchange.said, slot)):
            offered[name] += (
                [piece] if is_in_question or not _is_any_named(domain, exchange) else []
            )
        if _is_same_as_before(slot, exchange):
            offered[name] += [
                slots[name]
                for other, slots in state.items()
                if other != domain.name and name in slots
            ]
        if is_indifferent and is_in_question and not slot.is_dictated:
            offered[name].append(DONT_CARE)
    return {name: list(dict.fromkeys(values)) for name, values in offered.items() if values}


def _mentions(domain: Domain, exchange: Exchange) -> dict[range, dict[str, str]]:
    """For each place in the user's words, the slots that it could fill and the value for each."""
    found: dict[range, dict[str, str]] = {}
    for name, slot in domain.slots.items():
        for place, value in _values_in(slot, domain, exchange.words):
            found.setdefault(place, {})[name] = value
    # "North Indian" mentions no area.
    return {
        place: claims
        for place, claims in found.items()
        if not any(set(place) < set(other) for other in found)
    }


def _values_in(slot: SlotSchema, domain: Domain, words: list[str]) -> Iterator[tuple[range, str]]:
    for value, synonyms in slot.values.items():
        is_telling = slot.kind == "choice" and value != domain.name
        for phrase in [value, *synonyms] if is_telling else synonyms:
            yield from ((place, value) for place in find(phrase, words))
    for cue in slot.cues if slot.is_open else []:
        for stop in (place.start for place in find(cue, words)):
            start, unspecific = stop, domain_words(domain)
            while start > max(0, stop - 2) and content_words(words[start - 1], unspecific):
                start -= 1
            if start < stop:
                yield range(start, stop), " ".join(words[start:stop])
    for position, word in enumerate(words):
        is_count = word.isdecimal() and len(word) < 3 and int(word) <= LARGEST_COUNT
        if (slot.kind == "time" and ":" in word) or (slot.kind == "count" and is_count):
            yield range(position, position + 1), word


def _owners(domain: Domain, names: list[str], place: range, exchange: Exchange) -> list[str]:
    """Which of the slots a value may belong to, going by the words around it."""
    words, cues = exchange.words, {name: domain.slots[name].cues for name in names}
    reach = TIME_CUE_REACH if ":" in words[place.start] else CUE_REACH
    before = words[max(0, place.start - reach) : place.start]
    asked_for = [name for name in names if has_any(cues[name], exchange.question_words)]
    introduced = [name for name in names if has_any(domain.slots[name].prepositions, before[-2:])]
    leading = _nearest({n: [at.stop for c in cues[n] for at in find(c, before)] for n in names})
    if not words[place.start].isdecimal():
        return leading or introduced or asked_for or names
    after = words[place.stop : place.stop + 2]
    units = _nearest({n: [-at.start for c in cues[n] for at in find(c, after)] for n in names})
    is_pronoun = after[:1] == ["of"] or before[-1:] in (["that"], ["this"], ["the"], ["any"])
    return units or ([] if is_pronoun else asked_for or introduced or leading)


def _nearest(closeness: dict[str, list[int]]) -> list[str]:
    best = max((each for values in closeness.values() for each in values), default=None)
    return [name for name, values in closeness.items() if best in values]


def _is_same_as_before(slot: SlotSchema, exchange: Exchange) -> bool:
    """Whether the user asks for "the same day" or "the same part of town"."""
    return not slot.is_copied and any(
        has_any(slot.cues, exchange.words[place.stop : place.stop + CUE_REACH])
        for place in find("same", exchange.words)
    )


def _is_any_named(domain: Domain, exchange: Exchange) -> bool:
    cues = [cue for slot in domain.slots.values() if slot.is_dictated for cue in slot.cues]
    return has_any(cues, exchange.words) or has_any(cues, exchange.question_words)
