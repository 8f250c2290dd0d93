"""Write a backup, and say whether the data is sound."""

import os
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from aura.errors import DRIVER_ERRORS, AuraError, storage_failure
from aura.settings.schema import Settings
from db.copies import SQLITE_FILES, write_zip
from db.database import Database
from db.files import COPY_FOLDER, DATABASE_FILE, LOCK_FOLDER, SQLITE_SIDE_FILES
from db.integrity import damage_in
from db.storage import open_as_it_is, open_checkpointer, open_database

_TRANSIENT_ENDINGS = (".lock", ".part", *SQLITE_SIDE_FILES)


def back_up(settings: Settings, file: Path) -> None:
    """An earlier backup at that path is replaced, but only by a whole and sound one."""
    try:
        if file.exists() and not _is_replaceable(file):
            raise AuraError(f"{file} exists, and is not a backup. Give another file's name.")
        prepare_storage(settings)
        with stored_data(settings) as database:
            if damage := damage_in(database):
                raise AuraError(" ".join([*damage, "No backup was made."]))
            files = other_files(settings.home, settings.model_cache, file)
            write_zip(database, files, file.resolve())
    except OSError as error:
        raise AuraError(
            f"Cannot back up to {file}: {error.strerror}. Check the folder and its free space."
        ) from error


def find_damage(settings: Settings) -> list[str]:
    """A message for each damaged database, with the way to restore it."""
    with stored_data(settings) as database:
        return damage_in(database)


def other_files(home: Path, *left_out: Path) -> dict[str, Path]:
    """What a backup holds besides the databases, by the names that it has there."""
    skipped = {home / name for name in (*SQLITE_FILES, COPY_FOLDER)} | set(left_out)
    resolved = {path.resolve() for path in skipped}
    found = {}
    for parent, folders, names in os.walk(home):
        folders[:] = [
            name
            for name in folders
            if name != LOCK_FOLDER and Path(parent, name).resolve() not in resolved
        ]
        for path in (Path(parent, name) for name in names if not name.endswith(_TRANSIENT_ENDINGS)):
            if path.is_file() and path.resolve() not in resolved:
                found[path.relative_to(home).as_posix()] = path
    return found


@contextmanager
def stored_data(settings: Settings) -> Iterator[Database]:
    """The database as it is, even if it is damaged."""
    settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _explaining(settings), closing(open_as_it_is(settings.home, _url(settings))) as database:
        yield database


def prepare_storage(settings: Settings) -> None:
    """Make or upgrade the tables, as a start of AURA does."""
    settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    home, url = settings.home, _url(settings)
    with _explaining(settings), closing(open_database(home, url)) as database:
        if url:
            open_checkpointer(database, home, url).close()


@contextmanager
def _explaining(settings: Settings) -> Iterator[None]:
    try:
        yield
    except DRIVER_ERRORS as error:
        raise AuraError(str(storage_failure(settings.home, error))) from error


def _url(settings: Settings) -> str | None:
    return settings.database_url.get_secret_value() if settings.database_url else None


def _is_replaceable(file: Path) -> bool:
    if not file.is_file():
        return False
    try:
        with zipfile.ZipFile(file) as archive:
            return DATABASE_FILE in archive.namelist()
    except zipfile.BadZipFile:
        return file.stat().st_size == 0
