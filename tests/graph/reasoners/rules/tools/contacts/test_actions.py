import pytest

from backends.contacts.book import Contact
from tests.support.model_server import step


def add(name, details=""):
    return step("contact_add", name=name, details=details)


def saved(dialog, name):
    book = dialog.assistant.accounts.address_book
    return [(each.addresses, each.phones) for each in book.contacts() if each.name == name]


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("Laurie", "Lori Chen: phone +1 415 555 0134, email lori@example.com."),
        ("Morgan", "Ann Morgan: email ann@example.com. Morgan Lee: email morgan.lee@example.com."),
        ("Billing", "Billing: email billing@example.com."),
        ("Zed", "I can't find Zed in your contacts."),
    ],
)
def test_finding(dialog, name, reply):
    assert dialog.say(f"How do I reach {name}?", step("contact_find", name=name)).reply == reply


def test_a_dictated_address_is_read_from_the_users_words(dialog):
    said = "Add Jo Ng, her address is jo dot ng at example dot com"
    dialog.approve(said, add("Jo Ng", "heraddressisjo.ng@example.com"))
    assert saved(dialog, "Jo Ng") == [(["jo.ng@example.com"], [])]


@pytest.mark.parametrize(
    ("correction", "copied"),
    [
        ("No, S H A Y N E", "Shane Doyle"),
        ("no, s-h-a-y-n-e", "S-H-A-Y-N-E"),
        ("No, SHAYNE", "SHAYNE"),
    ],
)
def test_a_spelled_name_is_spelled_back_and_stored(dialog, correction, copied):
    dialog.say("Add Shane Doyle, 555 0199", add("Shane Doyle", "555 0199"))
    turn = dialog.say(correction, add(copied))
    assert turn.reply.startswith("New contact Shayne Doyle, spelled S-H-A-Y-N-E: phone 555 0199.")
    dialog.say("Yes")
    assert saved(dialog, "Shayne Doyle") == [([], ["555 0199"])]
    assert not saved(dialog, "Shane Doyle")


@pytest.mark.parametrize("correction", ["No, Shane with a Y", "You spelled it wrong"])
def test_a_rejected_name_is_not_just_repeated(dialog, correction):
    dialog.say("Add Shane Doyle, 555 0199", add("Shane Doyle", "555 0199"))
    assert dialog.say(correction, add("Shane")).reply == "How do you spell it?"
    assert dialog.say("S H A Y N E", add("Shane")).reply.startswith("New contact Shayne Doyle,")


def test_missing_details_are_asked_for_and_never_invented(dialog):
    asked = dialog.say("Add Jo Ng to my contacts", add("Jo Ng", "jo@example.com"))
    assert asked.reply == "What is Jo Ng's email address or phone number?"
    dialog.approve("five five five oh one nine nine", add("Jo Ng", "5550199"))
    assert saved(dialog, "Jo Ng") == [([], ["5550199"])]


@pytest.mark.parametrize("name", ["Sam", "Sam's number"])
def test_a_number_joins_the_contact_of_that_name(dialog, name):
    dialog.approve("Save Sam's number, 555 0199", add(name, "555 0199"))
    assert saved(dialog, "Sam Ortiz") == [(["sam@example.com"], ["555 0199"])]


def test_a_number_for_the_person_last_mentioned(dialog):
    dialog.say("How do I reach Sam?", step("contact_find", name="Sam"))
    dialog.approve("Save his number, 555 0199", add("his", "555 0199"))
    assert saved(dialog, "Sam Ortiz") == [(["sam@example.com"], ["555 0199"])]


@pytest.mark.parametrize(("answer", "name"), [("Li", "Sam Li"), ("It's a new contact", "Sam")])
def test_two_of_that_name_get_a_question(dialog, answer, name):
    dialog.assistant.accounts.address_book.save(Contact("Sam Li"))
    asked = dialog.say("Save Sam's number, 555 0199", add("Sam", "555 0199"))
    assert asked.reply == "Do you mean Sam Li or Sam Ortiz?"
    dialog.approve(answer, add("Sam"))
    assert saved(dialog, name) == [([], ["555 0199"])]


def test_saving_a_correspondent(dialog):
    dialog.approve("Add Billing to my contacts", add("Billing"))
    assert saved(dialog, "Billing") == [(["billing@example.com"], [])]


def test_a_known_number_is_not_saved_twice(dialog):
    turn = dialog.say("Save Lori's number, 415-555-0134", add("Lori", "415-555-0134"))
    assert turn.reply == "Lori Chen is already in your contacts with those details."
