import pytest

from aura import Question, ToolError
from backends.contacts.book import Contact
from tests.support.desk import Desk


def card(desk, name):
    [found] = desk.read("contact_find", name=name).records["contacts"]
    return found


@pytest.mark.parametrize("account", ["local", "dav", "google"])
def test_a_whole_card_is_saved_and_changed(request, talk_with, account):
    server = None if account == "local" else request.getfixturevalue(account)
    desk = Desk(talk_with(**({"carddav_url": server.url} if account == "dav" else {})).assistant)
    desk.given_addresses = {"jo@example.com"}
    desk.write(
        "contact_add",
        name="Jo Park",
        details="jo@example.com, 555 0101",
        birthday="March 3rd",
        notes="Vegan",
    )

    change = desk.draft(
        "contact_add",
        name="Jo",
        details="555 0202",
        remove="5550101",
        company="Acme",
        notes="Cyclist",
    )
    assert change.readback == (
        "For your contact Jo Park: phone 555 0202, company Acme, note “Cyclist”, "
        "without 555 0101. Shall I save it?"
    )
    desk.commit("contact_add", change)
    found = card(desk, "Acme")
    assert (found["emails"], found["phones"]) == (["jo@example.com"], ["555 0202"])
    assert (found["birthday"], found["notes"].split()) == ("March 3", ["Vegan", "Cyclist"])


def test_a_near_name_or_a_namesake_is_someone_new(desk):
    for arguments in ({"name": "Lori Chan"}, {"name": "Lori Chen", "is_new": True}):
        draft = desk.draft("contact_add", details="555 0303", **arguments)
        assert draft.readback.startswith("New contact")


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ({}, Question),
        ({"details": "ask her"}, Question),
        ({"details": "415 555 0199, 12 High Street"}, Question),
        ({"remove": "lori@example.com, 12 High Street"}, ToolError),
        ({"birthday": "in spring"}, Question),
        ({"birthday": "March"}, Question),
        ({"remove": "555 9999"}, ToolError),
    ],
)
def test_what_cannot_be_saved_is_not_dropped_silently(desk, arguments, problem):
    with pytest.raises(problem):
        desk.draft("contact_add", name="Lori", **arguments)


@pytest.mark.parametrize(
    ("arguments", "readback"),
    [
        ({"birthday": "the 9th of June 1961"}, "birthday June 9, 1961"),
        ({"details": "five five five, oh one seven three"}, "phone 5550173"),
        ({"details": "555 0199", "remove": "old number"}, "without +1 415 555 0134"),
        ({"remove": "lori at example dot com"}, "without lori@example.com"),
    ],
)
def test_values_as_they_were_dictated(desk, arguments, readback):
    assert readback in desk.draft("contact_add", name="Lori", **arguments).readback


def test_a_card_is_found_by_its_number_and_a_stranger_is_not(desk):
    assert card(desk, "4155550134")["name"] == "Lori Chen"
    missing = desk.read("contact_find", name="my dentist")
    assert missing.is_empty and missing.text == "I can't find your dentist in your contacts."


@pytest.mark.parametrize(
    ("remove", "phone"), [("", "+1 415 555 0134"), ("old number", "415-555-0134")]
)
def test_a_known_number_in_another_format_is_not_saved_twice(desk, remove, phone):
    desk.write("contact_add", name="Lori", details="415-555-0134", remove=remove)
    assert card(desk, "Lori")["phones"] == [phone]


def test_a_correspondent_is_saved_by_name_alone(desk):
    desk.write("contact_add", name="Billing")
    saved = {each.name: each.addresses for each in desk.stores.address_book.contacts()}
    assert saved["Billing"] == ["billing@example.com"]


@pytest.mark.parametrize(
    ("answer", "whose"),
    [
        ({"name": "Li"}, "For your contact Sam Li"),
        ({"name": "a new contact"}, "New contact Sam"),
        ({"is_new": True}, "New contact Sam"),
    ],
)
def test_two_of_that_name_get_a_question(desk, answer, whose):
    desk.stores.address_book.save(Contact("Sam Li"))
    with pytest.raises(Question, match="Sam Li or Sam Ortiz"):
        desk.draft("contact_add", name="Sam", details="555 0199")
    assert desk.amend(**answer).readback.startswith(f"{whose}: phone 555 0199.")
    assert desk.amend(details="555 0188").readback.startswith(f"{whose}: phone 555 0188.")
