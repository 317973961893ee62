"""Which commands the MCP server offers as tools."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from skilllint.api import Command, Tool, UsageError
from skilllint.engine.registry import Registry
from skilllint.model.spelling import did_you_mean
from skilllint.parse.frontmatter import TRUE_WORDS


class OfferedTool(NamedTuple):
    tool: Tool
    command: Command


def all_tools(registry: Registry) -> dict[str, OfferedTool]:
    return {tool.name: OfferedTool(tool, command) for command in registry.commands.values() for tool in command.tools}


def chosen_tools(registry: Registry, names: Iterable[str], environment: Mapping[str, str]) -> dict[str, OfferedTool]:
    tools, wanted = all_tools(registry), {name.strip() for name in names}
    if unknown := sorted(wanted - {"all", *tools}):
        raise UsageError(f"There is no tool named `{unknown[0]}`.{did_you_mean(unknown[0], tools)}")
    wanted |= {name for name in tools if environment.get(f"ENABLE_{name.upper()}", "").lower() in TRUE_WORDS}
    return {name: offer for name, offer in tools.items() if offer.tool.default or wanted & {name, "all"}}
