import sys
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from skilllint.api import Plan, Report, Result, UsageError, Workspace, option
from skilllint.commands.options import no_baseline_option, plugin_option, show_info_option, strict_option
from skilllint.engine.baseline import FILE_NAME, baselines_of
from skilllint.engine.linter import Linter
from skilllint.engine.projects import open_projects
from skilllint.engine.registry import Registry
from skilllint.engine.report_data import report_data, statistics
from skilllint.engine.selection import ALL, require_known
from skilllint.hosts.known import TARGETS
from skilllint.model.findings import SEVERITIES
from skilllint.model.machine import Machine, repository_of
from skilllint.model.tree import Tree
from skilllint.model.wording import series
from skilllint.parse.document import MAX_FILE_BYTES
from skilllint.project import Project

if TYPE_CHECKING:
    from skilllint.engine.history import History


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
    select: tuple[str, ...] = option(
        (), "Run only these rules or families. ALL means every rule.", metavar="RULES", commas=True
    )
    extend_select: tuple[str, ...] = option((), "Run these rules or families too.", metavar="RULES", commas=True)
    ignore: tuple[str, ...] = option((), "Do not run these rules or families.", metavar="RULES", commas=True)
    target: tuple[str, ...] = option((), "Judge for these hosts, not by location.", choices=TARGETS, commas=True)
    fail_on: str | None = option(
        None, "The least severity that gives exit code 1 (default: warning).", choices=SEVERITIES
    )
    strict: bool = strict_option()
    show_info: bool = show_info_option()
    statistics: bool = option(False, "Count the findings by rule.")
    baseline: str | None = option(None, f"Known findings (default: {FILE_NAME} in the project).", metavar="FILE")
    write_baseline: bool = option(False, "Record today's findings as known.")
    no_baseline: bool = no_baseline_option()
    config: str | None = option(None, "Use this settings file.", metavar="FILE")
    plugin: tuple[str, ...] = plugin_option()
    allow_empty: bool = option(False, "Succeed if there is no skill to check.")
    since: str | None = option(
        None, "Report only what has changed since this branch or commit, and what that broke.", metavar="REF"
    )
    staged: bool = option(False, "Judge what git has staged, not the disk, and report what the commit would break.")
    stdin_filename: str | None = option(None, "Judge standard input as the text of this file.", metavar="PATH")
    jobs: int | None = option(None, "How many processes to use (default: by size and cores).", "-j", metavar="N")
    no_cache: bool = option(False, "Lint afresh, even if nothing has changed since the same command last ran.")

    @property
    def may_be_replayed(self) -> bool:
        """It writes nothing, and reads only files and git's newest state."""
        return not (self.no_cache or self.fix or self.diff or self.write_baseline or self.since or self.stdin_filename)


def run(params: Params, workspace: Workspace) -> Result:
    if params.write_baseline and (params.no_baseline or params.since):
        other = "--since" if params.since else "--no-baseline"
        raise UsageError(f"--write-baseline and {other} cannot be used together.")
    if params.stdin_filename:
        params = _take_standard_input(params, params.stdin_filename, workspace)
    machine = workspace.machine
    registry = Registry(map(machine.absolute, params.plugin))
    for name in {*params.select, *params.extend_select, *params.ignore} - {ALL}:
        require_known(name, registry.rules)
    paths = [machine.absolute(path) for path in params.paths or (".",)]
    if not (params.since or params.staged):
        return _check(params, workspace, registry, paths, None)
    from skilllint.engine.history import History

    with closing(History(workspace.tree, machine, paths, params.since, params.staged)) as history:
        return _check(params, workspace, registry, paths, history)


def _check(
    params: Params, workspace: Workspace, registry: Registry, paths: list[str], history: "History | None"
) -> Result:
    machine, tree = workspace.machine, workspace.tree
    flags = {key: getattr(params, key) for key in ("select", "extend_select", "ignore", "target", "fail_on", "strict")}
    projects = open_projects(tree, machine, paths, flags, params.config and machine.absolute(params.config))
    linter = Linter(registry, params.fix or params.diff, params.unsafe_fixes, params.jobs, workspace.progress, history)
    report = linter.lint(projects)
    if not any(project.subjects for project in projects) and not params.allow_empty:
        raise _nothing_found(paths, params.staged, report, machine)
    baselines = []
    if not params.no_baseline:
        named = params.baseline and machine.absolute(params.baseline)
        baselines = baselines_of(projects, registry.rules, named, create=params.write_baseline)
    for baseline in baselines:
        if params.write_baseline:
            baseline.record(report.diagnostics)
        report = history.less_known(report, baseline) if history else baseline.subtract(report)

    fail_on = max((project.settings.fail_on for project in projects), key=SEVERITIES.index)
    command = "check --write-baseline" if params.write_baseline else "check --fix"
    if history:
        tree.staged = history.steps()
    plan = Plan.staged(command, tree, *_scopes(projects, machine))
    data = report_data(report, machine)
    if params.write_baseline:
        data["baselines"] = [machine.shown(baseline.path) for baseline in baselines]
    if params.statistics:
        data["statistics"] = statistics(report)
    if params.diff:
        data["diff"] = plan.diff(machine)
    report = report._replace(show_info=params.show_info or fail_on == "info", rules=registry.rules)
    ok = not report.reaches(fail_on) and not (params.diff and plan.operations)
    return Result(data, ok=ok, plan=plan if plan.operations else None, apply=not params.diff, report=report)


def _take_standard_input(params: Params, file: str, workspace: Workspace) -> Params:
    """An editor sends any file, so one that is no subject is no mistake."""
    if params.fix or params.write_baseline or params.staged or params.since or set(params.paths) - {"-"}:
        raise UsageError("--stdin-filename cannot be used with paths, --fix, --write-baseline, --staged or --since.")
    path = workspace.machine.absolute(file)
    workspace.tree = Tree({path: sys.stdin.buffer.read(MAX_FILE_BYTES + 1)})
    return replace(params, paths=(path,), allow_empty=True)


def _nothing_found(paths: list[str], is_staged: bool, report: Report, machine: Machine) -> UsageError:
    where = series("this folder" if path == machine.cwd else machine.shown(path) for path in paths)
    sentences = [
        f"No SKILL.md {'is tracked or staged in' if is_staged else 'was found in'} {where}.",
        *(f"{machine.shown(path)} was skipped. {reason}." for path, reason in report.skipped[:3]),
        "Pass --allow-empty to accept that.",
    ]
    return UsageError(" ".join(sentences))


def _scopes(projects: list[Project], machine: Machine) -> list[str]:
    """Undo is offered in each linted project, and also here, unless this is a project of its own."""
    return sorted({*(project.scope for project in projects), *(() if repository_of(machine.cwd) else [machine.cwd])})
