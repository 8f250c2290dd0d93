"""What AURA needs of LangGraph's checkpointer, and the default one, on a SQLite file of its own."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from db.database import BUSY_TIMEOUT_SECONDS, damaged, storage_failure
from db.files import PRIVATE, is_cut_to_nothing, make_private

# By default, loading a checkpoint may import and call whatever it names.
SERIALISER = JsonPlusSerializer(allowed_msgpack_modules=None)
VERSION_DIGITS = 9


def thread(conversation: str) -> RunnableConfig:
    return {"configurable": {"thread_id": conversation}}


class Checkpointer(BaseCheckpointSaver[str], ABC):
    @abstractmethod
    def flush(self) -> None:
        """Each step is safe from a crash once it is saved, and from a loss of power after this."""

    @abstractmethod
    def erase_deleted(self) -> None:
        """Leave no copy of deleted threads on the disk."""

    @abstractmethod
    def close(self) -> None: ...


class SqliteCheckpointer(Checkpointer, SqliteSaver):
    """It reads its file at the first use, so a damaged one stops only the conversations."""

    def __init__(self, path: Path, *, expects_data: bool = False) -> None:
        self._path = path
        self._expects_data = expects_data and path.exists()
        make_private(path)
        connection = sqlite3.connect(path, timeout=BUSY_TIMEOUT_SECONDS, check_same_thread=False)
        SqliteSaver.__init__(self, connection, serde=SERIALISER)

    def setup(self) -> None:
        if self.is_setup:
            return
        if self._expects_data and is_cut_to_nothing(self._path):
            raise damaged(self._path, "it is empty")
        self.conn.execute("PRAGMA secure_delete = ON")
        self.conn.execute("PRAGMA synchronous = NORMAL")
        # Switching a new file to WAL fails, without waiting, if another process is doing the same.
        with FileLock(self._path.with_suffix(".lock"), mode=PRIVATE):
            super().setup()

    @contextmanager
    def cursor(self, transaction: bool = True) -> Generator[sqlite3.Cursor, None, None]:
        try:
            with super().cursor(transaction) as cursor:
                yield cursor
        except sqlite3.DatabaseError as error:
            raise storage_failure(self._path, error) from error

    def threads(self) -> Sequence[str]:
        with self.cursor(transaction=False) as cursor:
            return [row[0] for row in cursor.execute("SELECT DISTINCT thread_id FROM checkpoints")]

    def flush(self) -> None:
        with self.cursor(transaction=False) as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def erase_deleted(self) -> None:
        with self.cursor(transaction=False) as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.conn.close()

    def get_next_version(self, current: str | None, channel: None) -> str:
        """A checkpoint holds some fifty of these, and LangGraph's own take 50 bytes each."""
        return f"{int((current or '0').partition('.')[0]) + 1:0{VERSION_DIGITS}}"
