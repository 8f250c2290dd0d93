"""Choose where the data is kept, and open it."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from sqlalchemy import select

from db.checkpoints import Checkpointer, SqliteCheckpointer
from db.copies import keep_copy
from db.database import DRIVER_ERRORS, Database, SqliteDatabase, storage_failure
from db.files import CHECKPOINT_FILE, DATABASE_FILE
from db.tables.conversations import ConversationRow


def open_storage(home: Path, postgres_url: str | None) -> tuple[Database, Checkpointer]:
    """Data from an earlier release is copied, and then brought to the current schema."""
    database = open_as_it_is(home, postgres_url)
    try:
        database.migrate(keep_copy=partial(_keep_copy, database, home))
        return database, _open_checkpointer(database, home, postgres_url)
    except DRIVER_ERRORS as error:
        database.close()
        raise storage_failure(home / DATABASE_FILE, error) from error


def open_as_it_is(home: Path, postgres_url: str | None) -> Database:
    """It may be new, damaged or from another release. Nothing is read until it is used."""
    if postgres_url is None:
        return SqliteDatabase(home / DATABASE_FILE, migrates=False)
    from db.postgres import PostgresDatabase

    return PostgresDatabase(postgres_url)


def _keep_copy(database: Database, home: Path, revision: str) -> None:
    keep_copy(database, home, f"before-upgrade-from-{revision}", {})


def _open_checkpointer(database: Database, home: Path, postgres_url: str | None) -> Checkpointer:
    if postgres_url is not None:
        from db.postgres import PostgresCheckpointer

        return PostgresCheckpointer(postgres_url, database)
    checkpointer = SqliteCheckpointer(
        home / CHECKPOINT_FILE, expects_data=_has_conversations(database)
    )
    with suppress(*DRIVER_ERRORS):  # Each use raises it again.
        checkpointer.setup()
    return checkpointer


def _has_conversations(database: Database) -> bool:
    with suppress(*DRIVER_ERRORS), database.transaction() as session:
        return session.scalar(select(ConversationRow.id).limit(1)) is not None
    return True
