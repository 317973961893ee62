"""What surrounds a folder: the root, the plugin and the repository that it belongs to."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple

from skilllint.catalog.host_settings import read_json_object
from skilllint.catalog.hosts import CLAUDE, ROOTS
from skilllint.catalog.kinds import FILE_NAMES, PAGE_FOLDERS, Home, Kind, kind_of
from skilllint.catalog.roots import Root
from skilllint.model.paths import basename, inside, parent
from skilllint.model.tree import Tree


class Plugin(NamedTuple):
    """A Claude Code plugin. `declared` holds the skill paths that its manifest adds."""

    path: str
    name: str
    declared: tuple[str, ...] = ()

    def declares(self, folder: str) -> bool:
        return folder in self.declared or parent(folder) in self.declared


class Surroundings(NamedTuple):
    root: Root | None = None
    plugins: tuple[Plugin, ...] = ()  # those declared at or above the folder, nearest first
    repository: str | None = None

    def plugin_of(self, folder: str) -> Plugin | None:
        holders = [plugin for plugin in self.plugins if inside(folder, plugin.path)]
        return max(holders, key=lambda plugin: (len(plugin.path), plugin.declares(folder)), default=None)


class Layout:
    def __init__(self, tree: Tree, roots: Iterable[Root], claude: str) -> None:
        self._claude = claude
        self._tree = tree
        self._roots = {root.path: root for root in roots}
        self._known: dict[str, Surroundings] = {"/": Surroundings()}

    def around(self, folder: str) -> Surroundings:
        if folder not in self._known:
            root, plugins, repository = self.around(parent(folder))
            entries = self._tree.listing(folder)
            if ".git" in entries:
                repository = folder
                if not (root and root.installed):
                    root, plugins = None, ()
            if ".claude-plugin" in entries:
                plugins = (*self._declared_in(folder), *plugins)
            self._known[folder] = Surroundings(self._root_at(folder, root, plugins), plugins, repository)
        return self._known[folder]

    def kind_of(self, path: str) -> Kind:
        return kind_of(path, self.is_home) or "file"

    def likely_subjects(self, folder: str, in_skill: bool) -> Iterable[str]:
        """The names in a folder that are worth asking `kind_of` about."""
        entries = {} if in_skill else self._tree.listing(folder)
        return entries if any(spot in f"{folder}/" for spot in PAGE_FOLDERS) else FILE_NAMES.intersection(entries)

    def is_home(self, folder: str, home: Home) -> bool:
        if home == "claude":
            return folder.endswith("/.claude") or folder == self._claude
        return home == "any" or any(plugin.path == folder for plugin in self.around(folder or "/").plugins)

    def _root_at(self, folder: str, outer: Root | None, plugins: tuple[Plugin, ...]) -> Root | None:
        if folder in self._roots:
            return self._roots[folder]
        installed = bool(outer and outer.installed)
        if hosts := ROOTS.get(f"{basename(parent(folder))}/{basename(folder)}"):
            return Root(folder, hosts, installed=installed)
        if folder.endswith("/skills") and any(plugin.path == parent(folder) for plugin in plugins):
            return Root(folder, (CLAUDE,), "plugin", installed)
        return outer

    def _declared_in(self, folder: str) -> list[Plugin]:
        manifests = f"{folder}/.claude-plugin"
        plugins = []
        if self._tree.exists(f"{manifests}/plugin.json"):
            plugins.append(_plugin(folder, read_json_object(self._tree, f"{manifests}/plugin.json")))
        entries = read_json_object(self._tree, f"{manifests}/marketplace.json").get("plugins")
        for entry in entries if isinstance(entries, list) else ():
            if isinstance(entry, dict) and isinstance(source := entry.get("source"), str):
                plugins.append(_plugin(os.path.normpath(f"{folder}/{source}"), entry))
        return plugins


def _plugin(path: str, manifest: dict[str, Any]) -> Plugin:
    skills = manifest.get("skills", [])
    declared = (os.path.normpath(f"{path}/{skill}") for skill in (skills if isinstance(skills, list) else [skills]))
    return Plugin(
        path,
        str(manifest.get("name") or basename(path)),
        tuple(p.removesuffix("/SKILL.md") for p in declared),
    )


def is_submodule(tree: Tree, folder: str) -> bool:
    """Whether the folder is a checkout that some other repository keeps, as a submodule or a worktree."""
    return tree.kind(f"{folder}/.git") == "file"
