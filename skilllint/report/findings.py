"""Diagnostics as text: `full` with a code frame, or `concise` with one line each."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from skilllint.api import Diagnostic, Report, Result, Style, Table
from skilllint.engine.notices import stale_baseline
from skilllint.model.findings import SEVERITIES
from skilllint.model.paths import common_folder, inside, parent, relative
from skilllint.model.wording import count, series, shorten
from skilllint.report.tables import as_rich, block_lines, view_lines
from skilllint.report.terminal import cells, diff_lines, paint, safe_line

FRAME_WIDTH = 100
PLACES_SHOWN = 3
DOUBTS_SHOWN = 8
MIN_REPEATS = 3  # of a cause, for it to be shown once
LONG_RUN = 20  # findings, from which the summary says where most of them are
Describe = Callable[[list[Diagnostic], Style], Iterable[str]]


def as_full(result: Result, style: Style) -> str:
    return _as_text(result, style, _by_cause)


def as_concise(result: Result, style: Style) -> str:
    return _as_text(result, style, partial(_each, concise))


def _as_text(result: Result, style: Style, describe: Describe) -> str:
    """`vet` says all in its view, and lists its findings only if asked."""
    report = result.report
    assert report
    if report.risks is None:
        return _render(result, style, describe)
    findings = _render(result._replace(report=report._replace(risks=())), style, describe) if report.show_info else ""
    return "\n".join(filter(None, (as_rich(result, style), findings)))


def render(result: Result, style: Style, describe: Callable[[Diagnostic, Style], Iterator[str]]) -> str:
    """Describe each finding separately, without grouping those that share a cause."""
    return _render(result, style, partial(_each, describe))


def _each(
    describe: Callable[[Diagnostic, Style], Iterator[str]], shown: list[Diagnostic], style: Style
) -> Iterator[str]:
    return (line for each in shown for line in describe(each, style))


def _render(result: Result, style: Style, describe: Describe) -> str:
    report = result.report
    assert report
    style = style._replace(from_home=report.from_home)
    if "diff" in result.data:
        lines = [*diff_lines(result.data["diff"], style), f"Would fix {count(report.fixed, 'finding')}."]
    elif "statistics" in result.data:
        rows = [(row["count"], row["rule"], row["severity"], row["fixable"]) for row in result.data["statistics"]]
        lines = [*block_lines(Table(("Count", "Rule", "Severity", "Fixable"), rows), style, "table"), ""]
        lines += _summary(report, result, style)
    else:
        lines = [*view_lines(report.preface, style, "table"), ""] if report.preface else []
        lines += [*describe(report.shown, style), *_summary(report, result, style)]
    lines += map(safe_line, report.closing)
    return "".join(f"{line}\n" for line in lines)


def concise(diagnostic: Diagnostic, style: Style) -> Iterator[str]:
    advice = f" {diagnostic.suggestion}" if diagnostic.suggestion else ""
    message = safe_line(diagnostic.message + advice)
    yield f"{_location(diagnostic, style)}: {_label(diagnostic, style)}{_marker(diagnostic)} {message}"


def _by_cause(diagnostics: list[Diagnostic], style: Style) -> Iterator[str]:
    causes: dict[object, list[Diagnostic]] = defaultdict(list)
    for each in diagnostics:
        causes[each.rule, each.severity, each.message].append(each)
    for diagnostic in diagnostics:
        cause = causes[diagnostic.rule, diagnostic.severity, diagnostic.message]
        if len(cause) < MIN_REPEATS:
            yield from (*_full(diagnostic, style), "")
        elif diagnostic is cause[0]:
            yield from (*_full(diagnostic, style), *_repeats(cause, style), "")
    if len(diagnostics) >= LONG_RUN:
        folders = (_spelled(_folder(each), style) for each in diagnostics)
        yield f"Most findings by rule: {_commonest(each.rule for each in diagnostics)}."
        yield f"Most findings by folder: {_commonest(folders)}."


def _repeats(cause: list[Diagnostic], style: Style) -> Iterator[str]:
    first, *others = cause
    gutter = " " * len(str(first.line))
    lead = f"{gutter} {paint('=', 'frame', style)}"
    rest = " (--format concise lists them all)" if len(others) > PLACES_SHOWN else ""
    yield f"{lead} also in {len(others):,} more places{rest}:"
    for other in others[:PLACES_SHOWN]:
        yield f"{gutter}     {_location(other, style)}"
    if not first.has_safe_fix:
        yield f"{lead} if that is intended, set: {safe_line(_ignore_setting(cause, style.machine.project))}"


def _ignore_setting(cause: list[Diagnostic], project: str) -> str:
    """The line of settings that leaves the rule out where this cause occurs."""
    common, rules = common_folder([each.path for each in cause]), f'["{cause[0].rule}"]'
    if common == project or not inside(common, project):
        return f"ignore = {rules}"
    pattern = re.sub(r"[][*?\\]", r"\\\g<0>", f"/{relative(common, project)}")
    return f"per-path-ignores.{json.dumps(pattern, ensure_ascii=False)} = {rules}"


def _folder(diagnostic: Diagnostic) -> str:
    """The skill's folder, or else the one that holds the file."""
    above, name, _ = diagnostic.path.rpartition(f"/{diagnostic.skill}/")
    return above + name[:-1] if name else parent(diagnostic.path)


