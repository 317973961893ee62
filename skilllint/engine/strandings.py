"""Moving is linting: given an old-to-new map, the rules report each reference that it strands."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from skilllint.api import Context, Finding, Project, Subject
from skilllint.engine.calling import Found, findings_of
from skilllint.engine.pool import map_indexes
from skilllint.engine.registry import Registry
from skilllint.engine.selection import configured


class Stranding(NamedTuple):
    subject: Subject
    rule: str
    finding: Finding


def strandings(project: Project, subjects: Iterable[Subject], registry: Registry) -> list[Stranding]:
    """`project` shows the files as they are before its moves."""
    listed = list({subject.entry: subject for subject in subjects}.values())
    found = map_indexes(partial(_check, project, listed, registry), len(listed))
    return [Stranding(subject, *each) for subject, own in zip(listed, found, strict=True) for each in own]


def _check(project: Project, subjects: list[Subject], registry: Registry, index: int) -> list[Found]:
    subject = subjects[index]
    rules = (rule for rule in registry.rules.values() if "move" in rule.scopes and subject.kind in rule.on)
    contexts = ((rule, Context(project, configured(rule, project.settings).options)) for rule in rules)
    return [found for rule, context in contexts for found in findings_of(rule, subject, context, subject.entry)]
