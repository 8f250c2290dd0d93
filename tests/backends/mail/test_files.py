"""Mail files, read into the local mailbox and written from it."""

import io
import mailbox as standard_mailbox

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backends.mail import files, local
from backends.mail.files import read_mail, read_stream, write_mbox
from backends.mail.mail import Folder, MailQuery
from tests.support.mail import SAMPLES, incoming

TAKEOUT = SAMPLES / "takeout-all-mail.mbox"
SEPARATOR = b"From sam@example.com Thu Jan 14 16:00:00 2027\n"


@pytest.fixture
def mailbox(open_accounts):
    return open_accounts().local_mailbox


def store(mailbox, messages, **options):
    return [mail for batch in mailbox.store(messages, **options) for mail in batch.added]


def filed(mailbox):
    return {mail.subject: (mail.folder, mail.is_unread) for mail in mailbox.recent(*Folder)}


def read(data, name="mail.mbox", skipped=None):
    return list(read_stream(io.BytesIO(data), name, [] if skipped is None else skipped))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: f"\n\n{text.rstrip()}".encode(),
    ],
    ids=["clean", "windows", "utf-16", "old mac", "blank lines"],
)
def test_a_takeout_is_filed_by_its_labels_and_whole(mailbox, saved):
    store(mailbox, read(saved(TAKEOUT.read_text())))
    assert {subject: folder for subject, (folder, _) in filed(mailbox).items()} == {
        "Lunch": "inbox",
        "Re: Lunch": "sent",
        "You won": "spam",
        "I quit": "drafts",
    }
    assert mailbox.recent(Folder.INBOX)[0].text == "Lunch? From here on, noon works."
    assert [person.address for person in mailbox.correspondents()] == ["maya@example.com"]


@pytest.mark.parametrize(
    ("headers", "folder", "is_unread"),
    [
        ({}, "inbox", True),
        ({"Status": "RO"}, "inbox", False),
        ({"Status": "O"}, "inbox", True),
        ({"Status": "RO", "X_Status": "D"}, "bin", False),
        ({"X_Mozilla_Status": "0001"}, "inbox", False),
        ({"X_Mozilla_Status": "0008"}, "bin", True),
        ({"X_Gmail_Labels": "Important,Inbox,Unread"}, "inbox", True),
        ({"X_Gmail_Labels": "Archived,Opened,Receipts"}, "archive", False),
        ({"X_Gmail_Labels": "Sent,Trash"}, "bin", False),
        ({"X_Gmail_Labels": "Boîte de réception,Non lus"}, "inbox", True),
    ],
)
def test_the_folder_and_unread_state_come_from_the_headers(mailbox, headers, folder, is_unread):
    store(mailbox, read(incoming(**headers).as_bytes(), "one.eml"))
    assert filed(mailbox) == {"Party": (folder, is_unread)}


def test_apple_mails_folders_are_read(mailbox, tmp_path):
    (exported := tmp_path / "Sent Messages.mbox").mkdir()
    (exported / "mbox").write_bytes(SEPARATOR + incoming("Exported").as_bytes())
    (exported / "table_of_contents").write_bytes(b"\0\1")
    (library := tmp_path / "INBOX.mbox/Data/Messages").mkdir(parents=True)
    data = incoming("Kept").as_bytes()
    flags = b"<plist><dict><key>flags</key>\n<integer>8590195713</integer></dict></plist>"
    (library / "1.emlx").write_bytes(b"%d   \n" % len(data) + data + flags)
    for folder in tmp_path.glob("*.mbox"):
        store(mailbox, read_mail(folder, []))
    assert filed(mailbox) == {"Exported": ("sent", False), "Kept": ("inbox", False)}
    assert mailbox.recent(Folder.INBOX)[0].text == "Will you come?"


def test_a_line_of_text_that_starts_with_from_does_not_part_a_mail():
    data = incoming(text="Hi\n\nFrom 2027 on we meet\nat ten.\n\nFrom me\nto you").as_bytes()
    assert read(SEPARATOR + data + b"\n") == [(data, Folder.INBOX)]


def test_what_is_left_out_is_named_and_progress_covers_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_MAIL_MEGABYTES", 1)
    messages = [b"Subject: Hi\n\nHi\n", b"From: a@example.com\n\n" + b"x" * 2**21 + b"\n"]
    (path := tmp_path / "all.mbox").write_bytes(
        b"".join(SEPARATOR + each + b"\n" for each in [*messages, incoming().as_bytes()])
    )
    skipped, steps = [], []
    assert len(list(read_mail(path, skipped, steps.append))) == 1
    assert skipped == ["message 1, which has no sender", "message 2, which is larger than 1 MB"]
    assert (len(steps) > 1, sum(steps)) == (True, path.stat().st_size)


@pytest.mark.parametrize("data", [b"", b"\n\n", b"Shopping list\n", bytes(range(256))])
def test_a_file_with_no_mail_is_refused(data):
    with pytest.raises(ValueError, match="holds no mail"):
        read(data)


def test_storing_again_changes_nothing_and_can_be_undone(mailbox, monkeypatch):
    monkeypatch.setattr(local, "BATCH_MAILS", 2)
    messages = [(incoming(f"Day {day}").as_bytes(), Folder.INBOX) for day in (1, 2, 3, 3, 4)]
    (first,) = store(mailbox, messages[:1])
    mailbox.move(first, Folder.BIN)
    mailbox.mark(first, is_read=True)
    planned = store(mailbox, messages, dry_run=True)
    assert len(filed(mailbox)) == 1

    batches = list(mailbox.store(messages))
    assert [(len(each.added), each.unchanged) for each in batches] == [(1, 1), (1, 1), (1, 0)]
    assert [mail for each in batches for mail in each.added] == planned
    assert mailbox.remove(planned) == 3
    assert filed(mailbox) == {"Day 1": ("bin", False)}
    assert mailbox.search(MailQuery(list(Folder), ["day"])).total == 1


def test_export_then_import_gives_the_same_inbox(mailbox, tmp_path):
    for path in SAMPLES.iterdir():
        store(mailbox, read_mail(path, []))
    (spam,) = mailbox.recent(Folder.SPAM)
    mailbox.move(spam.id, Folder.INBOX)
    newest, second, *_ = mailbox.recent(Folder.INBOX)
    mailbox.move(newest.id, Folder.ARCHIVE)
    mailbox.mark(second.id, is_read=True)
    before = mailbox.recent(Folder.INBOX)
    (path := tmp_path / "export.mbox").write_bytes(b"".join(write_mbox(mailbox.inbox())))

    assert len(standard_mailbox.mbox(path)) == len(before)
    assert store(mailbox, read_mail(path, [])) == []
    mailbox.remove([mail.id for mail in mailbox.recent(*Folder)])
    store(mailbox, read_mail(path, []))
    assert mailbox.recent(*Folder) == before


LINES = ["", "\r", "From ", ">From x", ">>From y", SEPARATOR.decode().strip(), "Status: RO", "é"]


@settings(derandomize=True)
@given(st.lists(st.lists(st.sampled_from(LINES), max_size=6), min_size=1, max_size=3))
def test_any_text_survives_an_mbox(texts):
    head = "From: a@example.com\nMessage-ID: <1@example.com>\n\n"
    messages = [(head + "".join(f"{line}\n" for line in text)).encode() for text in texts]
    written = b"".join(write_mbox((message, True) for message in messages))
    assert [data for data, _ in read(written)] == [b"Status: O\n" + each for each in messages]
