import shlex
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from skilllint.api import Fields, Plan, Result, Text, UsageError, Workspace, option
from skilllint.changes.json_keys import load, set_keys
from skilllint.changes.plan import INSTALLED
from skilllint.commands.options import apply_option
from skilllint.context.setup.connections import Connection, Survey
from skilllint.context.setup.hook_entries import own_command, with_hook
from skilllint.context.setup.removal import stage_removal
from skilllint.context.setup.server_access import stage_access
from skilllint.context.setup.targets import EDIT_EVENT, EDIT_TOOLS, SERVER_ENTRY, TARGET_NAMES, Target, find_target
from skilllint.engine.registry import Registry
from skilllint.engine.tools import chosen_tools
from skilllint.model.json_values import as_list, lookup
from skilllint.model.machine import Machine
from skilllint.model.operations import Write
from skilllint.model.view import Block
from skilllint.model.wording import code_series, series
from skilllint.parse.json_edits import KeyPath

# A desktop host does not start the server from the user's shell, so these are written into its entry.
FOLDER_VARIABLES = (
    *("SKILLS_DIR", "COMMANDS_DIR", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "SKILL_MCP_STATE_DIR"),
    *("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"),
)


@dataclass
class Params:
    """Examples:
    skilllint install                                       show what is connected, and whether it runs
    skilllint install claude-code --apply                   the MCP server, in every project
    skilllint install cursor --tools doctor,read_skill      preview, with two more tools
    skilllint install hook --project --apply                lint each skill that Claude edits here
    skilllint install hook --project --remove --apply       take that back
    """

    target: str | None = option(
        None, "The host to connect, or `hook` for Claude Code's edit hook.", positional=True, choices=TARGET_NAMES
    )
    project: bool = option(False, "Write the project's file, not the user's.")
    tools: str | None = option(None, "More MCP tools to offer, or `all`.", metavar="NAMES")
    remove: bool = option(False, "Take back what `install` added for this target.")
    apply: bool = apply_option()


def run(params: Params, workspace: Workspace) -> Result:
    if params.target is None:
        if params.project or params.tools or params.remove or params.apply:
            raise UsageError(f"Give a target: {code_series(TARGET_NAMES, 'or')}.")
        return _show(workspace)
    target = find_target(params.target, params.project, workspace.machine)
    if target is None:
        raise UsageError("Claude Desktop has no project settings.")
    if params.remove and params.tools:
        raise UsageError("--remove and --tools cannot be used together.")
    return _remove(params, target, workspace) if params.remove else _add(params, target, workspace)


def _show(workspace: Workspace) -> Result:
    survey = Survey(workspace)
    connections = survey.connections()
    view: list[Block] = [_described(each, workspace.machine) for each in connections] or [Text("Nothing is connected.")]
    view += [Text(reason, "warning") for reason in survey.unreadable.values()]
    view.append(Text(f"`skilllint install TARGET` connects {code_series(TARGET_NAMES, 'or')}.", "dim"))
    rows = [{**each._asdict(), "runs": not each.problem} for each in connections]
    return Result({"connections": rows, "unreadable": list(survey.unreadable)}, view)


def _described(connection: Connection, machine: Machine) -> Fields:
    pairs = [
        ("In", machine.shown(connection.file)),
        ("Runs", f"No. {connection.problem}" if connection.problem else "Yes"),
        ("Remove", connection.remove or "By hand, as skilllint did not write it"),
    ]
    return Fields(f"{connection.name} ({connection.scope})", pairs)


def _remove(params: Params, target: Target, workspace: Workspace) -> Result:
    machine, file = workspace.machine, workspace.machine.shown(target.file)
    stage_removal(workspace, target)
    plan = Plan.staged(f"install {target.name} --remove", workspace.tree, _scope(target, machine))
    changed = dict.fromkeys(machine.shown(step.path) for step in plan.operations if isinstance(step, Write))
    is_one_left = any(each.remove is None for each in Survey(workspace).of_target(target))
    view = []
    if changed and params.apply:
        view.append(Text(f"Removed it from {series(changed)}. Restart the host to unload it.", "good"))
    if is_one_left:
        view.append(Text(f"{file} has an entry that skilllint did not write. It was left alone.", "warning"))
    elif not changed:
        view.append(Text(f"{file} has no such entry. `skilllint install` shows what is connected."))
    data = {"target": target.name, "file": target.file, "changed": bool(changed)}
    return Result(data, view, ok=not is_one_left, plan=plan, apply=params.apply)


def _scope(target: Target, machine: Machine) -> str:
    return machine.project if target.is_shared else INSTALLED


def _add(params: Params, target: Target, workspace: Workspace) -> Result:
    machine, tree, file = workspace.machine, workspace.tree, target.file
    current = load(tree, file)
    if params.target == "hook":
        command = shlex.join([*_command(params), "hook"])
        values = with_hook(current, file, EDIT_EVENT, command, EDIT_TOOLS)
    else:
        values = _server(params, current, machine)
    set_keys(tree, file, values, mode=None if params.project else 0o600)
    notes, has_entry = [], not tree.staged
    if params.target == "claude-code":
        started = [values[(*SERVER_ENTRY, "command")], *values[(*SERVER_ENTRY, "args")]]
        notes = stage_access(workspace, started, params.project)
    plan = Plan.staged(f"install {params.target}", tree, _scope(target, machine))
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


def _command(params: Params) -> list[str]:
    """A project's file is shared, so it gets nothing that holds only on this machine."""
    return ["skilllint"] if params.project else own_command()


def _server(params: Params, current: dict[str, Any], machine: Machine) -> dict[KeyPath, Any]:
    """Keys and options that the user added to the entry are kept, and so is an earlier choice of tools."""
    program, *arguments = _command(params)
    earlier = as_list(lookup(current, (*SERVER_ENTRY, "args")))
    options = earlier[earlier.index("serve") + 1 :] if "serve" in earlier else []
    if params.tools:
        chosen_tools(Registry(), params.tools.split(","), {})  # refuses an unknown name
        options = [*_without_tools(options), "--tools", params.tools]
    values: dict[KeyPath, Any] = {(*SERVER_ENTRY, "type"): "stdio"} if params.target == "claude-code" else {}
    values[(*SERVER_ENTRY, "command")] = program
    values[(*SERVER_ENTRY, "args")] = [*arguments, "serve", *options]
    for name in () if params.project else FOLDER_VARIABLES:
        if folder := machine.environment.get(name):
            values[(*SERVER_ENTRY, "env", name)] = machine.absolute(folder)
    return values


def _without_tools(options: list[Any]) -> list[Any]:
    pairs = pairwise([None, *options])
    return [word for before, word in pairs if "--tools" not in (before, str(word).partition("=")[0])]
