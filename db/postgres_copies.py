"""Copy between PostgreSQL and a folder's two SQLite files, in one transaction either way."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, ChannelVersions, Checkpoint
from langgraph.checkpoint.postgres import PostgresSaver
from sqlalchemy import JSON, Connection, MetaData, Table, func, inspect, select, text

from db.checkpoints import SERIALISER, VERSION_DIGITS, SqliteCheckpointer
from db.database import Database, SqliteDatabase
from db.files import CHECKPOINT_FILE, DATABASE_FILE
from db.postgres import explaining_failures

ROWS_AT_ONCE = 100
_POSTGRES_VERSION_DIGITS = 32
_CHECKPOINT_TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")


def copy_out(database: Database, folder: Path) -> None:
    with (
        closing(SqliteDatabase(folder / DATABASE_FILE, migrates=False)) as copy,
        closing(SqliteCheckpointer(folder / CHECKPOINT_FILE)) as checkpoints,
        database.engine.connect().execution_options(isolation_level="REPEATABLE READ") as source,
        explaining_failures(),
    ):
        copy.migrate(to=database.revision() or "head")
        checkpoints.setup()
        with copy.engine.begin() as target:
            _replace_rows(source, target)
        if inspect(source).has_table("checkpoints"):
            threads = source.scalars(text("SELECT DISTINCT thread_id FROM checkpoints")).all()
            _copy_threads(threads, _saver_on(source), checkpoints, VERSION_DIGITS)


def copy_in(database: Database, folder: Path) -> None:
    with (
        closing(SqliteDatabase(folder / DATABASE_FILE)) as copy,
        closing(SqliteCheckpointer(folder / CHECKPOINT_FILE)) as checkpoints,
        copy.engine.connect() as source,
        database.engine.begin() as target,
        explaining_failures(),
    ):
        for table in _replace_rows(source, target):
            if (counter := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, counter.name)
                target.execute(select(func.setval(sequence, func.max(counter))))
        for name in _CHECKPOINT_TABLES:
            target.execute(text(f"DELETE FROM {name}"))
        saver = _saver_on(target)
        _copy_threads(checkpoints.threads(), checkpoints, saver, _POSTGRES_VERSION_DIGITS)


def _replace_rows(source: Connection, target: Connection) -> list[Table]:
    """Copy the tables and columns that both have, and return the target's tables.

    The rest is a full-text index, which each database builds by itself as rows arrive.
    """
    shared = set(inspect(source).get_table_names()) & set(inspect(target).get_table_names())
    old, new = MetaData(), MetaData()
    for metadata, connection in ((old, source), (new, target)):
        metadata.reflect(connection, only=sorted(shared - {"alembic_version"}))
    for table in reversed(new.sorted_tables):
        target.execute(table.delete())
    for table in new.sorted_tables:
        for column in table.columns:
            if isinstance(column.type, JSON):  # Or else a NULL would arrive as JSON's null.
                column.type.none_as_null = bool(column.nullable)
        writable = {column.name for column in table.columns if not column.computed}
        query = select(*(each for each in old.tables[table.name].c if each.name in writable))
        rows = source.execute(query.execution_options(yield_per=ROWS_AT_ONCE))
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
    return new.sorted_tables


def _saver_on(connection: Connection) -> PostgresSaver:
    """One that takes part in this connection's transaction."""
    driver: Any = connection.connection.driver_connection
    return PostgresSaver(driver, serde=SERIALISER)


def _copy_threads(
    threads: Iterable[str],
    source: BaseCheckpointSaver[str],
    target: BaseCheckpointSaver[str],
    version_digits: int,
) -> None:
    for thread in threads:
        for saved in reversed(list(source.list({"configurable": {"thread_id": thread}}))):
            start: RunnableConfig = {"configurable": {"thread_id": thread, "checkpoint_ns": ""}}
            checkpoint = _with_versions_of(version_digits, saved.checkpoint)
            versions = checkpoint["channel_versions"]
            config = target.put(saved.parent_config or start, checkpoint, saved.metadata, versions)
            by_task = defaultdict(list)
            for task, channel, value in saved.pending_writes or []:
                by_task[task].append((channel, value))
            for task, writes in by_task.items():
                target.put_writes(config, writes, task)


def _with_versions_of(digits: int, checkpoint: Checkpoint) -> Checkpoint:
    """LangGraph compares versions as text, so old ones must be as wide as those to come."""

    def padded(versions: ChannelVersions) -> ChannelVersions:
        numbers = {name: int(str(each).partition(".")[0]) for name, each in versions.items()}
        return {name: f"{number:0{digits}}" for name, number in numbers.items()}

    return {
        **checkpoint,
        "channel_versions": padded(checkpoint["channel_versions"]),
        "versions_seen": {node: padded(each) for node, each in checkpoint["versions_seen"].items()},
    }
