"""Who a mail goes to, through the real graph."""

import pytest

from backends.contacts.book import Contact
from tests.support.model_server import step

LATE = "I'm late"


def mail(to, text=LATE):
    return step("email_send", to=to, text=text)


def know(dialog, *names):
    for name in names:
        address = name.lower().replace(" ", ".") + "@example.com"
        dialog.assistant.accounts.address_book.save(Contact(name, [address]))


def addressees(turn):
    assert turn.waiting == "approval", turn.reply
    return turn.reply.removeprefix("Mail to ").partition(": “")[0]


def test_a_single_sound_alike_goes_into_the_draft(dialog):
    turn = dialog.say(f"Email Laurie that {LATE}", mail("Laurie"))
    assert addressees(turn) == "Lori Chen (lori@example.com)"
    dialog.say("Yes")
    assert [delivery.recipients for delivery in dialog.mails] == [["lori@example.com"]]


@pytest.mark.parametrize(
    ("answer", "copied", "name"),
    [
        ("Lori Chen", "Lori Chen", "Lori Chen"),
        ("Chen", "Chen", "Lori Chen"),
        ("Chan.", "Laurie", "Lori Chen"),
        ("L O R I", "L O R I", "Lori Chen"),
        ("The first one", "Laurie", "Laurie Diaz"),
        ("The second one", "the second one", "Lori Chen"),
        ("Not Diaz", "Diaz", "Lori Chen"),
        ("Not Chen, Diaz", "Chen", "Laurie Diaz"),
        ("Sorry, I meant Sam", "Sam", "Sam Ortiz"),
    ],
)
def test_two_that_sound_alike_get_a_question(dialog, answer, copied, name):
    know(dialog, "Laurie Diaz")
    asked = dialog.say(f"Email Laurie that {LATE}", mail("Laurie"))
    assert (asked.reply, asked.waiting) == ("Do you mean Laurie Diaz or Lori Chen?", "answer")
    turn = dialog.say(answer, mail(copied, ""))
    assert addressees(turn).startswith(f"{name} (")
    assert LATE in turn.reply


def test_both(dialog):
    know(dialog, "Sam Li")
    dialog.say(f"Email Sam that {LATE}", mail("Sam"))
    turn = dialog.say("Both of them", mail("both"))
    assert addressees(turn) == "Sam Li (sam.li@example.com) and Sam Ortiz (sam@example.com)"


def test_too_many_to_read_out(dialog):
    know(dialog, "Sam Li", "Sam Park", "Sam Roy", "Sam Young", "Kim Young")
    asked = dialog.say(f"Email Sam that {LATE}", mail("Sam"))
    assert asked.reply == "I know 5 people by that name. What is the full name?"
    assert addressees(dialog.say("Young", mail("Young"))).startswith("Sam Young")


@pytest.mark.parametrize("correction", ["No, the other one", "Wrong Morgan", "No, Ann Morgan"])
def test_a_first_name_comes_first_and_no_switches(dialog, correction):
    turn = dialog.say(f"Email Morgan that {LATE}", mail("Morgan"))
    assert addressees(turn).startswith("Morgan Lee")
    turn = dialog.say(correction, mail("Ann Morgan" if "Ann" in correction else "Morgan"))
    assert addressees(turn).startswith("Ann Morgan")
    dialog.say("Yes")
    assert [delivery.recipients for delivery in dialog.mails] == [["ann@example.com"]]


def test_the_other_one_after_a_choice(dialog):
    know(dialog, "Sam Li")
    dialog.say(f"Email Sam that {LATE}", mail("Sam"))
    dialog.say("Sam Li", mail("Sam Li"))
    assert addressees(dialog.say("No, the other one", mail("Sam Li"))).startswith("Sam Ortiz")


def test_the_other_one_when_there_is_no_other(dialog):
    dialog.say(f"Email Sam that {LATE}", mail("Sam"))
    assert dialog.say("No, the other one", mail("Sam")).reply == "Who is it for?"
    assert addressees(dialog.say("Lori", mail("Lori"))).startswith("Lori Chen")


