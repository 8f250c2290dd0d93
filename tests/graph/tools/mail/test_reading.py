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
    assert "in the outbox and not sent" in desk.read("email_read", folder="sent").text


def test_a_list_opens_the_latest_and_says_how_to_go_on(desk):
    assert desk.read("email_read").text == (
        "There are 2 messages. The latest is from Sam Ortiz yesterday, about Party: “Will you "
        "come to the party on Tuesday at 7 pm?” Then there is one from Billing about Notice. "
        "To hear one, say which, such as “read the second one”."
    )


@pytest.mark.parametrize(
    ("about", "sender"),
    [
        ("it", "Sam"),
        ("the latest", "Sam"),
        ("the last one", "Billing"),
        ("the one from Billing", "Billing"),
    ],
)
def test_one_of_a_list_is_read_out(desk, about, sender):
    desk.read("email_read")
    assert desk.read("email_read", about=about).text.startswith(f"Mail from {sender}")


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ({"person": "my landlord", "unread": True}, "unread mail from your landlord."),
        ({"about": "tax", "when": "last week"}, "mail about tax from last week."),
        ({"folder": "sent", "person": "Lori"}, "sent mail to Lori."),
        ({"folder": "spam"}, "mail in spam."),
    ],
)
def test_nothing_found_says_what_was_looked_for(desk, arguments, text):
    result = desk.read("email_read", **arguments)
    assert result.is_empty and result.text == f"I can't find any {text}"


def test_senders_and_newsletters_as_people_call_them(desk):
    desk.receive("Hill School <office@example.org>", "Trip", "Monday.")
    desk.receive("shop@example.org", "Sale", "Buy.", List_Unsubscribe="<mailto:no@example.org>")
    assert desk.subjects(person="the school") == ["Trip"]
    assert desk.subjects(about="newsletters") == ["Sale"]
    assert desk.subjects(person="Sam and Billing") == ["Party", "Notice"]


def test_a_mail_just_sent_is_found_by_its_recipient(desk):
    assert desk.subjects(folder="sent", person="Sam") == []
    desk.write("email_send", to="Sam", subject="Late", text="I'm late.")
    assert desk.subjects(folder="sent", person="Sam") == ["Late"]
    assert desk.subjects(folder="sent", person="Lori") == []
