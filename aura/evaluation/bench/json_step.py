"""The baseline's step, as JSON: the schema that it is decoded under, and its parser.

The paper's thought, action and payload travel as `thought`, `tool` and `with`. Each is one token,
and they stay in that order on servers that sort keys.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from graph.llm import first_json_object
from graph.tools.protocol import Tool
from graph.tools.schema import schema_of
from graph.tools.toolbox import Chat
from prompts.messages import compact_json

_STRING = {"type": "string"}


class UnusableStepError(Exception):
    """The model's output is not a step."""


@dataclass(frozen=True)
class Choice:
    thought: str
    tool: str
    arguments: dict[str, Any]

    def to_json(self) -> str:
        return compact_json({"thought": self.thought, "tool": self.tool, "with": self.arguments})


def step_schema(tools: Sequence[Tool]) -> dict[str, Any]:
    return {"anyOf": [_branch(tool) for tool in tools]}


def parse_step(text: str, tools: Sequence[Tool]) -> Choice:
    step = first_json_object(text)
    if step is None:
        raise UnusableStepError("it is not one whole JSON object")
    tool = next((tool for tool in tools if tool.name == step.get("tool")), None)
    if tool is None:
        raise UnusableStepError(f"tool must be one of {', '.join(tool.name for tool in tools)}")
    try:
        payload = tool.arguments.model_validate(step.get("with") or {})
    except ValidationError as error:
        problem = error.errors()[0]
        raise UnusableStepError(
            f"with.{'.'.join(map(str, problem['loc']))}: {problem['msg']}"
        ) from error
    arguments = payload.model_dump(mode="json", exclude_unset=True)
    if tool.name == Chat.name and not re.fullmatch(r'(?s)(?!.*\{\s*").*\w.*', arguments["text"]):
        raise UnusableStepError("the text of a chat must be words to speak, with no JSON")
    return Choice(str(step.get("thought") or ""), tool.name, arguments)


def _branch(tool: Tool) -> dict[str, Any]:
    properties = {"thought": _STRING, "tool": {"enum": [tool.name]}, "with": schema_of(tool)}
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
