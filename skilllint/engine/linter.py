"""Linting projects, with the fix loop around the run."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from skilllint.api import Diagnostic, Fix, Project, Report
from skilllint.api.command import Progress
from skilllint.catalog.git.checkouts import known_only_to_git
from skilllint.changes.limits import obstacle_to
from skilllint.engine import notices
from skilllint.engine.fixing import paths_changed, stage_fixes
from skilllint.engine.reach import Reach, named_paths
from skilllint.engine.registry import Registry
from skilllint.engine.run import Run
from skilllint.hosts.kinds import SKILL_KINDS
from skilllint.model.operations import Move

if TYPE_CHECKING:
    from skilllint.engine.history import History

MAX_PASSES = 10


class Linter(NamedTuple):
    registry: Registry
    fix: bool = False
    unsafe_fixes: bool = False
    workers: int | None = None
    progress: Progress | None = None
    history: "History | None" = None
    reach: Callable[[Project], Reach] = named_paths

    def lint(self, projects: Iterable[Project]) -> Report:
        """What is left to report. With `fix`, the repairs are then staged on the projects' tree."""
        projects = list(projects)
        reports = [self._lint(project) for project in projects]
        diagnostics = [diagnostic for report in reports for diagnostic in report.diagnostics]
        for plugin, problem in self.registry.failures if projects else ():
            message = f"The plugin `{plugin}` could not be loaded. {problem}"
            diagnostics.append(
                Diagnostic(projects[0].paths[0], 1, 1, 1, 1, notices.plugin_error.name, "error", message)
            )
        return Report(
            skills=sum(report.skills for report in reports),
            diagnostics=sorted(diagnostics, key=Diagnostic.order),
            skipped=sorted({skipped for report in reports for skipped in report.skipped}),
            fixed=sum(report.fixed for report in reports),
            suppressed=sum(report.suppressed for report in reports),
            others=sum(subject.kind not in SKILL_KINDS for project in projects for subject in project.subjects),
            withheld={key: fix for report in reports for key, fix in report.withheld.items()},
        )

    def _lint(self, project: Project) -> Report:
        tree, fixed = project.tree, 0
        reaches = self.reach(project)

        def is_in_reach(fix: Fix) -> bool:
            return all(map(reaches, paths_changed(tree, fix)))

        def can_make(fix: Fix) -> bool:
            if any(map(obstacle_to, fix.operations)) or not is_in_reach(fix):
                return False
            if any(known_only_to_git(tree, (step.path for step in fix.operations if isinstance(step, Move)))):
                return False
            return not self.history or self.history.can_make(fix)

        for passes_left in reversed(range(MAX_PASSES + 1)):
            if self.history:
                report = self.history.report(project, self.registry, self.workers, self.progress)
            else:
                report = Run(project, self.registry).report(self.workers, self.progress)
            diagnostics = [d._replace(fix=None) if d.fix and not can_make(d.fix) else d for d in report.diagnostics]
            fixes = [d.fix for d in diagnostics if d.fix and (d.fix.safe or self.unsafe_fixes)]
            before = len(tree.staged)
            staged = stage_fixes(tree, fixes) if self.fix and passes_left else 0
            if len(tree.staged) == before:
                break
            fixed += staged
            moved = {step.path: step.destination for step in tree.staged[before:] if isinstance(step, Move)}
            if moved:
                from skilllint.engine.strandings import repairs_after

                repairs = repairs_after(project, moved, self.registry)
                stage_fixes(tree, [fix for fix in repairs if can_make(fix)])
            project = project.again(paths=[moved.get(path, path) for path in project.paths])
        withheld = {d.order(): d.fix for d in report.diagnostics if d.fix and not is_in_reach(d.fix)}
        return report._replace(diagnostics=diagnostics, fixed=fixed, withheld=withheld)
