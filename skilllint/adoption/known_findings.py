"""A repository's first baseline. One that exists is never rewritten here, since that would accept new findings."""

from skilllint.adoption import Outcome
from skilllint.api import Refusal, Workspace
from skilllint.engine.baseline import baselines_of
from skilllint.engine.linter import Linter
from skilllint.engine.projects import open_projects
from skilllint.engine.registry import Registry
from skilllint.model.paths import inside
from skilllint.model.wording import count


def stage_baseline(workspace: Workspace, top: str) -> Outcome:
    tree, machine, registry = workspace.tree, workspace.machine, Registry()
    [project] = open_projects(tree, machine, [top], {})
    if not project.subjects:
        raise Refusal("This repository has no skill or plugin to lint. To adopt it anyway, pass `--skip baseline`.")
    report = Linter(registry, progress=workspace.progress).lint([project])
    [baseline] = baselines_of([project], registry.rules, None, create=True)
    if tree.exists(baseline.path):
        report = baseline.subtract(report)
        new = report.total("error") + report.total("warning")
        advice = "Run `skilllint` and repair what is new, or accept it with `skilllint --write-baseline`."
        note = f"It was left alone, and lacks {count(new, 'new finding')}." if new else "There is no new finding."
        return Outcome("present", baseline.path, note, (advice,) if new else ())
    if not report.reaches("warning"):
        return Outcome("left out", None, "There is no warning or error to record.")
    if not inside(baseline.path, top):
        where = machine.tilde(baseline.path)
        return Outcome(
            "left out", None, f"It would be {where}, outside the repository. Set `baseline` in the settings."
        )
    baseline.record(report.diagnostics)
    found = f"{count(report.total('error'), 'error')} and {count(report.total('warning'), 'warning')}"
    note = f"It records {found}, so that only new ones fail. `skilllint --no-baseline` shows them."
    return Outcome("added", baseline.path, note)
