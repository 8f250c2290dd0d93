"""Who "my sister" or "the doctor" is, by the user's notes and their contacts' cards."""

from collections.abc import Iterable, Sequence
from email.utils import parseaddr

from backends.contacts.book import Contact, relation_parts
from backends.stores import Stores
from english.names import TITLES, Likeness, best_matches, fit, name_words
from english.relations import Reference, names_given, plain_role, reference_in, words_for
from english.words import words_of

# Each name is compared with the whole address book, and two already make a question.
MAX_NAMES = 6

_MUTUAL = frozenset(["spouse", "husband", "wife", "partner", "domestic partner"])


def people_referred_to(words: str, people: Sequence[Contact], stores: Stores) -> list[Contact]:
    """Empty if the words are no such reference, or nothing says who it is.

    Someone who is named, but is not among `people`, comes with no address.
    """
    if not (reference := reference_in(words)):
        return []
    for roles in words_for(reference.role):
        notes = stores.notes.texts_with_any({role.split()[-1] for role in roles})
        found = _people_called(names_given(notes, roles, reference.owner), people)
        if reference.is_marked or len(reference.role.split()) == 1:
            found += _on_cards(reference, roles, people, stores)
        if found:
            is_a_name = not reference.is_marked and _called(words, people, Likeness.EXACT)
            return [] if is_a_name else list({each.label: each for each in found}.values())
    if not reference.is_marked or reference.owner:
        return []
    jobs = words_for(reference.role)[0]
    return [each for each in people if each.job_title.lower() in jobs]


def _on_cards(
    reference: Reference, roles: set[str], people: Sequence[Contact], stores: Stores
) -> list[Contact]:
    """A card's "sister: Ana" makes Ana the sister of that card's person, not the user's."""
    related = [each for each in people if each.relations]
    own_name = parseaddr(stores.sender_address)[0]
    if reference.owner:
        owners = _called(reference.owner, related, Likeness.SAME_SOUND)
    else:
        own = {address.lower() for address in stores.own_addresses}
        owners = [
            each
            for each in related
            if each.name == own_name or own.intersection(map(str.lower, each.addresses))
        ]
    stated = (relation_parts(each) for owner in owners for each in owner.relations)
    found = _people_called([name for kind, name in stated if plain_role(kind) in roles], people)
    if reference.owner:
        return found
    if own_name and "spouse" in roles:  # Marriage goes both ways.
        married = {f"{kind}: {own_name}".lower() for kind in _MUTUAL}
        found += [each for each in related if married.intersection(map(str.lower, each.relations))]
    # People also write just "Sister" or "My doctor" on that person's own card.
    labels = roles | {f"my {role}" for role in roles}
    found += [each for each in related if labels.intersection(map(plain_role, each.relations))]
    return found + [each for each in people if each.notes and plain_role(each.notes) in labels]


def _people_called(names: Iterable[str], people: Sequence[Contact]) -> list[Contact]:
    distinct = list(dict.fromkeys(filter(None, names)))
    if not distinct:
        return []
    words = set(words_of(" ".join(distinct)))
    near = [each for each in people if not words.isdisjoint(name_words(each))]
    written = [name for name in distinct if name[0].isupper()]
    # "My sister is ill" and a transcript's "my sister is ana" look alike, so these come second.
    spoken = [name for name in distinct if name not in written]
    spelt = set(TITLES).union(*map(name_words, near))
    exact = [name for name in spoken if spelt.issuperset(words_of(name))]
    found: list[Contact] = []
    strangers = []
    for name in [*written, *exact][:MAX_NAMES]:
        known = _called(name, near, Likeness.EXACT)
        if not known and name in written:
            known = _called(name, people, Likeness.SHORT_FORM)
            strangers += [] if known else [Contact(name)]
        found += known
    for name in [] if found else spoken[:MAX_NAMES]:
        found += _called(name, people, Likeness.SAME_SOUND)
    # Beside a known sister, "my sister is Spanish" names no second one.
    return found + [each for each in strangers if " " in each.name or not found]


def _called(name: str, people: Sequence[Contact], least: Likeness) -> list[Contact]:
    words = [word for word in words_of(name) if word not in TITLES]
    wanted = set(words)
    found = [each for each in people if wanted and wanted.issubset(name_words(each))]
    if not found and least < Likeness.EXACT:
        found = [each for each in best_matches(words, people) if fit(words, each) >= least]
    return [each for each in found if each.uid] or found
