"""Look for damage in stored data, changing nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, inspect, select, table

from db.copies import SQLITE_FILES
from db.database import (
    BUSY_TIMEOUT_SECONDS,
    Database,
    SqliteDatabase,
    StorageError,
    damaged,
    storage_failure,
)
from db.files import is_cut_to_nothing


def damage_in(database: Database) -> list[str]:
    """A message for each damaged file, with the way to restore it."""
    if isinstance(database, SqliteDatabase):
        failures = [_check_file(database.path.with_name(name)) for name in SQLITE_FILES]
    else:
        failures = [_read_every_table(database)]
    return [str(failure) for failure in failures if failure]


def _check_file(path: Path) -> StorageError | None:
    if not path.exists():
        return damaged(path, "it is missing")
    if is_cut_to_nothing(path):
        return damaged(path, "it is empty")
    try:
        with closing(sqlite3.connect(path, timeout=BUSY_TIMEOUT_SECONDS)) as connection:
            [finding] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        return storage_failure(path, error)
    return None if finding == "ok" else damaged(path, "some of its pages cannot be read")


def _read_every_table(database: Database) -> StorageError | None:
    """PostgreSQL has no check that a database's owner may run."""
    try:
        with database.engine.connect() as connection:
            for name in inspect(connection).get_table_names():
                connection.execute(select(func.count()).select_from(table(name)))
    except StorageError as error:
        return error
    return None
