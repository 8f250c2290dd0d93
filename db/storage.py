"""Choose where the data is kept, and open it. Only the checkpointer imports LangGraph."""

import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock
from sqlalchemy import select

from db.copies import keep_copy
from db.database import DRIVER_ERRORS, Database, SqliteDatabase, storage_failure
from db.files import CHECKPOINT_FILE, DATABASE_FILE, PRIVATE, is_cut_to_nothing, make_private
from db.tables.conversations import ConversationRow

if TYPE_CHECKING:
    from db.checkpoints import Checkpointer


def open_database(home: Path, postgres_url: str | None) -> Database:
    """Data from an earlier release is copied, and then brought to the current schema."""
    database = open_as_it_is(home, postgres_url)
    try:
        database.migrate(keep_copy=partial(_keep_copy, database, home))
    except DRIVER_ERRORS as error:
        database.close()
        raise storage_failure(home / DATABASE_FILE, error) from error
    if postgres_url is None:
        _begin_checkpoint_file(database, home / CHECKPOINT_FILE)
    return database


def open_as_it_is(home: Path, postgres_url: str | None) -> Database:
    """It may be new, damaged or from another release. Nothing is read until it is used."""
    if postgres_url is None:
        return SqliteDatabase(home / DATABASE_FILE, migrates=False)
    from db.postgres import PostgresDatabase

    return PostgresDatabase(postgres_url)


def open_checkpointer(database: Database, home: Path, postgres_url: str | None) -> "Checkpointer":
    if postgres_url is not None:
        from db.postgres import PostgresCheckpointer

        return PostgresCheckpointer(postgres_url, database)
    from db.checkpoints import SqliteCheckpointer

    checkpointer = SqliteCheckpointer(
        home / CHECKPOINT_FILE, expects_data=_has_conversations(database)
    )
    with suppress(*DRIVER_ERRORS):  # Each use raises it again.
        checkpointer.setup()
    return checkpointer


def _keep_copy(database: Database, home: Path, revision: str) -> None:
    keep_copy(database, home, f"before-upgrade-from-{revision}", {})


def _begin_checkpoint_file(database: Database, path: Path) -> None:
    """A sound home has both files, and neither is empty. That is how a loss is noticed."""
    is_unbegun = is_cut_to_nothing(path) and not _has_conversations(database)
    if path.exists() and not is_unbegun:
        return
    make_private(path)
    with (
        suppress(*DRIVER_ERRORS),  # The checkpointer meets it again.
        FileLock(path.with_suffix(".lock"), mode=PRIVATE),
        closing(sqlite3.connect(path)) as connection,
    ):
        connection.execute("PRAGMA journal_mode = WAL")


def _has_conversations(database: Database) -> bool:
    with suppress(*DRIVER_ERRORS), database.transaction() as session:
        return session.scalar(select(ConversationRow.id).limit(1)) is not None
    return True