def _commonest(names: Iterable[str]) -> str:
    return ", ".join(f"{safe_line(name)} ({times:,})" for name, times in Counter(names).most_common(PLACES_SHOWN))


def _full(diagnostic: Diagnostic, style: Style) -> Iterator[str]:
    gutter = " " * len(str(diagnostic.line))
    yield f"{_label(diagnostic, style)}{_marker(diagnostic)} {paint(safe_line(diagnostic.message), 'bold', style)}"
    yield f"{gutter}{paint('-->', 'frame', style)} {_location(diagnostic, style)}"
    if diagnostic.source and diagnostic.column <= len(diagnostic.source) + 1:
        before, flagged, after = _frame(diagnostic, diagnostic.source)
        carets = paint("^" * max(cells(flagged), 1), diagnostic.severity, style)
        yield f"{paint(f'{diagnostic.line} |', 'frame', style)} {before}{flagged}{after}".rstrip()
        yield f"{paint(f'{gutter} |', 'frame', style)} {' ' * cells(before)}{carets}"
    if diagnostic.is_an_open_doubt:
        yield f"{gutter} {paint('=', 'frame', style)} doubt: the files alone do not show whether this is a fault"
    fix = diagnostic.fix
    if diagnostic.suggestion and not (fix and diagnostic.suggestion == f"{fix.title}."):
        yield f"{gutter} {paint('=', 'frame', style)} help: {safe_line(diagnostic.suggestion)}"
    if fix:
        yield f"{gutter} {paint('=', 'frame', style)} {'fix' if fix.safe else 'unsafe fix'}: {safe_line(fix.title)}"


def _frame(diagnostic: Diagnostic, line: str) -> tuple[str, str, str]:
    """The line in three parts, cut down around the flagged one."""
    start = diagnostic.column - 1
    end = min(diagnostic.end_column - 1 if diagnostic.end_line == diagnostic.line else len(line), start + FRAME_WIDTH)
    left = max(0, min(start - 20, end + 20 - FRAME_WIDTH)) if len(line) > FRAME_WIDTH else 0
    right = max(left + FRAME_WIDTH, end)
    before = ("…" if left else "") + line[left:start]
    after = line[end:right] + ("…" if right < len(line) else "")
    return safe_line(before), safe_line(line[start:end]), safe_line(after)


def _label(diagnostic: Diagnostic, style: Style) -> str:
    return paint(f"{diagnostic.severity}[{diagnostic.rule}]", diagnostic.severity, style)


def _marker(diagnostic: Diagnostic) -> str:
    return " [*]" if diagnostic.has_safe_fix else ""


