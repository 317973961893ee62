"""Linting a change: `--since` and `--staged`."""

from collections.abc import Iterator
from contextlib import suppress

from skilllint.api import Project, Ref, Report, UsageError
from skilllint.api.command import Progress
from skilllint.catalog.git import Git, GitError
from skilllint.catalog.hosts import ROOTS
from skilllint.catalog.revisions import Changes, changes_since, merge_base, show
from skilllint.catalog.subject import NAMED_KINDS
from skilllint.engine.calling import Found
from skilllint.engine.comparison import newcomers
from skilllint.engine.registry import Registry
from skilllint.engine.run import Run
from skilllint.engine.strandings import forwarded, strandings
from skilllint.model.paths import inside, lineage, relative
from skilllint.model.places import Places, repository_of
from skilllint.model.tree import Node, Tree
from skilllint.references.around import files_loaded, readmes_above
from skilllint.references.moves import Moves


class History:
    """Makes `tree` show the index if `staged`, and compares it with the merge base of `since`, or else with HEAD."""

    def __init__(self, tree: Tree, places: Places, paths: list[str], since: str | None, staged: bool) -> None:
        option, repository = "--since" if since else "--staged", repository_of(paths[0])
        if not repository or any(repository_of(path) != repository for path in paths):
            raise UsageError(f"{option} needs paths that lie in one git repository.")
        git = Git(repository, places.environment)
        self._repository, self._only_new = repository, bool(since)
        self._before, self._changes = tree.copy(), Changes({}, set(), set())
        try:
            self._staged = git.staged() if staged and git.untracked else frozenset()
            self._unadded = {path: tree.entry(path) for path in git.untracked} if self._staged else {}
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
        pairs, gone, _ = self._changes
        unadded = {
            path: node
            for path, node in self._unadded.items()
            if not (project.tree.entry(path) or path in gone or path in pairs)
        }
        if not pairs and not gone and not unadded:
            return
        then = self._restored(project, unadded)
        users, guides = [*then.subjects, *files_loaded(then.catalog)], readmes_above(then.catalog)
        subjects = [each for each in (*users, *guides) if not then.moves.is_gone(each.entry)]
        for subject, rule, old in strandings(then, subjects, registry):
            finding = forwarded(old, then.moves)
            ref = then.ref_at(old.path, old.span.end, then.sought) if old.span else None
            if ref and ref.target:
                # A file that was never added may be some run's output, so only what is committed now is held to it.
                is_a_draft = finding.path not in self._staged and not unadded.keys().isdisjoint(lineage(ref.target))
                is_ours = subject not in guides or _leads_to_a_subject(ref, ref.target, then)
                if is_a_draft or not is_ours or self._holds(ref, ref.target, then, project):
                    continue
            if any(inside(finding.path, top) for top in project.paths):
                yield rule, finding

    def _restored(self, project: Project, unadded: dict[str, Node | None]) -> Project:
        """Today's text, with what was moved, deleted or never added put back, and the moves that take it away."""
        pairs, gone, guesses = self._changes
        nodes = {old: self._before.entry(old) for old in gone} | {old: project.tree.entry(pairs[old]) for old in pairs}
        files = {old: node for old, node in nodes.items() if node and node.kind != "folder"}
        tree = project.tree.copy()
        for old in pairs.keys() & files.keys():
            tree.suppose(pairs[old], None)
        for old, node in (unadded | files).items():
            tree.suppose(old, node and node.copy())
        return Project(project.catalog.again(tree), moves=Moves(tree, pairs, {*gone, *unadded}, guesses))

    def _holds(self, old: Ref, target: str, then: Project, now: Project) -> bool:
        """Whether the reference has found another target. A copy that is kept for another host is none."""
        new = now.ref_at(then.moves.forward(old.document.path), old.span.end, then.sought)
        if not new or not new.target or new.kind != old.kind:
            return False
        is_renamed = not old.is_path and now.subject_at(new.target).id != then.subject_at(target).id
        return not is_renamed and self._hosts_named(new.target) == self._hosts_named(then.moves.forward(target))

    def _hosts_named(self, path: str) -> set[str]:
        hosts = {root.partition("/")[0].lstrip(".") for root in ROOTS}
        return hosts.intersection(name.lstrip(".") for name in relative(path, self._repository).split("/"))


def _leads_to_a_subject(ref: Ref, target: str, project: Project) -> bool:
    """Of what a README says, only its paths and links to skills, agents and commands are this linter's business."""
    is_a_label = ref.document.text.startswith("](", ref.span.end)
    return (ref.is_path or is_a_label) and project.subject_at(target).kind in NAMED_KINDS


def _head(git: Git) -> str | None:
    with suppress(GitError):  # there is none before the first commit
        return git.ask("rev-parse", "--verify", "HEAD").decode().strip()
    return None
