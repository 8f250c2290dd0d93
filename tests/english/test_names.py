import pytest

from backends.contacts.book import Contact
from english.names import best_matches, named_in
from tests.support.phrases import tables_beside

NAMES = """Lori Chen, Sean Murphy, Geoff Stephens, Kristin Olsen, José Núñez, Marianne Dubois,
Anne-Marie McDonald, Siobhan O'Neil, Robert Tanaka, Mike Adeyemi, Dr. Priya Patel, Jon Park,
John Wu, Samantha Reyes, Samuel Okoro, Will Hart"""
BOOK = [
    *(Contact(name.strip()) for name in NAMES.split(",")),
    Contact("Margaret Liu", ["liu@example.com"], nicknames=["Peg", "Gran"]),
    Contact("田中 由紀", phonetic_name="Yuki Tanaka"),
    Contact("Gareth Moss", company="Brightwater Plumbing Ltd"),
    Contact("Ida Wolfe", company="Samsung"),
    Contact("Gareth Nye", company="The Chen Group"),
    Contact("Kathryn Doyle"),
    Contact("中村 恵子", phonetic_name="けいこ なかむら"),
    Contact("Søren Łukasz"),
    Contact("Catherine Obi"),
]


@pytest.mark.parametrize(("heard", "found"), tables_beside(__file__)["names"])
def test_who_a_name_finds(heard, found):
    assert ", ".join(person.name for person in best_matches(heard.split(), BOOK)) == found


@pytest.mark.parametrize(
    "names",
    [
        "Deborah Debra",
        "Barbara Barbra",
        "Geoffrey Jeffery",
        "Frances Francis",
        "Gillian Jillian",
        "Isabel Isobel",
        "Nicholas Nikolas",
        "Mohammed Muhammad Mohamad",
        "Reid Reed",
        "Niamh Neve",
        "Thompson Thomson",
    ],
)
def test_names_that_sound_the_same_all_fit_whichever_was_written_down(names):
    alike = [Contact(name) for name in names.split()]
    for heard in names.lower().split():
        assert {each.name for each in best_matches([heard], alike + BOOK)} == set(names.split())


@pytest.mark.parametrize("names", ["Mario Maria", "Jan Jon", "Eric Erica", "Mark Mike", "Tim Tom"])
def test_names_that_sound_different_need_no_question(names):
    people = [Contact(name) for name in names.split()]
    assert [best_matches([each.name.lower()], people) for each in people] == [[p] for p in people]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Lunch with Lori", ["Lori Chen"]),
        ("Lunch with Will", ["Will Hart"]),
        ("Will it rain? I will see", []),
        ("Check-up with Priya", ["Dr. Priya Patel"]),
        ("It came from liu@example.com.", ["Margaret Liu"]),
        ("It came from ann.liu@example.com", []),
    ],
)
def test_who_a_text_mentions(text, found):
    assert [person.name for person in named_in(text, BOOK)] == found
