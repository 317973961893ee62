"""What `check` reports for a file or a folder, in the protocol's terms."""

from collections.abc import Callable
from typing import NamedTuple

from lsprotocol import types

from skilllint.api import Diagnostic
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.engine.config import find_config
from skilllint.engine.projects import skill_holding
from skilllint.lsp.snapshot import Snapshot
from skilllint.model.errors import SkilllintError
from skilllint.model.paths import join
from skilllint.model.tree import Tree
from skilllint.model.wording import printable
from skilllint.parse.masking import mask

SOURCE = "skilllint"
_TOP = types.Range(types.Position(0, 0), types.Position(0, 0))
_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
}


class CheckResult(NamedTuple):
    """`problem` is what kept the file from being checked."""

    by_path: dict[str, list[types.Diagnostic]]
    problem: str | None = None


def check_file(snapshot: Snapshot) -> CheckResult:
    return _result(snapshot, lambda: findings(snapshot))


def check_folder(snapshot: Snapshot, tree: Tree) -> CheckResult:
    return _result(snapshot, lambda: snapshot.check(tree).diagnostics)


def _result(snapshot: Snapshot, check: Callable[[], list[Diagnostic]]) -> CheckResult:
    try:
        found = check()
    except SkilllintError as error:
        problem = printable(mask(str(error)))
        settings = find_config(snapshot.tree, snapshot.path, snapshot.machine)
        notice = types.Diagnostic(_TOP, problem, types.DiagnosticSeverity.Error, source=SOURCE)
        return CheckResult({settings: [notice]} if settings else {}, problem)
    by_path: dict[str, list[types.Diagnostic]] = {}
    for each in found:
        by_path.setdefault(shown_in(snapshot, each), []).append(as_protocol_diagnostic(snapshot, each))
    return CheckResult(by_path)


def findings(snapshot: Snapshot) -> list[Diagnostic]:
    return snapshot.check().diagnostics if snapshot.subject else []


def shown_in(snapshot: Snapshot, found: Diagnostic) -> str:
    """No editor opens a folder or a broken link, so a finding on one heads its skill, or else the file at hand.

    With neither, it stays where it is: an editor can still list it.
    """
    tree = snapshot.tree
    if tree.kind(found.path) == "file":
        return found.path
    places = (join(skill_holding(tree, join(found.path, ENTRY_FILE)) or found.path, ENTRY_FILE), snapshot.path)
    return next((place for place in places if tree.kind(place) == "file"), found.path)


def as_protocol_diagnostic(snapshot: Snapshot, found: Diagnostic) -> types.Diagnostic:
    message = "\n".join(printable(part) for part in (found.message, found.suggestion) if part)
    if snapshot.tree.kind(found.path) == "file":
        file = snapshot.file(found.path)
        where = file.range(file.span_of(found))
    else:
        where, message = _TOP, f"{printable(snapshot.machine.shown(found.path))}: {message}"
    severity = types.DiagnosticSeverity.Hint if found.is_an_open_doubt else _SEVERITIES[found.severity]
    return types.Diagnostic(where, message, severity, found.rule, source=SOURCE)
