"""Which skills are bound. Only names are stored, so a binding outlives a move."""

import hashlib
import os
from collections.abc import Iterator
from typing import Any, NamedTuple

from skilllint.api import Refusal, Workspace
from skilllint.changes.stored import read_stored, write_stored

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
    """Every binding on disk, those of other projects included."""
    folder = f"{workspace.machine.bindings}/bindings"
    for name in sorted(workspace.tree.listing(folder)):
        if name.endswith(".json") and (stored := read_stored(workspace.tree, f"{folder}/{name}", skills=dict)):
            yield f"{folder}/{name}", stored


def _read(workspace: Workspace, file: str | None) -> dict[str, str] | None:
    stored = read_stored(workspace.tree, file, skills=dict) if file else None
    return stored["skills"] if stored else None
