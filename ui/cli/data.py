"""`aura import` and `aura export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ui.cli.output import show
from ui.cli.stored import stored_data

if TYPE_CHECKING:
    from aura.stored_data import StoredData

export_app = typer.Typer(
    help="Print the local calendar, to-dos, address book or inbox.", no_args_is_help=True
)


def import_files(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE", help=".ics, .vcf, .csv, .mbox or .eml, or a zip or a folder of them"
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would be done, and change nothing.")
    ] = False,
    undo: Annotated[
        bool, typer.Option("--undo", help="Take the last import back. Later changes stay.")
    ] = False,
) -> None:
    """Import events, to-dos, contacts and mail into the local stores.

    Either every file is imported or none is. Importing a file again adds no duplicates, and never
    replaces what is newer.
    """
    if undo and (files or dry_run):
        raise typer.BadParameter("--undo takes no FILE and no --dry-run.")
    if not (undo or files):
        raise typer.BadParameter("Give a FILE to import, or --undo.")
    with stored_data() as stored:
        if files:
            _import(stored, files, dry_run)
        else:
            for undone in stored.files.undo_import():
                show(f"Undid the last import: {undone.kind}: {undone.counts}")


def _import(stored: "StoredData", files: list[Path], dry_run: bool) -> None:
    from tqdm import tqdm

    with tqdm(desc="Reading mail", unit="B", unit_scale=True, delay=1, mininterval=1) as bar:

        def advance(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        reports = stored.files.import_files(files, dry_run=dry_run, progress=advance)
    for report in reports:
        show(f"{report.file.name}: {report.kind}: {report.counts}")
        for line in report.details:
            show(f"  {line}")
        if whereabouts := stored.files.whereabouts(report.kind):
            show(f"  {whereabouts}")
    if dry_run:
        show("This was a dry run, so nothing was changed.")


@export_app.command()
def calendar() -> None:
    """Print the calendar as iCalendar."""
    with stored_data() as stored:
        typer.echo(stored.exports.export_calendar().encode(), nl=False)


@export_app.command()
def todos() -> None:
    """Print the to-dos, and the items of every other list, as iCalendar."""
    with stored_data() as stored:
        typer.echo(stored.exports.export_todos().encode(), nl=False)


@export_app.command()
def contacts() -> None:
    """Print the address book as vCard."""
    with stored_data() as stored:
        typer.echo(stored.exports.export_contacts().encode(), nl=False)


@export_app.command()
def mail() -> None:
    """Print the inbox as an mbox, without what was archived or deleted."""
    with stored_data() as stored:
        for message in stored.exports.export_mail():
            typer.echo(message, nl=False)
