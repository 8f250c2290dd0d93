"""The files of the home folder that this package keeps, and how they are written."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

DATABASE_FILE = "aura.db"
CHECKPOINT_FILE = "checkpoints.db"
LOCK_FOLDER = "locks"
COPY_FOLDER = "backups"  # For the copies that AURA makes unasked.
SQLITE_SIDE_FILES = ("-wal", "-shm", "-journal")
PRIVATE = 0o600


def make_private(database: Path) -> None:
    """Create the file if need be. SQLite gives the side files that it makes the same mode."""
    if not database.exists():
        database.touch(PRIVATE)
    for path in with_side_files(database):
        # Another process may remove a side file, and some file systems have no modes.
        with suppress(OSError):
            path.chmod(path.stat().st_mode & PRIVATE)


def with_side_files(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in ("", *SQLITE_SIDE_FILES)]


def is_cut_to_nothing(database: Path) -> bool:
    """SQLite would take such a file for a new database, without a word."""
    return database.exists() and database.stat().st_size == 0


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Write a private file, which takes the place of `path` only once it is whole."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
