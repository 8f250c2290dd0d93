"""Import files into the local stores, and export those stores."""

import mailbox
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from email.parser import BytesHeaderParser
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from aura.accounts.choosing import Accounts
from aura.errors import AuraError
from backends.calendar.files import applied_to, read_entries, uid_of, write_calendar
from backends.calendar.local import import_entries
from backends.contacts.book import Contact
from backends.contacts.local import import_vcards
from backends.contacts.spreadsheet import read_spreadsheet
from backends.contacts.vcards import contact_of, read_vcards, vcard_of
from backends.mail.local import import_messages
from db.database import Database
from db.tables.calendar import EventRow
from db.tables.contacts import ContactRow

MAX_CAUSE_LENGTH = 200
# An mbox is read a mail at a time. Any other file is held whole, at many times its size.
MAX_MBOX_MEGABYTES = 2000
MAX_FILE_MEGABYTES = 100


@dataclass(frozen=True)
class ImportReport:
    file: Path
    kind: str
    """What the file held: "events", "contacts" or "mails"."""
    added: int
    updated: int
    unchanged: int
    skipped: list[str]
    """Each part of the file that was left out, and why."""


class Transfer:
    def __init__(self, database: Database, accounts: Accounts) -> None:
        self._database = database
        self._accounts = accounts

    def import_files(self, files: Sequence[Path]) -> list[ImportReport]:
        """Import all of the files or none."""
        with self._database.transaction() as session:
            return [_import_file(session, Path(file)) for file in files]

    def export_calendar(self) -> str:
        return write_calendar(self._accounts.local_calendar.all_entries())

    def export_contacts(self) -> str:
        return "".join(self._accounts.local_address_book.all_vcards())


def _import_file(session: Session, file: Path) -> ImportReport:
    skipped: list[str] = []
    try:
        _check_size(file)
        kind, counts = _import_by_suffix(session, file, skipped)
    except OSError as error:
        raise _refusal(file, f"{error.strerror}. Check the path") from error
    except UnicodeDecodeError as error:
        raise _refusal(file, "it is not UTF-8 text. Open it and save it as UTF-8") from error
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        # The parsers meet a malformed file with any of these.
        cause = str(error)[:MAX_CAUSE_LENGTH].rstrip(".")
        raise _refusal(file, f"{cause}. Correct it, or export it again") from error
    return ImportReport(
        file, kind, counts["added"], counts["updated"], counts["unchanged"], skipped
    )


def _check_size(file: Path) -> None:
    limit = MAX_MBOX_MEGABYTES if file.suffix.lower() == ".mbox" else MAX_FILE_MEGABYTES
    if file.stat().st_size > limit * 10**6:
        raise _refusal(file, f"it is larger than {limit:,} MB. Export it in parts")


def _import_by_suffix(session: Session, file: Path, skipped: list[str]) -> tuple[str, Counter[str]]:
    match file.suffix.lower():
        case ".ics":
            entries = read_entries(_text(file), skipped)
            return "events", import_entries(session, _over_stored_series(session, entries))
        case ".vcf":
            return "contacts", import_vcards(session, read_vcards(_text(file), skipped))
        case ".csv":
            contacts = read_spreadsheet(_text(file), skipped)
            return "contacts", import_vcards(session, _over_stored_cards(session, contacts))
        case ".eml":
            return "mails", _import_mails(session, [file.read_bytes()], skipped)
        case ".mbox":
            with closing(mailbox.mbox(file, create=False)) as box:
                return "mails", _import_mails(session, map(box.get_bytes, box.iterkeys()), skipped)
    raise _refusal(file, "its type is unknown. Give an .ics, .vcf, .csv, .mbox or .eml file")


def _text(file: Path) -> str:
    # An iPhone's export can end its lines with CR CR LF, which is one line break and not two.
    # A Mac may write "ë" as two characters, which would make another person of the same name.
    text = unicodedata.normalize("NFC", file.read_bytes().decode("utf-8-sig"))
    return re.sub(r"\r+\n|\r", "\n", text)


def _over_stored_series(session: Session, entries: list[str]) -> Iterator[str]:
    for entry in entries:
        stored = session.get(EventRow, uid_of(entry)) if "RECURRENCE-ID" in entry else None
        yield applied_to(stored.icalendar, entry) if stored else entry


def _over_stored_cards(session: Session, contacts: list[Contact]) -> Iterator[str]:
    """A row has no UID and says less than a card, so it adds to that person's stored card."""
    rows = session.scalars(select(ContactRow)).all()
    uids = {mark: row.uid for row in rows for mark in _marks(row)}
    vcards = {row.uid: row.vcard for row in rows}
    for contact in contacts:
        marks = _marks(contact)
        uid = next((uids[mark] for mark in marks if mark in uids), None)
        vcard = vcard_of(contact, extending=vcards[uid] if uid else None)
        uid = str(contact_of(vcard).uid)
        uids |= dict.fromkeys(marks, uid)
        vcards[uid] = vcard
        yield vcard


def _marks(person: Contact | ContactRow) -> list[tuple[str, str]]:
    """A name with an address or a phone tells one person. Either alone can be shared."""
    ways_to_reach = [*person.addresses, *person.phones] or [""]
    return [(person.name.casefold(), way.casefold()) for way in ways_to_reach]


def _import_mails(session: Session, mails: Iterable[bytes], skipped: list[str]) -> Counter[str]:
    def with_a_sender() -> Iterator[bytes]:
        for number, mail in enumerate(mails, start=1):
            if "From" in BytesHeaderParser().parsebytes(mail):
                yield mail
            else:
                skipped.append(f"message {number}, which has no sender")

    counts = import_messages(session, with_a_sender())
    if not counts:
        raise ValueError("it holds no mail")
    return counts


def _refusal(file: Path, cause: str) -> AuraError:
    return AuraError(f"Cannot import {file}: {cause}. Nothing was imported.")
