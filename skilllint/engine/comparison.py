"""Which findings a change brought."""

from collections import Counter
from collections.abc import Callable, Hashable

from skilllint.api import Diagnostic, Project
from skilllint.engine.registry import Registry
from skilllint.engine.run import Run
from skilllint.model.paths import lineage
from skilllint.references.moves import Moves


def newcomers(
    found: list[Diagnostic], before: Project, moves: Moves, registry: Registry, same_lines: bool = False
) -> list[Diagnostic]:
    """Those of `found` that `before` did not have. It is linted only with their rules, where they stand.

    If the change keeps the `same_lines`, a finding is also known by its line alone.
    """
    if not found:
        return []
    places = {folder for each in found for folder in lineage(each.path)}
    folders = {subject.folder for subject in before.subjects if moves.forward(subject.folder) in places}
    rules = None if same_lines else {each.rule for each in found}
    earlier = Run(before, registry, rules, folders).report().diagnostics
    earlier = [each._replace(path=moves.forward(each.path)) for each in earlier]
    keys: list[Callable[[Diagnostic], Hashable]] = [
        lambda each: (each.path, each.rule, each.severity, each.excerpt, each.line),
        lambda each: (each.path, each.rule, each.severity, each.excerpt),
        *[lambda each: (each.path, each.line, each.severity)] * same_lines,
    ]
    for key in keys:
        found, earlier = _unmatched(found, earlier, key), _unmatched(earlier, found, key)
    return found


def _unmatched(
    ours: list[Diagnostic], theirs: list[Diagnostic], key: Callable[[Diagnostic], Hashable]
) -> list[Diagnostic]:
    known, left = Counter(map(key, theirs)), []
    for each in ours:
        known[key(each)] -= 1
        left += [each] * (known[key(each)] < 0)
    return left
