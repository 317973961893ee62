"""Which skills are bound. Only names are stored, so a binding outlives a move."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from skilllint.api import Refusal, Subject, Workspace
from skilllint.changes.stored import read_stored, write_stored
from skilllint.commands._lookup import cards_of
from skilllint.documents.document import decode, encode
from skilllint.lookup.resolve import exactly
from skilllint.model.wording import printable

SCOPES = ("session", "project", "global")  # strongest first
MAX_BOUND = 3


class Binding(NamedTuple):
    scope: str | None
    reasons: dict[str, str]  # by the name of the skill


def binding_file(workspace: Workspace, scope: str) -> str | None:
    places = workspace.places
    if scope == "global":
        return f"{places.bindings}/bindings/global.json"
    key = places.project if scope == "project" else places.environment.get("SKILL_MCP_SESSION_ID")
    return (
        f"{places.bindings}/bindings/{scope}-{hashlib.sha256(os.fsencode(key)).hexdigest()[:16]}.json" if key else None
    )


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
        project = workspace.places.project if scope == "project" else None
        write_stored(workspace.tree, file, {"scope": scope, "project": project, "skills": reasons})
    else:
        workspace.tree.write(file, None)


def stored_bindings(workspace: Workspace) -> Iterator[tuple[str, dict[str, Any]]]:
    """Every binding on disk, those of other projects included."""
    folder = f"{workspace.places.bindings}/bindings"
    for name in sorted(workspace.tree.listing(folder)):
        if name.endswith(".json") and (stored := read_stored(workspace.tree, f"{folder}/{name}", skills=dict)):
            yield f"{folder}/{name}", stored


def binding_data(workspace: Workspace, binding: Binding, roots: tuple[str, ...] = ()) -> dict[str, Any]:
    cards = cards_of(workspace, roots)
    skills = []
    for name, why in binding.reasons.items():
        card = exactly(name, cards)
        skills.append({"name": name, "description": card and card.description, "path": card and card.path, "why": why})
    return {
        "scope": binding.scope,
        "names": list(binding.reasons),
        "skills": skills,
        "contract": contract(workspace, skills),
    }


def contract(workspace: Workspace, skills: list[dict[str, Any]]) -> str:
    """Descriptions are left out: they are other people's text, and this goes into CLAUDE.md."""
    lines = [_line(workspace, skill["name"], skill["path"]) for skill in skills if skill["path"]]
    if not lines:
        return "No skills are bound. Do not load any SKILL.md until the user binds one.\n"
    return "\n".join(
        [
            "Use only these skills. Read one's file when the task calls for it:",
            "",
            *lines,
            "",
            "If a file is not there, call the `resolve_skill` tool with its name. Do not load any other SKILL.md.",
            "",
        ]
    )


def contract_files(workspace: Workspace) -> dict[str, str]:
    places = workspace.places
    return {
        "canonical": f"{places.bindings}/HOST-CONTRACT.md",
        "claude": f"{places.project}/CLAUDE.md",
        "cursor": f"{places.project}/.cursor/rules/skill-mcp-contract.mdc",
    }


def stage_contract_moves(workspace: Workspace, moved: Iterable[tuple[Subject, str, str]]) -> None:
    """Point this project's contract at the new name and the new entry file of each skill."""
    lines = {_line(workspace, old.id, old.entry): _line(workspace, name, entry) for old, name, entry in moved}
    for path in contract_files(workspace).values():
        text = decode(workspace.tree.content(path) or b"")
        if (new := re.sub(r"(?m)^- `[^\r\n]*", lambda line: lines.get(line[0], line[0]), text)) != text:
            workspace.tree.write(path, encode(new))


def _line(workspace: Workspace, name: str, path: str) -> str:
    return f"- {_code(name)}: {_code(workspace.places.tilde(path))}"


def _code(text: str) -> str:
    text = printable(text).replace("<!--", "<!\\--")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _read(workspace: Workspace, file: str | None) -> dict[str, str] | None:
    stored = read_stored(workspace.tree, file, skills=dict) if file else None
    return stored["skills"] if stored else None
