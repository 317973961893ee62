"""Which of Claude Code's tools a miswritten name was meant to be."""

import re

from skilllint.api import Catalog, derived
from skilllint.catalog.components import plugin_names, values_with_role
from skilllint.hosts.claude_code import TOOLS
from skilllint.hosts.kinds import CLAUDE_PLUGIN
from skilllint.hosts.plugins import is_language_server
from skilllint.model.spelling import typo_of

_TOOLS_BY_LOWER_CASE = {tool.lower(): tool for tool in TOOLS}


def tool_spelled(name: str) -> str:
    """The built-in tool that has these letters, in whatever case."""
    return _TOOLS_BY_LOWER_CASE.get(name.lower(), "")


def tool_like(name: str) -> str:
    """The built-in tool for which this name is a typo. `LS` used to be a tool, and is not a typo for `LSP`."""
    return tool_spelled(typo_of(name.lower(), _TOOLS_BY_LOWER_CASE) or "") if len(name) > 2 else ""


@derived
def own_servers(catalog: Catalog, plugin: str) -> dict[str, str]:
    """For each MCP server of a plugin, the prefix that its tools would have elsewhere, and the one they have."""
    name = next(iter(plugin_names(plugin, catalog)), "")
    paths = [path for file in (".mcp.json", CLAUDE_PLUGIN) if catalog.tree.exists(path := f"{plugin}/{file}")]
    declared = (placed for path in paths for _, placed in values_with_role("server", catalog.file(path), catalog))
    servers = [placed.key for placed in declared if not is_language_server(placed.value)]
    return {f"mcp__{server}": re.sub(r"[^\w-]", "_", f"mcp__plugin_{name}_{server}") for server in servers}
