"""What surrounds a folder: the root, the plugin and the repository that it belongs to."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from skilllint.hosts.claude_settings import read_json_object
from skilllint.hosts.kinds import (
    CLAUDE_MARKETPLACE,
    CLAUDE_PLUGIN,
    FILE_NAMES,
    GEMINI_EXTENSION,
    PAGE_FOLDERS,
    Classification,
    Home,
    SubjectKind,
    classify_path,
)
from skilllint.hosts.known import CLAUDE, ROOTS
from skilllint.hosts.plugins import Plugin, source_origin
from skilllint.hosts.roots import Root
from skilllint.model.json_values import as_list, as_table, as_texts
from skilllint.model.paths import basename, inside, lineage, parent
from skilllint.model.tree import Tree

_PART_KEYS: dict[str, tuple[SubjectKind, str]] = {
    "agents": ("agent", ".md"),
    "commands": ("command", ""),
    "hooks": ("hooks", ".json"),
    "mcpServers": ("servers", ".json"),
}
# What Claude Code keeps in `~/.claude`, and a project has no use for.
_CLAUDES_OWN = re.compile(r"settings(\.\w+)?\.json(\.\w+)?|statusline.*|keybindings\.json|output-styles")
_CLAUDES_FOLDERS = {"agents", "commands", "hooks", "rules"}


class Surroundings(NamedTuple):
    root: Root | None = None
    plugins: tuple[Plugin, ...] = ()  # those declared at or above the folder, nearest first
    repository: str | None = None
    parts: Mapping[str, Classification] = {}  # the files, and folders of commands, that their manifests name

    def plugin_of(self, folder: str) -> Plugin | None:
        above = set(lineage(folder))  # a marketplace may declare hundreds
        holders = [plugin for plugin in self.plugins if plugin.path in above]
        return max(holders, key=lambda plugin: (len(plugin.path), plugin.declares(folder)), default=None)


class Layout:
    def __init__(self, tree: Tree, roots: Iterable[Root], claude: str) -> None:
        self._claude = claude
        self._tree = tree
        self._roots = {root.path: root for root in roots}
        self._known: dict[str, Surroundings] = {"/": Surroundings()}

    def around(self, folder: str) -> Surroundings:
        if folder not in self._known:
            root, plugins, repository, parts = self.around(parent(folder))
            entries = self._tree.listing(folder)
            if ".git" in entries:
                repository = folder
                if not (root and root.installed):
                    root, plugins, parts = None, (), {}
            if ".claude-plugin" in entries:
                declared = list(self._declared_in(folder))
                plugins = (*(_plugin(*each) for each in declared), *plugins)
                parts = {**parts, **{path: part for each in declared for path, part in _parts(*each).items()}}
            self._known[folder] = Surroundings(self._root_at(folder, root, plugins), plugins, repository, parts)
        return self._known[folder]

    def classify(self, path: str) -> Classification:
        """What a host takes a file for: by a manifest's word, or else by where it is."""
        parts = self.around(parent(path)).parts
        if path in parts:
            return parts[path]
        found = classify_path(path, self._is_home)
        if found.kind in ("file", "stray") and path.endswith(".md"):
            return self._listed_above(parent(path)) or found
        return found

    def kind_of(self, path: str) -> SubjectKind:
        return self.classify(path).kind

    def is_unlisted_command(self, path: str) -> bool:
        """Whether it is in a plugin's `commands/`, which the list in the manifest replaces."""
        stands = self.classify(path)
        if not stands.location or not self.around(parent(path)).parts or self._listed_above(parent(path)):
            return False
        return bool(as_texts(read_json_object(self._tree, f"{stands.folder}/{CLAUDE_PLUGIN}").get("commands")))

    def is_claude_folder(self, folder: str) -> bool:
        """Whether it is laid out as someone's own `~/.claude`, which people keep in repositories under any name."""
        names = self._tree.listing(folder).keys()
        if ".claude-plugin" in names or names.isdisjoint(_CLAUDES_FOLDERS | {"skills"}):
            return False
        if names & {"CLAUDE.md", ".claude"} and any(map(_CLAUDES_OWN.fullmatch, names)):
            return True
        return names >= {"CLAUDE.md", "skills"} and "AGENTS.md" not in names and bool(names & {"commands", "rules"})

    def likely_subjects(self, folder: str, in_skill: bool) -> Iterable[str]:
        """The names in a folder that are worth asking `kind_of` about. In a skill, only a manifest's word counts."""
        entries, parts = self._tree.listing(folder), self.around(folder).parts
        if self._listed_above(folder) or (not in_skill and any(spot in f"{folder}/" for spot in PAGE_FOLDERS)):
            return entries
        listed = {name for name in entries if f"{folder}/{name}" in parts} if parts else set()
        return listed if in_skill else listed | FILE_NAMES.intersection(entries)

    def _listed_above(self, folder: str) -> Classification | None:
        parts = self.around(folder).parts
        return next((parts[above] for above in lineage(folder) if above in parts), None) if parts else None

    def _is_home(self, folder: str, home: Home) -> bool:
        match home:
            case "claude":
                return folder.endswith("/.claude") or folder == self._claude
            case "plugin":
                return any(plugin.path == folder for plugin in self.around(folder or "/").plugins)
            case "extension":
                return GEMINI_EXTENSION in self._tree.listing(folder)
            case "bundle":
                names = self._tree.listing(folder).keys()
                is_laid_out = names & {"skills", "agents", "plugins"} or names >= {".git", "marketplace.json"}
                return bool(is_laid_out) and not basename(folder).startswith(".")
        return True

    def _root_at(self, folder: str, outer: Root | None, plugins: tuple[Plugin, ...]) -> Root | None:
        if folder in self._roots:
            return self._roots[folder]
        installed = bool(outer and outer.installed)
        if hosts := ROOTS.get(f"{basename(parent(folder))}/{basename(folder)}"):
            return Root(folder, hosts, installed=installed)
        if folder.endswith("/skills") and any(plugin.path == parent(folder) for plugin in plugins):
            return Root(folder, (CLAUDE,), "plugin", installed)
        return outer

    def _declared_in(self, folder: str) -> Iterator[tuple[str, dict[str, Any]]]:
        """The folder of each plugin that the manifests here declare, with the declaration."""
        if self._tree.exists(f"{folder}/{CLAUDE_PLUGIN}"):
            yield folder, read_json_object(self._tree, f"{folder}/{CLAUDE_PLUGIN}")
        marketplace = read_json_object(self._tree, f"{folder}/{CLAUDE_MARKETPLACE}")
        plugin_root = str(as_table(marketplace.get("metadata")).get("pluginRoot", ""))
        for entry in map(as_table, as_list(marketplace.get("plugins"))):
            if isinstance(source := entry.get("source"), str):
                yield os.path.normpath(f"{source_origin(folder, source, plugin_root)}/{source}"), entry


def _paths(folder: str, declaration: dict[str, Any], key: str) -> Iterator[str]:
    return (os.path.normpath(f"{folder}/{path}") for path in as_texts(declaration.get(key)))


def _plugin(folder: str, declaration: dict[str, Any]) -> Plugin:
    skills = frozenset(path.removesuffix("/SKILL.md") for path in _paths(folder, declaration, "skills"))
    return Plugin(folder, str(declaration.get("name") or basename(folder)), skills)


def _parts(folder: str, declaration: dict[str, Any]) -> dict[str, Classification]:
    """Only commands may be listed by their folder, and the plugin's own is taken for a slip."""
    return {
        path: Classification(kind, "plugin", folder)
        for key, (kind, suffix) in _PART_KEYS.items()
        for path in _paths(folder, declaration, key)
        if path.endswith(suffix) and not inside(folder, path) and basename(path) != "SKILL.md"
    }


def is_submodule(tree: Tree, folder: str) -> bool:
    """Whether the folder is a checkout that some other repository keeps, as a submodule or a worktree."""
    return tree.kind(f"{folder}/.git") == "file"
