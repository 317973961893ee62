"""Running the rules over one job."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from typing import Any

from skilllint.api import Context, Diagnostic, Document, Finding, Report, Rule, Skill, Span
from skilllint.api.command import Progress
from skilllint.engine import notices
from skilllint.engine.config import FILE_NAMES, config_in
from skilllint.engine.jobs import Job
from skilllint.engine.pool import map_indexes, work_ahead
from skilllint.engine.registry import Registry, describe
from skilllint.engine.selection import ALL, select_rules
from skilllint.engine.suppressions import Suppression, complaint, suppressions_in
from skilllint.model.errors import UsageError
from skilllint.model.findings import SEVERITIES, Edit, Fix, Skipped
from skilllint.model.operations import Operation
from skilllint.model.paths import inside, lineage, matcher
from skilllint.model.wording import code_series
from skilllint.references.ahead import scan_ahead, take_over

MAX_SOURCE_CHARS = 2_000
Found = tuple[str, Finding]  # with the name of its rule


class Run:
    """Workers get a copy of this, with the staged tree, and take skills by their index."""

    def __init__(self, job: Job, registry: Registry, collection_rules: bool = True) -> None:
        self.job = job
        self.catalog = job.catalog
        self.settings = job.catalog.settings
        self.registry = registry
        self.collection_rules = collection_rules
        survey = job.catalog.below(job.paths)
        self.skills = survey.skills
        self.skipped = survey.skipped
        self._scans: dict[int, bytes] = {}

    def __getstate__(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if key not in ("rules", "checks")}

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return select_rules(self.registry.rules, self.settings)

    @cached_property
    def checks(self) -> dict[str, list[tuple[Rule, Context]]]:
        by_scope: dict[str, list[tuple[Rule, Context]]] = defaultdict(list)
        for rule in self.rules.values():
            for scope in rule.scopes:
                by_scope[scope].append((rule, Context(self.catalog, rule.options)))
        return by_scope

    def report(self, workers: int | None = None, progress: Progress | None = None) -> Report:
        diagnostics: list[Diagnostic] = []
        comments: list[Suppression] = []

        def check_collection() -> None:
            diagnostics.extend(self._check_collection())

        self._scans = work_ahead(self._scan, len(self.skills), workers, self._load)
        for found, suppressions in map_indexes(
            self._check_skill, len(self.skills), workers, check_collection, progress
        ):
            diagnostics += found
            comments += suppressions
        diagnostics += self._diagnostics(self._unused_policies(), None)
        skipped = [*self.skipped, *self._unread_settings()]
        return Report(len(self.skills), self._unsuppressed(diagnostics, comments), skipped)

    def _load(self) -> None:
        """What any large run comes to need is imported and parsed once, and not again by each worker."""
        _ = self.checks
        for module in ("yaml", "rapidfuzz", "skilllint.documents.syntax"):
            import_module(module)
        if self.collection_rules:
            _ = [skill.frontmatter for skill in self.skills]

    def _scan(self, index: int) -> bytes:
        return scan_ahead(self.skills[index], self.catalog)

    def _unused_policies(self) -> Iterator[Found]:
        file, root = self.job.config, self.settings.root
        if not file or not self.collection_rules or not any(inside(root, path) for path in self.job.paths):
            return
        for policy in self.settings.policy:
            if policy.paths and not any(self.catalog.matches(policy.paths, skill) for skill in self.skills):
                start = Document.read(self.catalog.tree, file).text.find(policy.paths[0])
                span = Span(start, start + len(policy.paths[0])) if start >= 0 else None
                message = f"The policy for {code_series(policy.paths)} matches no skill."
                advice = "Correct its `paths`, which start from this file's folder."
                yield notices.unused_policy.name, Finding(file, span, message, advice)

    def _unread_settings(self) -> Iterator[Skipped]:
        """Settings files between the linted paths and their skills."""
        folders = {folder for skill in self.skills for folder in lineage(skill.folder)}
        for folder in folders.difference(*map(lineage, self.job.paths)):
            if not self.catalog.tree.listing(folder).keys().isdisjoint(FILE_NAMES):
                with suppress(UsageError):  # a file that is not in use may well be unreadable
                    if (file := config_in(folder)) and file != self.job.config:
                        yield Skipped(file, "These settings apply only when their folder is the one linted")

    def _check_collection(self) -> Iterator[Diagnostic]:
        by_entry = {skill.entry: skill for skill in self.skills}
        checks = self.checks["collection"] if self.collection_rules and self.skills else []
        for found in _findings(checks, self.skills, self.skills[0].entry if checks else ""):
            skill = by_entry.get(found[1].path)
            yield from self._diagnostics([found], skill)
            if skill:
                skill.release()

    def _check_skill(self, index: int) -> tuple[list[Diagnostic], list[Suppression]]:
        skill = self.skills[index]
        if index in self._scans:
            take_over(skill, self._scans.pop(index))
        found = list(_findings(self.checks["composed" if skill.form == "composed" else "skill"], skill, skill.entry))
        documents = {skill.document: None, **dict.fromkeys(skill.opened())}
        for document in documents:
            if document.problem and document.is_markdown and (document.text or document.path != skill.entry):
                message = f"This file was not checked in full. {document.problem}."
                found.append((notices.unchecked_file.name, Finding(document.path, None, message)))
        comments = [each for document in documents for each in suppressions_in(document, self.registry.rules)]
        diagnostics = list(self._diagnostics(found, skill))
        skill.release()
        return diagnostics, comments

    def _unsuppressed(self, diagnostics: list[Diagnostic], comments: list[Suppression]) -> list[Diagnostic]:
        silencing: dict[tuple[str, str, int | None], list[Suppression]] = defaultdict(list)
        for comment in comments:
            for line in () if comment.problem else comment.lines or [None]:
                silencing[comment.path, comment.rule, line].append(comment)
        kept, used = [], set()
        for diagnostic in diagnostics:
            if hits := silencing.keys() & {(diagnostic.path, diagnostic.rule, at) for at in (None, diagnostic.line)}:
                used |= hits
            else:
                kept.append(diagnostic)
        unused = set(comments).difference(*(silencing[key] for key in used))
        for comment in sorted(unused, key=lambda each: (each.path, each.span)):
            if comment.problem or self._ran(comment.rule, comment.path):
                found = notices.unused_suppression.name, complaint(comment)
                kept += self._diagnostics([found], self.catalog.owner(comment.path))
        return kept

    def _ran(self, name: str, path: str) -> bool:
        return self._reports(name, path) and (self.collection_rules or "collection" not in self.rules[name].scopes)

    def _reports(self, name: str, path: str) -> bool:
        if name not in self.rules and (name != notices.plugin_error.name or name in self.settings.ignore):
            return False
        for pattern, names in self.settings.per_path_ignores.items():
            if (name in names or ALL in names) and matcher((pattern,), self.settings.root)(path):
                return False
        return not self.catalog.excludes(path)

    def _diagnostics(self, found: Iterable[Found], skill: Skill | None) -> Iterator[Diagnostic]:
        for name, finding in found:
            if not self._reports(name, finding.path):
                continue
            region, source, excerpt = (1, 1, 1, 1), None, ""
            if finding.span is not None:
                document = skill.read(finding.path) if skill else Document.read(self.catalog.tree, finding.path)
                span = Span(*finding.span)
                region, line = document.region(span), document.line_at(span.start)
                source = document.text[line.start : min(line.end, line.start + MAX_SOURCE_CHARS)]
                excerpt = document.text[span.start : min(span.end, span.start + MAX_SOURCE_CHARS)]
                if skill and skill.form == "composed":  # any line of it may hold a secret
                    source = None
            severity = finding.severity or self.registry.rules[name].severity
            if finding.severity != "info":  # doubt stays doubt, whatever severity the rule is given
                severity = self.settings.severity.get(name, severity)
            yield Diagnostic(
                finding.path,
                *region,
                name,
                severity,
                finding.message,
                skill=skill.id if skill else None,
                suggestion=finding.suggestion,
                hosts=finding.hosts,
                fix=finding.fix,
                source=source,
                excerpt=excerpt,
            )


def _findings(checks: list[tuple[Rule, Context]], subject: object, path: str) -> Iterator[Found]:
    for rule, context in checks:
        try:
            for finding in rule.check(subject, context):
                _validate(finding)
                yield rule.name, finding
        except (Exception, SystemExit) as error:
            message = f"The rule `{rule.name}` ({rule.check.__module__}) failed here. {describe(error)}"
            yield notices.plugin_error.name, Finding(path, None, message)


def _validate(finding: object) -> None:
    """A wrong type would otherwise fail far from the rule that is to blame."""
    if not isinstance(finding, Finding):
        raise TypeError("a rule must yield Finding objects")
    if not _is_text_at(finding.path, (0, 0) if finding.span is None else finding.span, finding.message):
        raise TypeError("a Finding takes a path as a string, a Span or None, and a message")
    if finding.severity not in (None, *SEVERITIES):
        raise TypeError(f"a severity must be {code_series(SEVERITIES, 'or')}")
    if (fix := finding.fix) is not None:
        if not isinstance(fix, Fix) or not _all_are(fix.edits, Edit) or not _all_are(fix.operations, Operation):
            raise TypeError("a fix must be a Fix, with a tuple of edits and a tuple of operations")
        if not all(_is_text_at(*edit) for edit in fix.edits):
            raise TypeError("an Edit takes a path as a string, a Span, and the new text")


def _is_text_at(path: object, span: Any, text: object) -> bool:
    return _all_are((path, text), str) and _all_are(span, int) and len(span) == 2


def _all_are(items: object, kind: Any) -> bool:
    return isinstance(items, tuple | list) and all(isinstance(item, kind) for item in items)
