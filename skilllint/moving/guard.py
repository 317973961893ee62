"""The last check on a staged move: it must not leave the collection with more errors than it had."""

from collections import Counter

from skilllint.api import Catalog, Diagnostic, Refusal
from skilllint.api.command import Progress
from skilllint.engine.linter import Linter
from skilllint.engine.registry import Registry
from skilllint.model.tree import Tree
from skilllint.model.wording import count
from skilllint.moving.moves import Moves
from skilllint.project import Project


def refuse_new_errors(catalog: Catalog, moves: Moves, progress: Progress | None) -> None:
    """`catalog` is on the staged tree. Only the skills that have errors afterwards are linted as they were."""
    tree, places = catalog.tree, catalog.places
    linter = Linter(Registry(), progress=progress)
    tops = [moves.forward(top) for top in catalog.tops]
    after = Catalog(tree, places, catalog.roots, tops, catalog.settings)
    errors = _errors(linter, after, after.tops)
    backwards = Moves(tree, {new: old for old, new in moves.pairs.items()})
    owners = {backwards.forward(owner.folder) for error in errors if (owner := after.owner(error.path))}
    earlier = _errors(linter, catalog.again(Tree()), tuple(sorted(owners))) if owners else []
    allowed = Counter((error.path, error.rule) for error in earlier)
    flagged = {(error.path, error.rule, error.line) for error in earlier}
    new = []
    # Edits keep line numbers, so the findings on lines that were clean before are the ones to blame.
    for error in sorted(errors, key=lambda e: (backwards.forward(e.path), e.rule, e.line) not in flagged):
        allowed[key := (backwards.forward(error.path), error.rule)] -= 1
        if allowed[key] < 0:
            new.append(error)
    if new:
        listed = " ".join(f"{places.shown(error.path)}:{error.line}: {error.message}" for error in new[:3])
        raise Refusal(f"This would add {count(len(new), 'error')}, so nothing was changed. {listed}")


def _errors(linter: Linter, catalog: Catalog, paths: tuple[str, ...]) -> list[Diagnostic]:
    return [each for each in linter.lint([Project(catalog, paths)]).diagnostics if each.severity == "error"]
