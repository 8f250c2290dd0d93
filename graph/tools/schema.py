"""A tool's arguments as a JSON schema that every model server takes, and their check."""

from functools import lru_cache, reduce
from typing import Any
from urllib.parse import unquote

from pydantic import ValidationError

from backends.errors import ToolError
from graph.tools.protocol import Tool

Schema = dict[str, Any]

# Servers differ in which other keywords they refuse, so those are checked afterwards instead.
_PORTABLE_KEYWORDS = ("type", "enum", "const", "required", "description")


@lru_cache(maxsize=256)
def schema_of(tool: Tool) -> Schema:
    """Raises `RecursionError` for a schema that holds itself."""
    schema = tool.arguments.model_json_schema()
    return _portable(schema, schema)


def checked_arguments(tool: Tool, arguments: dict[str, Any] | None) -> dict[str, Any]:
    """The values to call the tool with. A `ToolError` tells the model what to correct."""
    if arguments is None:
        raise ToolError("The arguments were not one whole JSON object.")
    fields = tool.arguments.model_fields
    takes_any = tool.arguments.model_config.get("extra") == "allow"
    if not takes_any and (unknown := [name for name in arguments if name not in fields]):
        known = ", ".join(fields) or "none"
        raise ToolError(f"{tool.name} has no argument {unknown[0]}. It has: {known}.")
    # Models write null for an argument that they mean to leave out.
    optional = {name for name, each in fields.items() if not each.is_required()}
    given = {
        name: each for name, each in arguments.items() if each is not None or name not in optional
    }
    try:
        return dict(tool.arguments.model_validate(given))
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"])) or "arguments"
        raise ToolError(f"{place}: {problem['msg']}.") from error


def _portable(schema: Schema, root: Schema) -> Schema:
    """With references inlined, and only the portable keywords."""
    if not isinstance(schema, dict):
        return {}  # JSON Schema allows `true` for "anything".
    if "$ref" in schema:
        beside = {keyword: value for keyword, value in schema.items() if keyword != "$ref"}
        return _portable(_referred_to(schema["$ref"], root) | beside, root)
    portable = {keyword: schema[keyword] for keyword in _PORTABLE_KEYWORDS if keyword in schema}
    if "properties" in schema:
        properties = {name: _portable(part, root) for name, part in schema["properties"].items()}
        portable |= {"properties": properties, "additionalProperties": False}
    if "items" in schema:
        portable["items"] = _portable(schema["items"], root)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        portable["anyOf"] = [_portable(part, root) for part in choices]
    return portable


def _referred_to(pointer: str, root: Schema) -> Schema:
    """A pointer may lead anywhere in the schema, such as to another of its properties."""
    document, *path = unquote(pointer).split("/")
    if document != "#":
        raise LookupError(f"{pointer} is outside the schema")

    def descend(part: Any, name: str) -> Any:
        key = name.replace("~1", "/").replace("~0", "~")
        return part[int(key)] if isinstance(part, list) else part[key]

    return dict(reduce(descend, path, root))
