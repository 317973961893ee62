"""Notices about settings that had no effect on a run."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from skilllint.api import Document, Finding, Project, Rule, Span, UsageError
from skilllint.engine import notices
from skilllint.engine.calling import RuleFinding
from skilllint.engine.config import FILE_NAMES, config_in
from skilllint.engine.selection import absent_rules
from skilllint.model.findings import Skipped
from skilllint.model.paths import inside, lineage
from skilllint.model.wording import code_series


def unused_policies(project: Project) -> Iterator[RuleFinding]:
    file, catalog = project.config, project.catalog
    if not file or not any(inside(project.settings.root, path) for path in project.paths):
        return
    for policy in project.settings.policy:
        if policy.paths and not any(catalog.matches(policy.paths, s) for s in project.subjects if s.kind == "skill"):
            start = Document.read(project.tree, file).text.find(policy.paths[0])
            span = Span(start, start + len(policy.paths[0])) if start >= 0 else None
            message = f"The policy for {code_series(policy.paths)} matches no skill."
            advice = "Correct its `paths`, which start from this file's folder."
            yield notices.unused_policy.name, Finding(file, span, message, advice)


def unread_settings(project: Project, rules: Mapping[str, Rule]) -> Iterator[Skipped]:
    """Rules that no plugin supplied, and settings files between the linted paths and their subjects."""
    if project.config and (absent := absent_rules(rules, project.settings)):
        names = code_series(absent)
        yield Skipped(project.config, f"Only what it says of {names} is ignored, as no loaded plugin has such a rule")
    folders = {folder for subject in project.subjects for folder in lineage(subject.folder)}
    for folder in folders.difference(*map(lineage, project.paths)):
        if not project.tree.listing(folder).keys().isdisjoint(FILE_NAMES):
            with suppress(UsageError):  # a file that is not in use may well be unreadable
                if (file := config_in(project.tree, folder)) and file != project.config:
                    yield Skipped(file, "These settings apply only when their folder is the one linted")
