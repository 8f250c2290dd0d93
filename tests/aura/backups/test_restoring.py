"""Backups and restores, through the commands."""

import shutil
import sqlite3
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from aura import Assistant, Settings
from aura.backups.restoring import restore
from aura.backups.saving import back_up
from aura.evaluation.servers import mail_server
from backends.mail.mail import Folder, MailQuery
from db.ledger import Ledger
from tests.support.command import aura
from tests.support.model_server import step

RELEASED = Path(__file__).parents[2] / "db/releases/0.1.0.zip"
BOOK = "Add lunch tomorrow at noon", step("calendar_add", title="Lunch", when="tomorrow at noon")
WRITE = (
    "Write to lori@example.com: I am late.",
    step("email_send", to="lori@example.com", text="I am late."),
)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def backup(tmp_path, home):
    """Of a home that knows Ana, and still does."""
    add_contact(tmp_path, "Ana")
    (home / "settings.toml").write_text('timezone = "Europe/Berlin"\n')
    assert aura("backup", tmp_path / "backup.zip").code == 0
    return tmp_path / "backup.zip"


def add_contact(folder, name):
    (folder / "new.csv").write_text(f"Name,Email\n{name},{name}@example.com\n")
    assert aura("import", folder / "new.csv").code == 0


def names():
    return [line[3:] for line in aura("export", "contacts").out.split() if line.startswith("FN:")]


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def repacked(backup, change):
    folder = backup.with_name("unpacked")
    shutil.unpack_archive(backup, folder)
    change(folder)
    shutil.make_archive(backup.with_suffix(""), "zip", folder)


def test_an_empty_home_is_restored_unasked_and_in_private(backup, home):
    (home / "evaluations").mkdir()
    (home / "evaluations/run.json").write_text("{}")
    aura("backup", backup)
    shutil.rmtree(home)
    assert names() == []

    assert aura("restore", backup).out == f"Restored {backup}.\n"
    assert names() == ["Ana"]
    assert str(Settings().timezone) == "Europe/Berlin"
    assert (home / "evaluations/run.json").read_text() == "{}"
    assert [path for path in [backup, *home.rglob("*")] if path.stat().st_mode & 0o077] == []


@pytest.mark.parametrize("typed", ["", "\n", "n\n"])
def test_data_is_not_replaced_without_a_yes(backup, tmp_path, typed):
    add_contact(tmp_path, "Bo")
    assert "Nothing was restored" in aura("restore", backup, typed=typed).complaint
    assert names() == ["Ana", "Bo"]


def test_settings_alone_are_worth_the_question(backup, home):
    shutil.rmtree(home)
    home.mkdir()
    (home / "settings.toml").write_text('timezone = "Asia/Tokyo"\n')
    assert "Nothing was restored" in aura("restore", backup).complaint


def test_a_running_assistant_sees_the_restore_which_can_be_taken_back(backup, home, tmp_path):
    add_contact(tmp_path, "Bo")
    with Assistant() as running:
        assert "What it replaced is kept in" in aura("restore", backup, typed="y\n").out
        assert [each.name for each in running.accounts.address_book.contacts()] == ["Ana"]
    [replaced] = (home / "backups").iterdir()
    aura("restore", replaced, "--yes")
    assert names() == ["Ana", "Bo"]


@pytest.mark.parametrize("name", ["aura.db", "checkpoints.db"])
@pytest.mark.parametrize("remains", [b"", b"not a database " * 1000], ids=["empty", "overwritten"])
def test_damaged_data_is_not_backed_up_but_can_be_restored_over(backup, home, name, remains):
    with Assistant(Settings(now="2027-01-15T10:05")) as assistant:
        assistant.ask("")
    sound = backup.read_bytes()
    (home / name).write_bytes(remains)
    assert f"{name} is damaged" in aura("backup", backup).complaint
    assert backup.read_bytes() == sound

    assert aura("restore", backup, "--yes").code == 0
    assert names() == ["Ana"] and aura("backup", backup).code == 0
    [replaced] = (home / "backups").iterdir()
    assert zipfile.Path(replaced, name).read_bytes() == remains


def cut_short(backup):
    backup.write_bytes(backup.read_bytes()[:-200])


def with_a_flipped_byte(backup):
    data = bytearray(backup.read_bytes())
    data[len(data) // 2] ^= 0xFF
    backup.write_bytes(data)


def with_a_zeroed_page(backup):
    def zero(folder):
        with (folder / "aura.db").open("r+b") as file:
            file.seek(3 * 4096)
            file.write(bytes(4096))

    repacked(backup, zero)


def without_conversations(backup):
    repacked(backup, lambda folder: (folder / "checkpoints.db").unlink())


def foreign(backup):
    repacked(backup, lambda folder: (folder / "aura.db").unlink())


def newer(backup):
    def relabel(folder):
        with closing(sqlite3.connect(folder / "aura.db")) as connection, connection:
            connection.execute("UPDATE alembic_version SET version_num = '9999'")

    repacked(backup, relabel)


def leading_out(backup):
    with zipfile.ZipFile(backup, "a") as archive:
        archive.writestr("../outside.txt", "Hello")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (cut_short, "damaged"),
        (with_a_flipped_byte, "damaged"),
        (with_a_zeroed_page, "damaged"),
        (without_conversations, "damaged"),
        (foreign, "not a backup of AURA"),
        (newer, "newer release"),
        (leading_out, "leads out of the folder"),
        (Path.unlink, "No such file"),
    ],
)
def test_an_unusable_backup_is_refused_and_changes_nothing(backup, home, spoil, cause):
    spoil(backup)
    before = contents(home)
    assert cause in aura("restore", backup, "--yes").complaint
    assert contents(home) == before


