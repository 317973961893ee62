"""Which skills are bound. Only names are stored, so a binding outlives a move."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from skilllint.api import Project, Refusal, Workspace
from skilllint.catalog.available import open_catalog
from skilllint.changes.plan import INSTALLED
from skilllint.changes.stored import read_stored, write_stored
from skilllint.engine.stores import MovedSkill

SCOPES = ("session", "project", "global")  # strongest first
MAX_BOUND = 3


class Binding(NamedTuple):
    scope: str | None
    reasons: dict[str, str]  # by the name of the skill


def binding_file(workspace: Workspace, scope: str) -> str | None:
    machine = workspace.machine
    if scope == "global":
        return f"{machine.bindings}/bindings/global.json"
    key = machine.project if scope == "project" else machine.environment.get("SKILL_MCP_SESSION_ID")
    if not key:
        return None
    return f"{machine.bindings}/bindings/{scope}-{hashlib.sha256(os.fsencode(key)).hexdigest()[:16]}.json"


def current_binding(workspace: Workspace) -> Binding:
    for scope in SCOPES:
        if scope == "session" and workspace.session is not None:
            reasons = workspace.session.get("bound")
        else:
            reasons = _read(workspace, binding_file(workspace, scope))
        if reasons:
            return Binding(scope, reasons)
    return Binding(None, {})


def stage_binding(workspace: Workspace, scope: str, reasons: dict[str, str]) -> None:
    if scope == "session" and workspace.session is not None:
        workspace.session["bound"] = reasons
    elif not (file := binding_file(workspace, scope)):
        raise Refusal("Outside the MCP server, a session needs a name: set SKILL_MCP_SESSION_ID.")
    elif reasons:
        project = workspace.machine.project if scope == "project" else None
        write_stored(workspace.tree, file, {"scope": scope, "project": project, "skills": reasons})
    else:
        workspace.tree.write(file, None)


def stored_bindings(workspace: Workspace) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield every binding on disk, those of other projects included."""
    folder = f"{workspace.machine.bindings}/bindings"
    for name in sorted(workspace.tree.listing(folder)):
        if name.endswith(".json") and (stored := read_stored(workspace.tree, f"{folder}/{name}", skills=dict)):
            yield f"{folder}/{name}", stored


def status(workspace: Workspace) -> dict[str, str | None]:
    return {"binding_path": binding_file(workspace, current_binding(workspace).scope or "global")}


def follow_moves(moved: Sequence[MovedSkill], after: Project, workspace: Workspace) -> None:
    for skill in moved:
        if skill.is_renamed and skill.old.form == "folder":
            _rename(skill.old.id, skill.name, after.scope, workspace)


def _rename(old: str, new: str, project: str, workspace: Workspace) -> None:
    """If another copy still has the old name, only the bindings of the project that was changed follow."""
    has_other_copy = bool(open_catalog(workspace.tree, workspace.machine).named(old))

    def renamed(reasons: dict[str, str]) -> dict[str, str]:
        return {new if name == old else name: reason for name, reason in reasons.items()}

    if workspace.session and not has_other_copy:
        workspace.session["bound"] = renamed(workspace.session.get("bound", {}))
    for path, stored in stored_bindings(workspace):
        could_see_it = project == INSTALLED or not stored.get("project")
        means_it = stored.get("project") == project or (could_see_it and not has_other_copy)
        if old in stored["skills"] and means_it:
            write_stored(workspace.tree, path, {**stored, "skills": renamed(stored["skills"])})


def _read(workspace: Workspace, file: str | None) -> dict[str, str] | None:
    stored = read_stored(workspace.tree, file, skills=dict) if file else None
    return stored["skills"] if stored else None
