"""`aura outbox`."""

from dataclasses import asdict

import typer

from aura import Assistant, AuraError
from aura.accounts.outbox import WaitingMail
from ui.cli.output import JsonFlag, complain, show, show_json

app = typer.Typer(
    help="List, send or discard mail that was approved while there was no account.",
    no_args_is_help=True,
)


@app.command("list")
def list_mails(as_json: JsonFlag = False) -> None:
    """List the mail that has not been sent, oldest first."""
    with Assistant(plugins=False) as assistant:
        mails = _waiting(assistant)
    if as_json:
        show_json([asdict(mail) | {"written": mail.written.isoformat()} for mail in mails])
        return
    for mail in mails:
        show(mail.readback)


@app.command()
def send() -> None:
    """Show each mail, and send those that you approve."""
    has_failed = False
    with Assistant(plugins=False) as assistant:
        for mail in _waiting(assistant):
            assistant.outbox.require_account()
            if _approves(mail, "Shall I send it?"):
                try:
                    show(assistant.outbox.send(mail))
                except AuraError as error:
                    complain(str(error))
                    has_failed = True
    raise typer.Exit(int(has_failed))


@app.command()
def discard() -> None:
    """Show each mail, and delete those that you choose."""
    with Assistant(plugins=False) as assistant:
        for mail in _waiting(assistant):
            if _approves(mail, "Shall I discard it?"):
                assistant.outbox.discard(mail)
                show("Discarded.")


def _waiting(assistant: Assistant) -> list[WaitingMail]:
    if not (mails := assistant.outbox.waiting()):
        typer.echo("The outbox is empty.", err=True)
    return mails


def _approves(mail: WaitingMail, question: str) -> bool:
    show(mail.readback)
    return typer.confirm(question)
