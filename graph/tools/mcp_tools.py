"""An MCP server's tools, as AURA's own."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for
from mcp import types
from pydantic import BaseModel, ConfigDict, model_validator
from referencing import Registry

from backends.errors import OutcomeUnknownError, ToolError
from english.words import as_sentence, shortened
from graph.tools.context import ToolContext
from graph.tools.generic import MAX_SPOKEN_LENGTH, draft_of_call, findings, in_words, receipt
from graph.tools.mcp_connection import McpConnection
from graph.tools.protocol import Draft, ReadTool, Result, Tool, WriteTool

# Every description is read by the model, whose context is small.
MAX_DESCRIPTION_LENGTH = 200


class _McpTool(Tool):
    def __init__(self, connection: McpConnection, offered: types.Tool, name: str) -> None:
        self._connection = connection
        self._offered = offered
        self.name = name
        summary = (offered.description or in_words(name)).strip().partition("\n\n")[0]
        self.__doc__ = shortened(summary, MAX_DESCRIPTION_LENGTH)

    @cached_property
    def arguments(self) -> type[BaseModel]:
        return _model_for(self._offered.input_schema)

    def _signature_source(self) -> Callable[..., Any]:
        raise TypeError("An MCP tool has its server's schema instead of a signature.")

    def _call(self, arguments: dict[str, Any]) -> str:
        result = self._connection.call(self._offered.name, arguments)
        text = "\n".join(
            part.text for part in result.content if isinstance(part, types.TextContent)
        )
        if result.is_error:
            cause = shortened(text, MAX_SPOKEN_LENGTH)
            raise ToolError(as_sentence(f"The {self._connection.name} server reports: {cause}"))
        return text or (json.dumps(result.structured_content) if result.structured_content else "")


class McpRead(_McpTool, ReadTool):
    def run(self, context: ToolContext, /, *_: Any, **arguments: Any) -> Result:
        return findings(self._call(arguments))


class McpWrite(_McpTool, WriteTool):
    def draft(self, context: ToolContext, /, *_: Any, **arguments: Any) -> Draft:
        schema = self._offered.input_schema
        free_text = [
            name
            for name, value in arguments.items()
            if isinstance(value, str)
            and (value or name in schema.get("required", ()))
            and value not in _proposed_values(schema)  # A default, or one of an enum's choices.
        ]
        return draft_of_call(context, self.name, arguments, free_text)

    def commit(self, context: ToolContext, plan: dict[str, Any]) -> Result:
        try:
            return receipt(self.name, shortened(self._call(plan), MAX_SPOKEN_LENGTH))
        except OutcomeUnknownError as error:
            raise OutcomeUnknownError(
                f"{error} I could not confirm that it was done, and won't try again unless you ask."
            ) from error


def _model_for(schema: dict[str, Any]) -> type[BaseModel]:
    """A model with no fields of its own, since a server's names need not be Python's."""
    # With an empty registry, a reference to a URL is never fetched.
    validator = validator_for(schema, Draft202012Validator)(schema, registry=Registry())

    class Arguments(BaseModel):
        model_config = ConfigDict(extra="allow")

        @classmethod
        def model_json_schema(cls, *_: Any, **__: Any) -> dict[str, Any]:
            return {"properties": {}} | schema

        @model_validator(mode="before")
        @classmethod
        def _check(cls, payload: Any) -> Any:
            if problem := best_match(validator.iter_errors(payload)):
                raise ValueError(problem.message)
            return payload

    return Arguments


def _proposed_values(schema: Any) -> list[Any]:
    """The values that a schema itself proposes, at any depth."""
    if isinstance(schema, list):
        return [value for part in schema for value in _proposed_values(part)]
    if not isinstance(schema, dict):
        return []
    own = [*schema.get("enum", ()), schema.get("const"), schema.get("default")]
    return own + _proposed_values(list(schema.values()))
