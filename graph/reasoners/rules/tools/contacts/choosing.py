"""Ask which of several people is meant, and read the answer."""

import re
from typing import Any

from backends.contacts.book import Contact
from english.names import fit
from english.question import Question
from english.spelling import with_spelling_joined
from english.words import content_words, listed, mentions, position_named, vocabulary, words_of
from graph.tools.context import ToolContext

MAX_CHOICES = 4
_OTHER = r"(?i)\b(?:other|wrong|different)"
_OTHER_ADDRESS = re.compile(rf"{_OTHER} (?:e-?mail(?: address)?|address)(?: instead| please)?\W*$")
_DICTATING = vocabulary("say saying add mention ask")
_EVERY = vocabulary("both all")
_REFUSED = re.compile(r"(?i)\bnot\b(?:(?!but )[^,.])*")


def which(people: list[Contact], argument: str, **notes: Any) -> Question:
    are_distinct = len({person.name for person in people}) == len(people)
    names = [person.name if are_distinct else person.label for person in people]
    question = (
        f"Do you mean {listed(names, 'or')}?"
        if len(people) <= MAX_CHOICES
        else f"I know {len(people)} people by that name. What is the full name?"
    )
    labels = [person.label for person in people]
    return Question(question, argument, people=labels, person=None, **notes)


def chosen(context: ToolContext, people: list[Contact]) -> list[Contact]:
    """Whom the user picks from those just offered, or instead of the one just read back."""
    offered, answer = _offered(context, people), with_spelling_joined(context.request)
    if read_back := context.notes.get("person"):
        return [person for person in offered if person.label != read_back]
    if not offered:
        return []

    if named := _named(_REFUSED.sub("", answer), offered):
        return named
    if ruled_out := _named(" ".join(_REFUSED.findall(answer)), offered):
        return [person for person in offered if person not in ruled_out]
    position = position_named(answer)
    if position is not None and position < len(offered) <= MAX_CHOICES:
        return [offered[position]]
    return []


def wants_someone_else(context: ToolContext, people: list[Contact]) -> bool:
    """'No, the other Morgan' does, but 'say that the other one is free' is about the text."""
    other = re.search(rf"{_OTHER}\b ?(\w*)(?: instead| please)?\W*$", context.request)
    if not other or mentions(context.request[: other.start()], _DICTATING):
        return False
    word = other[1].lower()
    return word in ("", "one", "person") or any(fit([word], p) for p in _offered(context, people))


def wants_other_address(context: ToolContext) -> bool:
    return bool(_OTHER_ADDRESS.search(context.request)) and not mentions(
        context.request, _DICTATING
    )


def all_chosen(context: ToolContext, people: list[Contact]) -> list[Contact]:
    """Everyone who was offered, if the answer is "both"."""
    offered = _offered(context, people)
    return offered if mentions(context.request, _EVERY) and len(offered) <= MAX_CHOICES else []


def _offered(context: ToolContext, people: list[Contact]) -> list[Contact]:
    by_label = {person.label: person for person in people}
    return [by_label[label] for label in context.notes.get("people", []) if label in by_label]


def _named(answer: str, offered: list[Contact]) -> list[Contact]:
    """The one whose name or address the answer fits best, if there is one."""
    words = content_words(answer)
    scores = [
        sum(fit([word], person) + (word in words_of(person.address)) for word in words)
        for person in offered
    ]
    best = max(scores)
    return [offered[scores.index(best)]] if best and scores.count(best) == 1 else []
