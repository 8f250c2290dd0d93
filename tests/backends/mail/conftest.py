import pytest

from backends.mail import mime
from backends.mail.local import LocalMailbox
from backends.mail.mail import Folder
from db.postgres import PostgresDatabase


@pytest.fixture(params=["local", "postgres", "imap", "gmail"])
def account(request, open_accounts):
    """A mailbox, and the function that puts bytes into its inbox or its sent folder."""
    if request.param == "imap":
        imap = request.getfixturevalue("imap")
        mailbox = open_accounts(imap_url=imap.url()).mailbox
        return mailbox, lambda data, sent=False: imap.receive(data, "Gesendet" if sent else "INBOX")
    if request.param == "gmail":
        google, smtp = map(request.getfixturevalue, ["google", "smtp"])
        return open_accounts(
            smtp_url=smtp.url
        ).mailbox, lambda data, sent=False: google.gmail.store(
            data, ["SENT"] if sent else ["INBOX", "UNREAD"]
        )
    mailbox = open_accounts().mailbox
    if request.param == "postgres":
        database = PostgresDatabase(request.getfixturevalue("postgres").new_database())
        request.addfinalizer(database.close)
        database.migrate()
        mailbox = LocalMailbox(database)
    return mailbox, lambda data, sent=False: mailbox.file(
        mime.parse(data), Folder.SENT if sent else Folder.INBOX
    )


@pytest.fixture
def mailbox(account):
    return account[0]


@pytest.fixture
def receive(account):
    return account[1]
