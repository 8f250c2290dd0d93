"""What an output is decoded under, and how a request says so."""

from dataclasses import dataclass, replace
from typing import Any

from graph.llm.dialect import Dialect
from graph.llm.replies import Completion, first_json_object
from prompts.messages import compact_json

# The one property of the object that stands in for a schema whose root is no object.
_WRAPPER = "reply"


@dataclass(frozen=True)
class Grammar:
    """In llama.cpp's GBNF, so it is for AURA's own server alone."""

    rules: str


# A JSON schema with its references inlined, or a grammar.
Constraint = dict[str, Any] | Grammar


def constraint_fields(constraint: Constraint | None, dialect: Dialect) -> dict[str, Any]:
    if isinstance(constraint, Grammar):
        return {"grammar": constraint.rules}
    if not constraint:
        return {}
    if _is_wrapped(constraint, dialect):
        constraint = {
            "type": "object",
            "properties": {_WRAPPER: constraint},
            "required": [_WRAPPER],
            "additionalProperties": False,
        }
    schema = {"name": "reply", "schema": constraint}
    return {"response_format": {"type": "json_schema", "json_schema": schema}}


def unwrapped(
    completion: Completion, constraint: Constraint | None, dialect: Dialect
) -> Completion:
    """The completion as the caller's own schema describes it."""
    wrapper = first_json_object(completion.text) if _is_wrapped(constraint, dialect) else None
    if wrapper and _WRAPPER in wrapper:
        return replace(completion, text=compact_json(wrapper[_WRAPPER]))
    return completion


def _is_wrapped(constraint: Constraint | None, dialect: Dialect) -> bool:
    is_other_root = isinstance(constraint, dict) and constraint.get("type") != "object"
    return dialect.needs_object_schema and is_other_root
