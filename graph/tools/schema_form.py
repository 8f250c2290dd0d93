"""Fields for a tool that has none of its own, as a plug-in: one for each of its arguments."""

import json
from dataclasses import replace
from datetime import datetime
from typing import Any

from pydantic_core import to_jsonable_python

from backends.errors import ToolError
from english.words import capitalised
from graph.calls import draft_of_search
from graph.tools.context import ToolContext
from graph.tools.forms import Changes, DraftedCall, Editable, Field, Item, Revision
from graph.tools.generic import in_words
from graph.tools.protocol import Tool, WriteTool
from graph.tools.schema import Schema, checked_arguments, schema_of

MAX_LINE_LENGTH = 80


class SchemaForm(Editable):
    def __init__(self, tool: Tool) -> None:
        self._tool = tool
        properties = schema_of(tool).get("properties", {})
        self._schemas = {name: _without_null(schema) for name, schema in properties.items()}

    def items(self, call: DraftedCall, now: datetime) -> list[Item]:
        whole = self._tool.arguments.model_json_schema().get("properties", {})
        defaults = {n: each.get("default") for n, each in whole.items() if isinstance(each, dict)}
        try:
            # As the tool got them: a model may have written "yes" for true.
            given = checked_arguments(self._tool, dict(call.arguments))
        except ToolError:  # It has been replaced by a version with other arguments.
            return []
        values = defaults | to_jsonable_python(given, fallback=str)
        fields = [_field(name, schema, values.get(name)) for name, schema in self._schemas.items()]
        return [Item(call.summary, fields)]

    def with_changes(self, situation: ToolContext, call: DraftedCall, changes: Changes) -> Revision:
        edited = {name: _value(name, self._schemas[name], each) for name, each in changes.items()}
        given = {n: each for n, each in {**call.arguments, **edited}.items() if edited.get(n) != ""}
        arguments = checked_arguments(self._tool, given)
        if not isinstance(self._tool, WriteTool):
            return Revision(draft_of_search(arguments), edited)
        # A plug-in may check its values against the user's words, and the form is those words.
        situation = replace(situation, request=" ".join(map(str, given.values())), is_copied=False)
        return Revision(self._tool.draft(situation, **arguments), edited)


def _without_null(schema: Schema) -> Schema:
    choices = [each for each in schema.get("anyOf", []) if each.get("type") != "null"]
    return choices[0] if len(choices) == 1 else schema


def _field(name: str, schema: Schema, value: Any) -> Field:
    label, text = _label(name), _written(value)
    if schema.get("type") == "boolean":
        return Field(name, label, value is True, "switch", "Yes" if value is True else "No")
    if "enum" in schema:
        choices = dict.fromkeys([*map(_written, schema["enum"]), text])
        return Field(name, label, text, "choice", choices=list(choices))
    if _is_list_of_strings(schema):
        lines = "\n".join(map(str, value or ()))
        return Field(name, label, lines, "text")
    is_long = "\n" in text or len(text) > MAX_LINE_LENGTH
    return Field(name, label, text, "text" if is_long else "line")


def _value(name: str, schema: Schema, typed: Any) -> Any:
    kinds = {str(each.get("type")) for each in schema.get("anyOf", [schema])}
    if isinstance(typed, bool) or not typed:
        return typed
    if "enum" in schema:
        return next((each for each in schema["enum"] if _written(each) == typed), typed)
    if _is_list_of_strings(schema):
        return [line.strip() for line in typed.splitlines() if line.strip()]
    if any("string" in kind for kind in kinds):
        return typed
    try:
        return json.loads(typed)
    except ValueError:
        wanted = "a number" if kinds <= {"integer", "number"} else "written as JSON"
        raise ToolError(f"{_label(name)} must be {wanted}, which “{typed}” is not.") from None


def _is_list_of_strings(schema: Schema) -> bool:
    return bool(schema.get("items", {}).get("type") == "string")


def _written(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _label(name: str) -> str:
    return capitalised(in_words(name))
