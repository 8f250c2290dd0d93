"""`aura login` and `aura logout`."""

from pathlib import Path
from typing import Annotated

import typer

import aura
from ui.cli.output import show

login_app = typer.Typer(help="Sign in to an account.", no_args_is_help=True)
logout_app = typer.Typer(help="Sign out of an account.", no_args_is_help=True)


@login_app.command("google")
def log_in_to_google(
    client: Annotated[
        Path | None,
        typer.Option(help="The OAuth client file from Google's console. Needed the first time."),
    ] = None,
    port: Annotated[
        int,
        typer.Option(
            min=0, max=65535, help="The port on 127.0.0.1 that the browser returns to. 0 is any."
        ),
    ] = 0,
) -> None:
    """Use your Google calendar, mail and contacts. docs/accounts.md has the steps."""
    from aura.accounts.google_login import describe_sign_in, sign_in
    from aura.wording import listed

    settings = aura.Settings.load()
    grant = sign_in(settings, client, port)
    show(describe_sign_in(grant))
    if refused := [str(each) for each in settings.google_services if each not in grant.services]:
        show(f"Not granted: {listed(refused)}. Sign in again and tick every box to add that.")
    show("Run `aura doctor` to check it, and restart AURA if it is running.")


@logout_app.command("google")
def log_out_of_google() -> None:
    """Revoke the token and remove it from this computer."""
    from aura.accounts.google_login import sign_out

    show(sign_out(aura.Settings.load()))
