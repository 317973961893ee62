"""Asking MCP servers for their tools. No other code in skilllint starts or contacts one."""

import logging
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from typing import Any, NamedTuple, TextIO

import anyio
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client

from skilllint.documents.secrets import VARIABLE
from skilllint.model.errors import Refusal

MAX_AT_ONCE = 4
MAX_TOOLS = 10_000


class Launch(NamedTuple):
    server: Mapping[str, Any]  # as the skill's file declares it
    folder: str


class Answer(NamedTuple):
    """Whether each tool writes, by its name. None, with an `error`, if the server did not answer."""

    tools: dict[str, bool | None] | None
    error: str | None = None


def ask_all(launches: Sequence[Launch], environment: Mapping[str, str], seconds: float) -> list[Answer]:
    answers: dict[int, Answer] = {}

    async def ask_in_turn(index: int, limiter: anyio.CapacityLimiter) -> None:
        async with limiter:
            answers[index] = await _ask(launches[index], environment, seconds)

    async def ask_each() -> None:
        limiter = anyio.CapacityLimiter(MAX_AT_ONCE)
        async with anyio.create_task_group() as group:
            for index in range(len(launches)):
                group.start_soon(ask_in_turn, index, limiter)

    logging.getLogger("mcp").addHandler(logging.NullHandler())  # its log would quote what a server prints
    anyio.run(ask_each)
    return [answers[index] for index in range(len(launches))]


async def _ask(launch: Launch, environment: Mapping[str, str], seconds: float) -> Answer:
    """What a failing server says may hold a secret, so only the kind of failure is kept."""
    try:
        with open(os.devnull, "w") as log, anyio.fail_after(seconds):
            async with AsyncExitStack() as stack:
                transport = await _transport(_expanded(launch.server, environment), launch.folder, log, stack)
                return Answer(await _list_tools(await stack.enter_async_context(Client(transport))))
    except TimeoutError:
        return Answer(None, f"It did not answer within {seconds:g} seconds.")
    except Exception as failure:
        error: BaseException = failure
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, Refusal):
            return Answer(None, str(error))
        if isinstance(error, OSError) and error.strerror:
            return Answer(None, f"It could not be started: {error.strerror}.")
        return Answer(None, f"It closed the connection or gave no valid answer ({type(error).__name__}).")


async def _transport(server: Mapping[str, Any], folder: str, log: TextIO, stack: AsyncExitStack) -> Any:
    if server.get("transport") == "sse":
        from mcp.client.sse import sse_client

        return sse_client(server["url"], server.get("headers"))
    if server.get("transport") == "http":
        from httpx2 import AsyncClient
        from mcp.client.streamable_http import streamable_http_client

        http = await stack.enter_async_context(AsyncClient(headers=server.get("headers"), timeout=None))
        return streamable_http_client(server["url"], http_client=http)
    parameters = StdioServerParameters(
        command=server["command"], args=server.get("args", []), env=server.get("env"), cwd=folder
    )
    return stdio_client(parameters, log)


async def _list_tools(client: Client) -> dict[str, bool | None]:
    tools: dict[str, bool | None] = {}
    cursor = None
    while len(tools) <= MAX_TOOLS:
        page = await client.list_tools(cursor=cursor)
        for tool in page.tools:
            read_only = tool.annotations.read_only_hint if tool.annotations else None
            tools[tool.name] = None if read_only is None else not read_only
        if (cursor := page.next_cursor) is None:
            return tools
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
