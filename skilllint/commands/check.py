import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from skilllint.api import Diagnostic, Plan, Report, Result, UsageError, Workspace, option
from skilllint.catalog.hosts import TARGETS
from skilllint.changes.plan import INSTALLED
from skilllint.documents.document import MAX_FILE_BYTES
from skilllint.engine.baseline import FILE_NAME, Baseline
from skilllint.engine.linter import Linter
from skilllint.engine.projects import open_projects
from skilllint.engine.registry import Registry
from skilllint.engine.selection import ALL, find_rule, select_rules
from skilllint.model.findings import SEVERITIES
from skilllint.model.paths import inside, join, parent, relative
from skilllint.model.places import Places, repository_of
from skilllint.model.tree import Tree
from skilllint.model.wording import series
from skilllint.project import Project


@dataclass(eq=False, repr=False)
class Params:
    """Examples:
    skilllint                         lint every skill below this folder
    skilllint --fix skills/pdf        repair one skill
    skilllint --since origin/main     what this branch has broken
    skilllint --target codex skills   judge a folder as Codex's root
    skilllint --write-baseline        accept today's findings, so that only new ones fail
    """

    paths: tuple[str, ...] = option(
        (), "Folders or files to lint. A file stands for its skill.", positional=True, metavar="PATH"
    )
    fix: bool = option(False, "Make the safe repairs. `skilllint undo` reverses them.")
    unsafe_fixes: bool = option(False, "With --fix or --diff, also make the repairs that involve a guess.")
    diff: bool = option(False, "Show the repairs, and change nothing.")
    select: tuple[str, ...] = option((), "Run only these rules. ALL means every rule.", metavar="RULES", commas=True)
    extend_select: tuple[str, ...] = option((), "Run these rules too.", metavar="RULES", commas=True)
    ignore: tuple[str, ...] = option((), "Do not run these rules.", metavar="RULES", commas=True)
    target: tuple[str, ...] = option((), "Judge for these hosts, not by location.", choices=TARGETS, commas=True)
    fail_on: str | None = option(
        None, "The least severity that gives exit code 1 (default: warning).", choices=SEVERITIES
    )
    show_info: bool = option(False, "List infos in text output, which otherwise only counts them.")
    statistics: bool = option(False, "Count the findings by rule.")
    baseline: str | None = option(None, f"Known findings (default: {FILE_NAME} in the project).", metavar="FILE")
    write_baseline: bool = option(False, "Record today's findings as known.")
    no_baseline: bool = option(False, "Report known findings too.")
    config: str | None = option(None, "Use this settings file.", metavar="FILE")
    plugin: tuple[str, ...] = option((), "Load rules from this Python file.", metavar="FILE")
    allow_empty: bool = option(False, "Succeed if there is no skill to check.")
    since: str | None = option(
        None, "Report only what has changed since this branch or commit, and what that broke.", metavar="REF"
    )
    staged: bool = option(False, "Judge what git has staged, not the disk, and report what the commit would break.")
    stdin_filename: str | None = option(None, "Judge standard input as the text of this file.", metavar="PATH")
    jobs: int | None = option(None, "How many processes to use (default: by size and cores).", "-j", metavar="N")


def run(params: Params, workspace: Workspace) -> Result:
    if params.write_baseline and (params.no_baseline or params.since):
        raise UsageError(
            f"--write-baseline and {'--since' if params.since else '--no-baseline'} cannot be used together."
        )
    if params.stdin_filename:
        params = _take_standard_input(params, params.stdin_filename, workspace)
    places, tree = workspace.places, workspace.tree
    registry = Registry(map(places.absolute, params.plugin))
    for name in {*params.select, *params.extend_select, *params.ignore} - {ALL}:
        find_rule(name, registry.rules)
    paths = [places.absolute(path) for path in params.paths or (".",)]
    flags = {key: getattr(params, key) for key in ("select", "extend_select", "ignore", "target", "fail_on")}
    history = None
    if params.since or params.staged:
        from skilllint.engine.history import History

        history = History(tree, places, paths, params.since, params.staged)
    projects = open_projects(tree, places, paths, flags, params.config and places.absolute(params.config))
    linter = Linter(registry, params.fix or params.diff, params.unsafe_fixes, params.jobs, workspace.progress, history)
    report = linter.lint(projects)
    if not any(project.subjects for project in projects) and not params.allow_empty:
        skipped = "".join(
            f" {places.shown(path)} was skipped: {reason.lower()}." for path, reason in report.skipped[:3]
        )
        where = series(map(places.shown, paths))
        raise UsageError(f"No SKILL.md was found in {where}.{skipped} Pass --allow-empty to accept that.")
    baselines = _baselines(params, projects, registry)
    for baseline in baselines:
        if params.write_baseline:
            baseline.record(report.diagnostics)
        report = baseline.subtract(report)

    fail_on = min((project.settings.fail_on for project in projects), key=SEVERITIES[::-1].index)
    failing = any(report.total(severity) for severity in SEVERITIES[: SEVERITIES.index(fail_on) + 1])
    plan = Plan.staged(
        "check --write-baseline" if params.write_baseline else "check --fix", tree, *_scopes(projects, places)
    )
    data = report_data(report, places)
    if params.write_baseline:
        data["baselines"] = [places.shown(baseline.path) for baseline in baselines]
    if params.statistics:
        data["statistics"] = _statistics(report)
    if params.diff:
        data["diff"] = plan.diff(places)
    report = report._replace(show_info=params.show_info or fail_on == "info", rules=registry.rules)
    ok = not failing and not (params.diff and plan.operations)
    return Result(data, ok=ok, plan=plan if plan.operations else None, apply=not params.diff, report=report)


