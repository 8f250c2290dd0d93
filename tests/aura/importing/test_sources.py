"""Zips and folders."""

import zipfile

import pytest

from backends.mail.mail import Folder
from tests.support.command import aura
from tests.support.importing import SAMPLES, events, imported, mbox, people, subjects

CARD, CALENDAR = ((SAMPLES / name).read_text() for name in ("sam.vcf", "v1.ics"))


@pytest.fixture(params=["zip", "folder"])
def holding(request, tmp_path):
    def pack(name, files):
        with zipfile.ZipFile(tmp_path / f"{name}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for path, text in files.items():
                archive.writestr(path, text)
            if request.param == "folder":
                archive.extractall(tmp_path / name)
        return tmp_path / (name if request.param == "folder" else f"{name}.zip")

    return pack


def test_googles_zip_of_a_calendar_is_read():
    assert imported(SAMPLES / "takeout.zip").startswith("takeout.zip: events: 1 added")
    assert len(events()) == 1


def test_an_export_of_a_whole_account_is_read_and_the_rest_is_named(holding):
    files = {
        "Takeout/Calendar/me.ics": CALENDAR,
        "Takeout/Contacts/All Contacts/All Contacts.vcf": CARD,
        "Takeout/Contacts/My Contacts/My Contacts.vcf": CARD,
        "Takeout/Contacts/Starred/Starred.vcf": "",
        "Takeout/Mail/All mail Including Spam and Trash.mbox": mbox(1, 2),
        "Takeout/Fit/steps.csv": "Day,Steps\nMonday,5000\n",
        "Takeout/archive_browser.html": "<html>",
        "__MACOSX/Takeout/Calendar/._me.ics": "\0\5",
    }
    report = imported(holding("takeout", files))
    assert "contacts: 1 added, 0 updated, 1 unchanged" in report
    assert "Skipped files of other types (1), such as archive_browser.html." in report
    assert "Skipped steps.csv: no row has a column name" in report
    assert (events(), len(people()), subjects()) == (["Review 15 16:00"], 1, ["Mail 1", "Mail 2"])


def test_a_mailbox_from_apple_mail_goes_into_its_folder_without_its_attachments(holding):
    files = {"mbox": mbox(1), "table_of_contents": "\0", "Attachments/1/sam.vcf": CARD}
    report = imported(holding("Sent Messages.mbox", files))
    assert "1 added, 0 updated, 0 unchanged, 0 skipped\n  Filed 1 in sent." in report
    assert (subjects(Folder.SENT), subjects(), people()) == (["Mail 1"], [], [])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.vcf": CARD, "b.ics": CALENDAR[:-30]}, "b.ics: it is cut short"),
        ({"photo.jpg": "JFIF"}, "holds no calendar, contacts or mail"),
    ],
)
def test_one_with_a_damaged_file_or_with_nothing_to_import_is_refused(holding, files, cause):
    assert cause in aura("import", holding("mine", files)).complaint
    assert people() == []


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("../a.vcf", CARD, "leads out of the folder"), ("a.mbox", " " * 10**6 + "\n", "than 1 MB")],
    ids=["a path that leads out", "too large"],
)
def test_an_unsafe_zip_is_refused(tmp_path, monkeypatch, name, text, cause):
    monkeypatch.setattr("aura.importing.sources.MAX_UNPACKED_MEGABYTES", 1)
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    assert cause in aura("import", tmp_path / "a.zip").complaint
