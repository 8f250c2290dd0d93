"""The database, checkpoints and locks on PostgreSQL, where several machines can share them."""

import hashlib
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import dict_row
from psycopg_pool import ConnectionPool
from sqlalchemy import create_engine, event
from sqlalchemy.engine import ExceptionContext

from db.checkpoints import SERIALISER, Checkpointer
from db.database import Database, StorageError

POOL_SIZE = 5
CONNECT_SECONDS = 10
LOCK_POLL_SECONDS = 0.02

# The URL's own parameters override these.
_CONNECTION_DEFAULTS = {
    "application_name": "aura",
    "client_encoding": "utf8",
    "connect_timeout": CONNECT_SECONDS,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 30_000,
}
# By default, a machine that lost power would keep its locks for two hours.
_NOTICE_DEAD_CLIENTS = (
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"
)


class PostgresDatabase(Database):
    def __init__(self, url: str) -> None:
        conninfo = _conninfo(url)
        engine = create_engine(
            "postgresql+psycopg://",
            creator=lambda: psycopg.connect(conninfo),
            pool_size=POOL_SIZE,
            pool_pre_ping=True,
        )
        event.listen(engine, "handle_error", _explain)
        self._locks = _AdvisoryLocks(conninfo)
        super().__init__("The PostgreSQL database", engine, engine)

    def lock(self, name: str) -> AbstractContextManager[object]:
        return self._locks.holding(name)

    def erase_deleted(self) -> None:
        """That is left to the server's vacuum."""

    def close(self) -> None:
        self._locks.close()
        super().close()


class PostgresCheckpointer(Checkpointer, PostgresSaver):
    def __init__(self, url: str, database: Database) -> None:
        # The pool would log each failed connection, besides the error that the user gets.
        logging.getLogger("psycopg.pool").setLevel(logging.ERROR)
        # The saver uses one connection at a time. The pool is there to replace it when it breaks.
        self._pool = _ExplainingPool(
            _conninfo(url),
            kwargs={"autocommit": True, "row_factory": dict_row},
            min_size=1,
            open=True,
            check=ConnectionPool.check_connection,
            timeout=CONNECT_SECONDS,
            reconnect_timeout=CONNECT_SECONDS,
        )
        PostgresSaver.__init__(self, self._pool, serde=SERIALISER)
        with database.lock("migration"):
            self.setup()

    def flush(self) -> None:
        """Every step is committed as it is saved."""

    def erase_deleted(self) -> None:
        """That is left to the server's vacuum."""

    def close(self) -> None:
        self._pool.close()


class _ExplainingPool(ConnectionPool[Any]):
    @contextmanager
    def connection(self, timeout: float | None = None) -> Iterator[Any]:
        with explaining_failures(), super().connection(timeout) as connection:
            yield connection


class _AdvisoryLocks:
    """All of a process's locks share one connection, so the server frees them when it dies."""

    def __init__(self, conninfo: str) -> None:
        self._conninfo = conninfo
        self._connection: psycopg.Connection[Any] | None = None
        # The server would grant a lock again to the connection that already has it.
        self._held: set[int] = set()
        self._in_use = threading.Lock()

    @contextmanager
    def holding(self, name: str) -> Iterator[None]:
        key = int.from_bytes(hashlib.sha256(f"aura {name}".encode()).digest()[:8], signed=True)
        while not self._try_to_take(key):
            time.sleep(LOCK_POLL_SECONDS)
        try:
            yield
        finally:
            # A connection that has broken holds nothing.
            with self._in_use, suppress(psycopg.OperationalError):
                self._held.remove(key)
                self._call("pg_advisory_unlock", key)

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def _try_to_take(self, key: int) -> bool:
        with self._in_use, explaining_failures():
            if key in self._held:
                return False
            try:
                is_taken = self._call("pg_try_advisory_lock", key)
            except psycopg.OperationalError:
                self.close()
                self._connection = psycopg.connect(self._conninfo, autocommit=True)
                self._connection.execute(_NOTICE_DEAD_CLIENTS)
                is_taken = self._call("pg_try_advisory_lock", key)
            if is_taken:
                self._held.add(key)
            return is_taken

    def _call(self, function: str, key: int) -> bool:
        if self._connection is None:
            raise psycopg.OperationalError("not connected yet")
        return self._connection.execute(f"SELECT {function}(%s)", [key]).fetchone() == (True,)


def _conninfo(url: str) -> str:
    try:
        given = conninfo_to_dict(url)
    except psycopg.ProgrammingError:
        # Not chained, because it can quote the password.
        raise StorageError(
            "PostgreSQL cannot read the database_url setting. Check its parameters, "
            "and that symbols in the password are percent-encoded."
        ) from None
    options: dict[str, Any] = _CONNECTION_DEFAULTS | given
    return make_conninfo(**options)


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise _failure(error) from error


def _explain(context: ExceptionContext) -> None:
    # A broken constraint is the caller's to handle, and a failed ping only means "reconnect".
    error = context.original_exception
    is_expected = isinstance(error, psycopg.IntegrityError) or context.is_pre_ping
    if isinstance(error, psycopg.Error) and not is_expected:
        raise _failure(error)


def _failure(error: psycopg.Error) -> StorageError:
    cause = str(error).partition("\n")[0].rstrip(".")
    return StorageError(
        f"Cannot use PostgreSQL: {cause}. "
        "Check that it is running, and that database_url names a database that its user owns."
    )
