"""The tools that one assistant has."""

from collections.abc import Iterable, Iterator, Mapping

from graph.tools.context import ToolContext
from graph.tools.protocol import ReadTool, Result, Tool


class Chat(ReadTool):
    """Talk, or decline what no other tool can do."""

    name = "chat"

    def run(self, context: ToolContext, text: str) -> Result:
        return Result(text)


class Toolbox(Mapping[str, Tool]):
    """Tools by name. It always has `chat`."""

    def __init__(self, tools: Iterable[Tool]) -> None:
        self._tools: dict[str, Tool] = {}
        for tool in [*tools, Chat()]:
            if not isinstance(tool, Tool):
                raise TypeError(f"{tool!r} is not a tool. Decorate it with @tool.")
            if tool.name in self._tools:
                raise ValueError(f"Two tools are named {tool.name}. Rename one.")
            arguments = tool.arguments  # Built now, so that a missing type is found at once.
            for example in tool.examples:
                arguments.model_validate(example.arguments)
            self._tools[tool.name] = tool

    def __getitem__(self, name: str) -> Tool:
        return self._tools[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._tools)

    def __len__(self) -> int:
        return len(self._tools)


def family_of(tool: str) -> str:
    """What a tool works on, by its name: "calendar" for `calendar_add`."""
    return tool.partition("_")[0]
