"""`aura ask` and `aura chat`."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

import aura
from ui.cli.output import JsonFlag, complain, show, show_json, show_sources
from ui.cli.ringing import Announcer
from ui.cli.stopping import stopping_at_once

ConversationOption = Annotated[
    str | None, typer.Option(metavar="ID", help="Go on with a saved conversation.")
]


@stopping_at_once()
def ask(
    text: Annotated[str | None, typer.Argument(metavar="TEXT", help="What to say to AURA.")] = None,
    audio: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A recording to use instead of text.")
    ] = None,
    conversation: ConversationOption = None,
    speak: Annotated[
        Path | None, typer.Option(metavar="OUT.wav", help="Also save the reply as speech.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Take one turn, typed or recorded.

    To approve what AURA reads back, ask again in the same conversation:

    \b
      aura ask "Add squash on Sunday at six"
      aura ask yes --conversation ID
    """
    if (text is None) == (audio is None):
        raise typer.BadParameter("give either TEXT, in quotes, or --audio FILE.")
    if speak and (speak.is_dir() or not os.access(speak.parent, os.W_OK | os.X_OK)):
        raise aura.AuraError(f"Cannot save speech as {speak}. Name a file in a writable folder.")
    with aura.Assistant() as assistant:
        if speak:
            assistant.engines.synthesiser()  # Better to fail now than after a write.
        running = assistant.stream(text, audio=audio, conversation=conversation, speak=bool(speak))
        if not as_json:
            _show_reply(running, shows_heard=audio is not None)
            running.superseded.set()  # Nobody would see the dialog state. The next turn catches up.
        turn = running.result()
        try:
            if speak and (speech := running.speech()):
                speak.write_bytes(speech.to_wav())
        finally:
            _conclude(turn, as_json)
    raise typer.Exit(1 if turn.error else 0)


@stopping_at_once()
def chat(conversation: ConversationOption = None, as_json: JsonFlag = False) -> None:
    """Talk, one turn for each line of input, until Ctrl-D.

    The line "/audio FILE" gives a recording. With --json, each turn prints one line.
    Timers, alarms and reminders are announced while it runs.
    """
    with aura.Assistant() as assistant, ExitStack() as stack:
        if conversation:
            assistant.conversations.require(conversation)
        announcer = stack.enter_context(Announcer(assistant, to_stderr=as_json))
        for line in _input_lines(prompts=not as_json):
            try:
                audio = _recording_in(line)
                with announcer.answering():
                    running = assistant.stream(
                        None if audio else line, audio=audio, conversation=conversation
                    )
                    conversation = running.conversation
                    if as_json:
                        show_json(running.result().to_json())
                    else:
                        _show_reply(running, shows_heard=audio is not None)
            except aura.AuraError as error:
                complain(str(error))
                if as_json:
                    show_json(_refused(assistant, conversation, error).to_json())
    if conversation and not as_json:
        typer.echo(f"To go on: aura chat --conversation {conversation}", err=True)


def _conclude(turn: aura.Turn, as_json: bool) -> None:
    if not as_json:
        purpose = "answer" if turn.waiting else "go on"
        typer.echo(f"To {purpose}: aura ask --conversation {turn.conversation} TEXT", err=True)
        return
    show_json(turn.to_json())
    if turn.error:
        complain(turn.error)


def _input_lines(prompts: bool) -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    while True:
        if prompts and sys.stdin.isatty():
            typer.echo("> ", nl=False, err=True)
        line = sys.stdin.readline()
        if not line:
            return
        if line.strip():
            yield line.strip()


def _recording_in(line: str) -> Path | None:
    command, *rest = line.split(maxsplit=1)
    if command != "/audio":
        return None
    if not rest:
        raise aura.AuraError("Name a recording, as in: /audio request.wav")
    return Path(os.path.expanduser(rest[0].strip("\"'")))  # noqa: PTH111 (Path's raises for ~typo)


def _show_reply(running: aura.RunningTurn, shows_heard: bool) -> None:
    for event in running:
        if isinstance(event, aura.HeardEvent) and shows_heard and event.text:
            show(f"Heard: {event.text}")
        elif isinstance(event, aura.SpeechEvent) and event.text:
            show(event.text)
            show_sources(event.sources)
        elif isinstance(event, aura.VoiceFailureEvent):
            complain(event.text)
        elif isinstance(event, aura.RepliedEvent):
            return


def _refused(
    assistant: aura.Assistant, conversation: str | None, error: aura.AuraError
) -> aura.Turn:
    """Input that never became a turn still gets its line, so that a program keeps in step."""
    saved = assistant.conversations.open(conversation) if conversation else None
    return aura.Turn(
        heard="",
        reply=str(error),
        actions=[],
        sources=[],
        conversation=conversation,
        waiting=saved.waiting if saved else None,
        dialog_state=saved.dialog_state if saved else {},
        error=str(error),
    )
