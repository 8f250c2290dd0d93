"""Copy all stored data out and in again. A copy is two SQLite files, whatever the database."""

import shutil
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import inspect, literal, select, table

from db.database import (
    BUSY_TIMEOUT_SECONDS,
    DRIVER_ERRORS,
    Database,
    SqliteDatabase,
    is_damage,
    storage_failure,
)
from db.files import (
    CHECKPOINT_FILE,
    COPY_FOLDER,
    DATABASE_FILE,
    is_cut_to_nothing,
    make_private,
    replacing,
    with_side_files,
)
from db.tables.base import Table
from db.tables.timers import ReminderMarkRow

# Copied in this order, the ledger knows of every write that the conversations have made.
SQLITE_FILES = (CHECKPOINT_FILE, DATABASE_FILE)


def write_zip(database: Database, files: Mapping[str, Path], path: Path) -> None:
    """Pack the data, and further files by their names in the zip. Others may go on writing."""
    with _snapshot(database) as folder, replacing(path) as output:
        members = {name: folder / name for name in SQLITE_FILES if (folder / name).exists()}
        for number, (name, file) in enumerate(files.items()):
            members[name] = file
            if file.suffix == ".db":
                members[name] = folder / str(number)
                copy_sqlite(file, members[name])
        with zipfile.ZipFile(
            output, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            for name, file in members.items():
                archive.write(file, name)


def keep_copy(database: Database, home: Path, name: str, files: Mapping[str, Path]) -> Path:
    """Write a zip in the home folder, before a change that could lose data."""
    path = home / COPY_FOLDER / f"{name}.zip"
    path.parent.mkdir(mode=0o700, exist_ok=True)
    write_zip(database, files, path)
    return path


def replace_data(database: Database, folder: Path) -> None:
    """`folder` holds a copy at the current schema. Running processes see it at their next read."""
    if isinstance(database, SqliteDatabase):
        for name in SQLITE_FILES:
            copy_sqlite(folder / name, database.path.with_name(name))
    else:
        from db.postgres_copies import copy_in

        copy_in(database, folder)


def holds_data(database: Database) -> bool:
    """A file that cannot be read may hold some."""
    if not isinstance(database, SqliteDatabase):
        return _has_rows(database)
    try:
        return _has_checkpoints(database.path.with_name(CHECKPOINT_FILE)) or _has_rows(database)
    except DRIVER_ERRORS:
        return True


def copy_sqlite(source: Path, target: Path) -> None:
    """In one transaction, so either may be in use. If SQLite cannot read one, byte for byte."""
    make_private(target)
    if is_cut_to_nothing(source):  # To open it would delete its write-ahead log.
        return
    try:
        with closing(_connect(source)) as old, closing(_connect(target)) as new:
            old.backup(new)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise storage_failure(target, error) from error
        with source.open("rb") as old_bytes, replacing(target) as new_bytes:
            shutil.copyfileobj(old_bytes, new_bytes)
            for side_file in with_side_files(target)[1:]:
                side_file.unlink(missing_ok=True)


def _has_rows(database: Database) -> bool:
    with database.engine.connect() as connection:
        names = Table.metadata.tables.keys() & inspect(connection).get_table_names()
        names.discard(ReminderMarkRow.__tablename__)  # Merely running AURA fills it.
        first_rows = (select(literal(1)).select_from(table(name)).limit(1) for name in names)
        return any(map(connection.scalar, first_rows))


def _has_checkpoints(path: Path) -> bool:
    if not path.exists():
        return False
    from db.checkpoints import SqliteCheckpointer

    with closing(SqliteCheckpointer(path, expects_data=True)) as checkpoints:
        return bool(checkpoints.threads())


@contextmanager
def _snapshot(database: Database) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="aura-") as name:
        folder = Path(name)
        if isinstance(database, SqliteDatabase):
            for path in map(database.path.with_name, SQLITE_FILES):
                if path.exists():
                    copy_sqlite(path, folder / path.name)
        else:
            from db.postgres_copies import copy_out

            copy_out(database, folder)
        yield folder


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=BUSY_TIMEOUT_SECONDS)
