"""The `aura` command."""

import atexit
import gc
import os
import signal
import sys
from typing import Annotated

import typer

from ui.cli import backups, bench, conversations, data, evaluating, hosting, login, outbox, talking
from ui.cli.output import complain
from ui.cli.stopping import stopping_at_once

# At the usual 700, a fifth of start-up goes on searching the imported modules for garbage.
OBJECTS_BETWEEN_COLLECTIONS = 50_000

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(talking.ask)
app.command()(talking.chat)
app.add_typer(conversations.app, name="conversations")
app.command()(conversations.trace)
app.command("import")(data.import_files)
app.add_typer(data.export_app, name="export")
app.command()(backups.backup)
app.command()(backups.restore)
app.add_typer(outbox.app, name="outbox")
app.command()(hosting.serve)
app.add_typer(login.login_app, name="login")
app.add_typer(login.logout_app, name="logout")
app.command()(hosting.doctor)
app.add_typer(evaluating.app, name="eval")
app.command()(bench.bench)


@app.callback(invoke_without_command=True)
def open_app(
    invocation: typer.Context,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The app's port.")] = 8501,
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any other needs AURA_APP_PASSWORD.")
    ] = "127.0.0.1",
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """AURA, a voice assistant for your calendar, mail, contacts and the web.

    With no command, it opens the app in your browser. The first run downloads the models.
    Settings come from settings.toml in AURA_HOME and from AURA_* environment variables.
    """
    if show_version:
        from importlib.metadata import version

        typer.echo(f"aura {version('aura-voice')}")
        raise typer.Exit
    if invocation.invoked_subcommand is None:
        with stopping_at_once():
            from ui.app.launch import launch

            launch(port, host)


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # Spares a last search.
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        app(prog_name="aura")
    except Exception as error:
        if (explanation := _explanation(error)) is None:
            raise
        complain(explanation)
        sys.exit(1)


def _explanation(error: Exception) -> str | None:
    """None for an error that is AURA's own fault."""
    from aura.errors import DRIVER_ERRORS, AuraError, LanguageModelError, StorageError

    if isinstance(error, AuraError | LanguageModelError | StorageError):
        return str(error)
    if isinstance(error, (OSError, *DRIVER_ERRORS)):
        cause = getattr(error, "orig", error)
        return f"Cannot read or write AURA's files: {cause}. Check the disk and AURA_HOME."
    return None
