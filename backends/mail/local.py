"""The mailbox in AURA's own database."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from email.message import EmailMessage
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, and_, delete, false, func, or_, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session, defer

from backends.contacts.book import Contact
from backends.mail import mime
from backends.mail.labels import noted_folder
from backends.mail.mail import NO_DATE, Folder, Found, GoneError, Mail, MailQuery, distinct
from backends.mail.rows import columns_of, id_of, mail_in
from backends.mail.terms import person_prefixes, word_terms
from db.database import Database
from db.tables.mail import MailRow, has_terms

RECENT_MAILS = 500
MAX_CORRESPONDENTS = 2000
# One transaction writes no more than this, so that no other writer waits for long.
BATCH_MAILS = 200
BATCH_BYTES = 8 * 2**20


@dataclass(frozen=True)
class StoredBatch:
    added: list[str]
    """The ids of the new mails, which `LocalMailbox.remove` takes."""
    unchanged: int
    """How many were already there."""
    folders: Counter[Folder]
    """Where the new ones went."""


class LocalMailbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A turn asks for them several times, so they are kept until a mail comes or goes.
        self._correspondents = lru_cache(maxsize=1)(lambda _state: self._all_correspondents())

    def search(self, query: MailQuery) -> Found:
        self._index_older_rows()
        # Numbers first: the index has them, so no row is read but those that are returned.
        # They are counted in the same statement, so that the full text is searched once.
        matches = select(MailRow.number, MailRow.date).where(*self._conditions(query)).cte()
        newest = select(
            matches.c.number, select(func.count()).select_from(matches).scalar_subquery()
        )
        newest = newest.order_by(matches.c.date.desc(), matches.c.number.desc())
        with self._database.transaction() as session:
            found = session.execute(newest.limit(max(1, query.limit))).all()
            numbers = [number for number, _ in found[: query.limit]]
            rows = select(MailRow).options(defer(MailRow.mime), defer(MailRow.terms))
            by_number = {
                row.number: row for row in session.scalars(rows.where(MailRow.number.in_(numbers)))
            }
        mails = [mail_in(by_number[number]) for number in numbers if number in by_number]
        return Found(mails, total=found[0][1] if found else 0)

    def recent(self, *folders: Folder) -> list[Mail]:
        return self.search(MailQuery(folders, limit=RECENT_MAILS)).mails

    def mail(self, mail: str) -> Mail | None:
        self._index_older_rows()
        if (row := self._row(mail)) is None:
            return None
        return mime.whole_mail_of(row.id, Folder(row.folder), mime.parse(row.mime), row.is_unread)

    def message(self, mail: str) -> EmailMessage | None:
        row = self._row(mail)
        return mime.parse(row.mime) if row else None

    def move(self, mail: str, folder: Folder) -> None:
        self._change(mail, folder=folder)

    def mark(self, mail: str, is_read: bool) -> None:
        self._change(mail, is_unread=not is_read)

    def file(self, message: EmailMessage, folder: Folder) -> None:
        row = _new_row(message.as_bytes(), folder)
        with self._database.transaction() as session:
            session.execute(delete(MailRow).where(MailRow.id == row["id"]))
            session.add(MailRow(**row))
        self._correspondents.cache_clear()

    def discard(self, message: EmailMessage) -> None:
        self.remove([id_of(message, message.as_bytes())])

    def correspondents(self) -> list[Contact]:
        """People before newsletters, and the latest of each first."""
        self._index_older_rows()
        last = select(MailRow.id).order_by(MailRow.number.desc()).limit(1)
        with self._database.transaction() as session:
            state = session.scalar(select(func.count()).select_from(MailRow)), session.scalar(last)
        return list(self._correspondents(state))

    def check(self) -> str:
        return "Kept on this computer."

    def store(
        self, messages: Iterable[tuple[bytes, Folder]], dry_run: bool = False
    ) -> Iterator[StoredBatch]:
        """Add messages, each to the folder that its headers name or else to the one beside it.

        Each batch is committed before it is yielded. A mail that is already there is left alone.
        """
        seen: set[str] = set()
        for batch in _batches(messages):
            parsed = [(data, mime.parse(data), folder) for data, folder in batch]
            ids = [id_of(message, data) for data, message, _ in parsed]
            with self._database.transaction() as session:
                seen.update(session.scalars(select(MailRow.id).where(MailRow.id.in_(ids))))
            rows = {}
            for mail, (data, message, folder) in zip(ids, parsed, strict=True):
                if mail not in seen:
                    seen.add(mail)
                    columns = columns_of(message, noted_folder(message, folder))
                    rows[mail] = {"id": mail, "mime": data, **columns}
            added = list(rows)
            if rows and not dry_run:
                with self._database.transaction() as session:
                    added = _insert_new(session, list(rows.values()))
            folders = Counter(rows[mail]["folder"] for mail in added)
            yield StoredBatch(added, len(batch) - len(added), folders)

    def remove(self, mails: Sequence[str]) -> int:
        """Delete for good, as undoing an import does. Returns how many were there."""
        removed = 0
        for start in range(0, len(mails), BATCH_MAILS):
            batch = delete(MailRow).where(MailRow.id.in_(mails[start : start + BATCH_MAILS]))
            with self._database.transaction() as session:
                removed += len(session.scalars(batch.returning(MailRow.id)).all())
        return removed

    def inbox(self) -> Iterator[tuple[bytes, bool]]:
        """Each message in the inbox and whether it is unread: oldest first, and one at a time."""
        self._index_older_rows()
        ids = select(MailRow.id).where(MailRow.folder == Folder.INBOX)
        with self._database.transaction() as session:
            mails = session.scalars(ids.order_by(MailRow.date, MailRow.number)).all()
        return ((row.mime, row.is_unread) for mail in mails if (row := self._row(mail)))

    def _all_correspondents(self) -> list[Contact]:
        key = (
            MailRow.is_bulk,
            MailRow.correspondent_address,
            MailRow.correspondent_name,
            MailRow.folder,
        )
        query = (
            select(MailRow.correspondent_name, MailRow.correspondent_address)
            .group_by(*key)
            # As an expression, the folder does not lead SQLite to the other index.
            .having(MailRow.folder.concat("").in_([Folder.INBOX, Folder.ARCHIVE, Folder.SENT]))
            .order_by(MailRow.is_bulk, func.max(MailRow.date).desc())
            .limit(MAX_CORRESPONDENTS)
        )
        with self._database.transaction() as session:
            return distinct(Contact(name, [address]) for name, address in session.execute(query))

    def _row(self, mail: str) -> MailRow | None:
        with self._database.transaction() as session:
            return session.scalar(select(MailRow).where(MailRow.id == mail))

    def _change(self, mail: str, **values: object) -> None:
        self._index_older_rows()
        change = update(MailRow).where(MailRow.id == mail).values(**values)
        with self._database.transaction() as session:
            if session.scalar(change.returning(MailRow.id)) is None:
                raise GoneError
        self._correspondents.cache_clear()

    def _conditions(self, query: MailQuery) -> list[ColumnElement[bool]]:
        dialect, words = self._database.engine.dialect.name, sorted(word_terms(query.words))
        alternatives = []
        for is_outgoing in (False, True):
            if folders := [each for each in query.folders if each.is_outgoing == is_outgoing]:
                people = [person_prefixes(person, folders[0]) for person in query.people]
                terms = has_terms(dialect, words, people)
                alternatives.append(and_(MailRow.folder.in_(folders), terms))
        conditions = [MailRow.folder.in_(query.folders), or_(false(), *alternatives)]
        if query.since:
            conditions.append(MailRow.date >= query.since)
        if query.before:
            conditions.append(MailRow.date < query.before)
        if query.since or query.before:
            conditions.append(MailRow.date != NO_DATE)
        if query.unread_only:
            conditions.append(MailRow.is_unread.is_(True))
        return conditions

    def _index_older_rows(self) -> None:
        """Read again what an earlier release stored. Its migration can't, knowing no MIME."""
        is_waiting = MailRow.is_indexed == false()
        while True:
            with self._database.transaction() as session:
                mails = session.scalars(select(MailRow.id).where(is_waiting).limit(BATCH_MAILS))
                waiting = mails.all()
            if not waiting:
                return
            columns = {row.id: _reread(row) for mail in waiting if (row := self._row(mail))}
            with self._database.transaction() as session:
                for mail, values in columns.items():
                    session.execute(update(MailRow).where(MailRow.id == mail, is_waiting), values)


def _new_row(data: bytes, folder: Folder) -> dict[str, Any]:
    message = mime.parse(data)
    return {"id": id_of(message, data), "mime": data, **columns_of(message, folder)}


def _reread(row: MailRow) -> dict[str, Any]:
    message, folder = mime.parse(row.mime), Folder(row.folder)
    return columns_of(message, noted_folder(message) if folder is Folder.INBOX else folder)


def _insert_new(session: Session, rows: list[dict[str, Any]]) -> list[str]:
    """Another import may have added one meanwhile."""
    insert = sqlite.insert if session.get_bind().dialect.name == "sqlite" else postgresql.insert
    statement = insert(MailRow).on_conflict_do_nothing(index_elements=["id"])
    return list(session.scalars(statement.returning(MailRow.id), rows))


def _batches(messages: Iterable[tuple[bytes, Folder]]) -> Iterator[list[tuple[bytes, Folder]]]:
    batch, size = [], 0
    for message in messages:
        batch.append(message)
        size += len(message[0])
        if len(batch) == BATCH_MAILS or size >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
