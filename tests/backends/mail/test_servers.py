"""What differs between mail servers, and what they do wrong."""

import imaplib
from urllib.parse import urlsplit

import pytest
from imapclient import IMAPClient

from backends.errors import AccountError
from backends.mail import gmail, imap_search, providers
from backends.mail.mail import Folder, MailQuery
from backends.remote.service import Service
from tests.support.gateway import talking_server
from tests.support.mail import incoming, outgoing, pdf

INBOX = MailQuery([Folder.INBOX])
ONE_SKIPPED = ["One mail on the server could not be read, so I left it out."]


def subjects(found):
    return [mail.subject for mail in found.mails]


@pytest.fixture
def on_imap(imap, open_accounts):
    return open_accounts(imap_url=imap.url()).mailbox


def test_a_pdf_is_read_when_its_mail_is_opened(mailbox, receive):
    message = incoming()
    message.add_attachment(bytes(2**20), "image", "png", filename="First.png")
    message.add_attachment(pdf("Total 54 euros"), "application", "pdf", filename="Bill.pdf")
    receive(message.as_bytes())
    (mail,) = mailbox.search(MailQuery([Folder.INBOX], ["bill"])).mails
    assert mailbox.mail(mail.id).attachment_text == "Bill.pdf: Total 54 euros"


def test_imap_opens_a_mail_by_the_id_that_release_0_1_gave_it(imap, on_imap):
    imap.receive(incoming().as_bytes())
    imap.receive(outgoing().as_bytes(), "Gesendet")
    for folder, name, subject in (("inbox", "INBOX", "Party"), ("sent", "Gesendet", "Roof")):
        imap.other_program.select(name)
        validity = int(imap.other_program.response("UIDVALIDITY")[1][0])
        assert on_imap.mail(f"{folder}:{validity}:1").subject == subject
        assert on_imap.mail(f"{folder}:{validity + 1}:1") is None


def test_imap_counts_the_users_own_folders_as_the_archive(imap, on_imap):
    for name in ("Receipts", "Junk"):
        imap.other_program.create(name)
        imap.receive(incoming(name).as_bytes(), name)
    found = on_imap.search(MailQuery([Folder.INBOX, Folder.ARCHIVE], people=["Sam"]))
    assert subjects(found) == ["Receipts"]
    on_imap.move(found.mails[0].id, Folder.BIN)
    assert (imap.count("ALL", "Receipts"), imap.count("ALL", "Papierkorb")) == (0, 1)


def test_imap_does_without_sort_and_move_and_destroys_nothing_else(imap, on_imap, monkeypatch):
    has = IMAPClient.has_capability
    monkeypatch.setattr(
        IMAPClient,
        "has_capability",
        lambda self, name: name not in ("SORT", "MOVE") and has(self, name),
    )
    for day in (2, 3, 1):
        imap.receive(incoming(f"Café {day}", day=day).as_bytes())
    imap.other_program.select("INBOX")
    imap.other_program.store("1", "+FLAGS", r"\Deleted")
    found = on_imap.search(MailQuery([Folder.INBOX], ["café"]))
    assert subjects(found) == ["Café 3", "Café 1"]
    on_imap.move(found.mails[0].id, Folder.ARCHIVE)
    assert (imap.count("ALL"), imap.count("DELETED"), imap.count("ALL", "Archive")) == (2, 1, 1)


def test_imap_says_when_it_stopped_checking_the_servers_matches(imap, on_imap, monkeypatch):
    monkeypatch.setattr(imap_search, "SPARE_CANDIDATES", 1)
    for day, text in enumerate(["My car", "Oscar", "A card"], start=1):
        imap.receive(incoming(text=text, day=day).as_bytes())
    found = on_imap.search(MailQuery([Folder.INBOX], ["car"], limit=1))
    assert (found.mails, found.total, found.is_estimate) == ([], 1, True)


@pytest.mark.parametrize("failure", [imaplib.IMAP4.error, imaplib.IMAP4.abort])
def test_imap_skips_a_mail_that_the_server_fails_on(imap, on_imap, monkeypatch, failure):
    for day in (1, 2, 3):
        imap.receive(incoming(f"Day {day}", day=day).as_bytes())
    fetch = IMAPClient.fetch

    def failing(client, uids, items):
        if 2 in uids:
            raise failure("Internal error occurred")
        return fetch(client, uids, items)

    monkeypatch.setattr(IMAPClient, "fetch", failing)
    found = on_imap.search(INBOX)
    assert (subjects(found), found.total, found.skipped) == (["Day 3", "Day 1"], 2, ONE_SKIPPED)
    assert [person.name for person in on_imap.correspondents()] == ["Sam Ortiz"]


