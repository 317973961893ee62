"""Claude Code's PostToolUse hook. It runs after every edit, so it imports the engine only for what is linted."""

import json
import os
import sys
from typing import TYPE_CHECKING, Any

from skilllint.model import system
from skilllint.model.paths import basename, is_top, parent

if TYPE_CHECKING:
    from skilllint.model.findings import Diagnostic
    from skilllint.model.machine import Machine

FEEDBACK = 2  # the exit code with which Claude Code shows stderr to the model
MAX_FINDINGS = 20


def respond(event: bytes, plugins: list[str]) -> int:
    try:
        fields = json.loads(event)
        file = fields["tool_input"].get("file_path")
        path = file and system.from_outside(file, system.from_outside(fields.get("cwd") or "", os.getcwd()))
    except (ValueError, KeyError, TypeError, AttributeError):
        print("skilllint hook: Standard input must hold a PostToolUse event, as JSON.", file=sys.stderr)
        return 1
    return _lint(path, fields, plugins) if path and os.path.exists(path) and _may_be_linted(path) else 0


def _may_be_linted(path: str) -> bool:
    folder, name = parent(path), basename(path)
    if name.lower() == "skill.md" or (name.endswith((".md", ".yaml", ".yml")) and folder.endswith("/skills")):
        return True
    if _lies_below(folder, "SKILL.md"):
        return True
    if not name.endswith((".md", ".json", ".toml")):
        return False
    from skilllint.hosts.kinds import FILE_NAMES, PAGE_FOLDERS

    # A plugin's manifest may name any file of these kinds.
    if name in FILE_NAMES or any(part in path for part in PAGE_FOLDERS) or _lies_below(folder, ".claude-plugin"):
        return True
    return name.endswith(".json") and _lies_below(folder, ".codex-plugin")


def _lies_below(folder: str, marker: str) -> bool:
    """Say whether the folder, or one above it in its repository, holds `marker`."""
    while not os.path.lexists(f"{folder}/{marker}"):
        if is_top(folder) or os.path.lexists(f"{folder}/.git"):
            return False
        folder = parent(folder)
    return True


def _lint(path: str, event: dict[str, Any], plugins: list[str]) -> int:
    from skilllint.catalog.cards.indexed_tree import IndexedTree
    from skilllint.engine.edit_findings import EditFindings
    from skilllint.engine.registry import Registry
    from skilllint.engine.replay import can_trust_a_record
    from skilllint.hosts.claude_edits import edit_in
    from skilllint.model.errors import SkilllintError
    from skilllint.model.machine import Machine, repository_of
    from skilllint.model.tree import Tree
    from skilllint.parse.document import MAX_FILE_BYTES, decode

    machine = Machine.current()
    tree = IndexedTree(machine, repository_of(path) or machine.cwd) if can_trust_a_record(machine) else Tree()
    try:
        text = decode(tree.read(path, MAX_FILE_BYTES))
    except OSError:  # the rules report that, where it matters
        text = ""
    try:
        findings = EditFindings(edit_in(event, path, text), tree, machine, Registry(map(machine.absolute, plugins)))
        found = findings.find()
    except SkilllintError as error:
        from skilllint.parse.masking import mask

        print(f"skilllint hook: {mask(str(error))}", file=sys.stderr)
        return 1
    if isinstance(tree, IndexedTree):
        tree.save_cards()
    found = _not_told_by_another_hook(found, event, machine)
    found.sort(key=lambda each: (not findings.is_a_fault(each), each.path != path))
    if any(map(findings.is_a_fault, found)):
        print(_listed("skilllint found problems that this edit brought:", found, machine), file=sys.stderr)
        return FEEDBACK
    if found:
        note = _listed("After this edit, these references may lead nowhere. Check that they are meant:", found, machine)
        print(json.dumps({"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": note}}))
    return 0


def _not_told_by_another_hook(
    found: "list[Diagnostic]", event: dict[str, Any], machine: "Machine"
) -> "list[Diagnostic]":
    """The plugin and the settings may each start a hook for one edit, and only one may have the house rules."""
    if not (found and event.get("tool_use_id")):
        return found
    from skilllint.model.claims import Claims

    claims, call = Claims(machine), (event.get("session_id"), event["tool_use_id"])
    return [each for each in found if claims.take(repr((call, each.order())))]


def _listed(title: str, found: "list[Diagnostic]", machine: "Machine") -> str:
    from skilllint.api import Style
    from skilllint.report.findings import concise

    lines = [line for diagnostic in found[:MAX_FINDINGS] for line in concise(diagnostic, Style(machine))]
    if len(found) > MAX_FINDINGS:
        lines.append(f"…and {len(found) - MAX_FINDINGS} more.")
    return "\n".join((title, *lines))
