"""Ask which of several people is meant, and read the answer."""

from collections.abc import Sequence

from backends.contacts.book import Contact
from english.dictation import addresses_in
from english.names import best_matches, name_words_in
from english.question import Question
from english.words import content_words, listed, mentions, position_named, vocabulary
from graph.tools.context import Situation

MAX_CHOICES = 4


def one_of(people: list[Contact], argument: str) -> Contact:
    if len(people) == 1:
        return people[0]
    are_distinct = len({person.name for person in people}) == len(people)
    names = [person.name if are_distinct else person.label for person in people]
    raise Question(
        f"Do you mean {listed(names, 'or')}?"
        if len(people) <= MAX_CHOICES
        else f"That could be any of {len(people)} people. What is the full name?",
        argument,
        **{
            f"{argument} offered": [[each.name, each.address] for each in people],
            f"{argument} meant": None,
        },
    )


def keep_for_the_answer(question: Question, others: Sequence[str]) -> None:
    """A question about one of several people must not lose the others."""
    argument = question.argument
    question.notes = {f"{argument} offered": [], f"{argument} meant": None} | question.notes
    question.notes[f"{argument} others"] = list(others)


def answered_by(value: str, argument: str, situation: Situation) -> list[str]:
    """Everyone whom the argument now names, if the value answers a question about it."""
    memo = situation.memo
    if (asked := memo.get(f"{argument} offered")) is None:
        return []
    offered = [Contact(name, [address] if address else []) for name, address in asked]
    earlier = (memo.get(f"{argument} meant") or ["", ""])[1]
    chosen = addresses_in(value) or list(map(way_to_name, _chosen(offered, value, earlier)))
    return [*memo.get(f"{argument} others", []), *chosen] if chosen else []


def way_to_name(person: Contact) -> str:
    return person.address or person.name


def _chosen(offered: list[Contact], answer: str, earlier: str) -> list[Contact]:
    words = content_words(" ".join(name_words_in(answer)))
    position = position_named(answer)
    if len(words) == 1 and position is not None and -len(offered) <= position < len(offered):
        return [offered[position]]
    if not words and mentions(answer, vocabulary("both all")):
        return offered
    if not words and earlier and mentions(answer, vocabulary("other")):
        found = [each for each in offered if way_to_name(each) not in earlier]
    else:
        found = best_matches(words, offered)
    if found and mentions(answer, vocabulary("not")):
        found = [each for each in offered if each not in found]
    return found if len(found) == 1 else []
