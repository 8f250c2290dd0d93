"""The tracker's prompt: a fixed prefix of worked examples, and its two questions."""

from functools import cache

from english.words import shortened
from graph.tracking.candidates import candidates
from graph.tracking.exchange import Exchange, has_any
from prompts.messages import Message, assistant, compact_json, load_yaml, render, system, user
from prompts.tracking import Domain, DomainSet, domains

MAX_UTTERANCE_LENGTH = 400
MAX_ASKED_LENGTH = 200


def tracking_prefix(domain_set: DomainSet) -> list[Message]:
    return list(_prefix(domain_set))


def domain_question(exchange: Exchange, topic: str, domain_set: DomainSet) -> Message:
    others = [domain for domain in domains(domain_set).values() if domain.name != topic]
    if any(has_any(domain.words, exchange.words) for domain in others):
        topic = ""  # A small model would stay with it, whatever the user has moved on to.
    asked = shortened(exchange.asked[::-1], MAX_ASKED_LENGTH)[::-1]  # The question is at its end.
    said = shortened(exchange.said, MAX_UTTERANCE_LENGTH)
    return user(render("track_domain.txt", topic=topic, asked=asked, said=said))


def domain_answer(names: list[str]) -> Message:
    return assistant(compact_json({"domains": names}))


def slot_question(domain: Domain, offered: dict[str, list[str]]) -> Message:
    return user(render("track_slots.txt", slots=slots_asked(domain, offered)))


def slots_asked(domain: Domain, offered: dict[str, list[str]]) -> list[str]:
    """Those to be picked, each of which must be answered, and then those to be copied."""
    picked = [name for name in offered if not domain.slots[name].is_copied]
    return picked + [name for name, slot in domain.slots.items() if slot.is_copied]


@cache
def _prefix(domain_set: DomainSet) -> tuple[Message, ...]:
    known = domains(domain_set).values()
    messages = [system(render("track.txt", domains=known))]
    for said in load_yaml("track_none.yaml")[domain_set]:
        messages += [domain_question(Exchange("", said), "", domain_set), domain_answer([])]
    # Domains take turns, so that the model does not favour whichever came last.
    examples = [(rank, domain, e) for domain in known for rank, e in enumerate(domain.examples)]
    for _, domain, example in sorted(examples, key=lambda item: -item[0]):
        exchange = Exchange(example.asked, example.said)
        offered = candidates(domain, exchange, {})
        unfilled = {name: "" for name in offered if not domain.slots[name].is_copied}
        messages += [
            domain_question(exchange, example.topic, domain_set),
            domain_answer([domain.name]),
            slot_question(domain, offered),
            assistant(compact_json(unfilled | example.slots)),
        ]
    return tuple(messages)
