import pytest

from aura import Question
from tests.support.desk import Desk, letter


@pytest.fixture(params=["local", "imap", "google"])
def desk(request, talk_with):
    mails = [letter("Sam <sam@example.com>", subject, "Hello.") for subject in ("One", "Two")]
    mails.append(letter("Ann <ann@example.com>", "Three", "Hello."))
    server = None if request.param == "local" else request.getfixturevalue(request.param)
    desk = Desk(
        talk_with(**({"imap_url": server.url()} if request.param == "imap" else {})).assistant
    )
    for mail in mails:
        if server:
            (server.receive if request.param == "imap" else server.gmail.store)(mail.as_bytes())
        else:
            desk.receive(mail["From"], mail["Subject"], "Hello.")
    return desk


@pytest.mark.parametrize(("action", "folder"), [("archive", "archive"), ("delete", "bin")])
def test_a_batch_is_listed_filed_and_can_be_restored(desk, action, folder):
    draft = desk.draft("email_file", action=action, person="Sam")
    assert all(each in draft.readback for each in ("“One”", "“Two”", f"Shall I {action} them?"))
    desk.commit("email_file", draft)
    assert desk.subjects() == ["Three"]
    assert sorted(desk.subjects(folder=folder)) == ["One", "Two"]

    desk.write("email_file", action="restore", mail="two")
    assert sorted(desk.subjects()) == ["Three", "Two"]


def test_reading_leaves_mail_unread_until_it_is_marked(desk):
    desk.write("email_file", action="mark_unread", when="today")
    desk.subjects(person="Ann")
    assert len(desk.subjects(unread=True)) == 3
    desk.write("email_file", action="mark_read", person="Sam")
    assert desk.subjects(unread=True) == ["Three"]


def test_no_filter_never_means_everything(desk):
    with pytest.raises(Question):
        desk.draft("email_file", action="delete")
