"""The findings that one edit to one file brought."""

from skilllint.api import Diagnostic, Project, Report
from skilllint.engine.baseline import baselines_of
from skilllint.engine.comparison import new_findings
from skilllint.engine.linter import Linter
from skilllint.engine.projects import open_projects
from skilllint.engine.registry import Registry
from skilllint.hosts.claude_edits import FileEdit
from skilllint.hosts.kinds import parse_fields
from skilllint.model.findings import SEVERITIES
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.references.moves.move_map import Moves

CALLING_FIELDS = ("name", "disable-model-invocation")  # they decide whether another file can call on a subject


class EditFindings:
    """Lints the subject that holds the edited file, and its callers if the edit changed how it is called.

    The text from before the edit is linted only if there is something to tell, so a clean edit costs one run.
    """

    def __init__(self, edit: FileEdit, tree: Tree, machine: Machine, registry: Registry) -> None:
        self._edit, self._tree, self._registry = edit, tree, registry
        [project] = open_projects(tree, machine, [edit.path], {})
        self._failing = SEVERITIES[: SEVERITIES.index(project.settings.fail_on) + 1]
        self._lost_name = _lost_name(edit, project)
        callers = _mentioning(self._lost_name, project) if self._lost_name else []
        self._projects = open_projects(tree, machine, [edit.path, *callers], {}) if callers else [project]

    def is_a_fault(self, finding: Diagnostic) -> bool:
        """Say whether `check` fails on it."""
        return finding.severity in self._failing

    def find(self) -> list[Diagnostic]:
        """Return the new faults, and the new references that lead nowhere. It leaves the old text on the tree."""
        linter = Linter(self._registry)
        found = [each for each in linter.lint(self._projects).diagnostics if self._is_worth_telling(each)]
        unknown = self._less_known(found, older=[])
        if not (unknown and self._edit.is_whole):
            return unknown
        new = self._new_among(found)
        places = {each.order() for each in new}
        return self._less_known(new, older=[each for each in found if each.order() not in places])

    def _is_worth_telling(self, finding: Diagnostic) -> bool:
        if self.is_a_fault(finding):
            return True
        if finding.doubt and finding.path == self._edit.path and self._edit.adds(finding.doubt):
            return True
        flagged = finding.excerpt or ""
        if self._lost_name and self._lost_name in flagged:
            return True
        return flagged.startswith("#") and self._edit.is_whole and _removes_a_heading(self._edit)

    def _less_known(self, findings: list[Diagnostic], older: list[Diagnostic]) -> list[Diagnostic]:
        report = Report(0, findings, [])
        for baseline in baselines_of(self._projects, self._registry.rules, None, create=False):
            report = baseline.subtract_after(older, report)
        places = {each.order() for each in report.diagnostics}  # the notices of stale entries are not wanted
        return [each for each in findings if each.order() in places]

    def _new_among(self, findings: list[Diagnostic]) -> list[Diagnostic]:
        old_data = self._edit.old_text.encode(errors="replace") or None
        self._tree.suppose_content(self._edit.path, old_data)
        no_moves = Moves(self._tree, {})
        for project in self._projects:
            findings = new_findings(findings, project.again(), no_moves, self._registry)
        return findings


def _lost_name(edit: FileEdit, project: Project) -> str | None:
    """Return the name that the edited subject had, if other files may no longer be able to call it by that."""
    subject = next((each for each in project.subjects if each.entry == edit.path), None)
    if not (subject and edit.is_whole and edit.old_text):
        return None
    old_fields = parse_fields(subject.kind, subject.entry, edit.old_text)
    if all(old_fields.text(key) == subject.frontmatter.text(key) for key in CALLING_FIELDS):
        return None
    return old_fields.text("name") or subject.id


def _mentioning(name: str, project: Project) -> list[str]:
    subjects = project.catalog.survey.subjects
    return [each.folder for each in subjects if any(name in page.text for page in each.markdown())]


def _removes_a_heading(edit: FileEdit) -> bool:
    removed = set(edit.old_text.splitlines()) - set(edit.new_text.splitlines())
    return any(line.startswith("#") for line in removed)
