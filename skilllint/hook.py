"""Claude Code's PostToolUse hook. It runs after every edit, so it imports the engine only for what is linted."""

import json
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skilllint.model.findings import Diagnostic
    from skilllint.model.machine import Machine

FEEDBACK = 2  # the exit code with which Claude Code shows stderr to the model
MAX_FINDINGS = 20


def respond(event: bytes, plugins: list[str]) -> int:
    try:
        fields = json.loads(event)
        file = fields["tool_input"].get("file_path")
        edits = [_replacement(each) for each in fields["tool_input"].get("edits") or [fields["tool_input"]]]
        # abspath keeps a leading `//`, from which no walk upward reaches `/`.
        path = "/" + os.path.abspath(os.path.join(fields.get("cwd") or "", file)).lstrip("/") if file else None
    except (ValueError, KeyError, TypeError, AttributeError):
        print("skilllint hook: Standard input must hold a PostToolUse event, as JSON.", file=sys.stderr)
        return 1
    return _lint(path, edits, plugins) if path and os.path.exists(path) and _may_be_linted(path) else 0


def _replacement(edit: dict[str, object]) -> tuple[str, str]:
    """Return the old text and the new, from the input of Edit or Write."""
    return str(edit.get("old_string") or ""), str(edit.get("new_string") or edit.get("content") or "")


def _may_be_linted(path: str) -> bool:
    folder, name = os.path.split(path)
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
        if folder == "/" or os.path.lexists(f"{folder}/.git"):
            return False
        folder = os.path.dirname(folder)
    return True


def _lint(path: str, edits: list[tuple[str, str]], plugins: list[str]) -> int:
    from skilllint.api import Workspace
    from skilllint.catalog.cards.indexed_tree import IndexedTree
    from skilllint.commands import check
    from skilllint.engine.replay import has_a_safe_cache
    from skilllint.model.errors import SkilllintError
    from skilllint.model.machine import Machine, repository_of

    machine = Machine.current()
    workspace = Workspace(machine)
    if has_a_safe_cache(machine):
        workspace.tree = IndexedTree(machine, repository_of(path) or machine.cwd)
    try:
        result = check.run(check.Params(paths=(path,), plugin=tuple(plugins), allow_empty=True), workspace)
    except SkilllintError as error:
        from skilllint.parse.masking import mask

        print(f"skilllint hook: {mask(str(error))}", file=sys.stderr)
        return 1
    if isinstance(workspace.tree, IndexedTree):
        workspace.tree.save_cards()
    assert result.report
    faults = [] if result.ok else sorted(result.report.shown, key=lambda diagnostic: diagnostic.path != path)
    doubts = [each for each in result.report.diagnostics if each.path == path and _is_a_new_doubt(each, edits)]
    if faults:
        print(_listed("skilllint found problems in what was just edited:", faults + doubts, machine), file=sys.stderr)
        return FEEDBACK
    if doubts:
        note = _listed("skilllint cannot find what this new text names. Check that it is meant:", doubts, machine)
        print(json.dumps({"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": note}}))
    return 0


def _is_a_new_doubt(diagnostic: "Diagnostic", edits: list[tuple[str, str]]) -> bool:
    text = diagnostic.doubt
    return diagnostic.is_an_open_doubt and any(new.count(text) > old.count(text) for old, new in edits)


def _listed(title: str, found: "list[Diagnostic]", machine: "Machine") -> str:
    from skilllint.api import Style
    from skilllint.report.findings import concise

    lines = [line for diagnostic in found[:MAX_FINDINGS] for line in concise(diagnostic, Style(machine))]
    if len(found) > MAX_FINDINGS:
        lines.append(f"…and {len(found) - MAX_FINDINGS} more.")
    return "\n".join((title, *lines))
