import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from skilllint.api import Refusal, Result, Table, Text, Workspace, option
from skilllint.changes.journal import KEEP_DAYS, Journal, JournalEntry
from skilllint.changes.plan import INSTALLED, Plan
from skilllint.changes.undo import Conflict, last_copy, undo_plan
from skilllint.hosts.roots import user_roots
from skilllint.model.machine import Machine, repository_of
from skilllint.model.operations import Copy, Folder, Link, Write, paths_of
from skilllint.model.paths import basename, inside, join, lineage, relative
from skilllint.model.tree import Tree
from skilllint.model.wording import count


@dataclass
class Params:
    """Examples:
    skilllint undo          reverse the newest change to this project or to the installed skills
    skilllint undo --list   show what can be undone here
    skilllint undo 12       reverse an earlier change
    """

    id: int | None = option(None, "The change to reverse (default: the newest).", positional=True)
    list: bool = option(False, "List the changes that can be undone here.")
    dry_run: bool = option(False, "Show what would be reversed, and change nothing.")


def run(params: Params, workspace: Workspace) -> Result:
    machine = workspace.machine
    everywhere = [*Journal(machine).entries()]
    entries = [entry for entry in everywhere if _belongs_here(entry, machine)]
    if params.list:
        rows = [_data(entry) for entry in entries]
        table = Table(("ID", "Command", "When", "Steps", "Interrupted"), [tuple(row.values()) for row in rows])
        return Result({"changes": rows}, [table if rows else Text("There is nothing to undo here.")])
    entry = next((entry for entry in entries if params.id in (None, entry.id)), None)
    if entry:
        return reverse(entry, machine, apply=not params.dry_run)
    if foreign := next((entry for entry in everywhere if entry.id == params.id), None):
        raise Refusal(f"Change {foreign.id} belongs to {machine.tilde(foreign.scopes[0])}. Undo it from there.")
    subject = "nothing" if params.id is None else f"no change {params.id}"
    raise Refusal(f"There is {subject} to undo here. Changes are kept for {KEEP_DAYS} days.")


def reverse(entry: JournalEntry, machine: Machine, apply: bool) -> Result:
    try:
        plan = undo_plan(entry)
    except Conflict as conflict:
        _refuse_if_changed_later(entry, conflict.paths, machine)
        raise
    # A copy or link that the user has removed needs no undoing. One that a later change took away would come back.
    created = {step.path for step in entry.operations() if isinstance(step, Copy | Link)}
    _refuse_if_changed_later(entry, created.difference(step.path for step in plan.operations), machine)
    if entry.version == 1 and entry.command == "migrate --copy":
        _require_originals(entry, plan, machine)
    steps = count(len(plan.operations), "step")
    view = [Text(f"{'Undid' if apply else 'Would undo'} `{entry.command}` (change {entry.id}, {steps}).", "good")]
    return Result({"undone": _data(entry)}, view, plan=plan, apply=apply)


def _require_originals(entry: JournalEntry, plan: Plan, machine: Machine) -> None:
    """Version 1 records a copy as a plain write, without its source, so the user's roots are searched."""
    tree = Tree()
    for step in plan.operations:
        if isinstance(step, Write) and basename(step.path) == "SKILL.md":
            name = relative(step.path, tree.destination(machine.library))
            if not {tree.real(join(root.path, name)) for root in user_roots(machine)} - {None, step.path}:
                raise last_copy(entry, step.path)


def _refuse_if_changed_later(entry: JournalEntry, paths: Iterable[str], machine: Machine) -> None:
    concerned = {above for path in paths for above in lineage(path)}
    for later in Journal(machine).entries() if concerned else ():
        steps = later.operations() if later.id > entry.id else []
        if any(not isinstance(step, Folder) and concerned.intersection(paths_of(step)) for step in steps):
            raise Refusal(
                f"Cannot undo `{entry.command}` (change {entry.id}) yet, as `{later.command}` has changed "
                f"the same files since. Run `skilllint undo {later.id}` first."
            ) from None


def _belongs_here(entry: JournalEntry, machine: Machine) -> bool:
    repository = repository_of(machine.cwd)
    return any(
        scope in (INSTALLED, machine.project) or (inside(machine.cwd, scope) and repository_of(scope) == repository)
        for scope in entry.scopes
    )


def _data(entry: JournalEntry) -> dict[str, Any]:
    when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(entry.time))
    return {
        "id": entry.id,
        "command": entry.command,
        "time": when,
        "steps": entry.steps,
        "interrupted": entry.interrupted,
    }
