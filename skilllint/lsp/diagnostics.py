"""What `check` reports for a file, in the protocol's terms."""

from typing import NamedTuple

from lsprotocol import types

from skilllint.api import Diagnostic
from skilllint.engine.config import find_config
from skilllint.lsp.snapshot import Snapshot
from skilllint.model.errors import SkilllintError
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
    try:
        found = findings(snapshot)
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
    """No editor opens a folder or a broken link, so a finding on one heads the file at hand."""
    return found.path if snapshot.tree.kind(found.path) == "file" else snapshot.path


def as_protocol_diagnostic(snapshot: Snapshot, found: Diagnostic) -> types.Diagnostic:
    message = "\n".join(printable(part) for part in (found.message, found.suggestion) if part)
    if shown_in(snapshot, found) == found.path:
        file = snapshot.file(found.path)
        where = file.range(file.span_of(found))
    else:
        where, message = _TOP, f"{printable(snapshot.machine.shown(found.path))}: {message}"
    severity = types.DiagnosticSeverity.Hint if found.is_an_open_doubt else _SEVERITIES[found.severity]
    return types.Diagnostic(where, message, severity, found.rule, source=SOURCE)
