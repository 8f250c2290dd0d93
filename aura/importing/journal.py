"""Write an import's changes with a record of each, and take them back by that record.

Every transaction is short, so that a large import keeps nobody waiting.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, func, select
from sqlalchemy.orm import InstrumentedAttribute, Session

from aura.errors import AuraError
from aura.importing.reports import UndoReport
from backends.calendar import local as calendar
from backends.contacts import local as contacts
from backends.contacts.merging import Stored
from backends.lists import store as lists
from backends.lists.items import Item
from db.database import Database
from db.tables.calendar import EventRow
from db.tables.contacts import ContactRow
from db.tables.imports import ImportedRow
from db.tables.lists import ListItemRow
from db.tables.mail import MailRow

ITEMS_AT_ONCE = 200

Saved = dict[str, Any]
"""An event, a card or a to-do as JSON, with its iCalendar or vCard under "text"."""

# For each kind, the column that names an item and the one that shows a change to it.
_COLUMNS: dict[str, tuple[InstrumentedAttribute[str], InstrumentedAttribute[str]]] = {
    "events": (EventRow.uid, EventRow.icalendar),
    "contacts": (ContactRow.uid, ContactRow.vcard),
    "to-dos": (ListItemRow.id, ListItemRow.icalendar),
    "mails": (MailRow.id, MailRow.folder),
}
_ROW_OF: dict[str, Callable[[Saved], EventRow | ContactRow | ListItemRow]] = {
    "events": lambda saved: calendar.row_of(saved["text"]),
    "contacts": lambda saved: contacts.row_of(Stored(saved["text"], frozenset(saved["protected"]))),
    "to-dos": lambda saved: lists.row_of(Item(**saved["item"])),
}


@dataclass(frozen=True)
class Change:
    kind: str
    key: str
    before: Saved | None
    after: Saved


class Journal:
    """Of one import. Its user holds the lock named "import"."""

    def __init__(self, database: Database, run: int) -> None:
        self._database = database
        self._run = run

    def write(self, changes: Sequence[Change]) -> None:
        for start in range(0, len(changes), ITEMS_AT_ONCE):
            batch = changes[start : start + ITEMS_AT_ONCE]
            # Making the rows is the slow part, so it comes before the transaction.
            rows = [_ROW_OF[each.kind](each.after) for each in batch]
            with self._database.transaction() as session:
                session.add_all(
                    self._entry(each.kind, each.key, each.before, each.after["text"])
                    for each in batch
                )
                session.flush()  # On SQLite, nobody else can write from here on.
                for change, row in zip(batch, rows, strict=True):
                    if change.before is None:
                        session.add(row)
                    elif _contents(session, change.kind, [change.key]) == {
                        change.key: change.before["text"]
                    }:
                        session.merge(row)
                    else:
                        raise AuraError(
                            f"The stored {change.kind} were changed during the import, "
                            "so nothing was imported. Try again."
                        )

    def note_added_mails(self, mails: Sequence[str]) -> None:
        with self._database.transaction() as session:
            folders = _contents(session, "mails", mails)
            session.add_all(self._entry("mails", key, None, each) for key, each in folders.items())

    def forget_earlier_imports(self) -> None:
        with self._database.transaction() as session:
            session.execute(delete(ImportedRow).where(ImportedRow.run < self._run))

    def undo(self) -> list[UndoReport]:
        """What was changed since stays. If this is cut short, it can be run again."""
        outcomes: dict[str, Counter[str]] = defaultdict(Counter)
        for kind in _COLUMNS:
            query = select(ImportedRow).filter_by(run=self._run, kind=kind).limit(ITEMS_AT_ONCE)
            while True:
                with self._database.transaction() as session:
                    entries = session.scalars(query).all()
                if not entries:
                    break
                outcomes[kind] += self._take_back(kind, entries)
        return [
            UndoReport(kind, each["removed"], each["restored"], each["kept"])
            for kind, each in outcomes.items()
        ]

    def _take_back(self, kind: str, entries: Sequence[ImportedRow]) -> Counter[str]:
        keys = [entry.key for entry in entries]
        old_rows = {each.key: _ROW_OF[kind](each.before) for each in entries if each.before}
        with self._database.transaction() as session:
            done = delete(ImportedRow).filter_by(run=self._run, kind=kind)
            session.execute(done.where(ImportedRow.key.in_(keys)))
            contents = _contents(session, kind, keys)
            present = [entry for entry in entries if entry.key in contents]
            untouched = {each.key for each in present if _digest(contents[each.key]) == each.digest}
            added, key = untouched - old_rows.keys(), _COLUMNS[kind][0]
            session.execute(delete(key.class_).where(key.in_(added)))
            for changed in untouched - added:
                session.merge(old_rows[changed])
        return Counter(
            removed=len(added), restored=len(untouched - added), kept=len(present) - len(untouched)
        )

    def _entry(self, kind: str, key: str, before: Saved | None, content: str) -> ImportedRow:
        digest = _digest(content)
        return ImportedRow(run=self._run, kind=kind, key=key, before=before, digest=digest)


def last_run(database: Database) -> int:
    """The number of the import that can be undone, or 0."""
    with database.transaction() as session:
        return session.scalar(select(func.max(ImportedRow.run))) or 0


def _contents(session: Session, kind: str, keys: Sequence[str]) -> dict[str, str]:
    key, content = _COLUMNS[kind]
    return dict(session.execute(select(key, content).where(key.in_(keys)).with_for_update()).all())


def _digest(content: str) -> str:
    # Without that character, as it is stored.
    return hashlib.sha256(content.replace("\0", "").encode()).hexdigest()[:32]
