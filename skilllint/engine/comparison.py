"""Finding out which findings a change introduced."""

from collections import Counter
from collections.abc import Callable, Hashable
from operator import attrgetter

from skilllint.api import Diagnostic, Project
from skilllint.catalog.subject import NAMED_KINDS
from skilllint.engine.registry import Registry
from skilllint.engine.run import Run
from skilllint.model.paths import lineage
from skilllint.references.moves.move_map import Moves


def new_findings(
    found: list[Diagnostic], before: Project, moves: Moves, registry: Registry, same_lines: bool = False
) -> list[Diagnostic]:
    """The findings that `before` did not have. It is linted only with their rules, and only where they occur.

    If the change keeps the `same_lines`, a finding is also matched by its line alone.
    """
    if not found:
        return []
    rules = None if same_lines else {each.rule for each in found}
    earlier = Run(before, registry, rules, _sources(found, before, moves)).report().diagnostics
    earlier = [each._replace(path=moves.forward(each.path)) for each in earlier]
    keys = [("rule", "excerpt", "line"), ("rule", "excerpt"), ("rule", "message")]
    if same_lines or moves.pairs:  # following a move changes the flagged text itself
        keys.append(("line",) if same_lines else ("rule", "line"))
    for key in (attrgetter("path", "severity", *fields) for fields in keys):
        found, earlier = _unmatched(found, earlier, key), _unmatched(earlier, found, key)
    return found


def _sources(found: list[Diagnostic], before: Project, moves: Moves) -> set[str]:
    """The subjects that may have had them. A finding may be in a file that a subject runs or imports."""
    places, names = {folder for each in found for folder in lineage(each.path)}, {each.skill for each in found}
    return {
        subject.folder
        for subject in before.subjects
        if moves.forward(subject.folder) in places
        or ((moves.new_name(subject) or subject.id) if subject.kind in NAMED_KINDS else None) in names
    }


def _unmatched(
    ours: list[Diagnostic], theirs: list[Diagnostic], key: Callable[[Diagnostic], Hashable]
) -> list[Diagnostic]:
    known, left = Counter(map(key, theirs)), []
    for each in ours:
        known[key(each)] -= 1
        if known[key(each)] < 0:
            left.append(each)
    return left