def _location(diagnostic: Diagnostic, style: Style) -> str:
    return f"{safe_line(_spelled(diagnostic.path, style))}:{diagnostic.line}:{diagnostic.column}"


def _spelled(path: str, style: Style) -> str:
    return style.machine.shown(path) if style.from_home else relative(path, style.machine.cwd)


def _skipped(report: Report, style: Style) -> list[str]:
    paths = [_spelled(path, style) for path, _ in report.skipped]
    if len(paths) > 1 and not report.show_info:
        return [f"Skipped {series(paths, most=PLACES_SHOWN)} (--show-info says why)."]
    return [f"Skipped {path}. {each.reason}." for path, each in zip(paths, report.skipped, strict=True)]


def _summary(report: Report, result: Result, style: Style) -> Iterator[str]:
    yield from (paint(safe_line(line), "dim", style) for line in _skipped(report, style))
    kinds = Counter("doubt" if each.is_an_open_doubt else each.severity for each in report.diagnostics)
    totals = [count(kinds[kind], kind) for kind in (*SEVERITIES, "doubt") if kinds[kind]]
    if report.risks:
        totals.insert(0, count(len(report.risks), "risk"))
    hidden = " (--show-info lists infos)" if kinds["info"] and not report.show_info else ""
    known = f" {count(report.baselined, 'known finding')} in the baseline." if report.baselined else ""
    known += f" {count(report.suppressed, 'finding')} suppressed by comments." if report.suppressed else ""
    clean = "all is well" if report.risks is None else "no rule found a fault"
    others = f" and {count(report.others, 'other file')}" if report.others else ""
    line = f"Checked {count(report.skills, 'skill')}{others}: {', '.join(totals) or clean}{hidden}.{known}"
    yield paint(line, "good" if result.ok else "bold", style)
    if written := result.data.get("baselines"):
        yield safe_line(f"Commit {series(written)}. From then on, only new findings fail.")
    if stale := sum(d.rule == stale_baseline.name for d in report.diagnostics):
        yield f"{count(stale, 'baseline entry', 'baseline entries')} no longer needed: run --write-baseline."
    if report.fixed:
        yield paint(f"Fixed {count(report.fixed, 'finding')}. `skilllint undo` reverses that.", "good", style)
    if fixes := " ".join(_available_fixes(report)):
        yield fixes
    if not report.show_info and report.risks is None:
        yield from (paint(safe_line(line), "dim", style) for line in doubt_lines(report.diagnostics))


def _doubt_title(doubt: Diagnostic) -> str:
    is_a_path = "/" in doubt.doubt or "." in doubt.doubt
    return doubt.doubt_title or ("Unknown paths" if is_a_path else "Unknown skills")


def doubt_lines(diagnostics: list[Diagnostic]) -> Iterator[str]:
    """Each doubtful skill or path once, the commonest first."""
    doubts = [each for each in diagnostics if each.is_an_open_doubt]
    for title in dict.fromkeys(("Unknown skills", "Unknown paths", *map(_doubt_title, doubts))):
        counts = Counter(each.doubt for each in doubts if _doubt_title(each) == title)
        named = [f"{shorten(name, 60)} ({times:,})" for name, times in counts.most_common(DOUBTS_SHOWN)]
        rest = f", and {len(counts) - DOUBTS_SHOWN:,} more" if len(counts) > DOUBTS_SHOWN else ""
        if named:
            yield f"{title}: {', '.join(named)}{rest}."
    if doubts:
        yield "Doubts fail nothing. --show-info lists them all, and --strict makes them warnings."


def _available_fixes(report: Report) -> Iterator[str]:
    fixes = [diagnostic.fix for diagnostic in report.diagnostics if diagnostic.fix]
    safe = sum(fix.safe for fix in fixes)
    if safe:
        yield f"[*] {safe} fixable with --fix."
    if unsafe := len(fixes) - safe:
        yield f"{unsafe} {'more ' if safe else ''}fixable with --fix --unsafe-fixes."
