"""Linting a change: `--since` and `--staged`."""

from collections.abc import Iterator

from skilllint.api import Diagnostic, Fix, Project, Report, UsageError
from skilllint.api.command import Progress
from skilllint.catalog.git import Git, GitError
from skilllint.catalog.git.blobs import Blobs
from skilllint.catalog.git.checkouts import show_modes_and_links
from skilllint.catalog.git.revisions import changes_from, differences, head, losses, merge_base
from skilllint.catalog.git.snapshots import show_index, show_older_side
from skilllint.engine.baseline import Baseline
from skilllint.engine.calling import RuleFinding
from skilllint.engine.comparison import new_findings
from skilllint.engine.harmless import HarmlessReferences, is_a_record, leads_to_a_subject
from skilllint.engine.registry import Registry
from skilllint.engine.run import Run
from skilllint.engine.strandings import forwarded, strandings
from skilllint.engine.working_copy import WorkingCopy
from skilllint.engine.written import DeliberateMention, WrittenLines, without_deliberate_mentions
from skilllint.model.machine import Machine, repository_of
from skilllint.model.operations import Operation
from skilllint.model.paths import inside, lineage
from skilllint.model.tree import Node, Tree
from skilllint.project import Change
from skilllint.references.moves.around import files_loaded, readmes_above
from skilllint.references.moves.move_map import Moves, RenamedPlugin
from skilllint.references.moves.plugin_mentions import plugins_of


