"""Running the rules over one job."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from skilllint.api import Context, Diagnostic, Document, Finding, Report, Rule, Skill, Span
from skilllint.api.command import Progress
from skilllint.engine import notices
from skilllint.engine.jobs import Job
from skilllint.engine.pool import in_batches, worker_count
from skilllint.engine.registry import Registry, describe
from skilllint.engine.selection import ALL, select_rules
from skilllint.engine.suppressions import complaint, suppressions_in
from skilllint.model.paths import matcher

MAX_SOURCE_CHARS = 2_000
Found = tuple[str, Finding]  # with the name of its rule


class Run:
    """Workers get a copy of this, with the staged tree, and are then sent only ranges of skills."""

    def __init__(self, job: Job, registry: Registry, collection_rules: bool = True) -> None:
        self.catalog = job.catalog
        self.settings = job.catalog.settings
        self.registry = registry
        self.collection_rules = collection_rules
        survey = job.catalog.below(job.paths)
        self.skills = survey.skills
        self.skipped = survey.skipped
        self._shared: dict[str, list[Found]] = defaultdict(list)  # from collection rules, by entry file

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

    def report(self, jobs: int | None = None, progress: Progress | None = None) -> Report:
        diagnostics = list(self._check_collection())
        for batch, found in in_batches(self._check_batch, len(self.skills), worker_count(len(self.skills), jobs)):
            diagnostics += found
            if progress:
                progress(batch.stop, len(self.skills))
        return Report(len(self.skills), diagnostics, self.skipped)

    def _check_collection(self) -> Iterator[Diagnostic]:
        """Findings on an entry file wait for that skill's turn, where its suppressions are read."""
        entries = {skill.entry for skill in self.skills}
        checks = self.checks["collection"] if self.collection_rules and self.skills else []
        for name, finding in _findings(checks, self.skills, self.catalog.tops[0]):
            if finding.path in entries:
                self._shared[finding.path].append((name, finding))
            else:
                yield from self._diagnostics([(name, finding)], None)

    def _check_batch(self, batch: range) -> list[Diagnostic]:
        return [diagnostic for index in batch for diagnostic in self._check_skill(self.skills[index])]

    def _check_skill(self, skill: Skill) -> list[Diagnostic]:
        checks = self.checks["composed" if skill.form == "composed" else "skill"]
        found = [*_findings(checks, skill, skill.entry), *self._shared.get(skill.entry, ())]
        for document in skill.opened():
            if document.problem and document.is_markdown and (document.text or document.path != skill.entry):
                message = f"This file was not checked in full. {document.problem}."
                found.append((notices.unchecked_file.name, Finding(document.path, None, message)))
        diagnostics = self._unsuppressed(list(self._diagnostics(found, skill)), skill)
        skill.release()
        return diagnostics

    def _unsuppressed(self, diagnostics: list[Diagnostic], skill: Skill) -> list[Diagnostic]:
        comments = [each for document in skill.opened() for each in suppressions_in(document, self.registry.rules)]
        kept = diagnostics
        for comment in comments:
            covered = [d for d in diagnostics if d.path == comment.path and comment.covers(d)]
            kept = [diagnostic for diagnostic in kept if diagnostic not in covered]
            if comment.problem or (not covered and self._ran(comment.rule, comment.path)):
                kept += self._diagnostics([(notices.unused_suppression.name, complaint(comment))], skill)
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
            yield Diagnostic(finding.path, *region, name, severity, finding.message)._replace(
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
                if not isinstance(finding, Finding):
                    raise TypeError("a rule must yield Finding objects")
                yield rule.name, finding
        except Exception as error:
            message = f"The rule `{rule.name}` ({rule.check.__module__}) failed here. {describe(error)}"
            yield notices.plugin_error.name, Finding(path, None, message)
