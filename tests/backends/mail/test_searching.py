"""Searching and filing, as every mailbox must do them."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from backends.contacts.book import Contact
from backends.mail.mail import Folder, GoneError, MailQuery
from tests.support.mail import incoming

INBOX = [Folder.INBOX]


def subjects(mailbox, folders=INBOX, **filters):
    return [mail.subject for mail in mailbox.search(MailQuery(folders, **filters)).mails]


def only_mail(mailbox, folder=Folder.INBOX):
    (mail,) = mailbox.search(MailQuery([folder])).mails
    return mail


def test_every_word_must_occur_whatever_its_case_accents_or_ending(mailbox, receive):
    receive(incoming("Invoices", "For the café, and the boiler.", day=1).as_bytes())
    receive(incoming("Boiler", "Oscar has your card.", day=2).as_bytes())
    plan = incoming("Plan", day=3, From="Ingrid Berg <ib@example.org>", Cc="Una <u@example.org>")
    plan.add_attachment(b"x", "application", "pdf", filename="floor-sketch.pdf")
    receive(plan.as_bytes())
    for words, expected in {
        "BOILERS": ["Boiler", "Invoices"],
        "boiler invoice": ["Invoices"],
        "cafe": ["Invoices"],
        "Café": ["Invoices"],
        "Oscar's": ["Boiler"],
        "sketch": ["Plan"],
        "ingrid una": ["Plan"],
        "boiler sketch": [],
        "car": [],
        "received": [],
    }.items():
        found = mailbox.search(MailQuery(INBOX, words.split()))
        assert ([mail.subject for mail in found.mails], found.total) == (expected, len(expected))


def test_words_and_names_are_never_commands(mailbox, receive):
    receive(incoming().as_bytes())
    for text in (
        'a" OR "party',
        "zz\r\nA1 LOGOUT",
        "in:inbox",
        "zz') | !('",
        "zz* {5}",
        "NOT zz\0",
    ):
        assert subjects(mailbox, words=[text]) == subjects(mailbox, people=[text]) == []
    assert subjects(mailbox, people=["?"]) == []


def test_people_are_senders_or_the_recipients_of_sent_mail(mailbox, receive):
    receive(incoming("Sam's", "Ask Ingrid.", day=1).as_bytes())
    receive(incoming("Hers", day=2, From="Ingrid Bérg <ingrid@example.org>").as_bytes())
    receive(
        incoming("Rosam's", day=3, From="rosam@example.com", To="ingrid@example.org").as_bytes()
    )
    mine = incoming(
        "Mine", day=4, From="me@example.com", To="a@example.org", Cc="ingrid@example.org"
    )
    receive(mine.as_bytes(), sent=True)
    both = [Folder.INBOX, Folder.SENT]
    assert subjects(mailbox, both, people=["ingrid"]) == ["Mine", "Hers"]
    assert subjects(mailbox, both, people=["Bérg Ingrid"]) == ["Hers"]
    assert subjects(mailbox, both, people=["SAM@example.com"]) == ["Sam's"]
    assert subjects(mailbox, people=["Ortiz", "ingrid@example.org"]) == ["Hers", "Sam's"]
    assert subjects(mailbox, both, people=["me@example.com"]) == []


def test_a_period_is_exact_in_any_zone_and_the_total_tells_a_cut(mailbox, receive):
    for day in range(1, 13):
        written = datetime(2027, 1, day, 16, tzinfo=UTC).astimezone(timezone(timedelta(hours=13)))
        receive(incoming(f"Day {day}", Date=written).as_bytes())
    receive(incoming("Spam", Date="Fri, 31 Dec 9999 23:59:59 -1200").as_bytes())
    since, before = (datetime(2027, 1, day, 16, tzinfo=UTC) for day in (2, 11))
    found = mailbox.search(MailQuery(INBOX, since=since, before=before, limit=2))
    assert ([mail.subject for mail in found.mails], found.total) == (["Day 10", "Day 9"], 9)
    assert subjects(mailbox, since=before + timedelta(seconds=1)) == ["Day 12"]
    assert subjects(mailbox, before=since) == ["Day 1"]
    last = mailbox.search(MailQuery(INBOX)).mails[-1]
    assert (last.subject, last.has_date) == ("Spam", False)


def test_an_old_mail_is_found_and_opened(mailbox, receive):
    old = incoming("Cabin", From="Ingrid <ingrid@example.org>", Date="1 Mar 2006 10:00 +0000")
    receive(old.as_bytes())
    for number in range(55):
        receive(incoming(f"News {number}").as_bytes())
    (mail,) = mailbox.search(MailQuery(INBOX, ["cabin"], ["Ingrid"])).mails
    assert mailbox.mail(mail.id) == mail
    assert mailbox.search(MailQuery(INBOX, limit=3)).total == 56


def test_a_mail_has_its_people_and_all_of_its_attachments(mailbox, receive):
    message = incoming(Cc="Una Bell <una@example.org>", List_Id="<club.example.org>")
    message.add_attachment(bytes(2**20), "image", "png", filename="scan.png")
    message.add_attachment(b"Last", "application", "zip", filename="Übersicht 2.zip")
    receive(message.as_bytes())
    mail = only_mail(mailbox)
    assert (mail.sender.name, mail.to[0].address) == ("Sam Ortiz", "me@example.com")
    assert mail.cc == [Contact("Una Bell", ["una@example.org"])]
    assert (mail.is_bulk, mail.attachments) == (True, ["scan.png", "Übersicht 2.zip"])
    parts = mailbox.message(mail.id).iter_attachments()
    assert [part.get_content() for part in parts] == [bytes(2**20), b"Last"]


def test_mail_stays_unread_until_it_is_marked(mailbox, receive):
    receive(incoming().as_bytes())
    mail = only_mail(mailbox).id
    assert mailbox.mail(mail).is_unread
    assert subjects(mailbox, unread_only=True) == ["Party"]
    mailbox.mark(mail, is_read=True)
    assert (only_mail(mailbox).is_unread, subjects(mailbox, unread_only=True)) == (False, [])
    mailbox.mark(mail, is_read=False)
    assert only_mail(mailbox).is_unread


def test_a_mail_is_moved_and_moved_back_by_the_same_id(mailbox, receive):
    receive(incoming().as_bytes())
    mail = only_mail(mailbox).id
    for folder in (Folder.ARCHIVE, Folder.BIN, Folder.BIN, Folder.ARCHIVE, Folder.INBOX):
        mailbox.move(mail, folder)
        (found,) = mailbox.search(MailQuery(list(Folder), ["party"])).mails
        assert (found.folder, found.is_unread) == (folder, True)
        assert mailbox.mail(mail).folder == mailbox.mail(found.id).folder == folder


@pytest.mark.parametrize("mail", ["0" * 32, "gmail:ff", "inbox:1:7", "/Old:1:7:<a@example.com>"])
def test_a_mail_that_is_gone_cannot_be_opened_moved_or_marked(mailbox, mail):
    assert mailbox.mail(mail) is None
    with pytest.raises(GoneError):
        mailbox.move(mail, Folder.BIN)
    with pytest.raises(GoneError):
        mailbox.mark(mail, is_read=True)
