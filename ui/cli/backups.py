"""`aura backup` and `aura restore`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

import aura
from ui.cli.output import show

ZipFile = Annotated[Path, typer.Argument(metavar="FILE", help="The backup, a zip.")]


def backup(file: ZipFile) -> None:
    """Save the home folder and the database as one zip. AURA may be running.

    The zip holds your mail and your saved passwords, and is not encrypted.
    """
    from aura.backups import saving

    saving.back_up(aura.Settings.load(), file)
    show(f"Backed up to {file}.")


def restore(
    file: ZipFile,
    yes: Annotated[bool, typer.Option("--yes", help="Replace stored data without asking.")] = False,
) -> None:
    """Put a backup's data in place of the present data, asking first if there is any."""
    from aura.backups import restoring

    settings = aura.Settings.load()
    restored = restoring.restore(settings, file, lambda: yes or _user_agrees(settings))
    for line in [f"Restored {file}.", *restored.notes]:
        show(line)


def _user_agrees(settings: aura.Settings) -> bool:
    place = f"PostgreSQL and {settings.home}" if settings.database_url else settings.home
    try:
        return typer.confirm(f"Replace the data in {place}? AURA keeps a copy of it.")
    except typer.Abort:
        show("\nThere was no answer. To go on unasked, add --yes.")
        return False
