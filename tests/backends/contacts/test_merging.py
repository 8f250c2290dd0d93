"""What an import does to the cards that are already stored."""

from contextlib import closing
from dataclasses import replace

import pytest

from backends.contacts.book import Contact
from backends.contacts.local import LocalAddressBook, row_of, stored_cards
from backends.contacts.merging import plan_import
from backends.contacts.spreadsheet import read_table
from backends.contacts.vcards import read_vcards
from db.database import SqliteDatabase
from db.postgres import PostgresDatabase
from db.tables.contacts import ContactRow

OLD, NEW = "REV:2026-01-01T00:00:00Z", "REV:20270101T000000Z"
SAM = "FN:Sam Lee", "EMAIL:sam@example.com"
ON_BOTH_DATABASES = pytest.mark.parametrize("home", ["sqlite", "postgres"], indirect=True)


def card(*lines):
    return "\r\n".join(["BEGIN:VCARD", "VERSION:3.0", *lines, "END:VCARD\r\n"])


class Home:
    def __init__(self, database):
        self.database = database
        self.book = LocalAddressBook(database)

    def take(self, text):
        """The outcome for each card in a file. `notes` has what the report would add."""
        vcards = (read_vcards if text.startswith("BEGIN") else read_table)(text, [])
        with self.database.transaction() as session:
            decisions = list(plan_import(stored_cards(session), vcards))
            for each in decisions:
                session.merge(row_of(each.card))
        self.notes = [each.note for each in decisions if each.note]
        return [each.outcome for each in decisions]

    def change(self, removing=(), **fields):
        self.book.save(replace(Contact("", uid=self.sam.uid), **fields), removing)

    @property
    def sam(self):
        (only,) = self.book.contacts()
        return only


@pytest.fixture
def home(tmp_path, request):
    if getattr(request, "param", "") == "postgres":
        database = PostgresDatabase(request.getfixturevalue("postgres").new_database())
        database.migrate()
    else:
        database = SqliteDatabase(tmp_path / "aura.db")
    with closing(database):
        yield Home(database)


@pytest.mark.parametrize(
    "file", [card(*SAM), card(*SAM, "UID:1", OLD), "Name,Email\nSam Lee,sam@example.com"]
)
@pytest.mark.parametrize(
    "change",
    [
        {"phones": ["555 0100"]},
        {"addresses": ["new@example.com"], "removing": ["sam@example.com"]},
        {"name": "Kit Ortiz", "addresses": ["kit@example.com"], "removing": ["sam@example.com"]},
        {"birthday": "--03-04", "notes": "Likes tea"},
    ],
)
def test_importing_a_file_again_undoes_no_change(home, file, change):
    assert home.take(file) + home.take(file) == ["added", "unchanged"]
    home.change(**change)
    changed = home.sam
    assert home.take(file) == ["kept"]
    assert home.sam == changed


def test_a_newer_card_replaces_an_older_one_and_never_the_other_way(home):
    older = card(*SAM, "UID:1", OLD, "TITLE:Clerk", "TEL:555 0100")
    newer = card(*SAM, "UID:1", NEW, "TITLE:Chief")
    assert home.take(older) + home.take(newer) + home.take(older) == ["added", "updated", "kept"]
    assert home.notes == ["Sam Lee: the stored card is newer"]
    assert (home.sam.job_title, home.sam.phones) == ("Chief", [])


@ON_BOTH_DATABASES
def test_a_newer_card_keeps_the_changes_that_were_made_here(home):
    home.take(card(*SAM, "UID:1", OLD, "TITLE:Clerk", "TEL:555 0100"))
    home.change(["555 0100"], addresses=["new@example.com"], job_title="Baker")
    newer = card(*SAM, "UID:1", NEW, "TITLE:Chief", "TEL:(555) 0100", "BDAY:1990-05-01")
    assert home.take(newer) == ["merged"]
    assert home.notes == ["Sam Lee: the stored card wins over the file's job title"]
    assert replace(home.sam, uid=None) == Contact(
        "Sam Lee", ["new@example.com", "sam@example.com"], birthday="1990-05-01", job_title="Baker"
    )
    assert home.take(newer) == ["kept"]


def test_with_no_dates_a_card_gains_and_loses_nothing(home):
    home.take(card(*SAM, "UID:1", "TITLE:Clerk"))
    assert home.take(card(*SAM, "UID:1", "TITLE:Clerk", "NOTE:Likes tea")) == ["updated"]
    other = card("FN:Sam Lee", "UID:1", "TITLE:Chief", "item1.EMAIL;TYPE=pref:b@example.com")
    assert home.take(other.replace("END:", "item1.X-ABLabel:Club\r\nEND:")) == ["merged"]
    assert home.notes == ["Sam Lee: the stored card wins over the file's job title"]
    assert (home.sam.job_title, home.sam.notes) == ("Clerk", "Likes tea")
    assert home.sam.addresses == ["sam@example.com", "b@example.com"]
    assert home.sam.labels == {"b@example.com": "club"}


def test_two_people_with_one_uid_are_each_kept_once(home):
    files = card(*SAM, "UID:1", OLD), card("FN:Ann Lee", "EMAIL:ann@example.com", "UID:1", NEW)
    assert [home.take(file)[0] for file in files * 2] == ["added"] * 2 + ["unchanged"] * 2
    assert [each.address for each in home.book.contacts()] == ["ann@example.com", "sam@example.com"]


def test_a_row_joins_a_contact_that_was_saved_by_voice(home):
    home.book.save(Contact("Sam Lee", phones=["555 0100"]))
    rows = "First Name,Middle Name,Last Name,Mobile,Email\nSam,J,Lee,555-0100,sam@example.com"
    assert home.take(rows) == ["merged"]
    assert home.sam.label == "Sam Lee (sam@example.com)"
    assert (home.sam.phones, home.sam.labels) == (["555 0100"], {"555 0100": "mobile"})


def test_a_card_that_was_only_an_address_takes_a_name(home):
    home.take(card("UID:1", "EMAIL:sam@example.com"))
    home.take(card("UID:1", *SAM))
    assert home.sam.name == "Sam Lee"


@ON_BOTH_DATABASES
def test_cards_stored_by_the_first_release_are_read_whole_and_keep_its_additions(home):
    lines = "UID:1", "FN:Sam Lee", "BDAY:1990-05-01", "TEL;TYPE=FAX:555 0199"
    cards = {"1": card(*lines, OLD, "EMAIL:sam@example.com"), "2": card("UID:2", "KIND:group")}
    with home.database.transaction() as session:
        for uid, text in cards.items():
            lists = {"nicknames": [], "addresses": [], "phones": ["555 0199"]}
            session.add(ContactRow(uid=uid, name="Sam Lee", vcard=text, **lists))
    assert home.sam == Contact("Sam Lee", ["sam@example.com"], uid="1", birthday="1990-05-01")
    assert sorted(home.book.all_vcards()) == sorted(cards.values())
    assert home.take(card(*lines, NEW)) == ["merged"]
    assert home.sam.addresses == ["sam@example.com"]