def test_a_backup_past_the_limit_is_refused(backup, monkeypatch):
    monkeypatch.setattr("aura.backups.restoring.MAX_UNPACKED_MEGABYTES", 1)
    with zipfile.ZipFile(backup, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("zeros", bytes(10**6))
    assert "more than 1 MB" in aura("restore", backup, "--yes").complaint


def test_a_backup_replaces_no_other_file_and_never_holds_itself(backup, home):
    assert "is not a backup" in aura("backup", home / "settings.toml").complaint
    for _ in range(2):
        aura("backup", home / "mine.zip")
    with zipfile.ZipFile(home / "mine.zip") as archive:
        assert archive.namelist() == ["checkpoints.db", "aura.db", "settings.toml"]


def test_backups_made_during_turns_are_whole(database_url, talk_with, tmp_path):
    say = talk_with(database_url=database_url)
    say("Hello", step("chat", text="Hi."))
    with ThreadPoolExecutor() as pool:
        turns = pool.submit(lambda: [say("Hello", step("chat", text="Hi.")) for _ in range(8)])
        for number in range(3):
            back_up(say.assistant.settings, tmp_path / f"{number}.zip")
        assert [turn.error for turn in turns.result()] == [None] * 8
    for number in range(3):
        restore(Settings(home=tmp_path / str(number)), tmp_path / f"{number}.zip", lambda: False)
        later = talk_with(home=tmp_path / str(number))
        later.conversation = say.conversation
        assert later("Bye", step("chat", text="Bye.")).reply == "Bye."


def test_a_mail_that_was_sent_since_the_backup_is_not_sent_again(database_url, talk_with, tmp_path):
    with mail_server() as mail:
        say = talk_with(database_url=database_url, smtp_url=mail.url)
        say(*WRITE)
        back_up(say.assistant.settings, tmp_path / "backup.zip")
        say("Yes")
        restore(say.assistant.settings, tmp_path / "backup.zip", lambda: True)

        assert say("Yes").waiting == "approval"
        assert "have not done it again" in say("Yes").reply
        assert len(mail.deliveries) == 1


def test_everything_moves_to_postgres_and_back(postgres, talk_with, tmp_path):
    def everything(say):
        saved, files = say.assistant.conversations, say.assistant.files
        conversations = [
            (each, saved.open(each.id), saved.trace(each.id)) for each in saved.newest_first()
        ]
        outbox = say.assistant.outbox.waiting()
        keys = say.assistant.accounts.mailbox.search(MailQuery([Folder.INBOX], ["mat"])).mails
        assert len(keys) == 1
        return conversations, outbox, keys, files.export_calendar(), files.export_contacts()

    shutil.unpack_archive(RELEASED, tmp_path / "home")
    say = talk_with()
    for number, url in enumerate([postgres.new_database(), None], start=1):
        for _ in range(5):  # Past a snapshot of the history.
            say("Hello", step("chat", text="Hi."))
        readback = say(*BOOK).reply
        back_up(say.assistant.settings, tmp_path / "backup.zip")
        place = {"home": tmp_path / str(number), "database_url": url}
        restore(Settings(**place), tmp_path / "backup.zip", lambda: False)
        moved = talk_with(**place)
        assert everything(moved) == everything(say)

        moved.conversation, say = say.conversation, moved
        assert readback in say("Yes").reply
        assert "Added Lunch" in say("Yes").reply


def test_the_database_that_a_home_uses_is_not_changed_by_a_restore(backup, home, postgres):
    setting = f'database_url = "{postgres.new_database()}"\n'
    (home / "settings.toml").write_text(setting)
    aura("restore", backup, "--yes")
    assert setting in (home / "settings.toml").read_text() and names() == ["Ana"]

    aura("backup", backup)
    shutil.rmtree(home)
    aura("restore", backup)
    assert Settings().database_url is None and names() == ["Ana"]


def test_a_write_that_was_about_to_run_during_the_backup_is_reported_as_unknown(
    talk_with, tmp_path, monkeypatch
):
    say, claim = talk_with(), Ledger.claim

    def back_up_then_claim(ledger, *arguments):
        back_up(say.assistant.settings, tmp_path / "backup.zip")
        return claim(ledger, *arguments)

    say(*BOOK)
    with monkeypatch.context() as patch:
        patch.setattr(Ledger, "claim", back_up_then_claim)
        say("Yes")
    restore(Settings(home=tmp_path / "other"), tmp_path / "backup.zip", lambda: False)

    later = talk_with(home=tmp_path / "other")
    later.conversation = say.conversation
    assert "the outcome is unknown" in later("Hello", step("chat", text="Hi.")).reply
