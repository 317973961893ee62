"""Asking MCP servers for their tools. No other code in skilllint starts or contacts one."""

import logging
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from typing import Any, NamedTuple, TextIO

import anyio
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.stdio import stdio_client

from skilllint.model.errors import Refusal
from skilllint.parse.secrets import VARIABLE

MAX_AT_ONCE = 4
MAX_TOOLS = 10_000


class DeclaredServer(NamedTuple):
    server: Mapping[str, Any]  # as the skill's file declares it
    folder: str


class ServerReply(NamedTuple):
    """`tools` says whether each tool writes. It is None, with an `error`, if the server did not answer."""

    tools: dict[str, bool | None] | None
    error: str | None = None


def ask_all(servers: Sequence[DeclaredServer], environment: Mapping[str, str], seconds: float) -> list[ServerReply]:
    replies: dict[int, ServerReply] = {}

    async def ask_in_turn(index: int, limiter: anyio.CapacityLimiter) -> None:
        async with limiter:
            replies[index] = await _ask(servers[index], environment, seconds)

    async def ask_each() -> None:
        limiter = anyio.CapacityLimiter(MAX_AT_ONCE)
        async with anyio.create_task_group() as group:
            for index in range(len(servers)):
                group.start_soon(ask_in_turn, index, limiter)

    logging.getLogger("mcp").addHandler(logging.NullHandler())  # its log would quote what a server prints
    anyio.run(ask_each)
    return [replies[index] for index in range(len(servers))]


async def _ask(declared: DeclaredServer, environment: Mapping[str, str], seconds: float) -> ServerReply:
    """What a failing server says may hold a secret, so only the kind of failure is kept."""
    statuses: list[int] = []
    try:
        with open(os.devnull, "w") as log, anyio.fail_after(seconds):
            async with AsyncExitStack() as stack:
                server = _expanded(declared.server, environment)
                if server.get("transport") in ("sse", "http"):
                    transport = await _remote(server, statuses, stack)
                else:
                    transport = _local(server, declared.folder, log)
                return ServerReply(await _list_tools(await stack.enter_async_context(Client(transport))))
    except TimeoutError:
        return ServerReply(None, f"It did not answer within {seconds:g} seconds.")
    except Exception as failure:
        error: BaseException = failure
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, Refusal):
            return ServerReply(None, str(error))
        if statuses and statuses[-1] >= 400:
            advice = " Check the credentials in its `headers`." if statuses[-1] in (401, 403) else ""
            return ServerReply(None, f"It answered with HTTP status {statuses[-1]}.{advice}")
        if isinstance(error, MCPError) and error.code != types.CONNECTION_CLOSED:
            return ServerReply(None, f"It answered with the protocol's error {error.code}.")
        if isinstance(error, OSError) and error.strerror:
            return ServerReply(None, f"It could not be started: {error.strerror}.")
        return ServerReply(None, f"It closed the connection or gave no valid answer ({type(error).__name__}).")


async def _remote(server: Mapping[str, Any], statuses: list[int], stack: AsyncExitStack) -> Any:
    """The status of each response is noted, since the client turns them all into one error."""
    from httpx2 import AsyncClient, Response
    from mcp.client.sse import sse_client
    from mcp.client.streamable_http import streamable_http_client

    async def note(response: Response) -> None:
        if response.request.method == "POST" or server["transport"] == "sse":
            statuses.append(response.status_code)

    http = AsyncClient(headers=server.get("headers"), timeout=None, event_hooks={"response": [note]})
    if server["transport"] == "sse":
        return sse_client(server["url"], httpx_client_factory=lambda headers=None, timeout=None, auth=None: http)
    return streamable_http_client(server["url"], http_client=await stack.enter_async_context(http))


def _local(server: Mapping[str, Any], folder: str, log: TextIO) -> Any:
    parameters = StdioServerParameters(
        command=server["command"], args=server.get("args", []), env=server.get("env"), cwd=folder
    )
    return stdio_client(parameters, log)


async def _list_tools(client: Client) -> dict[str, bool | None]:
    tools: dict[str, bool | None] = {}
    cursor, seen = None, set()
    while len(tools) <= MAX_TOOLS:
        try:
            page = await client.list_tools(cursor=cursor)
        except MCPError as error:
            if error.code == types.METHOD_NOT_FOUND and client.server_capabilities.tools is None:
                return tools  # it offers only prompts or resources
            raise
        for tool in page.tools:
            read_only = tool.annotations.read_only_hint if tool.annotations else None
            tools[tool.name] = None if read_only is None else not read_only
        # An empty cursor is followed, as the protocol asks. Servers that mean it as the end give it again.
        if (cursor := page.next_cursor) is None or cursor in seen:
            return tools
        seen.add(cursor)
    raise Refusal(f"It offers more than {MAX_TOOLS:,} tools.")


def _expanded(value: Any, environment: Mapping[str, str]) -> Any:
    def lookup(match: re.Match[str]) -> str:
        if (found := environment.get(match[1], match[2])) is None:
            raise Refusal(f"The variable {match[1]} is not set.")
        return found

    if isinstance(value, dict):
        return {key: _expanded(each, environment) for key, each in value.items()}
    if isinstance(value, list):
        return [_expanded(each, environment) for each in value]
    return str(value).lower() if isinstance(value, bool) else re.sub(VARIABLE, lookup, value)
