"""Write to the terminal."""

from __future__ import annotations

import json
import re
from typing import Annotated

import typer

import aura

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]

# A mail or a web page must not be able to move the cursor or retitle the window.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: str, to_stderr: bool = False) -> None:
    typer.echo(_CONTROL_CHARACTERS.sub("", text), err=to_stderr)


def show_json(value: object) -> None:
    typer.echo(json.dumps(value, default=str))


def show_sources(sources: list[aura.Source]) -> None:
    for source in sources:
        show(f"  {source['title']}: {source['url']}")


def complain(message: str) -> None:
    typer.echo(f"aura: {_CONTROL_CHARACTERS.sub('', message)}", err=True)