def _take_standard_input(params: Params, file: str, workspace: Workspace) -> Params:
    """An editor sends any file, so one that is no subject is no mistake."""
    if params.fix or params.write_baseline or params.staged or params.since or set(params.paths) - {"-"}:
        raise UsageError("--stdin-filename cannot be used with paths, --fix, --write-baseline, --staged or --since.")
    path = workspace.places.absolute(file)
    workspace.tree = Tree({path: sys.stdin.buffer.read(MAX_FILE_BYTES + 1)})
    return replace(params, paths=(path,), allow_empty=True)


def report_data(report: Report, places: Places) -> dict[str, Any]:
    totals = {f"{severity}s": report.total(severity) for severity in SEVERITIES}
    hidden = {key: number for key in ("baselined", "suppressed") if (number := getattr(report, key))}
    return {
        "version": 1,
        "summary": {"skills": report.skills, **totals, "fixed": report.fixed, **hidden},
        "diagnostics": [diagnostic_data(diagnostic, places) for diagnostic in report.diagnostics],
        "skipped": [{"path": relative(path, places.cwd), "reason": reason} for path, reason in report.skipped],
    }


def diagnostic_data(diagnostic: Diagnostic, places: Places) -> dict[str, Any]:
    fix = diagnostic.fix
    return {
        "rule": diagnostic.rule,
        "severity": diagnostic.severity,
        "skill": diagnostic.skill,
        "path": relative(diagnostic.path, places.cwd),
        "line": diagnostic.line,
        "column": diagnostic.column,
        "end_line": diagnostic.end_line,
        "end_column": diagnostic.end_column,
        "message": diagnostic.message,
        "suggestion": diagnostic.suggestion,
        "hosts": list(diagnostic.hosts),
        "fix": fix and {"title": fix.title, "safe": fix.safe},
    }


def _statistics(report: Report) -> list[dict[str, Any]]:
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    for d in report.diagnostics:
        row = rows.setdefault((d.rule, d.severity), {"rule": d.rule, "severity": d.severity, "count": 0, "fixable": 0})
        row["count"] += 1
        row["fixable"] += d.has_safe_fix
    return sorted(rows.values(), key=lambda row: (SEVERITIES.index(row["severity"]), -row["count"], row["rule"]))


def _baselines(params: Params, projects: list[Project], registry: Registry) -> list[Baseline]:
    by_path: dict[str, list[Project]] = {}
    for project in () if params.no_baseline or params.since else projects:
        places, tree = project.places, project.tree
        named = places.absolute(params.baseline) if params.baseline else project.settings.baseline
        default = join(_baseline_folder(project), FILE_NAME)
        if named or params.write_baseline or tree.exists(default):
            by_path.setdefault(named or default, []).append(project)
    return [Baseline(group[0].tree, path, _coverage(group, registry)) for path, group in by_path.items()]


def _baseline_folder(project: Project) -> str:
    """The repository's root or, outside one, the folder of the project's settings."""
    if project.scope == INSTALLED:
        return f"{project.catalog.places.config}/skilllint"
    if project.config and inside(project.paths[0], parent(project.config)) and not repository_of(project.scope):
        return parent(project.config)
    return project.scope


def _coverage(projects: list[Project], registry: Registry) -> Callable[[str, str], bool]:
    checked = [(project.paths, select_rules(registry.rules, project.settings)) for project in projects]
    return lambda rule, path: any(rule in rules and any(inside(path, top) for top in tops) for tops, rules in checked)


def _scopes(projects: list[Project], places: Places) -> list[str]:
    """Undo is offered in each linted project, and also here, unless this is a project of its own."""
    return sorted({*(project.scope for project in projects), *(() if repository_of(places.cwd) else [places.cwd])})
