"""What composed skills register: their commands, their rules and their registry."""

from skilllint.api import Rule, hookimpl
from skilllint.commands.table import command_table, row
from skilllint.engine.stores import Store
from skilllint.rules import rules_in

_COMMANDS = (
    row("add", "Register a composed skill"),
    row("remove", "Unregister a composed skill"),
    row("tools", "List a composed skill's tools"),
    row("refresh", "Ask a composed skill's MCP servers for their tools"),
)
skilllint_commands = command_table("skilllint.composed.commands", {"Compose skills from tools": _COMMANDS})


@hookimpl
def skilllint_rules() -> list[Rule]:
    return rules_in("skilllint.composed.rules", "composed")


@hookimpl
def skilllint_stores() -> list[Store]:
    from skilllint.composed.store import follow_moves, registered_files

    return [Store(follow_moves, registered_files=registered_files)]
