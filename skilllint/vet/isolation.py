"""A stranger's files with nothing around them, as they are once installed."""

import os
from collections.abc import Iterator
from functools import cached_property

from skilllint.catalog.catalog import Catalog, Survey
from skilllint.catalog.subject import ENTRY_FILE, MAX_FOLDER_DEPTH, Subject
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CLAUDE_PLUGIN
from skilllint.model import system
from skilllint.model.errors import UsageError
from skilllint.model.findings import Skipped
from skilllint.model.machine import Machine
from skilllint.model.paths import basename, lineage, parent
from skilllint.model.settings import Settings
from skilllint.model.tree import Node, Tree
from skilllint.project import Project
from skilllint.rules._bundled import bundled_texts
from skilllint.vet.archive import folder_node, unpacked


class IsolatedTree(Tree):
    """A tree that holds one folder or archive and nothing else, so that no link or path can read beyond it.

    It has no `.git` either, and so git is never run. `files` lists all the rest, whatever folder it is in.
    """

    def __init__(self, path: str, machine: Machine) -> None:
        super().__init__()
        path = parent(path) if basename(path) == ENTRY_FILE else path
        shown, self.path = machine.shown(path), system.real(path)
        if not os.path.exists(path):
            raise UsageError(f"{shown} does not exist.")
        self.is_archive = os.path.isfile(path) and path.lower().endswith((".zip", ".skill"))
        if not self.is_archive and not os.path.isdir(path):
            raise UsageError(f"{shown} is neither a folder nor a .zip or .skill archive.")
        node = unpacked(path, shown) if self.is_archive else Node("folder", self.path)
        *folders, top = lineage(self.path)
        for folder in folders:
            node = folder_node({basename(folder): node})
        self._tops[top] = node
        self.unread: list[Skipped] = []
        self.files = list(self._files_below(self.path, 0))

    @property
    def top(self) -> str:
        """Return the folder to vet. Most archives wrap everything in one folder."""
        names = self.listing(self.path).keys() - {"__MACOSX", ".DS_Store"}
        inner = f"{self.path}/{min(names, default='')}"
        is_wrapper = self.is_archive and len(names) == 1 and self.listing(inner) and not self.link_target(inner)
        return inner if is_wrapper and basename(inner) not in ("skills", "hooks", "commands", "agents") else self.path

    def _new_top(self, top: str) -> Node:
        return folder_node({})

    def _files_below(self, folder: str, depth: int) -> Iterator[str]:
        if self.listing(folder).pop(".git", None):
            self.unread.append(Skipped(f"{folder}/.git", "It is git's own"))
        if self.unreadable(folder) or depth > MAX_FOLDER_DEPTH:
            self.unread.append(Skipped(folder, "The folder cannot be read, or lies too deep"))
            return
        for name, node in sorted(self.listing(folder).items()):
            if node.kind == "folder":
                yield from self._files_below(f"{folder}/{name}", depth + 1)
            else:
                yield f"{folder}/{name}"


class IsolatedProject(Project):
    """The project in an isolated tree. Each file that no subject accounts for is a subject too, so all are read."""

    def __init__(self, isolated: IsolatedTree, machine: Machine, settings: Settings) -> None:
        self.isolated, top = isolated, isolated.top
        if _is_bare_plugin(isolated, top):
            isolated.write(f"{top}/{CLAUDE_PLUGIN}", b'{"name": "plugin"}')
        super().__init__(Catalog(isolated, machine, (), [top], settings), scope=top)

    @cached_property
    def samples(self) -> list[str]:
        """List the folders of the skills that `check` passes over, such as fixtures. An installer may take them."""
        known = {subject.entry for subject in self.catalog.survey.subjects}
        return [parent(path) for path in self.isolated.files if basename(path) == ENTRY_FILE and path not in known]

    @cached_property
    def survey(self) -> Survey:
        catalog = self.catalog
        found = catalog.below([*self.paths, *self.samples])
        covered = {subject.entry for subject in found.subjects}
        covered |= {document.path for subject in found.subjects for document in bundled_texts(subject, catalog)}
        loose, unread = list[Subject](), list(self.isolated.unread)
        for path in self.isolated.files:
            subject = catalog.file(path)
            if target := self.tree.link_target(path):
                if not self.tree.exists(path):
                    unread.append(Skipped(path, f"It is a link to {target}, which is not among these files"))
            elif subject.document.is_binary or subject.document.problem:
                unread.append(Skipped(path, subject.document.problem or "It is not UTF-8 text"))
            elif path not in covered or (subject.kind != "file" and catalog.owner(path)):
                loose.append(subject)
        return found._replace(subjects=[*found.subjects, *loose], skipped=unread)


def _is_bare_plugin(tree: Tree, top: str) -> bool:
    """Claude Code installs a plugin that has no manifest, and runs its hooks."""
    names = tree.listing(top)
    has_parts = ENTRY_FILE not in names and not names.keys().isdisjoint(("agents", "commands"))
    manifests = CLAUDE_PLUGIN, CLAUDE_MARKETPLACE, ".cursor-plugin/plugin.json"
    is_declared = any(tree.entry(f"{top}/{manifest}") for manifest in manifests)
    is_free = not is_declared and (".claude-plugin" not in names or names[".claude-plugin"].kind == "folder")
    return is_free and (has_parts or tree.exists(f"{top}/hooks/hooks.json"))
