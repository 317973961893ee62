"""Diagnostics as SARIF 2.1.0, within what GitHub code scanning accepts."""

import json
import os
import re
from collections.abc import Iterator
from functools import cache
from typing import Any
from urllib.parse import quote

from skilllint import __version__
from skilllint.api import Diagnostic, Document, Edit, Fix, Result, Rule, Span, Style
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.model import system
from skilllint.model.findings import SEVERITIES
from skilllint.model.machine import Machine, repository_of
from skilllint.model.paths import inside, lineage, parent, relative
from skilllint.model.tree import Tree
from skilllint.model.wording import printable, shorten
from skilllint.parse.masking import mask

SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
MAX_RESULTS = 25_000  # GitHub refuses a log with more
RESULTS_SHOWN = 5_000
MAX_DESCRIPTION_CHARS = 1024
_LEVELS = {"error": "error", "warning": "warning", "info": "note"}


class RepositoryPaths:
    """Where GitHub can show a finding: in a real file, named from the root of its repository."""

    def __init__(self, machine: Machine) -> None:
        self._cwd = machine.cwd
        self._root = cache(_checkout_of)

    def path(self, path: str) -> str:
        root = self._root(parent(path)) or self._cwd
        real, real_root = system.real(path), system.real(root)
        return relative(real, real_root) if os.path.isfile(real) and inside(real, real_root) else relative(path, root)

    def place(self, diagnostic: Diagnostic) -> tuple[str, Diagnostic]:
        """A finding on a folder or a dangling link moves to the top of the SKILL.md that owns it."""
        owners = (f"{folder}/{ENTRY_FILE}" for folder in lineage(diagnostic.path))
        if os.path.isfile(diagnostic.path) or not (owner := next(filter(os.path.isfile, owners), None)):
            return self.path(diagnostic.path), diagnostic
        message = f"{self.path(diagnostic.path)}: {diagnostic.message}"
        return self.path(owner), diagnostic._replace(message=message)


def _checkout_of(folder: str) -> str | None:
    """The repository that contains `folder`. For a submodule, it is the repository around that."""
    repository = repository_of(folder)
    marker = Document.read(Tree(), f"{repository}/.git").text if repository else ""
    is_submodule = repository and marker.startswith("gitdir:") and not re.search(r"/worktrees/[^/]+$", marker)
    return (_checkout_of(parent(repository)) if repository and is_submodule else None) or repository


def as_sarif(result: Result, style: Style) -> str:
    report = result.report
    assert report
    shown = report.shown
    kept = sorted(shown, key=lambda d: SEVERITIES.index(d.severity))[:MAX_RESULTS]
    names = sorted(report.rules)
    paths, tree = RepositoryPaths(style.machine), Tree()
    read = cache(lambda path: Document.read(tree, path))

    def is_secret(edit: Edit) -> bool:
        return read(edit.path).masked.hides(Span(*edit.span)) or mask(edit.text) != edit.text

    def changes(fix: Fix) -> Iterator[dict[str, Any]]:
        for path in sorted({edit.path for edit in fix.edits}):
            replacements = [
                {"deletedRegion": _region(*read(path).region(edit.span)), "insertedContent": {"text": edit.text}}
                for edit in fix.edits
                if edit.path == path
            ]
            yield {"artifactLocation": _artifact(paths.path(path)), "replacements": replacements}

    def entry(diagnostic: Diagnostic) -> dict[str, Any]:
        path, d = paths.place(diagnostic)
        region = _region(d.line, d.column, d.end_line, d.end_column)
        fields = {
            "ruleId": d.rule,
            "ruleIndex": names.index(d.rule),
            "level": _LEVELS[d.severity],
            "message": _message(" ".join(filter(None, (d.message, d.suggestion)))),
            "locations": [{"physicalLocation": {"artifactLocation": _artifact(path), "region": region}}],
            "properties": {"skill": d.skill, "hosts": d.hosts},
        }
        if d.fix and d.fix.edits and not d.fix.operations and not any(map(is_secret, d.fix.edits)):
            fix = {"description": _message(d.fix.title), "artifactChanges": [*changes(d.fix)]}
            fields["fixes"] = [{**fix, "properties": {"safe": d.fix.safe}}]
        return fields

    driver = {"name": "skilllint", "version": __version__, "rules": [_rule(report.rules[name]) for name in names]}
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": [*map(entry, kept)]}
    if len(shown) > min(RESULTS_SHOWN, len(kept)):
        listed = f"The {len(kept):,} most severe of {len(shown):,} results are listed"
        note = {"message": _message(f"{listed}, and GitHub shows at most {RESULTS_SHOWN:,}.")}
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": [note]}]
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _rule(rule: Rule) -> dict[str, Any]:
    prose = rule.explanation.partition("\nBefore:")[0]
    return {
        "id": rule.name,
        "name": rule.name.title().replace("_", ""),
        "shortDescription": {"text": shorten(rule.summary, MAX_DESCRIPTION_CHARS)},
        "fullDescription": {"text": shorten(prose, MAX_DESCRIPTION_CHARS)},
        "help": {"text": rule.explanation, "markdown": rule.explanation},
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        "properties": {"tags": ["agent-skills"]},
    }


def _message(text: str) -> dict[str, str]:
    """Braces would be read as placeholders, and brackets as links."""
    escaped = printable(text).replace("{", "{{").replace("}", "}}").replace("[", "\\[").replace("]", "\\]")
    return {"text": escaped}


def _artifact(path: str) -> dict[str, str]:
    return {"uri": quote(os.fsencode(path))}


def _region(line: int, column: int, end_line: int, end_column: int) -> dict[str, int]:
    return {"startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column}
