"""A report as `--format json` gives it."""

from typing import Any

from skilllint.api import Diagnostic, Report
from skilllint.model.findings import SEVERITIES
from skilllint.model.machine import Machine
from skilllint.model.paths import relative


def report_data(report: Report, machine: Machine) -> dict[str, Any]:
    totals = {f"{severity}s": report.total(severity) for severity in SEVERITIES}
    hidden = {key: number for key in ("baselined", "suppressed") if (number := getattr(report, key))}
    return {
        "version": 1,
        "summary": {"skills": report.skills, **totals, "fixed": report.fixed, **hidden},
        "diagnostics": [diagnostic_data(diagnostic, machine) for diagnostic in report.diagnostics],
        "skipped": [{"path": relative(path, machine.cwd), "reason": reason} for path, reason in report.skipped],
    }


def diagnostic_data(diagnostic: Diagnostic, machine: Machine) -> dict[str, Any]:
    fix = diagnostic.fix
    return {
        "rule": diagnostic.rule,
        "severity": diagnostic.severity,
        "skill": diagnostic.skill,
        "path": relative(diagnostic.path, machine.cwd),
        "line": diagnostic.line,
        "column": diagnostic.column,
        "end_line": diagnostic.end_line,
        "end_column": diagnostic.end_column,
        "message": diagnostic.message,
        "suggestion": diagnostic.suggestion,
        "hosts": list(diagnostic.hosts),
        "fix": fix and {"title": fix.title, "safe": fix.safe},
        **({"doubt": True} if diagnostic.doubt else {}),
    }


def statistics(report: Report) -> list[dict[str, Any]]:
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    for d in report.diagnostics:
        row = rows.setdefault((d.rule, d.severity), {"rule": d.rule, "severity": d.severity, "count": 0, "fixable": 0})
        row["count"] += 1
        row["fixable"] += d.has_safe_fix
    return sorted(rows.values(), key=lambda row: (SEVERITIES.index(row["severity"]), -row["count"], row["rule"]))
