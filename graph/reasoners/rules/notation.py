"""The ways of writing a step down, and which model gets which."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from graph.llm import EMBEDDED_MODEL_PREFIX, Constraint
from graph.reasoners.json_step import Choice, parse_step, step_schema
from graph.reasoners.rules import shorthand
from graph.tools.protocol import Tool
from prompts.messages import compact_json


@dataclass(frozen=True)
class Notation:
    name: str
    """What the prompt calls a step."""
    form: str
    """How a correction describes one."""
    write: Callable[[Choice], str]
    write_arguments: Callable[[dict[str, Any]], str]
    constraint: Callable[[Sequence[Tool], bool], Constraint]
    """Given the possible tools, and whether goals may be left."""
    read: Callable[[str, Sequence[Tool]], Choice]


JSON = Notation(
    name="JSON step",
    form="one JSON object with the keys thought, tool and with",
    write=Choice.to_json,
    write_arguments=compact_json,
    constraint=step_schema,
    read=parse_step,
)
SHORTHAND = Notation(
    name="step",
    form='thought: tool(name="value")',
    write=shorthand.write,
    write_arguments=shorthand.write_arguments,
    constraint=shorthand.grammar,
    read=shorthand.read,
)


def notation_for(model_name: str) -> Notation:
    """Only AURA's own server is sure to take a grammar, and only SmolLM2 was measured with one.

    Other models may have to open their answer with a header or with thinking, which it forbids.
    """
    takes_shorthand = model_name.startswith(EMBEDDED_MODEL_PREFIX) and "SmolLM2" in model_name
    return SHORTHAND if takes_shorthand else JSON
