"""`aura outbox`."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

import aura
from ui.cli.output import JsonFlag, complain, show, show_json
from ui.cli.stored import stored_data

if TYPE_CHECKING:
    from aura.accounts.outbox import WaitingMail
    from aura.stored_data import StoredData

app = typer.Typer(
    help="List, send or discard mail that was approved while there was no account.",
    no_args_is_help=True,
)


@app.command("list")
def list_mails(as_json: JsonFlag = False) -> None:
    """List the mail that has not been sent, oldest first."""
    with stored_data() as stored:
        mails = _waiting(stored)
    if as_json:
        show_json([asdict(mail) | {"written": mail.written.isoformat()} for mail in mails])
        return
    for mail in mails:
        show(mail.readback)


@app.command()
def send() -> None:
    """Show each mail, and send those that you approve."""
    has_failed = False
    with stored_data() as stored:
        for mail in _waiting(stored):
            stored.outbox.require_account()
            if _approves(mail, "Shall I send it?"):
                try:
                    show(stored.outbox.send(mail))
                except aura.AuraError as error:
                    complain(str(error))
                    has_failed = True
    raise typer.Exit(int(has_failed))


@app.command()
def discard() -> None:
    """Show each mail, and delete those that you choose."""
    with stored_data() as stored:
        for mail in _waiting(stored):
            if _approves(mail, "Shall I discard it?"):
                stored.outbox.discard(mail)
                show("Discarded.")


def _waiting(stored: StoredData) -> list[WaitingMail]:
    if not (mails := stored.outbox.waiting()):
        typer.echo("The outbox is empty.", err=True)
    return mails


def _approves(mail: WaitingMail, question: str) -> bool:
    show(mail.readback)
    return typer.confirm(question)
