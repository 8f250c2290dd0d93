import pytest

from aura import ToolError
from tests.support.desk import Desk


@pytest.mark.parametrize(
    ("arguments", "subjects"),
    [
        ({}, ["Party", "Notice"]),
        ({"person": "Sam"}, ["Party"]),
        ({"person": "billing@example.com"}, ["Notice"]),
        ({"about": "the invoice mail"}, ["Notice"]),
        ({"about": "yesterday"}, ["Party"]),
        ({"when": "since Thursday"}, ["Party"]),
        ({"when": "before 2027-01-14"}, ["Notice"]),
        ({"when": "the last 24 hours"}, ["Party"]),
        ({"folder": "sent"}, []),
    ],
)
def test_filters(desk, arguments, subjects):
    assert desk.subjects(**arguments) == subjects


def test_a_name_is_found_as_it_was_heard_and_not_inside_another(desk):
    desk.receive("Lori Chen <lori@example.com>", "Keys", "Found them.")
    desk.receive("Chenwei Zhang <cz@example.com>", "Plan", "Attached.")
    assert desk.subjects(about="Laurie") == ["Keys"]
    assert desk.subjects(person="chenwei") == ["Plan"]


def test_people_come_before_newsletters(desk):
    desk.receive("shop@example.org", "Sale", "Buy.", List_Unsubscribe="<mailto:no@example.org>")
    assert desk.subjects() == ["Party", "Notice", "Sale"]


def test_a_list_says_what_it_cut_and_a_handle_gives_the_whole(desk):
    for number in range(20):
        desk.receive("sam@example.com", f"Part {number}", "word " * 200 + "The end.")
    listing = desk.read("email_read").records
    assert listing["total"] == 22 and "cut_short" in listing
    assert listing["mails"][0]["text_is_cut_short"]
    [whole] = desk.read("email_read", about=listing["mails"][0]["id"]).records["mails"]
    assert whole["text"].endswith("The end.")
    with pytest.raises(ToolError):
        desk.read("email_read", about="m99")


def test_mail_in_the_outbox_is_marked_as_not_sent(talk_with):
    desk = Desk(talk_with().assistant)
    desk.given_addresses = {"maya@example.com"}
    assert desk.write("email_send", to="maya@example.com", text="Hello.").status == "not_sent"
    [mail] = desk.read("email_read", folder="sent", person="maya").records["mails"]
    assert "not been sent" in mail["folder"]
