"""What every mailbox must do, run against each of them, and then what only one does."""

from datetime import UTC, datetime

from backends.contacts.book import Contact
from backends.mail import gmail
from backends.mail import imap as imap_module
from backends.mail.mail import Folder
from tests.support.mail import incoming, outgoing


def test_mail_is_listed_newest_first_and_new_mail_shows_at_once(mailbox, receive):
    assert mailbox.recent(*Folder) == []
    for day in (3, 9, 1, 7, 5):
        receive(incoming(f"Day {day}", day=day).as_bytes())
    assert [mail.date.day for mail in mailbox.recent(Folder.INBOX)] == [9, 7, 5, 3, 1]
    receive(incoming("Grüße", "Bis später! 会議", day=12).as_bytes())
    newest = mailbox.recent(Folder.INBOX)[0]
    assert (newest.subject, newest.text, newest.folder) == ("Grüße", "Bis später! 会議", "inbox")
    assert newest.correspondent == Contact("Sam Ortiz", ["sam@example.com"])
    assert newest.date == datetime(2027, 1, 12, 16, tzinfo=UTC)


def test_html_is_read_as_text(mailbox, receive):
    html = "<style>p {color: red}</style><p>Come at <b>noon</b>.</p><p>Fish &amp; chips</p>"
    receive(incoming(text=html, subtype="html").as_bytes())
    assert mailbox.recent(Folder.INBOX)[0].text == "Come at noon. Fish & chips"


def test_a_mail_with_a_large_attachment_is_read(mailbox, receive):
    message = incoming(text="Here's the scan.")
    message.add_attachment(bytes(2**20), "application", "pdf")
    receive(message.as_bytes())
    (mail,) = mailbox.recent(Folder.INBOX)
    assert (mail.subject, mail.text) == ("Party", "Here's the scan.")


def test_a_malformed_mail_does_not_hide_the_others(mailbox, receive):
    receive(b'From: "a" <\r\nDate: soon\r\nSubject: \xff\xfe\r\nMessage-ID: <@\r\n\r\n\xff')
    receive(incoming().as_bytes())
    assert [mail.subject for mail in mailbox.recent(Folder.INBOX)][0::2] == ["Party"]


def test_a_mail_has_the_headers_that_a_reply_needs(mailbox, receive):
    original = incoming(References="<first@example.com>", Reply_To="party@example.com")
    receive(original.as_bytes())
    message = mailbox.message(mailbox.recent(Folder.INBOX)[0].id)
    for header in ("Message-ID", "References", "Reply-To"):
        assert message[header] == original[header]
    assert mailbox.message("no such mail") is None


def test_mail_moves_from_the_outbox_to_the_sent_folder(mailbox):
    message = outgoing("lori@example.com")
    mailbox.file(message, Folder.OUTBOX)
    assert [mail.folder for mail in mailbox.recent(*Folder)] == ["outbox"]
    assert mailbox.correspondents() == []
    mailbox.file(message, Folder.SENT)
    assert [mail.folder for mail in mailbox.recent(*Folder)] == ["sent"]
    assert [person.address for person in mailbox.correspondents()] == ["lori@example.com"]


def test_imap_leaves_mail_unread(imap, open_accounts):
    imap.receive(incoming().as_bytes())
    mailbox = open_accounts(imap_url=imap.url()).mailbox
    mail = mailbox.recent(Folder.INBOX)[0].id
    assert open_accounts(imap_url=imap.url()).mailbox.message(mail)["Subject"] == "Party"
    assert imap.count("UNSEEN") == 1


def test_imap_files_one_copy_in_the_sent_folder_whatever_its_name(imap, open_accounts):
    accounts = open_accounts(imap_url=imap.url())
    filed_by_the_provider = outgoing()
    imap.receive(filed_by_the_provider.as_bytes(), "Gesendet")
    for message in (filed_by_the_provider, outgoing()):
        accounts.mailbox.file(message, Folder.SENT)
    assert imap.count("ALL", "Gesendet") == 2
    assert accounts.local_mailbox.recent(Folder.SENT) == []


def test_a_sent_copy_stays_local_when_the_imap_server_is_down(open_accounts, closed_port):
    accounts = open_accounts(imap_url=f"imap://me:secret@127.0.0.1:{closed_port}")
    accounts.mailbox.file(outgoing(), Folder.SENT)
    assert [mail.subject for mail in accounts.local_mailbox.recent(Folder.SENT)] == ["Roof"]


def test_imap_fetches_only_the_latest(imap, open_accounts, monkeypatch):
    monkeypatch.setattr(imap_module, "RECENT_MAILS", 2)
    for day in (1, 2, 3):
        imap.receive(incoming(day=day).as_bytes())
    mails = open_accounts(imap_url=imap.url()).mailbox.recent(Folder.INBOX)
    assert [mail.date.day for mail in mails] == [3, 2]


def test_gmail_fetches_only_the_latest_and_each_once(google, open_accounts, monkeypatch):
    monkeypatch.setattr(gmail, "RECENT_MAILS", 2)
    for day in (1, 2, 3):
        google.gmail.store(incoming(day=day).as_bytes())
    mailbox = open_accounts().mailbox
    for _ in range(2):
        assert [mail.date.day for mail in mailbox.recent(Folder.INBOX)] == [3, 2]
    assert sum("/messages/" in request.path for request in google.gateway.requests) == 2
    assert google.gateway.writes == []
