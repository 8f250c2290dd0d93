"""`aura conversations` and `aura trace`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

import aura
from ui.cli.output import JsonFlag, show, show_json, show_sources
from ui.cli.stored import stored_data

if TYPE_CHECKING:
    from aura.history.turn_traces import TraceStep, TurnTrace

ConversationId = Annotated[
    str, typer.Argument(metavar="CONVERSATION", help="An id from `aura conversations list`.")
]
# The rest of a span's detail, such as its prompt, is too long for a line and shows with --json.
_BRIEF_DETAILS = (
    "thought",
    "probability",
    "tool",
    "arguments",
    "status",
    "text",
    "verdict",
    "changed",
    "gave_way",
    "error",
)

_WATERFALL_COLUMNS = 16

app = typer.Typer(
    help="List, show, rename, export, fork or delete saved conversations.", no_args_is_help=True
)


@app.command("list")
def list_conversations(
    search: Annotated[str, typer.Option(help="Only those that have all of these words.")] = "",
    as_json: JsonFlag = False,
) -> None:
    """List saved conversations, newest first."""
    with stored_data() as stored:
        summaries = stored.catalogue.newest_first(search)
        zone = stored.settings.clock().tzinfo
    if as_json:
        show_json([asdict(each) | {"updated": each.updated.isoformat()} for each in summaries])
        return
    for each in summaries:
        show(f"{each.id}  {each.updated.astimezone(zone):%Y-%m-%d %H:%M}  {each.title}")
    if not summaries:
        typer.echo(
            "No conversation has those words." if search else "No conversations yet.", err=True
        )


@app.command("show")
def show_conversation(conversation: ConversationId, as_json: JsonFlag = False) -> None:
    """Print a conversation's transcript."""
    with stored_data() as stored:
        saved = stored.conversations.open(conversation)
    if as_json:
        show_json(saved.to_json())
        return
    for turn in saved.turns:
        show(f"You: {turn.heard or '(silence)'}\nAURA: {turn.reply}")
        show_sources(turn.sources)


@app.command()
def export(
    conversation: ConversationId,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown instead.")] = False,
) -> None:
    """Print a conversation as JSON, with its actions and dialog state."""
    with stored_data() as stored:
        saved = stored.conversations.open(conversation)
    if markdown:
        show(saved.to_markdown().rstrip())
    else:
        show_json(saved.to_json())


@app.command()
def rename(
    conversation: ConversationId,
    title: Annotated[str, typer.Argument(help="The new title, in quotes.")],
) -> None:
    """Give a conversation another title."""
    with stored_data() as stored:
        stored.catalogue.rename(conversation, title)


@app.command()
def fork(
    conversation: ConversationId,
    turn: Annotated[int, typer.Argument(help="A number from `aura trace`.")],
    text: Annotated[str, typer.Argument(help="What to say instead.")],
) -> None:
    """Take a turn again with other words, in a copy that never writes or sends anything."""
    with aura.Assistant() as assistant:
        retaken = assistant.fork(conversation, turn, text).result()
    show(f"{retaken.reply}\nThe fork is {retaken.conversation}.")


@app.command()
def delete(conversation: ConversationId) -> None:
    """Delete a conversation with its checkpoints, traces and audio. Events and mail stay."""
    with stored_data() as stored:
        stored.conversations.delete(conversation)
        forks = stored.conversations.forks_of(conversation)
    show(f"Deleted {conversation}.")
    if forks:
        show(f"Its forks keep a copy of its earlier turns: {', '.join(forks)}.")


def trace(
    conversation: ConversationId,
    turn: Annotated[
        int | None, typer.Option(help="One turn in full, with prompts and state changes.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the steps and timings of a conversation's turns.

    With --json it includes prompts, raw model output and token counts.
    """
    with stored_data() as stored:
        if turn is not None:
            traced = stored.conversations.trace_turn(conversation, turn)
            if as_json:
                show_json(traced.to_json())
            else:
                _show_turn(traced, in_full=True)
        elif as_json:
            show_json([asdict(span) for span in stored.catalogue.trace(conversation)])
        else:
            for number in stored.catalogue.traced_turns(conversation):
                _show_turn(stored.conversations.trace_turn(conversation, number), in_full=False)


def _show_turn(traced: TurnTrace, in_full: bool) -> None:
    show(f"Turn {traced.turn}: {' → '.join(step.node for step in traced.steps)}")
    show(f"  You: {traced.heard or '(silence)'}")
    for step in traced.steps:
        left, width = (round(share * _WATERFALL_COLUMNS) for share in traced.placement(step))
        bar = (" " * left + "█" * max(1, width)).ljust(_WATERFALL_COLUMNS + 1)
        show(f"  {step.start:6.2f} s  {step.node:<7} {step.seconds:5.2f} s  {bar} {_brief(step)}")
        if in_full:
            show(indent("\n".join(_particulars(step)), " " * 6))


def _brief(step: TraceStep) -> str:
    from aura.wording import compact_json

    details = ((name, step.detail.get(name)) for name in _BRIEF_DETAILS)
    return " ".join(f"{name}={compact_json(value)}" for name, value in details if value)


def _particulars(step: TraceStep) -> Iterator[str]:
    from aura.wording import compact_json

    for call in step.calls:
        if call.prefix:
            yield f"({len(call.prefix)} fixed messages, which --json shows)"
        yield from (f"{message['role']}: {message['content']}" for message in call.messages)
        yield f"output: {call.output}"
        yield f"tokens: {call.prompt_tokens} read, {call.output_tokens} written"
    if "traceback" in step.detail:
        yield step.detail["traceback"]
    yield from (f"state.{key}: {compact_json(value)}" for key, value in step.state_change.items())
