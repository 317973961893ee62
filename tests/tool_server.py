"""An MCP server for the tests: `tool_server.py pages|loops|toolless|hangs|dies`. It notes in `started` that it ran."""

import os
import sys
from pathlib import Path

import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

HINTS = {"list_issues": True, "create_issue": False, "mystery": None, "delete_all": False}


async def list_tools(context, params):
    if sys.argv[1] == "hangs":
        await anyio.sleep_forever()
    if sys.argv[1] == "dies":
        print(os.environ.get("TOKEN"), file=sys.stderr, flush=True)
        os._exit(1)
    index = int(params.cursor) if params and params.cursor else 0
    name = list(HINTS)[index]
    tool = types.Tool(
        name=name, input_schema={"type": "object"}, annotations=types.ToolAnnotations(read_only_hint=HINTS[name])
    )
    end = "" if sys.argv[1] == "loops" else None
    return types.ListToolsResult(tools=[tool], next_cursor=str(index + 1) if index + 1 < len(HINTS) else end)


async def main():
    Path("started").write_text(os.environ.get("TOKEN", ""))
    server = Server("tracker", on_list_tools=None if sys.argv[1] == "toolless" else list_tools)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


anyio.run(main)
