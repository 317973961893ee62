"""Running the rules over one project."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import cached_property, partial

from skilllint.api import Context, Diagnostic, Finding, Project, Report, Rule, Subject
from skilllint.api.command import Progress
from skilllint.catalog.catalog import EXCLUDED
from skilllint.engine import notices
from skilllint.engine.calling import RuleFinding, findings_of
from skilllint.engine.copies import with_copies_as_infos
from skilllint.engine.diagnostics import DiagnosticBuilder
from skilllint.engine.pool import in_background, map_indexes
from skilllint.engine.registry import Registry
from skilllint.engine.selection import select_rules
from skilllint.engine.settings_notes import unread_settings, unused_policies
from skilllint.engine.suppressions import Suppression, apply_suppressions, finding_for_unused, suppressions_in
from skilllint.hosts.kinds import SKILL_KINDS
from skilllint.model.findings import Severity, Skipped
from skilllint.references.misses.history import deletions_in


class Run:
    """Workers get a copy of this, with the staged tree, and take subjects by their index.

    It can be narrowed to some `rules`, and to the subjects at some `folders`. With `only_errors`, it drops lesser
    findings before the work of placing and masking them.
    """

    def __init__(
        self,
        project: Project,
        registry: Registry,
        rules: Set[str] | None = None,
        folders: Set[str] | None = None,
        only_errors: bool = False,
    ) -> None:
        self.project = project
        self.registry = registry
        self._only_rules = rules
        self._only_folders = folders
        self._only_errors = only_errors

    def __reduce__(self) -> tuple[type["Run"], tuple[object, ...]]:
        # The cached properties are left out, as a plugin's rules may not pickle.
        return Run, (self.project, self.registry, self._only_rules, self._only_folders, self._only_errors)

    def report(
        self, workers: int | None = None, progress: Progress | None = None, stranded: Sequence[RuleFinding] = ()
    ) -> Report:
        """`stranded` are the findings of the rules for moves. Each replaces any other at its place."""
        project, diagnostics, comments = self.project, list[Diagnostic](), list[Suppression]()
        self._prepare()

        def check_collection() -> None:
            diagnostics.extend(self._check_collection())

        for found, suppressions in map_indexes(self._check, len(self._subjects), workers, check_collection, progress):
            diagnostics += found
            comments += suppressions
        diagnostics += self._builder.diagnostics(unused_policies(project), None)
        for name, finding in stranded:
            subject = project.subject_at(finding.path)
            comments += suppressions_in(subject.read(finding.path), self.registry.rules)
            diagnostics += self._builder.diagnostics([(name, finding)], subject)
        diagnostics = list({each.order(): each for each in diagnostics}.values())  # two skills may share a script
        diagnostics = _without_duplicates(diagnostics, {name for name, _ in stranded})
        kept, unused = apply_suppressions(diagnostics, comments if project.settings.suppressions else [])
        suppressed = len(diagnostics) - len(kept)
        kept = [*with_copies_as_infos(kept, project), *self._unused_comments(unused)]
        skipped = [*project.survey.skipped, *unread_settings(project, self.registry.rules)]
        excluded = self._named_but_excluded()
        skipped += [Skipped(subject.entry, EXCLUDED) for subject in excluded]
        skills = sum(subject.kind in SKILL_KINDS and subject not in excluded for subject in project.subjects)
        return Report(skills, kept, skipped, suppressed=suppressed)

    def _named_but_excluded(self) -> list[Subject]:
        """The walk keeps what is named on the command line, but no finding is reported in an excluded path."""
        project, paths = self.project, set(self.project.paths)
        named = (subject for subject in project.subjects if subject.folder in paths or subject.entry in paths)
        return [subject for subject in named if project.catalog.excludes(subject.entry)]

    @cached_property
    def _rules(self) -> dict[str, Rule]:
        selected = select_rules(self.registry.rules, self.project.settings)
        # Whether a comment silences nothing is known only if every rule runs.
        if self._only_rules is None or notices.unused_suppression.name in self._only_rules:
            return selected
        return {name: rule for name, rule in selected.items() if name in self._only_rules}

    @cached_property
    def _running(self) -> dict[str, Rule]:
        """The rules that this run calls. The rules for moves are called before it, if anything moves."""
        return {name: rule for name, rule in self._rules.items() if "move" not in rule.scopes}

    @cached_property
    def _builder(self) -> DiagnosticBuilder:
        return DiagnosticBuilder(self.project, self.registry.rules, self._rules, self._only_errors)

    @cached_property
    def _checks(self) -> dict[str, list[tuple[Rule, Context]]]:
        """The rules that take one subject at a time, by its kind."""
        checks: dict[str, list[tuple[Rule, Context]]] = defaultdict(list)
        for rule in self._running.values():
            if "collection" not in rule.scopes:
                for kind in rule.on:
                    checks[kind].append((rule, Context(self.project, rule.options, self.registry.registered_files)))
        return checks

    @cached_property
    def _subjects(self) -> list[Subject]:
        kinds = {*SKILL_KINDS, *(kind for rule in self._running.values() for kind in rule.on)}
        return [subject for subject in self.project.subjects if subject.kind in kinds]

    def _prepare(self) -> None:
        """Do what each worker would otherwise do for itself. Git works on another core meanwhile."""
        catalog = self.project.catalog
        folders = [] if catalog.installed else [each for each in self.project.paths if catalog.tree.listing(each)]
        repositories = {repository for each in folders if (repository := catalog.layout.around(each).repository)}
        with in_background(partial(catalog.ignored, each) for each in repositories):
            needs_history = "missing_local_file" in self._running  # this imports the rules
        with in_background(deletions_in(catalog, each).load for each in repositories if needs_history):
            _ = [subject.frontmatter for subject in self._subjects]

    def _check_collection(self) -> Iterator[Diagnostic]:
        by_entry = {subject.entry: subject for subject in self._subjects}
        for rule in self._running.values():
            if "collection" in rule.scopes and (subjects := [s for s in self._subjects if s.kind in rule.on]):
                context = Context(self.project, rule.options, self.registry.registered_files)
                for name, finding in findings_of(rule, subjects, context, subjects[0].entry):
                    yield from self._builder.diagnostics([(name, finding)], by_entry.get(finding.path))

    def _unused_comments(self, unused: list[Suppression]) -> Iterator[Diagnostic]:
        for comment in unused:
            if comment.problem or (comment.rule in self._running and self._builder.reports(comment.rule, comment.path)):
                found = notices.unused_suppression.name, finding_for_unused(comment)
                yield from self._builder.diagnostics([found], self.project.catalog.owner(comment.path))

    def _check(self, index: int) -> tuple[list[Diagnostic], list[Suppression]]:
        subject, found = self._subjects[index], list[RuleFinding]()
        if self._only_folders is not None and subject.folder not in self._only_folders:
            return [], []
        for rule, context in self._checks[subject.kind]:
            found += findings_of(rule, subject, context, subject.entry)
        documents = subject.opened()
        for document in documents:
            if document.problem and document.is_markdown and (document.text or document.path != subject.entry):
                severity: Severity | None = "info" if document.text and document.path != subject.entry else None
                message = f"This file was not checked in full. {document.problem}."
                found.append((notices.unchecked_file.name, Finding(document.path, None, message, severity=severity)))
        comments = [each for document in documents for each in suppressions_in(document, self.registry.rules)]
        return list(self._builder.diagnostics(found, subject)), comments


def _without_duplicates(diagnostics: list[Diagnostic], rules: set[str]) -> list[Diagnostic]:
    """Drop the findings of other rules on text that one of `rules` has flagged."""
    taken = {(d.path, d.line, at) for d in diagnostics if d.rule in rules for at in range(d.column, d.end_column)}
    return [d for d in diagnostics if d.rule in rules or (d.path, d.line, d.end_column - 1) not in taken]
