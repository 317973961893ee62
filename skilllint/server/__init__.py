"""The MCP server, over stdio."""

import gc
import json
import signal
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from skilllint import __version__
from skilllint.engine.registry import Registry
from skilllint.engine.tools import all_tools, chosen_tools
from skilllint.model.errors import SkilllintError
from skilllint.model.machine import Machine
from skilllint.model.wording import printable
from skilllint.parse.masking import mask
from skilllint.server.client_folder import ClientFolder
from skilllint.server.session import Session, input_schema

CONTRACT_URI = "skill-mcp://binding/contract"
GARBAGE_OBJECTS = 50_000  # made since the last collection
INSTRUCTIONS = (
    "Finds Agent Skills: call suggest_skills with the user's request, or resolve_skill with a name. Use one that is "
    "in your skill list as usual. For any other, read the SKILL.md at the path returned. "
    "Call lint after editing a skill."
)


def serve(machine: Machine, names: list[str], roots: tuple[str, ...], plugins: tuple[str, ...]) -> None:
    registry = Registry(map(machine.absolute, plugins))
    tools = chosen_tools(registry, names, machine.environment)
    client_folder = ClientFolder(machine)
    session = Session({"root": roots, "plugin": registry.files})
    listed = [
        types.Tool(
            name=name,
            description=tool.description,
            input_schema=input_schema(tools[name]),
            annotations=types.ToolAnnotations(
                read_only_hint=not tool.writes, destructive_hint=tool.writes, open_world_hint=False
            ),
        )
        for name, (tool, _) in tools.items()
    ]

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listed)

    async def call(name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        return await anyio.to_thread.run_sync(
            session.call, tools[name], arguments, client_folder.machine, _stop_if_cancelled
        )

    async def call_tool(
        context: Any, params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        if params.name not in tools:
            hint = f" Set ENABLE_{params.name.upper()}=1 to offer it." if params.name in all_tools(registry) else ""
            raise MCPError(types.INVALID_PARAMS, printable(f"This server has no tool named `{params.name}`.{hint}"))
        if question := await client_folder.catch_up(context, params):
            return question
        try:
            data = await call(params.name, params.arguments or {})
        except (SkilllintError, OSError) as error:
            return types.CallToolResult(content=[types.TextContent(text=printable(mask(str(error))))], is_error=True)
        finally:
            if gc.get_count()[0] > GARBAGE_OBJECTS:
                gc.collect()
        text = json.dumps(data, ensure_ascii=False).encode(errors="replace").decode()  # a file name may not be UTF-8
        return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=json.loads(text))

    async def list_resources(context: Any, params: Any) -> types.ListResourcesResult:
        contract = types.Resource(name="contract", uri=CONTRACT_URI, mime_type="text/markdown")
        return types.ListResourcesResult(resources=[contract] if "get_binding" in tools else [])

    async def list_resource_templates(context: Any, params: Any) -> types.ListResourceTemplatesResult:
        """There are none, but a client may ask any server that declares resources."""
        return types.ListResourceTemplatesResult(resource_templates=[])

    async def read_resource(context: Any, params: types.ReadResourceRequestParams) -> types.ReadResourceResult:
        if str(params.uri) != CONTRACT_URI or "get_binding" not in tools:
            raise MCPError(types.INVALID_PARAMS, f"There is no resource {params.uri}.")
        binding = await call("get_binding", {})
        contents = types.TextResourceContents(uri=CONTRACT_URI, mime_type="text/markdown", text=binding["contract"])
        return types.ReadResourceResult(contents=[contents])

    server = Server(
        "skilllint",
        version=__version__,
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_resources=list_resources,
        on_list_resource_templates=list_resource_templates,
        on_read_resource=read_resource,
    )

    async def run() -> None:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    gc.freeze()  # what has been imported never needs to be searched for garbage
    signal.signal(signal.SIGINT, lambda number, frame: _stop(session))
    anyio.run(run)


def _stop(session: Session) -> None:
    """Ctrl-C ends the server once the call at hand is done, and a second one ends it at once.

    A KeyboardInterrupt would wait for the thread that reads the input.
    """
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with session.lock:
        signal.raise_signal(signal.SIGINT)


def _stop_if_cancelled(done: int, total: int) -> None:
    """Progress is reported only while linting, so a change that is being written is never cut short."""
    anyio.from_thread.check_cancelled()
