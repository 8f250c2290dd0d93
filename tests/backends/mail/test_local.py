"""The local mailbox, opened on what release 0.1 stored."""

import hashlib
from contextlib import closing
from datetime import datetime

import pytest
from sqlalchemy import text

from backends.mail import local
from backends.mail.local import LocalMailbox
from backends.mail.mail import Folder, MailQuery
from db.storage import open_as_it_is
from tests.support.mail import SAMPLES, incoming, outgoing

STORED = [
    ("inbox", (SAMPLES / "apple-forward.eml").read_bytes()),
    ("inbox", (SAMPLES / "year-9999-utc.eml").read_bytes()),
    ("inbox", incoming("You won", X_Gmail_Labels="Spam").as_bytes()),
    ("outbox", outgoing().as_bytes()),
]


def old_id(data):
    lines = (line for line in data.splitlines() if line.startswith(b"Message-ID"))
    return hashlib.sha256(next(lines, b"")[12:] or data).hexdigest()[:32]


@pytest.fixture
def mailbox(tmp_path, database_url, monkeypatch):
    monkeypatch.setattr(local, "BATCH_MAILS", 3)
    insert = text("INSERT INTO mails VALUES (:id, :folder, :date, '', '', '', '', :mime)")
    with closing(open_as_it_is(tmp_path, database_url)) as database:
        database.migrate(to="0001")
        with database.transaction() as session:
            for folder, data in STORED:
                date = str(datetime(9999, 12, 31, 23))
                session.execute(
                    insert, {"id": old_id(data), "folder": folder, "date": date, "mime": data}
                )
        database.migrate()
        yield LocalMailbox(database)


def test_stored_mail_is_read_again_and_indexed_under_its_old_id(mailbox):
    (forward,) = mailbox.search(MailQuery([Folder.INBOX], ["saturday"], ["Tessa"])).mails
    assert (forward.id, forward.date.year) == (old_id(STORED[0][1]), 2027)
    assert [(mail.subject, mail.folder, mail.has_date) for mail in mailbox.recent(*Folder)] == [
        ("Fwd: Swimming lesson", "inbox", True),
        ("Roof", "outbox", True),
        ("You won", "spam", True),
        ("spam", "inbox", False),
    ]


def test_importing_it_again_adds_nothing(mailbox):
    (batch, _) = mailbox.store((data, Folder.INBOX) for _, data in STORED)
    assert (batch.added, len(mailbox.recent(*Folder))) == ([], len(STORED))


def test_correspondents_are_people_first_however_old_and_follow_changes(mailbox):
    def names():
        return [person.name for person in mailbox.correspondents()]

    assert names() == ["Tessa Boyd", "a@example.com"]
    news = incoming("News", From="Shop <shop@example.org>", List_Id="<shop>")
    old = incoming("Cabin", From="Ingrid <i@example.org>", Date="1 Mar 2006 10:00 +0000")
    (batch,) = mailbox.store((each.as_bytes(), Folder.INBOX) for each in (news, old))
    assert names() == ["Tessa Boyd", "Ingrid", "a@example.com", "Shop"]
    mailbox.move(batch.added[0], Folder.BIN)
    assert "Shop" not in names()
