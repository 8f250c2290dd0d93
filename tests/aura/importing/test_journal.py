"""Dry runs, undoing, and imports that others work beside or that are cut short."""

import pytest

from aura import Assistant, AuraError
from aura.importing.journal import Journal
from backends.contacts.book import Contact
from backends.mail.mail import Folder, MailQuery
from tests.support.command import aura
from tests.support.importing import SAMPLES, events, imported, mbox, people, subjects
from tests.support.model_server import step


@pytest.fixture
def on_either_database(database_url, monkeypatch):
    if database_url:
        monkeypatch.setenv("AURA_DATABASE_URL", database_url)


@pytest.fixture
def files(tmp_path):
    """Each adds to a store that holds something already, and the first two change that."""
    (tmp_path / "old.mbox").write_text(mbox(1))
    imported(SAMPLES / "v1.ics", SAMPLES / "sam.vcf", tmp_path / "old.mbox")
    texts = {
        "a.csv": "Name,Email,Company\nSam Lee,sam@example.com,Acme\nAna,ana@example.com,\n",
        "a.mbox": mbox(1, 2, 3),
        "b.mbox": mbox(3, 4),
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    return [SAMPLES / "v2.ics", *(tmp_path / name for name in texts), SAMPLES / "reimport.ics"]


def exports():
    return [aura("export", kind).out for kind in ("calendar", "contacts", "mail")]


def test_a_dry_run_gives_the_same_report_and_changes_nothing(files):
    before = exports()
    foreseen = imported("--dry-run", *files)
    assert exports() == before
    assert foreseen == imported(*files) + "This was a dry run, so nothing was changed.\n"


def test_undo_takes_back_the_last_import_alone(on_either_database, files):
    before = exports()
    imported(*files)
    aura("import", SAMPLES / "rrule-nofreq.ics")  # Refused, so it is not the last one.
    assert "mails: 3 removed" in imported("--undo")
    assert exports() == before
    assert "no import to undo" in aura("import", "--undo").complaint


def test_undo_after_an_import_that_changed_nothing_leaves_the_one_before(files):
    imported(SAMPLES / "sam.vcf")
    assert "no import to undo" in aura("import", "--undo").complaint
    assert len(people()) == 1


def test_undo_leaves_what_was_changed_since(files):
    imported(*files)
    with Assistant() as assistant:
        book, mailbox = assistant.accounts.address_book, assistant.accounts.mailbox
        for person in book.contacts():
            book.save(Contact("", phones=["555 0100"], uid=person.uid))
        [second] = mailbox.search(MailQuery([Folder.INBOX], ["2"])).mails
        mailbox.move(second.id, Folder.ARCHIVE)

    assert "contacts: 0 removed, 0 put back as they were, 2 kept" in imported("--undo")
    assert [each.phones for each in people()] == [["555 0100"]] * 2
    assert (subjects(), subjects(Folder.ARCHIVE)) == (["Mail 1"], ["Mail 2"])
    assert events() == ["Review 15 16:00"]


@pytest.mark.parametrize("words", [[], ["--undo", "a.ics"], ["--undo", "--dry-run"]])
def test_a_command_line_that_makes_no_sense_is_refused(words):
    assert aura("import", *words).code == 2


def test_an_import_that_is_cut_short_changes_nothing(files):
    def interrupt(done, total):
        if done == total:
            assert "Mail 2" in subjects()
            raise KeyboardInterrupt

    before = exports()
    with Assistant() as assistant, pytest.raises(KeyboardInterrupt):
        assistant.files.import_files(files, progress=interrupt)
    assert exports() == before


def test_a_change_made_while_the_files_were_read_is_not_overwritten(files, monkeypatch):
    write = Journal.write

    def edit_then_write(journal, changes):
        assistant.accounts.address_book.save(Contact("", phones=["555 0100"], uid=people()[0].uid))
        write(journal, changes)

    monkeypatch.setattr(Journal, "write", edit_then_write)
    with Assistant() as assistant, pytest.raises(AuraError, match="changed during the import"):
        assistant.files.import_files(files)
    assert ([each.phones for each in people()], events()) == ([["555 0100"]], ["Review 15 16:00"])


def test_turns_are_taken_during_an_import(files, talk_with):
    say, replies = talk_with(), []

    def take_a_turn(_done, _total):
        replies.append(say("Hello", step("chat", text="Hi.")).reply)

    with Assistant() as assistant:
        assistant.files.import_files(files, progress=take_a_turn)
    assert len(replies) > 1 and set(replies) == {"Hi."}


def test_exported_mail_imports_to_the_same_inbox(files, tmp_path, monkeypatch):
    imported(*files)
    (tmp_path / "out.mbox").write_text(aura("export", "mail").out)
    monkeypatch.setenv("AURA_HOME", str(tmp_path / "other"))
    imported(tmp_path / "out.mbox")
    assert subjects() == [f"Mail {number}" for number in range(1, 5)]
