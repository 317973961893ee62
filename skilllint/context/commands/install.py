import shlex
import sys
from dataclasses import MISSING, dataclass
from itertools import pairwise
from typing import Any

from skilllint.api import Plan, Result, Text, UsageError, Workspace, option
from skilllint.changes.json_keys import load, set_keys
from skilllint.changes.plan import INSTALLED
from skilllint.commands.options import apply_option
from skilllint.context.setup.hook_entries import own_command, with_hook
from skilllint.context.setup.server_access import SERVER, stage_access
from skilllint.engine.registry import Registry
from skilllint.engine.tools import chosen_tools
from skilllint.model.json_values import as_list, lookup
from skilllint.model.machine import Machine
from skilllint.parse.json_edits import KeyPath

ENTRY = ("mcpServers", SERVER)
TARGETS = ("claude-code", "claude-desktop", "cursor", "hook")
# A desktop host does not start the server from the user's shell, so these are written into its entry.
FOLDER_VARIABLES = (
    *("SKILLS_DIR", "COMMANDS_DIR", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "SKILL_MCP_STATE_DIR"),
    *("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"),
)


@dataclass
class Params:
    """Examples:
    skilllint install claude-code --apply                   the MCP server, in every project
    skilllint install cursor --tools doctor,read_skill      preview, with two more tools
    skilllint install hook --project --apply                lint each skill that Claude edits here
    """

    target: str = option(
        MISSING, "The host to connect, or `hook` for Claude Code's edit hook.", positional=True, choices=TARGETS
    )
    project: bool = option(False, "Write the project's file, not the user's.")
    tools: str | None = option(None, "More MCP tools to offer, or `all`.", metavar="NAMES")
    apply: bool = apply_option()


def run(params: Params, workspace: Workspace) -> Result:
    machine, tree = workspace.machine, workspace.tree
    file = _file(params, machine)
    current = load(tree, file)
    if params.target == "hook":
        command = shlex.join([*_command(params), "hook"])
        values = with_hook(current, file, "PostToolUse", command, "Write|Edit|MultiEdit")
    else:
        values = _server(params, current, machine)
    set_keys(tree, file, values, mode=None if params.project else 0o600)
    notes, has_entry = [], not tree.staged
    if params.target == "claude-code":
        notes = stage_access(workspace, [values[(*ENTRY, "command")], *values[(*ENTRY, "args")]], params.project)
    plan = Plan.staged(f"install {params.target}", tree, machine.project if params.project else INSTALLED)
    view = []
    if has_entry:
        view.append(Text(f"{machine.shown(file)} already has this entry.", "good"))
    elif params.apply:
        view.append(Text(f"Updated {machine.shown(tree.destination(file))}. Restart the host to load it.", "good"))
    view += notes
    if params.project and plan.operations:
        view.append(Text("Everyone who shares this file needs `skilllint` on their PATH."))
    data = {"target": params.target, "file": file, "command": _command(params), "changed": bool(plan.operations)}
    return Result(data, view, plan=plan, apply=params.apply)


def _file(params: Params, machine: Machine) -> str:
    if params.target == "hook":
        return f"{machine.project}/.claude/settings.json" if params.project else machine.claude_settings
    if params.target == "cursor":
        return f"{machine.project if params.project else machine.home}/.cursor/mcp.json"
    if params.target == "claude-code":
        return f"{machine.project}/.mcp.json" if params.project else machine.claude_state
    if params.project:
        raise UsageError("Claude Desktop has no project settings.")
    folder = f"{machine.home}/Library/Application Support" if sys.platform == "darwin" else machine.config
    return f"{folder}/Claude/claude_desktop_config.json"


def _command(params: Params) -> list[str]:
    """A project's file is shared, so it gets nothing that holds only on this machine."""
    return ["skilllint"] if params.project else own_command()


def _server(params: Params, current: dict[str, Any], machine: Machine) -> dict[KeyPath, Any]:
    """Keys and options that the user added to the entry are kept, and so is an earlier choice of tools."""
    program, *arguments = _command(params)
    earlier = as_list(lookup(current, (*ENTRY, "args")))
    options = earlier[earlier.index("serve") + 1 :] if "serve" in earlier else []
    if params.tools:
        chosen_tools(Registry(), params.tools.split(","), {})  # refuses an unknown name
        options = [*_without_tools(options), "--tools", params.tools]
    values: dict[KeyPath, Any] = {(*ENTRY, "type"): "stdio"} if params.target == "claude-code" else {}
    values[(*ENTRY, "command")] = program
    values[(*ENTRY, "args")] = [*arguments, "serve", *options]
    for name in () if params.project else FOLDER_VARIABLES:
        if folder := machine.environment.get(name):
            values[(*ENTRY, "env", name)] = machine.absolute(folder)
    return values


def _without_tools(options: list[Any]) -> list[Any]:
    pairs = pairwise([None, *options])
    return [word for before, word in pairs if "--tools" not in (before, str(word).partition("=")[0])]
