"""What surrounds a folder: the root, the plugin and the repository that it belongs to."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from skilllint.hosts import other_plugins
from skilllint.hosts.kinds import (
    FILE_NAMES,
    GEMINI_EXTENSION,
    OTHER_HOSTS,
    PAGE_FOLDERS,
    Classification,
    Home,
    SubjectKind,
    classify_path,
)
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.markers import PLUGIN_MARKER, is_laid_out_as_bundle
from skilllint.hosts.plugins import Plugin, declarations_in, listed_commands
from skilllint.hosts.roots import Root, hosts_that_scan
from skilllint.hosts.setup_files import user_homes
from skilllint.model import system
from skilllint.model.machine import Machine
from skilllint.model.paths import is_top, lineage, parent
from skilllint.model.tree import Tree


class Surroundings(NamedTuple):
    root: Root | None = None
    plugins: tuple[Plugin, ...] = ()  # those declared at or above the folder, nearest first
    repository: str | None = None
    listed_files: Mapping[str, Classification] = {}  # the files, and folders of commands, that their manifests name
    other_hosts_files: Mapping[str, Classification] = {}  # what Codex and Copilot CLI read in the plugins there

    def plugin_of(self, folder: str) -> Plugin | None:
        """Find the innermost plugin that holds the folder. Of several in one place, prefer one that declares it."""
        above = set(lineage(folder))  # a marketplace may declare hundreds
        holders = [plugin for plugin in self.plugins if plugin.path in above]
        return max(holders, key=lambda plugin: (len(plugin.path), plugin.declares(folder)), default=None)


class Layout:
    """An index of each folder's surroundings, which is filled in from the top as folders are asked about."""

    def __init__(self, tree: Tree, roots: Iterable[Root], machine: Machine) -> None:
        self._user_homes = user_homes(machine)
        self._state_folder = parent(machine.claude_state)
        self._tree = tree
        self._roots = {root.path: root for root in roots}
        self._installed_plugins = {
            root.package.path: Plugin(root.package.path, root.package.prefix)
            for root in self._roots.values()
            if root.package and root.package.prefix and CLAUDE in root.hosts
        }
        self._known: dict[str, Surroundings] = {}

    def around(self, folder: str) -> Surroundings:
        if folder not in self._known:
            if is_top(folder):
                return Surroundings()
            root, plugins, repository, listed, others = self.around(parent(folder))
            entries = self._tree.listing(folder)
            if ".git" in entries:
                repository = folder
                if not (root and root.installed):  # a repository owes nothing to the folder that it was cloned into
                    root, plugins, listed, others = None, (), {}, {}
            if PLUGIN_MARKER in entries:
                declarations = list(declarations_in(self._tree, folder))
                plugins = (*(declaration.plugin() for declaration in declarations), *plugins)
                listed = dict(listed)
                for declaration in declarations:
                    listed |= declaration.listed_files()
            if folder in self._installed_plugins and not any(plugin.path == folder for plugin in plugins):
                plugins = (self._installed_plugins[folder], *plugins)  # it needs no manifest
            if any(marker in entries for marker in other_plugins.MARKERS):
                others = {**others, **other_plugins.files_declared_in(self._tree, folder)}
            root = self._root_at(folder, root, plugins)
            self._known[folder] = Surroundings(root, plugins, repository, listed, others)
        return self._known[folder]

    def classify(self, path: str) -> Classification:
        """Say what a host takes a file for: what a manifest lists it as, or else what its location makes it."""
        listed = self.around(parent(path)).listed_files
        if path in listed:
            return listed[path]
        found = classify_path(path, self._is_home)
        if found.kind in ("file", "stray") and path.endswith(".md"):
            return self._listed_above(parent(path)) or found
        if found.kind in ("file", "stray"):
            return self.around(parent(path)).other_hosts_files.get(path, found)
        return found

    def kind_of(self, path: str) -> SubjectKind:
        return self.classify(path).kind

    def is_unlisted_command(self, path: str) -> bool:
        """Whether it is in a plugin's `commands/`, which the list in the manifest replaces."""
        file = self.classify(path)
        if file.home in OTHER_HOSTS:
            return False
        if not file.location or not self.around(parent(path)).listed_files or self._listed_above(parent(path)):
            return False
        return bool(listed_commands(self._tree, file.folder))

    def likely_subjects(self, folder: str, in_skill: bool) -> Iterable[str]:
        """Return the names in a folder that are worth classifying. In a skill, only what a manifest lists counts."""
        entries, around = self._tree.listing(folder), self.around(folder)
        if self._listed_above(folder) or (not in_skill and any(name in f"{folder}/" for name in PAGE_FOLDERS)):
            return entries
        tables = filter(None, (around.listed_files, around.other_hosts_files))
        names = {name for listed in tables for name in entries if f"{folder}/{name}" in listed}
        return names if in_skill else names | FILE_NAMES.intersection(entries)

    def _listed_above(self, folder: str) -> Classification | None:
        listed = self.around(folder).listed_files
        return next((listed[above] for above in lineage(folder) if above in listed), None) if listed else None

    def _is_home(self, folder: str, home: Home) -> bool:
        if self._user_homes.get(folder) == home:  # a variable may have given it any name
            return True
        match home:
            case "state":
                return folder == self._state_folder
            case "claude":
                return folder.endswith("/.claude")
            case "gemini":
                return folder.endswith("/.gemini")
            case "opencode":
                return folder.endswith(("/.opencode", "/.config/opencode"))
            case "codex":
                return folder.endswith("/.codex")
            case "plugin":
                return any(plugin.path == folder for plugin in self.around(system.top_at(folder) or folder).plugins)
            case "extension":
                return GEMINI_EXTENSION in self._tree.listing(folder)
            case "bundle":
                return is_laid_out_as_bundle(folder, self._tree.listing(folder).keys())
        return True

    def _root_at(self, folder: str, outer: Root | None, plugins: tuple[Plugin, ...]) -> Root | None:
        if folder in self._roots:
            return self._roots[folder]
        installed = bool(outer and outer.installed)
        if hosts := hosts_that_scan(folder):
            return Root(folder, hosts, installed=installed)
        if folder.endswith("/skills") and any(plugin.path == parent(folder) for plugin in plugins):
            return Root(folder, (CLAUDE,), "plugin", installed)
        return outer


def is_submodule(tree: Tree, folder: str) -> bool:
    """Whether the folder is a checkout that some other repository keeps, as a submodule or a worktree."""
    return tree.kind(f"{folder}/.git") == "file"
