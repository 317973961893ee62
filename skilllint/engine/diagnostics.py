"""From what a rule says to what a user reads: a position, a severity and a line of source."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from skilllint.api import Diagnostic, Finding, Project, Rule, Span, Subject
from skilllint.catalog.subject import NAMED_KINDS
from skilllint.engine import notices
from skilllint.engine.calling import RuleFinding
from skilllint.engine.selection import covers, is_ignored
from skilllint.model.findings import Severity
from skilllint.model.patterns import matcher

MAX_SOURCE_CHARS = 2_000


class DiagnosticBuilder(NamedTuple):
    project: Project
    rules: Mapping[str, Rule]
    selected: Container[str]
    only_errors: bool = False

    def reports(self, name: str, path: str) -> bool:
        """Whether the settings let this rule report on this path. A rule's crash is reported unless it is ignored."""
        settings, rule = self.project.settings, self.rules[name]
        is_a_crash = name == notices.plugin_error.name
        if name not in self.selected and (not is_a_crash or is_ignored(rule, settings)):
            return False
        for pattern, names in settings.per_path_ignores.items():
            if covers(names, rule) and matcher((pattern,), settings.root)(path):
                return False
        return not self.project.catalog.excludes(path)

    def diagnostics(self, found: Iterable[RuleFinding], subject: Subject | None) -> Iterator[Diagnostic]:
        for name, finding in found:
            is_wanted = not self.only_errors or self._severity(name, finding) == "error"
            if is_wanted and self.reports(name, finding.path):
                yield self._diagnostic(name, finding, subject)

    def _diagnostic(self, name: str, finding: Finding, subject: Subject | None) -> Diagnostic:
        document = (subject or self.project.catalog.file(finding.path)).read(finding.path)
        span, masked = Span(*finding.span or (0, 0)), document.masked
        finding = _with_masked_wording(finding, partial(masked.message, span=span))
        line, source = document.line_at(span.start), None
        if finding.span and (not subject or self._may_quote(subject)):
            source = masked.text[line.start : min(line.end, line.start + MAX_SOURCE_CHARS)]
        return Diagnostic(
            finding.path,
            *document.region(span),
            name,
            self._severity(name, finding),
            finding.message,
            skill=subject.id if subject and subject.kind in NAMED_KINDS else None,
            suggestion=finding.suggestion,
            hosts=finding.hosts,
            fix=finding.fix,
            source=source,
            excerpt=None if masked.hides(span) else document[span][:MAX_SOURCE_CHARS],
            doubt=finding.doubt,
            doubt_title=finding.doubt_title,
            guesses=finding.guesses,
        )

    def _may_quote(self, subject: Subject) -> bool:
        """A composed skill's servers may have secrets anywhere. So may the host's own file, once a quote is lost."""
        if subject.entry == self.project.machine.claude_state:
            return subject.frontmatter.parsed
        return subject.kind != "composed"

    def _severity(self, name: str, finding: Finding) -> Severity:
        if finding.severity == "info" or (finding.doubt and not self.project.settings.strict):
            return "info"
        rule, chosen = self.rules[name], self.project.settings.severity
        return chosen.get(name) or chosen.get(rule.family) or finding.severity or rule.severity


def _with_masked_wording(finding: Finding, masked: Callable[[str], str]) -> Finding:
    """Mask secrets in everything that a finding says. This is done here, so that no rule can forget it."""
    return finding._replace(
        message=masked(finding.message),
        doubt=finding.doubt and masked(finding.doubt),
        suggestion=finding.suggestion and masked(finding.suggestion),
        fix=finding.fix and finding.fix._replace(title=masked(finding.fix.title)),
        guesses=tuple(guess._replace(title=masked(guess.title)) for guess in finding.guesses),
    )
