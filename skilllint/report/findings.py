"""Diagnostics as text: `full` with a code frame, or `concise` with one line each."""

from collections.abc import Callable, Iterator

from skilllint.api import Diagnostic, Report, Result, Style, Table
from skilllint.engine.notices import stale_baseline
from skilllint.model.findings import SEVERITIES
from skilllint.model.paths import relative
from skilllint.model.wording import count
from skilllint.report.tables import block_lines
from skilllint.report.terminal import cells, diff_lines, paint, safe_line

FRAME_WIDTH = 100
SKIPPED_SHOWN = 5


def as_full(result: Result, style: Style) -> str:
    return render(result, style, _full)


def as_concise(result: Result, style: Style) -> str:
    return render(result, style, concise)


def render(result: Result, style: Style, describe: Callable[[Diagnostic, Style], Iterator[str]]) -> str:
    report = result.report
    assert report
    if "diff" in result.data:
        lines = [*diff_lines(result.data["diff"], style), f"Would fix {count(report.fixed, 'finding')}."]
    elif "statistics" in result.data:
        rows = [(row["count"], row["rule"], row["severity"], row["fixable"]) for row in result.data["statistics"]]
        lines = [*block_lines(Table(("Count", "Rule", "Severity", "Fixable"), rows), style, "table"), ""]
        lines += _summary(report, result, style)
    else:
        shown = [d for d in report.diagnostics if d.severity != "info" or report.show_info]
        lines = [line for diagnostic in shown for line in describe(diagnostic, style)]
        lines += _summary(report, result, style)
    return "".join(f"{line}\n" for line in lines)


def concise(diagnostic: Diagnostic, style: Style) -> Iterator[str]:
    advice = f" {diagnostic.suggestion}" if diagnostic.suggestion else ""
    message = safe_line(diagnostic.message + advice)
    yield f"{_location(diagnostic, style)}: {_label(diagnostic, style)}{_marker(diagnostic)} {message}"


def _full(diagnostic: Diagnostic, style: Style) -> Iterator[str]:
    gutter = " " * len(str(diagnostic.line))
    yield f"{_label(diagnostic, style)}{_marker(diagnostic)} {paint(safe_line(diagnostic.message), 'bold', style)}"
    yield f"{gutter}{paint('-->', 'frame', style)} {_location(diagnostic, style)}"
    if diagnostic.source and diagnostic.column <= len(diagnostic.source) + 1:
        before, flagged, after = _frame(diagnostic, diagnostic.source)
        carets = paint("^" * max(cells(flagged), 1), diagnostic.severity, style)
        yield f"{paint(f'{diagnostic.line} |', 'frame', style)} {before}{flagged}{after}".rstrip()
        yield f"{paint(f'{gutter} |', 'frame', style)} {' ' * cells(before)}{carets}"
    fix = diagnostic.fix
    if diagnostic.suggestion and not (fix and diagnostic.suggestion == f"{fix.title}."):
        yield f"{gutter} {paint('=', 'frame', style)} help: {safe_line(diagnostic.suggestion)}"
    if fix:
        yield f"{gutter} {paint('=', 'frame', style)} {'fix' if fix.safe else 'unsafe fix'}: {safe_line(fix.title)}"
    yield ""


def _frame(diagnostic: Diagnostic, line: str) -> tuple[str, str, str]:
    """The line in three parts, cut down around the flagged one."""
    start = diagnostic.column - 1
    end = min(
        diagnostic.end_column - 1 if diagnostic.end_line == diagnostic.line else len(line),
        start + FRAME_WIDTH,
    )
    left = max(0, min(start - 20, end + 20 - FRAME_WIDTH)) if len(line) > FRAME_WIDTH else 0
    right = max(left + FRAME_WIDTH, end)
    before, after = "…" * (left > 0) + line[left:start], line[end:right] + "…" * (right < len(line))
    return safe_line(before), safe_line(line[start:end]), safe_line(after)


def _label(diagnostic: Diagnostic, style: Style) -> str:
    return paint(f"{diagnostic.severity}[{diagnostic.rule}]", diagnostic.severity, style)


def _marker(diagnostic: Diagnostic) -> str:
    return " [*]" if diagnostic.has_safe_fix else ""


def _location(diagnostic: Diagnostic, style: Style) -> str:
    return f"{safe_line(relative(diagnostic.path, style.places.cwd))}:{diagnostic.line}:{diagnostic.column}"


def _summary(report: Report, result: Result, style: Style) -> Iterator[str]:
    for path, reason in report.skipped if report.show_info else report.skipped[:SKIPPED_SHOWN]:
        yield paint(safe_line(f"Skipped {relative(path, style.places.cwd)}. {reason}."), "dim", style)
    if len(report.skipped) > SKIPPED_SHOWN and not report.show_info:
        yield paint(f"Skipped {len(report.skipped) - SKIPPED_SHOWN} more (--show-info lists them).", "dim", style)
    totals = [count(report.total(severity), severity) for severity in SEVERITIES if report.total(severity)]
    hidden = " (--show-info lists infos)" if report.total("info") and not report.show_info else ""
    known = f" {count(report.baselined, 'known finding')} in the baseline." if report.baselined else ""
    line = f"Checked {count(report.skills, 'skill')}: {', '.join(totals) or 'all is well'}{hidden}.{known}"
    yield paint(line, "good" if result.ok else "bold", style)
    if stale := sum(d.rule == stale_baseline.name for d in report.diagnostics):
        yield f"{count(stale, 'baseline entry', 'baseline entries')} no longer needed: run --write-baseline."
    if report.fixed:
        yield paint(f"Fixed {count(report.fixed, 'finding')}. `skilllint undo` reverses that.", "good", style)
    fixes = [diagnostic.fix for diagnostic in report.diagnostics if diagnostic.fix]
    safe = sum(fix.safe for fix in fixes)
    offers = [f"[*] {safe} fixable with --fix."] * bool(safe)
    offers += [f"{len(fixes) - safe} {'more ' * bool(safe)}fixable with --fix --unsafe-fixes."] * (len(fixes) > safe)
    if offers:
        yield " ".join(offers)