class History:
    """Makes `tree` show the index if `staged`, and compares it with the merge base of `since`, or else with HEAD."""

    def __init__(self, tree: Tree, machine: Machine, paths: list[str], since: str | None, staged: bool) -> None:
        option, repository = "--since" if since else "--staged", repository_of(paths[0])
        if not repository or any(repository_of(path) != repository for path in paths):
            raise UsageError(f"{option} needs paths that lie in one git repository.")
        git = Git(repository, machine.environment)
        self._only_new, self._blobs = bool(since), Blobs(git)
        self._unadded: dict[str, Node | None] = {}
        self._inherited: dict[tuple[str, ...], list[Diagnostic]] = {}  # what `since` leaves out, by project
        show_modes_and_links(tree, git)
        try:
            commit = merge_base(git, since) if since else head(git)
            changed = differences(git, commit, staged, "--no-renames")
            self._changed = {each.path for each in changed}
            if staged:
                promised = git.added(commit) - self._changed  # by `git add --intent-to-add`
                self._unadded = {path: tree.entry(path) for path in {*git.untracked, *promised}} if changed else {}
                show_index(tree, git, self._blobs, promised)
            now_ignored = git.would_ignore([each.path for each in changed if each.status == "D"])
            for path in now_ignored:  # it may still be on this disk, but it is in no other clone
                tree.suppose(path, None)
            self._changes = changes_from(git, commit, losses(git, commit, staged, changed, self._blobs), tree)
            self._before = tree.copy()
            self._manifests_changed = any("/.claude-plugin/" in path for path in self._changed)
            if since or self._changes.gone or self._changes.pairs or self._manifests_changed:
                show_older_side(self._before, git, self._blobs, changed, staged)
            untracked = git.untracked if since and not staged else ()
            self._change = Change(self._before, frozenset((*self._changed, *untracked))) if since else None
        except GitError as error:
            self.close()
            raise UsageError(f"{option} failed: {error}.") from None
        self._harmless = HarmlessReferences(repository, changed, now_ignored)
        self._written = WrittenLines(self._before, tree.copy(), self._changes.pairs)
        self._tree, self._working_copy = tree, WorkingCopy(tree) if staged else None

    def close(self) -> None:
        self._blobs.close()

    def can_make(self, fix: Fix) -> bool:
        return not self._working_copy or self._working_copy.can_take(fix)

    def steps(self) -> list[Operation]:
        """What is staged on the tree, as steps for the disk."""
        return self._working_copy.steps() if self._working_copy else self._tree.staged

    def report(self, project: Project, registry: Registry, workers: int | None, progress: Progress | None) -> Report:
        """`project` is the newer side."""
        project.change = self._change
        found = list(self._stranded(project, registry))
        stranded = [finding for finding, mention in found if not mention]
        deliberate = [mention for _, mention in found if mention]
        report = Run(project, registry).report(workers, progress, stranded)
        diagnostics = [*without_deliberate_mentions(report.diagnostics, deliberate)]
        if self._only_new:
            backwards = Moves(project.tree, {new: old for old, new in self._changes.pairs.items()})
            paths = (path if self._before.entry(path) else backwards.forward(path) for path in project.paths)
            before = project.again(self._before, paths)
            new = new_findings(diagnostics, before, Moves(self._before, self._changes.pairs), registry)
            reported = {each.order() for each in new}
            self._inherited[project.paths] = [each for each in diagnostics if each.order() not in reported]
            diagnostics = new
        return report._replace(diagnostics=diagnostics)

    def less_known(self, report: Report, baseline: Baseline) -> Report:
        return baseline.subtract_after([each for found in self._inherited.values() for each in found], report)

    def _stranded(self, project: Project, registry: Registry) -> Iterator[tuple[RuleFinding, DeliberateMention | None]]:
        """Each finding of the rules for moves, and whether the change itself wrote the text that it flags."""
        pairs, gone, _ = self._changes
        unadded = {
            path: node
            for path, node in self._unadded.items()
            if not (project.tree.entry(path) or path in gone or path in pairs)
        }
        plugins = [*self._renamed_plugins(project)] if self._manifests_changed else []
        if not (pairs or gone or unadded or plugins):
            return
        then = self._restored(project, unadded, plugins)
        users, guides = [*then.subjects, *files_loaded(then.catalog)], readmes_above(then.catalog)
        subjects = [each for each in (*users, *guides) if not then.moves.is_gone(each.entry)]
        for subject, rule, old in strandings(then, subjects, registry):
            finding, was_never_added = forwarded(old, then.moves), False
            ref = then.ref_at(old.path, old.span.end, then.moved_names) if old.span else None
            if ref and ref.target:
                # A file that was never added may be some run's output, so only what is committed now is held to it.
                was_never_added = not unadded.keys().isdisjoint(lineage(ref.target))
                is_a_draft = was_never_added and finding.path not in self._changed
                is_ours = subject not in guides or leads_to_a_subject(ref, ref.target, then)
                if is_a_draft or not is_ours or self._harmless.covers(ref, ref.target, then, project):
                    continue
            if any(inside(finding.path, top) for top in project.paths) and not is_a_record(old.path, subject):
                document = project.subject_at(finding.path).read(finding.path)
                span = None if was_never_added else finding.span
                yield (rule, finding), self._written.deliberate_mention(document, span, ref) if span else None

    def _renamed_plugins(self, project: Project) -> Iterator[RenamedPlugin]:
        """A name that another plugin still has, or has taken, is not known to mean this one."""
        moves = Moves(self._before, self._changes.pairs)
        old_names, new_names = _plugin_names(project.again(self._before)), _plugin_names(project)
        for folder, old in old_names.items():
            new = new_names.get(moves.forward(folder))
            if new and old not in new_names.values():
                yield RenamedPlugin(folder, old, new)

    def _restored(self, project: Project, unadded: dict[str, Node | None], plugins: list[RenamedPlugin]) -> Project:
        """The project with its moved, deleted and untracked files restored in memory, and their moves."""
        pairs, gone, guesses = self._changes
        nodes = {old: self._before.entry(old) for old in gone} | {old: project.tree.entry(pairs[old]) for old in pairs}
        files = {old: node for old, node in nodes.items() if node and node.kind != "folder"}
        tree = project.tree.copy()
        for old in pairs.keys() & files.keys():
            tree.suppose(pairs[old], None)
        for old, node in (unadded | files).items():
            tree.suppose(old, node and node.copy())
        return Project(
            project.catalog.again(tree), moves=Moves(tree, pairs, {*gone, *unadded}, guesses, plugins=plugins)
        )


def _plugin_names(project: Project) -> dict[str, str]:
    """The name of the plugin in each folder. Its own manifest overrides its entry in a marketplace."""
    folders = {plugin.path for plugin in plugins_of(project.catalog)}
    around = project.catalog.layout.around
    declared = ((folder, plugin) for folder in folders for plugin in reversed(around(folder).plugins))
    return {folder: plugin.name for folder, plugin in declared if plugin.path == folder}
