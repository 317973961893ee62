"""Why `doctor --fix` leaves some findings alone, and what to do about them."""

import os
import shlex
from collections.abc import Iterator

from skilllint.api import Fix, Report
from skilllint.engine.fixing import paths_changed
from skilllint.engine.projects import open_projects
from skilllint.engine.reach import installed_packages, named_paths
from skilllint.model.machine import Machine
from skilllint.model.paths import inside
from skilllint.model.tree import Tree
from skilllint.model.wording import count


def notes_on_unfixed(report: Report, tree: Tree, machine: Machine) -> list[str]:
    return list(dict.fromkeys(_notes(report, tree, machine)))


def _notes(report: Report, tree: Tree, machine: Machine) -> Iterator[str]:
    problems = [each for each in report.diagnostics if each.severity != "info" or each.order() in report.withheld]
    packages = installed_packages(tree, machine) if problems else []
    shipped = 0
    for problem in problems:
        real = tree.real(problem.path) or problem.path
        if any(inside(real, folder) for folder in packages):
            shipped += problem.severity != "info"
        elif problem.path == machine.claude_state:
            yield (
                f"--fix never changes {machine.tilde(problem.path)}, as Claude Code rewrites it while it runs. "
                "Edit it with Claude Code closed, or use `claude mcp`."
            )
        elif fix := report.withheld.get(problem.order()):
            yield _how_to_make(fix, problem.path, tree, machine)
    if shipped:
        yield (
            f"Installed plugins have {count(shipped, 'error or warning', 'errors and warnings')}. "
            "--fix never changes a plugin: update it, or tell its author."
        )


def _how_to_make(fix: Fix, path: str, tree: Tree, machine: Machine) -> str:
    changed = paths_changed(tree, fix)
    target = machine.tilde(changed[0])
    if tree.exists(changed[0]) and not os.access(changed[0], os.W_OK):
        return f"{target} is read-only, so repair the file that it was copied from."
    lead = f"--fix leaves {target} alone, as it is outside what was checked, or in a submodule."
    for named in filter(tree.exists, (path, changed[0])):
        [project] = open_projects(tree, machine, [named], {})
        if project.subjects and all(map(named_paths(project), changed)):
            flags = ["--fix"] if fix.safe else ["--fix", "--unsafe-fixes"]
            return f"{lead} `{shlex.join(['skilllint', *flags, project.paths[0]])}` repairs it."
    return f"{lead} By hand: {fix.title}."
