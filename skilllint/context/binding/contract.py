"""The text that tells an agent which skills are bound, and the files that hold it."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from skilllint.api import Document, Project, Span, Workspace
from skilllint.catalog.cards.resolve import card_named
from skilllint.commands.looking_up import cards_of
from skilllint.context.binding.bound import Binding
from skilllint.engine.stores import MovedSkill
from skilllint.model.paths import inside, relative
from skilllint.model.wording import printable
from skilllint.parse.document import decode, encode

CONTRACT_START, CONTRACT_END = "<!-- skill-mcp-contract:start -->", "<!-- skill-mcp-contract:end -->"


def binding_data(workspace: Workspace, binding: Binding, roots: tuple[str, ...] = ()) -> dict[str, Any]:
    cards = cards_of(workspace, roots)
    skills = []
    for name, why in binding.reasons.items():
        card = card_named(name, cards)
        skills.append({"name": name, "description": card and card.description, "path": card and card.path, "why": why})
    return {
        "scope": binding.scope,
        "names": list(binding.reasons),
        "skills": skills,
        "contract": contract(workspace, skills),
    }


def contract(workspace: Workspace, skills: list[dict[str, Any]], shared: bool = False) -> str:
    """Descriptions are left out: they are other people's text, and this goes into CLAUDE.md."""
    lines = [_line(workspace, skill["name"], skill["path"], shared) for skill in skills if skill["path"]]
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
    machine = workspace.machine
    return {
        "canonical": f"{machine.bindings}/HOST-CONTRACT.md",
        "claude": f"{machine.project}/CLAUDE.md",
        "cursor": f"{machine.project}/.cursor/rules/skill-mcp-contract.mdc",
    }


def is_in_contract(document: Document, span: Span) -> bool:
    return 0 <= document.text.find(CONTRACT_START) < span.start < document.text.find(CONTRACT_END)


def follow_moves(moved: Sequence[MovedSkill], after: Project, workspace: Workspace) -> None:
    """Point this project's contract at the new name and the new entry file of each skill."""
    for kind, path in contract_files(workspace).items():
        line_for = partial(_line, workspace, shared=kind != "canonical")
        lines = {
            _line(workspace, old.id, spelled, shared): line_for(name, entry)
            for old, name, entry in moved
            for spelled in (old.entry, entry)  # the path may have been rewritten as any other is
            for shared in (False, True)
        }
        text = decode(workspace.tree.content(path) or b"")
        if (new := "".join(lines.get(piece, piece) for piece in re.split(r"(\r?\n)", text))) != text:
            workspace.tree.write(path, encode(new))


def _line(workspace: Workspace, name: str, path: str, shared: bool) -> str:
    """A file that the project shares names the project's own skills from its root, wherever it is checked out."""
    machine = workspace.machine
    is_own = shared and inside(path, machine.project) and not inside(machine.home, machine.project)
    return f"- {_code(name)}: {_code(relative(path, machine.project) if is_own else machine.tilde(path))}"


def _code(text: str) -> str:
    text = printable(text).replace("<!--", "<!\\--")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
