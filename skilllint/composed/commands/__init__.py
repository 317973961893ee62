"""The table of the commands for composed skills. Each is imported when it runs."""

from skilllint.api import Command, Tool, hookimpl
from skilllint.api.command import TABLE_FORMATS


def _row(name: str, summary: str, *tools: Tool, formats: tuple[str, ...] = TABLE_FORMATS) -> Command:
    return Command(name, summary, f"{__name__}.{name}", formats, tools)


# fmt: off
_GROUPS = {
    "Compose skills from tools": (
        _row("add", "Register a composed skill"),
        _row("remove", "Unregister a composed skill"),
        _row("tools", "List a composed skill's tools"),
        _row("refresh", "Ask a composed skill's MCP servers for their tools"),
    ),
}
# fmt: on


@hookimpl
def skilllint_commands() -> list[Command]:
    return [command._replace(group=group) for group, commands in _GROUPS.items() for command in commands]
