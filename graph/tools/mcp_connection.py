"""One MCP server on standard streams, behind calls that block. The SDK itself is asynchronous."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from anyio.from_thread import BlockingPortal, start_blocking_portal
from mcp import Client, StdioServerParameters, types
from mcp.client.stdio import stdio_client

from backends.errors import AccountError, OutcomeUnknownError
from db.files import PRIVATE

TIMEOUT_SECONDS = 60


class McpConnection:
    """It starts the server when first used, and again if the server has stopped."""

    def __init__(
        self, name: str, command: str, args: Sequence[str], env: Mapping[str, str], log: Path
    ) -> None:
        self.name = name
        self._parameters = StdioServerParameters(command=command, args=list(args), env=dict(env))
        self._log = log
        self._in_use = threading.Lock()
        self._resources = ExitStack()
        self._running: tuple[BlockingPortal, Client] | None = None

    def tools(self) -> list[types.Tool]:
        """Raises `AccountError` if the server does not start."""
        with self._in_use:
            return self._start_and_list()

    def call(self, tool: str, arguments: dict[str, Any]) -> types.CallToolResult:
        """Raises `AccountError` if the call was never made, and else `OutcomeUnknownError`."""
        with self._in_use:
            # A server found dead before the call is known not to have acted on it.
            if not self._answers():
                self._start_and_list()
            assert self._running
            portal, client = self._running
            try:
                result: types.CallToolResult = portal.call(client.call_tool, tool, arguments)
            except Exception as error:  # The SDK's errors share no base class.
                raise OutcomeUnknownError(
                    f"The {self.name} server gave no usable answer."
                ) from error
            return result

    def close(self) -> None:
        self._running = None
        self._resources.close()

    def _answers(self) -> bool:
        if self._running:
            with suppress(Exception):
                _list_tools(*self._running)
                return True
        return False

    def _start_and_list(self) -> list[types.Tool]:
        self.close()
        try:
            # What a server prints may be private, and would garble the terminal.
            self._log.touch(PRIVATE)
            log = self._resources.enter_context(self._log.open("w"))
            portal = self._resources.enter_context(start_blocking_portal())
            client = Client(
                stdio_client(self._parameters, log),
                read_timeout_seconds=TIMEOUT_SECONDS,
                cache=None,
            )
            self._resources.enter_context(portal.wrap_async_context_manager(client))
            self._running = portal, client
            return _list_tools(portal, client)
        except Exception as error:
            self.close()
            cause = f" ({error.strerror})" if isinstance(error, OSError) else ""
            raise AccountError(f"The {self.name} server did not start{cause}.") from error


def _list_tools(portal: BlockingPortal, client: Client) -> list[types.Tool]:
    async def every_page() -> list[types.Tool]:
        page = await client.list_tools()
        tools = list(page.tools)
        while page.next_cursor:
            page = await client.list_tools(cursor=page.next_cursor)
            tools += page.tools
        return tools

    return portal.call(every_page)
