"""Writing a table of commands. Each row becomes a verb of the command line, and any number of MCP tools."""

from collections.abc import Callable, Mapping, Sequence

from skilllint.api import Command, Tool, hookimpl
from skilllint.api.command import TABLE_FORMATS

# A command with no formats talks to another program on standard input and output. In place of `run`, its module
# has `main(params, machine)`, which returns the exit code.
ON_STDIO: tuple[str, ...] = ()


def row(name: str, summary: str, *tools: Tool, formats: tuple[str, ...] = TABLE_FORMATS, module: str = "") -> Command:
    """With no `module`, the command is in the module of its own name, in the table's package."""
    return Command(name, summary, module, formats, tools)


def command_table(package: str, groups: Mapping[str, Sequence[Command]]) -> Callable[[], list[Command]]:
    """Make the `skilllint_commands` hook for these rows, which are grouped as `--help` lists them."""
    commands = [
        command._replace(group=group, module=command.module or f"{package}.{command.name.replace('-', '_')}")
        for group, rows in groups.items()
        for command in rows
    ]
    return hookimpl(lambda: commands)
