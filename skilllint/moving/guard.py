"""The last checks on a staged move: it adds no error, and brings to light no file that git ignored."""

from skilllint.api import Project, Refusal
from skilllint.api.command import Progress
from skilllint.documents.document import Document
from skilllint.engine.comparison import newcomers
from skilllint.engine.registry import Registry
from skilllint.engine.run import Run
from skilllint.model.paths import inside, lineage, parent, relative
from skilllint.model.places import repository_of
from skilllint.model.tree import Tree
from skilllint.model.wording import count


def refuse_harm(before: Project, tree: Tree, registry: Registry, progress: Progress | None) -> None:
    """`tree` has the moves of `before` staged on it."""
    moves, shown = before.moves, before.places.shown
    after = before.again(tree)
    errors = [each for each in Run(after, registry).report(progress=progress).diagnostics if each.severity == "error"]
    errors = [error for error in errors if not moves.fate(error.path)]  # the original of a copy
    if new := newcomers(errors, before, moves, registry, same_lines=True):
        listed = " ".join(f"{shown(error.path)}:{error.line}: {error.message}" for error in new[:3])
        raise Refusal(f"This would add {count(len(new), 'error')}, so nothing was changed. {listed}")
    olds = {old: repository_of(old) for old in map(before.tree.physical, moves.pairs)}
    ignored = [old for old, repository in olds.items() if before.catalog.is_ignored(old, repository)]
    ignored += [path for each in set(olds.values()) for path in before.catalog.ignored(each) if moves.fate(path)]
    for path in sorted(ignored):
        if _is_exposed(tree.physical(moves.forward(path)), tree):
            raise Refusal(f"Git ignores {shown(path)}, and would not afterwards. Make its pattern fit both places.")


def _is_exposed(path: str, tree: Tree) -> bool:
    """Whether `git add` would take the file, or anything in the folder."""
    from pathspec import GitIgnoreSpec

    if not (repository := repository_of(path)):
        return False
    sources = [(folder, f"{folder}/.gitignore") for folder in lineage(parent(path)) if inside(folder, repository)]
    for folder, file in (*sources, (repository, f"{repository}/.git/info/exclude")):
        patterns = GitIgnoreSpec.from_lines(Document.read(tree, file).text.splitlines())
        name = relative(path, folder) + "/" * (tree.kind(path) == "folder")
        if (is_ignored := patterns.check_file(name).include) is not None:
            return not is_ignored
    return tree.kind(path) != "folder" or any(_is_exposed(f"{path}/{name}", tree) for name in tree.listing(path))
