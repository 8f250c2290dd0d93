import sqlite3
from unittest.mock import patch

import pytest

from aura import AuraError, Question, ToolError
from backends.contacts.book import Contact
from backends.mail.local import LocalMailbox
from db.ledger import Ledger
from tests.support.desk import Desk
from tests.support.model_server import call


def test_a_subject_and_copies_are_read_back_and_sent(desk, react):
    draft = desk.draft(
        "email_send", to="Sam", text="See you.", subject="Friday", cc="Laurie", bcc="Ann"
    )
    assert draft.readback == (
        "Mail to Sam Ortiz (sam@example.com), with a copy to Lori Chen (lori@example.com), "
        "with a blind copy to Ann Morgan (ann@example.com), with the subject “Friday”: "
        "“See you.” Shall I send it?"
    )
    desk.commit("email_send", draft)
    [sent] = react.mails
    assert sent.recipients == ["sam@example.com", "lori@example.com", "ann@example.com"]
    assert (sent.message["Subject"], sent.message["Bcc"]) == ("Friday", None)


@pytest.mark.parametrize("argument", ["to", "cc", "bcc"])
def test_every_recipient_must_be_known_and_allowed(desk, argument):
    mail = {"to": "Sam", "text": "Hello."}
    with pytest.raises(ToolError, match="allow-list"):
        desk.draft("email_send", **mail | {argument: "Victor"})
    with pytest.raises(Question, match="say the address yourself"):
        desk.draft("email_send", **mail | {argument: "guess@example.com"})


def test_a_recipient_may_come_from_a_mails_headers_or_an_events_guests(desk):
    desk.receive("sam@example.com", "Trip", "Hello.", Cc="Una Berg <una@example.com>")
    desk.put_event(
        "a", "20270119T1000", "SUMMARY:Tea", "ATTENDEE;CN=Ike Ode:mailto:ike@example.com"
    )
    desk.subjects(about="trip")
    readback = desk.draft("email_send", to="una@example.com, Ike", text="Hello.").readback
    assert "Una Berg (una@example.com) and Ike Ode (ike@example.com)" in readback


def test_a_named_address_is_used_and_namesakes_get_a_question(desk):
    addresses = ["kim@example.com", "k.roe@example.com"]
    desk.stores.address_book.save(Contact("Kim Roe", addresses, labels={addresses[1]: "work"}))
    assert "k.roe@" in desk.draft("email_send", to="Kim (work)", text="Hello.").readback
    desk.stores.address_book.save(Contact("Kim Abe", ["abe@example.com"]))
    with pytest.raises(Question, match="Kim Abe or Kim Roe"):
        desk.draft("email_send", to="Kim", text="Hello.")


@pytest.mark.parametrize(("to_all", "reached"), [(False, ["sam"]), (True, ["sam", "lori", "ann"])])
def test_a_reply_goes_to_the_sender_or_to_all_but_the_user(desk, react, to_all, reached):
    desk.receive(
        "sam@example.com",
        "Trip",
        "Coming?",
        To="user@example.com, lori@example.com",
        Cc="ann@example.com",
    )
    desk.write("email_reply", to="Sam", text="Yes.", to_all=to_all)
    [sent] = react.mails
    assert [each.partition("@")[0] for each in sent.recipients] == reached
    assert sent.message["Subject"] == "Re: Trip" and sent.message["In-Reply-To"]


def test_a_reply_to_all_is_refused_whole_if_one_of_them_is_not_allowed(desk):
    desk.receive("sam@example.com", "Trip", "Coming?", Cc="victor@example.net")
    with pytest.raises(ToolError, match="victor@example"):
        desk.draft("email_reply", about="trip", text="Yes.", to_all=True)


def test_a_forward_has_the_text_and_the_attachments(desk, react):
    desk.receive("sam@example.com", "Trip", "The bus leaves at six.", attachment="form.bin")
    draft = desk.draft("email_forward", mail="trip", to="Lori")
    assert "“Trip” from" in draft.readback and "form.bin attached" in draft.readback
    desk.commit("email_forward", draft)
    message = react.mails[0].message
    assert "The bus leaves at six." in message.get_body().get_content()
    assert [each.get_filename() for each in message.iter_attachments()] == ["form.bin"]


def test_sent_mail_has_the_users_name_a_subject_and_the_signature(talk_with, smtp):
    person = {
        "user_name": "Nia O'Hare, PhD",
        "mail_signature": "Nia",
        "mail_from": "nia@example.com",
    }
    desk = Desk(talk_with(smtp_url=smtp.url, **person).assistant)
    desk.given_addresses = {"sam@example.com"}
    desk.write(
        "email_send", to="sam@example.com", text="Hi Sam,\n\nthe roof is fixed. Come and see."
    )
    message = smtp.deliveries[0].message
    assert message["From"].addresses[0].display_name == "Nia O'Hare, PhD"
    assert message["Subject"] == "The roof is fixed"
    assert message.get_content().splitlines()[-2:] == ["-- ", "Nia"]


def test_a_disk_that_fills_after_the_delivery_does_not_hide_the_receipt(react):
    react.say("Tell Sam I'm late", call("email_send", to="Sam", text="I am late."))
    full = sqlite3.OperationalError("database or disk is full")
    with (
        patch.object(LocalMailbox, "file", side_effect=full),
        patch.object(Ledger, "settle", side_effect=full),
        pytest.raises(AuraError, match=r"^Sent to Sam Ortiz\..*disk is full"),
    ):
        react.say("Yes")
    react.say("Yes")
    assert len(react.mails) == 1


def test_addresses_with_only_a_space_between_them_all_count(desk):
    draft = desk.draft("email_send", to="sam@example.com lori@example.com", text="Hello.")
    assert len(draft.plan["to"]) == 2


def test_a_handle_does_not_overrule_the_person(desk):
    desk.subjects()
    assert (
        len(desk.draft("email_file", action="delete", mail="them", person="Billing").plan["parts"])
        == 1
    )
    with pytest.raises(ToolError):
        desk.draft("email_reply", about="m1", to="Lori", text="Hello.")
