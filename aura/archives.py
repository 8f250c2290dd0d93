"""Unpack a zip that the user gave."""

import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

MAX_FILES = 200_000
# `zipfile` meets a damaged, encrypted or unusually compressed file with any of these.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeDecodeError)


def unpack(
    file: Path, folder: Path, max_megabytes: int, is_wanted: Callable[[str], bool] = bool
) -> list[str]:
    """Unpack the wanted files, and return the names of all that it holds.

    Raises `ValueError` with the cause if it is damaged, too large or leads out of the folder.
    """
    try:
        with zipfile.ZipFile(file) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            wanted = [each for each in members if is_wanted(each.filename)]
            _check(wanted, max_megabytes)
            archive.extractall(folder, wanted)
    except _UNREADABLE as error:
        raise ValueError("it is damaged, locked with a password, or not a zip") from error
    return [each.filename for each in members]


def _check(members: list[zipfile.ZipInfo], max_megabytes: int) -> None:
    # `zipfile` stops at the size that a member claims, so a false claim gains nothing.
    if sum(each.file_size for each in members) > max_megabytes * 10**6:
        raise ValueError(f"it unpacks to more than {max_megabytes:,} MB")
    if len(members) > MAX_FILES:
        raise ValueError(f"it holds more than {MAX_FILES:,} files")
    for member in members:
        path = PureWindowsPath(member.filename)  # It knows both kinds of slash, and drives.
        if path.anchor or ".." in path.parts:
            raise ValueError(f"its path {member.filename!r} leads out of the folder")