def test_other_in_a_new_text_keeps_the_recipient(dialog):
    dialog.say(f"Email Morgan that {LATE}", mail("Morgan"))
    turn = dialog.say("No, say I prefer the other one", mail("Morgan", "I prefer the other one"))
    assert addressees(turn).startswith("Morgan Lee")


def test_her_other_address(dialog):
    book = dialog.assistant.accounts.address_book
    book.save(Contact("Ines Roy", ["ines@example.com", "roy@example.com"]))
    dialog.say(f"Email Ines that {LATE}", mail("Ines"))
    turn = dialog.say("No, use her other address", mail("Ines"))
    assert addressees(turn) == "Ines Roy (roy@example.com)"


@pytest.mark.parametrize("copied", ["Sam Li", "Lori, Sam and Ann"])
def test_a_question_about_one_of_several_loses_none(dialog, copied):
    know(dialog, "Sam Li")
    dialog.say(f"Email Lori, Sam and Ann that {LATE}", mail("Lori, Sam and Ann"))
    dialog.approve("Sam Li", mail(copied))
    assert dialog.mails[0].recipients == [
        "lori@example.com",
        "sam.li@example.com",
        "ann@example.com",
    ]


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("my sister Lori", "Lori Chen"),
        ("Sam from accounts", "Sam Ortiz"),
        ("Doctor Chen", "Lori Chen"),
        ("Will", "Will Hart"),
        ("Will Hart", "Will Hart"),
        ("An Tran", "An Tran"),
        ("C H E N", "Lori Chen"),
    ],
)
def test_ways_of_naming_someone(dialog, words, name):
    know(dialog, "Will Hart", "Ben Hart", "An Tran", "Kim Tran")
    assert addressees(dialog.say(f"Email {words} that {LATE}", mail(words))).startswith(name)


@pytest.mark.parametrize("words", ["Lori's sister", "Sam Peterson", "Jo"])
def test_a_stranger_needs_an_address(dialog, words):
    asked = dialog.say(f"Email {words} that {LATE}", mail(words))
    assert asked.reply.startswith("I don't have an email address for")
    turn = dialog.say("her address is jo dot ng at example dot com", mail("jo.dot.ng@example.com"))
    assert addressees(turn) == "jo.ng@example.com"
    assert LATE in turn.reply


@pytest.mark.parametrize(
    ("said", "copied"),
    [
        (f"Email Jo at jo dot ng at example dot com that {LATE}", "Jo"),
        (f"Email Jo Ng, jo.ng@example.com, that {LATE}", "Jo Ng, jo.ng@example.com"),
        (f"Email jo dot ng at example dot com that {LATE}", "jodotng@example.com"),
        (f"Email Jo that {LATE}, her address is jo.ng@example.com", "Jo"),
    ],
)
def test_an_address_in_the_request(dialog, said, copied):
    assert addressees(dialog.say(said, mail(copied))) == "jo.ng@example.com"


def test_a_name_and_an_address_together(dialog):
    turn = dialog.say(f"Email Sam and jo@example.com that {LATE}", mail("Sam and jo@example.com"))
    assert addressees(turn) == "Sam Ortiz (sam@example.com) and jo@example.com"


def test_an_address_in_the_text_is_not_the_recipient(dialog):
    text = "Write to help@example.com"
    turn = dialog.say("Tell Sam to write to help@example.com", mail("Sam", text))
    assert addressees(turn) == "Sam Ortiz (sam@example.com)"


@pytest.mark.parametrize("invented", ["Lori", "someone@example.com"])
def test_a_recipient_that_the_model_made_up_is_not_used(dialog, invented):
    assert dialog.say(f"Send a mail that {LATE}", mail(invented)).reply == "Who is it for?"


def test_a_pronoun_is_the_person_last_mentioned(dialog):
    dialog.say("What's Laurie's number?", step("contact_find", name="Laurie"))
    assert addressees(dialog.say(f"Tell her {LATE}", mail("her"))).startswith("Lori Chen")
