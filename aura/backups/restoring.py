"""Restore a backup. It is unpacked, checked and upgraded aside before anything is changed."""

import filecmp
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import tomlkit
from sqlalchemy import select

from aura.archives import unpack
from aura.backups.approvals import carry_over_ledger, carry_over_rings, expire_read_backs
from aura.backups.saving import other_files, prepare_storage, stored_data
from aura.errors import DRIVER_ERRORS, AuraError
from aura.settings.schema import SETTINGS_FILE, Settings
from db.copies import copy_sqlite, holds_data, keep_copy, replace_data
from db.database import Database, NewerReleaseError, SqliteDatabase
from db.files import DATABASE_FILE, replacing
from db.integrity import damage_in
from db.tables.conversations import ConversationRow

MAX_UNPACKED_MEGABYTES = 10_000
# Each lock is an open file, and a turn in progress is in one of the latest conversations.
_CONVERSATIONS_TO_LOCK = 100


@dataclass(frozen=True)
class Restored:
    replaced: Path | None
    """A backup of what the restore replaced, if there was anything."""
    waiting_drafts: int

    @property
    def notes(self) -> list[str]:
        notes = [f"What it replaced is kept in {self.replaced}."] if self.replaced else []
        if self.waiting_drafts:
            notes.append(
                f"Drafts that await approval: {self.waiting_drafts}. Each will be read back again. "
                "Say no to any that you have approved since the backup was made."
            )
        return notes


def restore(settings: Settings, file: Path, may_replace: Callable[[], bool]) -> Restored:
    """`may_replace` is asked only if the backup is sound and would overwrite something."""
    with tempfile.TemporaryDirectory(prefix="aura-") as name:
        folder = Path(name)
        waiting_drafts = _unpack(file, folder, settings.home)
        files = other_files(folder)
        with stored_data(settings) as database, ExitStack() as locks:
            overwrites = holds_data(database) or any(
                _differs(settings.home / name, path) for name, path in files.items()
            )
            if overwrites and not may_replace():
                raise AuraError("Nothing was restored, and your data is as it was.")
            if settings.database_url:
                prepare_storage(settings)
            for work in ["import", *_latest_conversations(database)]:
                locks.enter_context(database.lock(work))
            replaced = _keep_what_is_there(database, settings, files) if overwrites else None
            carry_over_ledger(database, folder)
            carry_over_rings(database, folder)
            replace_data(database, folder)
            for name, path in files.items():
                _put_in_place(path, settings.home / name)
    return Restored(replaced, waiting_drafts)


def _unpack(file: Path, folder: Path, home: Path) -> int:
    """Make the backup ready to use, and count its waiting drafts."""
    try:
        if DATABASE_FILE not in unpack(file, folder, MAX_UNPACKED_MEGABYTES):
            raise ValueError("it is not a backup of AURA")
        with closing(SqliteDatabase(folder / DATABASE_FILE, migrates=False)) as copy:
            if damage_in(copy):
                raise ValueError("the data in it is damaged")
            if copy.revision() is None:
                raise ValueError("it is not a backup of AURA")
            copy.migrate()
            _keep_database_url(home / SETTINGS_FILE, folder / SETTINGS_FILE)
            return expire_read_backs(copy)
    except NewerReleaseError as error:
        raise _refusal(file, "it is from a newer release of AURA. Upgrade AURA first") from error
    except OSError as error:
        raise _refusal(file, f"{error.strerror}. Check the path and the free space") from error
    except ValueError as error:
        raise _refusal(file, f"{error}. Give a file that `aura backup` wrote") from error
    except DRIVER_ERRORS as error:
        cause = "the data in it cannot be read. Check the free space, or give another backup"
        raise _refusal(file, cause) from error


def _keep_database_url(present: Path, restored: Path) -> None:
    """The data goes where this home keeps it, so the settings must go on pointing there."""
    if not restored.exists():
        return
    old, new = (
        tomlkit.parse(path.read_bytes().decode("utf-8-sig") if path.exists() else "")
        for path in (present, restored)
    )
    if old.get("database_url") != new.get("database_url"):
        new.pop("database_url", None)
        if "database_url" in old:
            new["database_url"] = old["database_url"]
        restored.write_bytes(new.as_string().encode())


def _differs(present: Path, restored: Path) -> bool:
    # To read a database as a file would release this process's locks on it.
    return present.exists() and (
        present.suffix == ".db" or not filecmp.cmp(present, restored, shallow=False)
    )


def _latest_conversations(database: Database) -> list[str]:
    query = select(ConversationRow.id).order_by(ConversationRow.updated.desc())
    with suppress(*DRIVER_ERRORS), database.transaction() as session:
        return sorted(session.scalars(query.limit(_CONVERSATIONS_TO_LOCK)))
    return []


def _keep_what_is_there(database: Database, settings: Settings, files: dict[str, Path]) -> Path:
    present = {name: path for name in files if (path := settings.home / name).is_file()}
    name = f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}"
    return keep_copy(database, settings.home, name, present)


def _put_in_place(restored: Path, place: Path) -> None:
    for parent in reversed(place.parents):
        if not os.path.lexists(parent):
            parent.mkdir(mode=0o700)
    if place.suffix == ".db":
        copy_sqlite(restored, place)
        return
    with restored.open("rb") as source, replacing(place.resolve()) as target:
        shutil.copyfileobj(source, target)


def _refusal(file: Path, cause: str) -> AuraError:
    return AuraError(f"Cannot restore {file}: {cause}. Nothing was changed.")
