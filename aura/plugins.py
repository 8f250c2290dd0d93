"""Tools from outside AURA: installed plug-ins, and the MCP servers that the settings name."""

import re
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from aura.errors import AuraError
from aura.settings.schema import McpServer, Settings
from backends.errors import ToolError
from graph.tools.protocol import Tool
from graph.tools.schema import schema_of
from graph.tools.toolbox import Toolbox

ENTRY_POINT_GROUP = "aura.tools"


def with_plugins(own: list[Tool], settings: Settings, resources: ExitStack) -> list[Tool]:
    """These tools, then those from outside. Closing `resources` stops the MCP servers."""
    tools = list(own)
    Toolbox(tools)  # A fault in these must not be blamed on a plug-in.
    # In a fixed order, because the prompt that lists them is cached.
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        tools += _load(entry, tools)
    for name, server in sorted(settings.mcp_servers.items()):
        tools += _offered_by(name, server, settings.home, Toolbox(tools), resources)
    return tools


def _load(entry: EntryPoint, earlier: list[Tool]) -> list[Tool]:
    try:
        loaded = entry.load()
        tools = list(loaded) if isinstance(loaded, list | tuple) else [loaded]
        for tool in Toolbox([*earlier, *tools]).values():
            schema_of(tool)
    except Exception as error:  # Importing it can raise anything.
        package = entry.dist.name if entry.dist else entry.module
        raise AuraError(
            f"Cannot load the plug-in {entry.name}: {error}\nCorrect or uninstall {package}."
        ) from error
    return tools


def _offered_by(
    name: str, server: McpServer, home: Path, taken: Collection[str], resources: ExitStack
) -> Iterator[Tool]:
    # The SDK is slow to import, and most users need none of it.
    from graph.tools.mcp_connection import McpConnection
    from graph.tools.mcp_tools import McpRead, McpWrite

    plain_name = re.sub(r"\W", "_", name)
    log = home / f"mcp-{plain_name}.log"
    env = {variable: value.get_secret_value() for variable, value in server.env.items()}
    connection = McpConnection(name, server.command, server.args, env, log)
    resources.enter_context(closing(connection))
    try:
        offered = {each.name: each for each in connection.tools()}
    except ToolError as error:
        raise AuraError(
            f"{error} Correct or remove mcp_servers.{name} in the settings. Its output is in {log}."
        ) from error
    if unknown := [each for each in [*server.tools, *server.read_only] if each not in offered]:
        raise AuraError(
            f"The {name} server has no tool {unknown[0]}. It has: {', '.join(offered)}. "
            f"Correct mcp_servers.{name} in the settings."
        )

    for each in dict.fromkeys(server.tools or offered):
        # A server's own claim that a tool only reads is not enough to waive approval.
        kind = McpRead if each in server.read_only else McpWrite
        tool = kind(connection, offered[each], f"{plain_name}_{each}" if each in taken else each)
        try:
            schema_of(tool)
        except (RecursionError, LookupError, TypeError) as error:
            raise AuraError(
                f"The arguments of the {name} server's {each} are too complex for AURA. "
                f"List the tools that you want, without it, in mcp_servers.{name}.tools."
            ) from error
        yield tool
