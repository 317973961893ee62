"""Finding the references that a move would break, by running the rules for moves with a map of old to new paths."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from skilllint.api import Context, Finding, Fix, Move, Project, Subject
from skilllint.engine.calling import RuleFinding, findings_of
from skilllint.engine.pool import map_indexes
from skilllint.engine.registry import Registry
from skilllint.engine.selection import configured
from skilllint.references.moves.around import referrers
from skilllint.references.moves.move_map import Moves


class Stranding(NamedTuple):
    subject: Subject
    rule: str
    finding: Finding


def strandings(project: Project, subjects: Iterable[Subject], registry: Registry) -> list[Stranding]:
    """`project` shows the files as they are before its moves."""
    listed = list({subject.entry: subject for subject in subjects}.values())
    found = map_indexes(partial(_check, project, listed, registry), len(listed))
    return [Stranding(subject, *each) for subject, own in zip(listed, found, strict=True) for each in own]


def forwarded(finding: Finding, moves: Moves) -> Finding:
    """The same finding and fix, in the files as they are after the moves."""
    if fix := finding.fix:
        fix = fix._replace(edits=tuple(edit._replace(path=moves.forward(edit.path)) for edit in fix.edits))
    return finding._replace(path=moves.forward(finding.path), fix=fix)


def repairs_after(project: Project, pairs: dict[str, str], registry: Registry) -> list[Fix]:
    """The safe fixes for the references that are broken by moves which are already staged."""
    tree = project.tree.copy()
    for old, new in reversed(pairs.items()):
        tree.stage(Move(new, old))
    then = Project(project.catalog.again(tree), moves=Moves(tree, pairs))
    findings = (forwarded(each.finding, then.moves) for each in strandings(then, referrers(then.catalog), registry))
    return [finding.fix for finding in findings if finding.fix and finding.fix.safe]


def _check(project: Project, subjects: list[Subject], registry: Registry, index: int) -> list[RuleFinding]:
    return findings_on_moves(subjects[index], project, registry)


def findings_on_moves(subject: Subject, project: Project, registry: Registry) -> list[RuleFinding]:
    rules = (rule for rule in registry.rules.values() if "move" in rule.scopes and subject.kind in rule.on)
    contexts = ((rule, Context(project, configured(rule, project.settings).options)) for rule in rules)
    return [found for rule, context in contexts for found in findings_of(rule, subject, context, subject.entry)]
