"""Which folder a client works in. Some hosts start a server in the home folder, wherever the project is."""

from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import anyio
from mcp import MCPError, types

from skilllint.model.machine import Machine
from skilllint.model.paths import inside

ROOTS_SECONDS = 2
_PROJECT_VARIABLES = ("SKILL_MCP_PROJECT_DIR", "CLAUDE_PROJECT_DIR")


class ClientFolder:
    """The environment names the project, or else the client's roots do, or else the working directory."""

    def __init__(self, machine: Machine) -> None:
        named = list(_named_projects(machine).values())
        self._start = _within(machine, named[:1])
        self._asks = not named
        self.machine = self._start

    async def catch_up(self, context: Any, params: types.CallToolRequestParams) -> types.InputRequiredResult | None:
        """Ask for the roots, which may have changed. From the protocol of 2026, the question goes back as a result."""
        session, question = context.session, types.ListRootsRequest()
        if not self._asks or not (session.client_capabilities and session.client_capabilities.roots):
            return None
        answer = (params.input_responses or {}).get("roots")
        if not session.can_send_request and params.input_responses is None:
            return types.InputRequiredResult(input_requests={"roots": question})
        if session.can_send_request:
            try:
                with anyio.fail_after(ROOTS_SECONDS):
                    answer = await session.send_request(question, types.ListRootsResult)
            except (MCPError, TimeoutError, ValueError):
                self._asks = False
        if isinstance(answer, types.ListRootsResult):
            folders = [_path_of(str(root.uri)) for root in answer.roots]
            self.machine = _within(self._start, [*map(self._start.absolute, folders)])
        return None


def _path_of(uri: str) -> str:
    """VS Code escapes a drive's colon, and `url2pathname` then sees no drive."""
    return url2pathname(urlsplit(uri).path.replace("%3A", ":").replace("%3a", ":"))


def _within(machine: Machine, folders: list[str]) -> Machine:
    """Move to the first of the folders, unless the working directory is in one of them."""
    if not folders or any(inside(machine.cwd, folder) for folder in folders):
        return machine
    # A relative project has been resolved, and must not be resolved again from the new folder.
    return Machine(machine.environment | _named_projects(machine), folders[0])


def _named_projects(machine: Machine) -> dict[str, str]:
    return {name: machine.absolute(path) for name in _PROJECT_VARIABLES if (path := machine.environment.get(name))}
