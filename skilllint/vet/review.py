"""All that `vet` learns of one folder or archive, and what an update adds to that."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeVar

from skilllint.api import Diagnostic, Report, UsageError
from skilllint.engine.linter import Linter
from skilllint.engine.pool import map_indexes
from skilllint.engine.registry import Registry
from skilllint.model.findings import SEVERITIES
from skilllint.model.machine import Machine
from skilllint.model.paths import basename, lineage
from skilllint.model.settings import Settings
from skilllint.parse.document import MARKDOWN_SUFFIXES
from skilllint.vet.bundle import Bundle
from skilllint.vet.capabilities import TITLES, Fact, capabilities_of, cost_in_context
from skilllint.vet.isolation import IsolatedProject, IsolatedTree
from skilllint.vet.risks import risk_from_finding, risks_of, risks_of_a_stray
from skilllint.vet.risks.risk import Risk, ranked
from skilllint.vet.silencers import silencers_in
from skilllint.vet.traces import traces_in

WORKS_ALONE = "outside_dependency"
T = TypeVar("T", Risk, Fact, Diagnostic)


class Review(NamedTuple):
    top: str
    risks: list[Risk]
    report: Report
    capabilities: list[Fact]
    silencers: list[Fact]

    @property
    def security_findings(self) -> list[Diagnostic]:
        return [each for each in self.report.diagnostics if each.severity != "info" and _is_security(each, self.report)]

    @property
    def fails(self) -> bool:
        return any(risk.level == "high" for risk in self.risks) or bool(self.security_findings)

    def beyond(self, old: "Review") -> "Review":
        """Return what `old` does not have. Lines and folders may have moved, so things are compared by their text."""

        def added(ours: list[T], theirs: list[T], essence: Callable[[T], Hashable]) -> list[T]:
            known = Counter((basename(each.path), essence(each)) for each in theirs)
            keys = ((each, (basename(each.path), essence(each))) for each in ours)
            return [each for each, key in keys if _is_used_up(known, key)]

        findings = added(self.report.diagnostics, old.report.diagnostics, lambda each: (each.rule, each.source))
        return self._replace(
            risks=added(self.risks, old.risks, lambda risk: (risk.level, risk.message, risk.digest)),
            report=self.report._replace(diagnostics=findings),
            capabilities=added(self.capabilities, old.capabilities, lambda fact: (fact.kind, fact.detail)),
            silencers=added(self.silencers, old.silencers, lambda fact: (fact.kind, fact.detail)),
        )


def _is_used_up(known: Counter[tuple[str, Hashable]], key: tuple[str, Hashable]) -> bool:
    known[key] -= 1
    return known[key] < 0


def review(path: str, machine: Machine, targets: tuple[str, ...], with_inventory: bool) -> Review:
    if re.match(r"https?://", path):
        raise UsageError("`vet` fetches nothing. Download or clone it, and give its path.")
    registry, isolated = Registry(), IsolatedTree(machine.absolute(path), machine)
    settings = Settings(extend_select=(WORKS_ALONE,), target=targets, suppressions=False)
    project = IsolatedProject(isolated, machine, settings)
    if all(subject.kind == "file" for subject in project.subjects):
        raise UsageError(f"No skill or plugin was found in {machine.shown(isolated.path)}.")
    report = Linter(registry).lint([project])._replace(rules=registry.rules)
    samples = set(project.samples)  # a fixture may be broken on purpose, but not in a way that does harm
    found = [
        each for each in report.diagnostics if _is_security(each, report) or samples.isdisjoint(lineage(each.path))
    ]
    report = report._replace(diagnostics=_worst_first(found))

    bundle = Bundle(project.catalog, isolated.files)
    of_subjects = map_indexes(partial(_of_subject, project, bundle, with_inventory), len(project.subjects))
    reached = {path for each in of_subjects for path in each.reached}
    files = [path for path in isolated.files if not isolated.link_target(path)]
    strays = [path for path in files if path not in reached and not path.endswith(MARKDOWN_SUFFIXES)]
    parts = [*of_subjects, *map_indexes(partial(_of_stray, project, strays), len(strays))]
    if with_inventory:  # which takes a fifth of the time
        parts += map_indexes(partial(_of_file, project, files, set(registry.rules)), len(files))
    risks = [risk for part in parts for risk in part.risks]
    places = {(risk.kind, line.path, line.line) for risk in risks if risk.level == "high" for line in risk.evidence}
    of_rules = filter(None, map(risk_from_finding, report.diagnostics))
    risks += [risk for risk in of_rules if (risk.kind, risk.path, risk.line) not in places]
    facts = _in_order(chain.from_iterable(part.capabilities for part in parts))
    return Review(isolated.top, ranked(risks), report, facts, [fact for part in parts for fact in part.silencers])


class _Part(NamedTuple):
    """What one subject or one file gives, perhaps in another process."""

    risks: list[Risk]
    capabilities: list[Fact]
    silencers: list[Fact]
    reached: set[str]


def _of_subject(project: IsolatedProject, bundle: Bundle, with_inventory: bool, index: int) -> _Part:
    subject = project.subjects[index]
    risks, reached = risks_of(subject, project.catalog, bundle)
    facts = [*capabilities_of(subject, project.catalog), *(cost_in_context(subject) if with_inventory else ())]
    return _Part(risks, facts, [], reached)


def _of_stray(project: IsolatedProject, strays: list[str], index: int) -> _Part:
    document = project.catalog.documents.read(strays[index], keep=False)
    return _Part(risks_of_a_stray(document, project.isolated.top, project.catalog), [], [], set())


def _of_file(project: IsolatedProject, files: list[str], rules: set[str], index: int) -> _Part:
    document = project.catalog.documents.read(files[index], keep=False)
    return _Part([], list(traces_in(document, project.tree)), list(silencers_in(document, rules)), set())


def _is_security(finding: Diagnostic, report: Report) -> bool:
    return bool(report.rules[finding.rule].family == "security")


def _worst_first(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Keep each finding once, and drop its fix: these files are not the user's to repair.

    What lies outside also looks missing from here, which is the same cause.
    """
    outside = {(each.path, each.line, each.column) for each in diagnostics if each.rule == WORKS_ALONE}
    unique = {
        each.order(): each._replace(fix=None)
        for each in diagnostics
        if each.rule not in ("missing_local_file", "missing_skill_ref", "dangling_symlink", "outside_plugin")
        or (each.path, each.line, each.column) not in outside
    }
    return sorted(unique.values(), key=lambda each: SEVERITIES.index(each.severity))


def _in_order(facts: Iterable[Fact]) -> list[Fact]:
    """Sort the facts by kind. What a file says more than once is given at its first place."""
    first: dict[object, Fact] = {}
    for fact in sorted(facts, key=lambda fact: (list(TITLES).index(fact.kind), fact.path, fact.line, fact.column)):
        first.setdefault((fact.kind, fact.detail, fact.path), fact)
    return list(first.values())
