"""Linting a change: `--since` and `--staged`."""

from collections.abc import Iterator
from contextlib import suppress

from skilllint.api import Project, Ref, Report, UsageError
from skilllint.api.command import Progress
from skilllint.catalog.around import scripts_around
from skilllint.catalog.git import Git, GitError
from skilllint.catalog.hosts import ROOTS
from skilllint.catalog.revisions import Changes, changes_since, merge_base, show
from skilllint.engine.calling import Found
from skilllint.engine.comparison import newcomers
from skilllint.engine.registry import Registry
from skilllint.engine.run import Run
from skilllint.engine.strandings import strandings
from skilllint.model.paths import inside, lineage
from skilllint.model.places import Places, repository_of
from skilllint.model.tree import Tree
from skilllint.references.moves import Moves


class History:
    """Makes `tree` show the index if `staged`, and compares it with the merge base of `since`, or else with HEAD."""

    def __init__(self, tree: Tree, places: Places, paths: list[str], since: str | None, staged: bool) -> None:
        option, repository = "--since" if since else "--staged", repository_of(paths[0])
        if not repository or any(repository_of(path) != repository for path in paths):
            raise UsageError(f"{option} needs paths that lie in one git repository.")
        git = Git(repository, places.environment)
        self._only_new = bool(since)
        self._before, self._changes = tree.copy(), Changes({}, set(), set())
        try:
            self._unadded = {path: tree.entry(path) for path in git.untracked} if staged else {}
            self._staged = git.staged() if self._unadded else frozenset()
            self.unstaged = show(tree, git, None) if staged else set()
            if commit := merge_base(git, since) if since else _head(git):
                self._changes = changes_since(git, commit, staged, tree)
                if since or self._changes.gone or self._changes.pairs:
                    show(self._before, git, commit)
        except GitError as error:
            raise UsageError(f"{option} failed: {error}.") from None

    def report(self, project: Project, registry: Registry, workers: int | None, progress: Progress | None) -> Report:
        """`project` is the newer side."""
        report = Run(project, registry).report(workers, progress, [*self._stranded(project, registry)])
        if not self._only_new:
            return report
        moves = Moves(self._before, self._changes.pairs)
        backwards = Moves(project.tree, {new: old for old, new in moves.pairs.items()})
        before = project.again(self._before, map(backwards.forward, project.paths))
        return report._replace(diagnostics=newcomers(report.diagnostics, before, moves, registry))

    def _stranded(self, project: Project, registry: Registry) -> Iterator[Found]:
        """The rules see today's text, with what was moved, deleted or never added put back, and are told so."""
        pairs, gone, guesses = self._changes
        nodes = {
            old: project.tree.entry(pairs[old]) if old in pairs else self._before.entry(old) for old in (*pairs, *gone)
        }
        nodes = {old: node for old, node in nodes.items() if node and node.kind != "folder"}
        unadded = {
            path: node for path, node in self._unadded.items() if not project.tree.entry(path) and path not in gone
        }
        if not nodes and not (unadded and self._staged):
            return
        tree = project.tree.copy()
        for old in pairs.keys() & nodes.keys():
            tree.suppose(pairs[old], None)
        for old, node in (unadded | nodes).items():
            tree.suppose(old, node and node.copy())
        moves = Moves(tree, pairs, {*gone, *unadded.keys() - pairs.keys()}, guesses)
        then = Project(project.catalog.again(tree), moves=moves)
        subjects = [each for each in (*then.subjects, *scripts_around(then.catalog)) if not moves.is_gone(each.entry)]
        for _, rule, finding in strandings(then, subjects, registry):
            path = moves.forward(finding.path)
            ref = then.ref_at(finding.path, finding.span.end, then.sought) if finding.span else None
            # A file that was never added may be some run's output, so only what is committed now is held to it.
            if ref and path not in self._staged and not unadded.keys().isdisjoint(lineage(ref.target or "/")):
                continue
            if any(inside(path, top) for top in project.paths) and not (ref and _holds(ref, then, project)):
                fix = finding.fix
                edits = tuple(edit._replace(path=moves.forward(edit.path)) for edit in fix.edits) if fix else ()
                yield rule, finding._replace(path=path, fix=fix and fix._replace(edits=edits))


def _head(git: Git) -> str | None:
    with suppress(GitError):  # there is none before the first commit
        return git.ask("rev-parse", "--verify", "HEAD").decode().strip()
    return None


def _holds(old: Ref, then: Project, now: Project) -> bool:
    """Whether the reference has found another target. A copy that is kept for another host is none."""
    new = now.ref_at(then.moves.forward(old.document.path), old.span.end, then.sought)
    if not new or not new.target or not old.target or new.kind != old.kind:
        return False
    is_renamed = not old.is_path and now.subject_at(new.target).id != then.subject_at(old.target).id
    return not is_renamed and _hosts_named(new.target, now) == _hosts_named(then.moves.forward(old.target), now)


def _hosts_named(path: str, project: Project) -> set[str]:
    folders = (
        folder
        for folder in lineage(path)
        if any(inside(folder, top) != (folder == top) for top in project.catalog.tops)
    )
    hosts = {root.partition("/")[0].lstrip(".") for root in ROOTS}
    return hosts.intersection(folder.rpartition("/")[2].lstrip(".") for folder in folders)
