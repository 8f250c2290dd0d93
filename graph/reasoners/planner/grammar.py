"""The grammar that a plan is decoded under, in llama.cpp's GBNF. It is made from the tools."""

from collections.abc import Sequence

from graph.llm import Grammar
from graph.reasoners.planner import plan
from graph.tools.protocol import Tool
from graph.tools.schema import Schema, schema_of
from prompts.messages import compact_json as quoted

MAX_STEPS = 8

_COMMON_RULES = rf"""
root ::= step ("\n" step){{0,{MAX_STEPS - 1}}}
value ::= braces | [^ |{{}}\n] [^|{{}}\n]*
braces ::= "{{" [^|{{}}\n]+ "}}"
any-arguments ::= (" " [a-z_]+ ": " value)?
condition ::= "{plan.IF} " ("{plan.FOUND}" | "{plan.NOT_FOUND}" | braces)
"""


def grammar_for(tools: Sequence[Tool], waiting: Sequence[Tool]) -> Grammar:
    """`waiting` has the tools of the open draft, without which there is nothing to amend."""
    # A plug-in's own arguments are the general model's to fill, whatever the planner calls them.
    changes = [_arguments_rule(tool) if tool in tools else "any-arguments" for tool in waiting]
    words = [plan.ANSWER, plan.CHAT, plan.CANNOT, plan.ELSE, *([plan.DROP] if waiting else [])]
    steps = [
        "condition",
        *map(quoted, words),
        *(f"{quoted(tool.name)} {_arguments_rule(tool)}" for tool in tools),
        *(f"{quoted(plan.AMEND)} {change}" for change in changes),
    ]
    return Grammar(f"{_COMMON_RULES}step ::= {' | '.join(steps)}\n")


def _arguments_rule(tool: Tool) -> str:
    """Any of its arguments, in their order."""
    each = [
        f"{quoted(f' {name}: ')} {_value_rule(schema)}"
        for name, schema in schema_of(tool).get("properties", {}).items()
    ]
    choices = [
        " ".join([first, *(f'(" |" {later})?' for later in each[position + 1 :])])
        for position, first in enumerate(each)
    ]
    return f"({' | '.join(choices)})?" if choices else ""


def _value_rule(schema: Schema) -> str:
    if schema.get("type") == "boolean":
        return '("yes" | "no")'
    if "enum" in schema:
        return f"({' | '.join(quoted(value) for value in schema['enum'] if value)})"
    return "value"
