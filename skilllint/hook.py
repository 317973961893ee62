"""Claude Code's PostToolUse hook. It runs after every edit, so it imports the engine only for what is linted."""

import json
import os
import sys

FEEDBACK = 2  # the exit code with which Claude Code shows stderr to the model
MAX_FINDINGS = 20


def respond(event: bytes, plugins: list[str]) -> int:
    try:
        fields = json.loads(event)
        file = fields["tool_input"].get("file_path")
        # abspath keeps a leading `//`, from which no walk upward reaches `/`.
        path = "/" + os.path.abspath(os.path.join(fields.get("cwd") or "", file)).lstrip("/") if file else None
    except (ValueError, KeyError, TypeError, AttributeError):
        print("skilllint hook: expected a PostToolUse event, as JSON, on standard input.", file=sys.stderr)
        return 1
    return _lint(path, plugins) if path and os.path.exists(path) and _may_be_linted(path) else 0


def _may_be_linted(path: str) -> bool:
    folder, name = os.path.split(path)
    if name.lower() == "skill.md" or (name.endswith((".md", ".yaml", ".yml")) and folder.endswith("/skills")):
        return True
    if _lies_below(folder, "SKILL.md"):
        return True
    if not name.endswith((".md", ".json")):
        return False
    from skilllint.catalog.kinds import FILE_NAMES, PAGE_FOLDERS

    # A plugin's manifest may name any file of these kinds.
    return name in FILE_NAMES or any(spot in path for spot in PAGE_FOLDERS) or _lies_below(folder, ".claude-plugin")


def _lies_below(folder: str, marker: str) -> bool:
    """Whether the folder, or one above it in its repository, holds `marker`."""
    while not os.path.lexists(f"{folder}/{marker}"):
        if folder == "/" or os.path.lexists(f"{folder}/.git"):
            return False
        folder = os.path.dirname(folder)
    return True


def _lint(path: str, plugins: list[str]) -> int:
    from skilllint.api import Style, Workspace
    from skilllint.commands import check
    from skilllint.model.errors import SkilllintError
    from skilllint.model.places import Places

    places = Places.current()
    try:
        result = check.run(check.Params(paths=(path,), plugin=tuple(plugins), allow_empty=True), Workspace(places))
    except SkilllintError as error:
        from skilllint.documents.masking import mask

        print(f"skilllint hook: {mask(str(error))}", file=sys.stderr)
        return 1
    if result.ok or not result.report:
        return 0
    from skilllint.report.findings import concise

    found = sorted(result.report.shown, key=lambda diagnostic: diagnostic.path != path)
    lines = [line for diagnostic in found[:MAX_FINDINGS] for line in concise(diagnostic, Style(places))]
    if len(found) > MAX_FINDINGS:
        lines.append(f"…and {len(found) - MAX_FINDINGS} more.")
    print("skilllint found problems in what was just edited:", *lines, sep="\n", file=sys.stderr)
    return FEEDBACK
