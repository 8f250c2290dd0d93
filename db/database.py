"""Open AURA's database and bring it to the current schema."""

import sqlite3
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Engine, create_engine, event, inspect, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session, sessionmaker

from db.files import CHECKPOINT_FILE, LOCK_FOLDER, PRIVATE, is_cut_to_nothing, make_private

BUSY_TIMEOUT_SECONDS = 30
_MIGRATIONS = Path(__file__).parent / "migrations" / "versions"
# Alembic keeps the connection that it is migrating in a global.
_ALEMBIC_IN_USE = threading.Lock()

_RESTORE = "Restore it from a backup with `aura restore FILE`, or move it away to start afresh."
_CHECK_THE_DISK = "Free some disk space, check that you may write there, and try again."
_REMEDIES = {
    sqlite3.SQLITE_BUSY: "Another process is writing to it. Try again when that has finished.",
    sqlite3.SQLITE_CANTOPEN: _CHECK_THE_DISK,
    sqlite3.SQLITE_FULL: _CHECK_THE_DISK,
    sqlite3.SQLITE_IOERR: _CHECK_THE_DISK,
    sqlite3.SQLITE_READONLY: _CHECK_THE_DISK,
}


class StorageError(Exception):
    """Stored data cannot be used. The message names the cause and the remedy."""


class NewerReleaseError(StorageError):
    def __init__(self, place: str) -> None:
        super().__init__(
            f"{place} was written by a newer release of AURA. Upgrade AURA to open it."
        )


# SQLite's checkpointer uses the driver directly, and AURA's own tables go through SQLAlchemy.
# PostgreSQL's errors come already explained.
DRIVER_ERRORS = (sqlite3.Error, DatabaseError, StorageError)


def storage_failure(place: Path, error: Exception) -> StorageError:
    """What one of `DRIVER_ERRORS` means to the user."""
    if isinstance(error, StorageError):
        return error
    cause = getattr(error, "orig", error)
    if is_damage(cause):
        return damaged(place, cause)
    return StorageError(f"Cannot use {place}: {cause}. {_REMEDIES.get(_code(cause), _RESTORE)}")


def damaged(path: Path, cause: object) -> StorageError:
    return StorageError(f"{path} is damaged: {cause}. {_RESTORE}")


def is_damage(error: BaseException) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # The rest of it is a sub-code.


def revisions() -> list[str]:
    """Oldest first. A migration's file is named after its revision, as in v0001_first_tables.py."""
    return sorted(file.stem[1:].partition("_")[0] for file in _MIGRATIONS.glob("v*.py"))


class Database(ABC):
    def __init__(self, place: str, engine: Engine, quick_engine: Engine) -> None:
        self.place = place
        self.engine = engine
        self._quick_engine = quick_engine
        self._quick_sessions = sessionmaker(quick_engine, expire_on_commit=False)
        self._sessions = sessionmaker(engine, expire_on_commit=False)

    @abstractmethod
    def lock(self, name: str) -> AbstractContextManager[object]:
        """Excludes every other thread and process on this database. A crash frees it."""

    @abstractmethod
    def erase_deleted(self) -> None:
        """Leave no copy of deleted rows on the disk."""

    def transaction(self) -> AbstractContextManager[Session]:
        """A session that commits when its block ends, or rolls back if the block raises."""
        return self._sessions.begin()

    def quick_transaction(self) -> AbstractContextManager[Session]:
        """One that does not wait for the disk, for bookkeeping while the user waits.

        It survives a crash. It survives a loss of power once a later `transaction` has written.
        """
        return self._quick_sessions.begin()

    def close(self) -> None:
        self._quick_engine.dispose()
        self.engine.dispose()

    def revision(self) -> str | None:
        """The last migration that it has had, or None if it is new."""
        with self.engine.connect() as connection:
            if not inspect(connection).has_table("alembic_version"):
                return None
            revision: str | None = connection.scalar(
                text("SELECT version_num FROM alembic_version")
            )
            return revision

    def migrate(self, to: str = "head", keep_copy: Callable[[str], None] | None = None) -> None:
        """`keep_copy` is called with the present revision, before stored data is changed."""
        with self.lock("migration"):
            revision, known = self.revision(), revisions()
            if revision == known[-1]:
                return
            if revision and revision not in known:
                raise NewerReleaseError(self.place)
            if revision and keep_copy:
                keep_copy(revision)
            self._upgrade(to)

    def _upgrade(self, to: str) -> None:
        with _ALEMBIC_IN_USE, self.engine.begin() as connection:
            # Slow to import, and most starts have nothing to migrate.
            from alembic import command
            from alembic.config import Config

            if connection.dialect.name == "sqlite":
                # Its driver leaves DDL outside transactions, where a crash would half-apply it.
                connection.exec_driver_sql("BEGIN")
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "db:migrations")
            command.upgrade(config, to)


class SqliteDatabase(Database):
    def __init__(self, path: Path, *, migrates: bool = True) -> None:
        self.path = path
        self._lock_folder = path.with_name(LOCK_FOLDER)
        self._lock_folder.mkdir(mode=0o700, exist_ok=True)
        # SQLite's writers poll for its lock, and among dozens one can starve until it times out.
        # So the frequent, quick writes queue for one connection instead.
        quick_engine = _sqlite_engine(
            path, "NORMAL", pool_size=1, max_overflow=0, pool_timeout=None
        )
        super().__init__(str(path), _sqlite_engine(path, "FULL"), quick_engine)
        if migrates:
            self.migrate()

    def lock(self, name: str) -> AbstractContextManager[object]:
        return FileLock(self._lock_folder / f"{name}.lock", poll_interval=0.01, mode=PRIVATE)

    def erase_deleted(self) -> None:
        # Until it is emptied, the write-ahead log still holds what was deleted.
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _sqlite_engine(path: Path, synchronous: str, **pooling: Any) -> Engine:
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": BUSY_TIMEOUT_SECONDS}, **pooling)
    event.listen(engine, "do_connect", lambda *_: _prepare_file(path))
    event.listen(engine, "connect", partial(_configure_sqlite, synchronous))
    event.listen(engine, "handle_error", partial(_name_if_damaged, path))
    return engine


def _prepare_file(path: Path) -> None:
    # The checkpoints' file is made second, so a first start that failed is not taken for damage.
    if is_cut_to_nothing(path) and path.with_name(CHECKPOINT_FILE).exists():
        raise damaged(path, "it is empty")
    make_private(path)


def _name_if_damaged(path: Path, context: ExceptionContext) -> None:
    if is_damage(context.original_exception):
        raise damaged(path, context.original_exception)


def _configure_sqlite(synchronous: str, connection: Any, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute(f"PRAGMA synchronous = {synchronous}")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
