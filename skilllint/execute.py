"""What the command line and the server both do with a command: run it, then apply or preview its plan."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from skilllint.api import Command, Diff, Refusal, Result, Text, Workspace
from skilllint.changes.journal import Journal
from skilllint.changes.limits import refuse_unless_possible
from skilllint.changes.lock import interrupted
from skilllint.model.machine import Machine


def execute(
    command: Command,
    params: Any,
    workspace: Workspace,
    confirm: Callable[[str], bool] = lambda question: False,
) -> Result:
    result = command.run(params, workspace)
    plan = result.plan
    if plan is None:
        return result
    refuse_unless_possible(plan.operations)
    if not result.apply:
        diff = result.data.get("diff") or plan.preview(workspace.machine)
        how = "add --apply" if hasattr(params, "apply") else "leave out --dry-run"
        closing = [Text(f"This is a preview. To make these changes, {how}.", "warning")] if diff else []
        view = [*([Diff(diff)] if diff else []), *result.view, *closing]
        return result._replace(data={**result.data, "applied": False, "diff": diff}, view=view)
    if result.confirm and not confirm(result.confirm):
        raise Refusal("Nothing was changed. Pass --yes to go ahead without being asked.")
    from skilllint.changes.apply import apply

    number = apply(plan, workspace.machine)
    closing = [Text(f"`skilllint undo` reverses this (change {number}).", "dim")] if number else []
    return result._replace(data={**result.data, "applied": True, "undo_id": number}, view=[*result.view, *closing])


def run_on_stdio(command: Command, params: Any, machine: Machine) -> int:
    """Run a command that has no result to print, as it talks to another program. Return its exit code."""
    code: int = import_module(command.module).main(params, machine)
    return code


def interruptions(machine: Machine) -> list[str]:
    """Return a warning for each change that stopped half-way."""
    try:
        entries = interrupted(Journal(machine))
    except (OSError, Refusal):  # it is in use, or else the command that needs it will say what is wrong
        return []
    return [
        f"`{entry.command}` was interrupted after {entry.done} of {entry.steps} steps "
        f"({machine.tilde(entry.scopes[0])}). `skilllint undo {entry.id}` restores the start."
        for entry in entries
    ]
