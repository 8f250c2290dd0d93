import pytest

from aura import Question
from backends.contacts.book import Contact
from tests.support.desk import Desk


def remember(desk, *texts):
    for text in texts:
        desk.write("note_add", text=text)


def mail_to(desk, words):
    return desk.draft("email_send", to=words, text="Hello.").readback


def test_a_note_says_who_is_meant_until_it_is_forgotten(desk):
    remember(
        desk,
        "my sister is lori chen",
        "My sister is allergic to nuts",
        "Dr Ortiz is my doctor",
        "Ann is my mother",
        "Sam's wife is Morgan Lee",
    )
    for words, address in {
        "my sister": "lori@",
        "the GP": "sam@",
        "Mum": "ann@",
        "Sam's wife": "morgan.lee@",
        "my sister Ann": "ann@",
    }.items():
        assert address in mail_to(desk, words)
    assert "0134" in desk.read("contact_find", name="my sister's").text
    assert "your contact Lori" in desk.draft("contact_add", name="my sister", company="X").readback
    desk.write("note_forget", about="Lori")
    with pytest.raises(Question, match="address for your sister"):
        mail_to(desk, "my sister")


def test_two_candidates_get_a_question_and_a_stranger_is_named(desk):
    remember(desk, "My sister is Lori", "Eva Ruiz is my sister", "My vet is Dr Okoye")
    with pytest.raises(Question, match="Do you mean Lori Chen or Eva Ruiz"):
        mail_to(desk, "my sister")
    with pytest.raises(Question, match="address for Dr Okoye"):
        mail_to(desk, "the vet")


def test_cards_say_who_is_meant_but_anothers_relations_are_not_the_users(talk_with):
    desk = Desk(talk_with(user_name="Jo Hale", mail_allow=["*@example.com"]).assistant)
    for card in (
        Contact("Sam Ortiz", ["sam@example.com"]),
        Contact("Lori Chen", ["lori@example.com"]),
        Contact("Jo Hale", relations=["spouse: Sam Ortiz"]),
        Contact("Al Pipe", ["al@example.com"], job_title="Plumber", relations=["sister: Lori"]),
        Contact("Bo Ng", ["bo@example.com"], notes="My boss"),
    ):
        desk.stores.address_book.save(card)
    for words, address in {
        "my husband": "sam@",
        "the plumber": "al@",
        "Al's sister": "lori@",
        "my manager": "bo@",
    }.items():
        assert address in mail_to(desk, words)
    with pytest.raises(Question, match="address for your sister"):
        mail_to(desk, "my sister")