def test_a_mail_that_was_also_imported_is_found_once(imap, open_accounts):
    accounts = open_accounts(imap_url=imap.url())
    imap.receive(incoming().as_bytes())
    for message in (incoming(), incoming("Older", day=1)):
        accounts.local_mailbox.file(message, Folder.INBOX)
    found = accounts.mailbox.search(INBOX)
    assert (subjects(found), found.total) == (["Party", "Older"], 2)


def test_gmail_skips_a_mail_that_it_fails_on_but_reports_an_outage(google, open_accounts):
    stored = [google.gmail.store(incoming(f"Day {day}", day=day).as_bytes()) for day in (1, 2)]
    google.gmail.broken = {stored[1]["id"]}
    found = open_accounts().mailbox.search(INBOX)
    assert (subjects(found), found.total, found.skipped) == (["Day 1"], 1, ONE_SKIPPED)
    google.gmail.broken.add(stored[0]["id"])
    with pytest.raises(AccountError, match="not working just now"):
        open_accounts().mailbox.search(INBOX)


def test_gmail_says_when_it_stopped_counting(google, open_accounts, monkeypatch):
    monkeypatch.setattr(gmail, "MAX_COUNTED", 2)
    for day in (1, 2, 3):
        google.gmail.store(incoming(day=day).as_bytes())
    assert open_accounts().mailbox.search(MailQuery([Folder.INBOX], limit=1)).is_estimate


def test_a_gmail_sign_in_from_release_0_1_does_all_but_file_and_mark(
    google, open_accounts, tmp_path
):
    google.scopes = [scope for scope in google.scopes if not scope.endswith("gmail.modify")]
    google.sign_in(tmp_path / "home")
    google.gmail.store(incoming().as_bytes())
    accounts = open_accounts()
    (mail,) = accounts.mailbox.search(INBOX).mails
    assert accounts.sender.send(outgoing(), ["lori@example.com"]) == []
    with pytest.raises(AccountError, match="Sign in again"):
        accounts.mailbox.move(mail.id, Folder.BIN)
    with pytest.raises(AccountError, match="Sign in again"):
        accounts.mailbox.mark(mail.id, is_read=True)
    assert accounts.mailbox.search(INBOX).mails == [mail]


def test_a_strict_smtp_server_accepts_the_greeting(smtp, open_accounts):
    smtp.is_strict = True
    assert open_accounts(smtp_url=smtp.url).sender.send(outgoing(), ["lori@example.com"]) == []


def imap_script(capabilities, refusal):
    return b"* OK Hi\r\n", b"* CAPABILITY IMAP4rev1 %s\r\nTAG OK Done\r\n" % capabilities, refusal


@pytest.mark.parametrize(
    ("protocol", "script"),
    [
        ("imap", imap_script(b"AUTH=XOAUTH2 LOGINDISABLED", b"TAG NO LOGIN failed.\r\n")),
        ("imap", imap_script(b"", b'TAG NO [Error="AuthFailed:LogonDenied-BasicAuthBlocked"]\r\n')),
        ("smtp", (b"220 Hi\r\n", b"250-Hi\r\n250 AUTH XOAUTH2\r\n")),
        (
            "smtp",
            (
                b"220 Hi\r\n",
                b"250-Hi\r\n250 AUTH PLAIN XOAUTH2\r\n",
                b"535 5.7.139 Authentication unsuccessful, basic authentication is disabled.\r\n",
            ),
        ),
    ],
)
def test_a_server_that_takes_no_passwords_is_not_blamed_on_one(open_accounts, protocol, script):
    with talking_server(*script) as port:
        accounts = open_accounts(**{f"{protocol}_url": f"{protocol}://me:secret@127.0.0.1:{port}"})
        with pytest.raises(AccountError, match="takes no passwords"):
            (accounts.sender or accounts.mailbox).check()


@pytest.mark.parametrize(
    ("host", "cause"),
    [
        ("outlook.office365.com", "takes no passwords"),
        ("smtp-mail.outlook.com", "takes no passwords"),
        ("mail.olive.com", "refused the login"),
    ],
)
def test_microsoft_is_known_by_its_host(host, cause):
    error = providers.refused_login(Service("it", "", 1), urlsplit(f"imaps://{host}"))
    assert cause in str(error)
