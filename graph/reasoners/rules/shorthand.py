"""A step written as a call, in about half of JSON's tokens. On a CPU, tokens are most of the wait.

    remove event: calendar_cancel(event="choir practice") then "tell Omar"

Its values are JSON, and its grammar comes from the same schemas as a JSON step's.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from graph.llm import Grammar
from graph.reasoners.json_step import Choice, UnusableStepError, checked_choice
from graph.tools.protocol import Tool
from graph.tools.schema import schema_of
from prompts.messages import compact_json

_THEN = " then "
_OPENING = re.compile(r"(?P<thought>[^:]*): (?P<tool>[^(]+)\(")
_ARGUMENT_NAME = re.compile(r"(?:, )?(?P<name>[^)=][^=]*)=")
_COMMON_RULES = r"""
thought ::= [a-z]+ (" " [a-z]+){0,5}
value ::= string | number | boolean | null | array | object
string ::= "\"" ([^"\\\x00-\x1F] | "\\" ["\\n])* "\""
integer ::= "-"? ("0" | [1-9] [0-9]*)
number ::= integer ("." [0-9]+)?
boolean ::= "true" | "false"
null ::= "null"
array ::= "[" (value ("," value)*)? "]"
object ::= "{" (string ":" value ("," string ":" value)*)? "}"
"""
_JSON_TYPES = ("string", "integer", "number", "boolean", "null", "array", "object")


def write(choice: Choice) -> str:
    call = f"{choice.thought}: {choice.tool}{write_arguments(choice.arguments)}"
    return call + _THEN + compact_json(choice.remainder) if choice.remainder else call


def write_arguments(arguments: dict[str, Any]) -> str:
    return f"({', '.join(f'{name}={compact_json(value)}' for name, value in arguments.items())})"


def grammar(tools: Sequence[Tool], may_leave_goals: bool) -> Grammar:
    calls = " | ".join(f'{_literal(tool.name)} "(" {_arguments_rule(tool)} ")"' for tool in tools)
    then = f"{_literal(_THEN)} string" if may_leave_goals else ""
    return Grammar(f'root ::= thought ": " ({calls}) {then}{_COMMON_RULES}')


def read(text: str, tools: Sequence[Tool]) -> Choice:
    opening, arguments = _OPENING.match(text), {}
    position = opening.end() if opening else 0
    try:
        while named := _ARGUMENT_NAME.match(text, position):
            arguments[named["name"]], position = json.JSONDecoder().raw_decode(text, named.end())
        closing, _, left = text[position:].partition(_THEN)
        then = json.loads(left) if left else ""
    except ValueError:
        closing = ""
    if not opening or closing != ")":
        raise UnusableStepError("it is not one whole call")
    return checked_choice(opening.groupdict() | {"with": arguments, "then": then}, tools)


def _arguments_rule(tool: Tool) -> str:
    """The required arguments, then any of the optional ones in their order."""
    payload = schema_of(tool)
    required: list[str] = []
    optional: list[str] = []
    for name, schema in payload.get("properties", {}).items():
        group = required if name in payload.get("required", ()) else optional
        group.append(f"{_literal(name + '=')} {_value_rule(schema)}")

    def followed_by(opening: str, further: list[str]) -> str:
        return " ".join([opening, *(f'(", " {each})?' for each in further)])

    if required or not optional:
        return followed_by(' ", " '.join(required), optional)
    choices = (followed_by(each, optional[n + 1 :]) for n, each in enumerate(optional))
    return f"({' | '.join(choices)})?"


def _value_rule(schema: dict[str, Any]) -> str:
    """What is inside an object is checked afterwards, like the keywords that a schema omits."""
    if "enum" in schema or "const" in schema:
        values = schema.get("enum") or [schema.get("const")]
        return f"({' | '.join(_literal(compact_json(value)) for value in values)})"
    if "anyOf" in schema:
        return f"({' | '.join(map(_value_rule, schema['anyOf']))})"
    if "items" in schema:
        item = _value_rule(schema["items"])
        return f'("[" ({item} ("," {item})*)? "]")'
    return str(schema["type"]) if schema.get("type") in _JSON_TYPES else "value"


def _literal(text: str) -> str:
    return compact_json(text)  # A grammar quotes text as JSON does.
