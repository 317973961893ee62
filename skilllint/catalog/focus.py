"""The collection as it is seen from the one skill that is being edited."""

import os
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.discovery import Survey
from skilllint.catalog.git import ask_ignored
from skilllint.catalog.skill import ENTRY_FILE, TOOL_FOLDERS, Skill, plain_name
from skilllint.model.paths import inside, join, lineage, parent
from skilllint.model.tree import peek

_PLUGIN_PARTS = ("skills", "agents", "commands")  # Claude Code does load these from a skill that is also a plugin


class Focused(Catalog):
    """Other skills are known by their first lines. Their folders stay closed, to git too, until one is named.

    So a skill that lies inside another one is not seen. Claude Code does not load it either.
    """

    focus: str

    def __init__(self, whole: Catalog, focus: str) -> None:
        super().__init__(whole.tree, whole.places, whole.tops, whole.roots, whole.settings)
        self.focus = focus
        self._own = {focus, self.tree.real(focus) or focus}
        self._way = {folder for own in self._own for folder in lineage(own)}
        self._heads: dict[str, dict[str, bytes]] = {}  # of the closed skills in each folder, by their id
        self._opened: dict[str, list[Skill]] = {}
        self._asked = {
            repository: ask_ignored(repository, self.places.environment, focus, *self._branches(repository))
            for repository in self._repositories((focus,))
        }

    @cached_property
    def searched(self) -> Survey:
        return self._survey(self.tops, self._ignored_in(self.tops), self._closed_in)

    def below(self, paths: Iterable[str]) -> Survey:
        """The skills at `paths`, without any inside them."""
        return self._survey(tuple(paths), (), self.tree.listing)

    @cached_property
    def ids(self) -> list[str]:
        return sorted({*self._by_id}.union(*self._closed.values()))

    def named(self, name: str) -> list[Skill]:
        folders = [join(folder, name) for folder, heads in self._closed.items() if name in heads]
        return super().named(name) + self._open(folders)

    def declaring(self, name: str) -> list[Skill]:
        candidates = self._open(self._by_head[name] + self._by_head[None])
        return super().declaring(name) + [skill for skill in candidates if skill.name == name]

    def ignored(self, repository: str | None) -> frozenset[str]:
        return self._asked[repository]() if repository in self._asked else super().ignored(repository)

    @cached_property
    def _closed(self) -> dict[str, dict[str, bytes]]:
        return {folder: self._heads[folder] for folder in self.searched.folders if self._heads.get(folder)}

    @cached_property
    def _by_head(self) -> dict[str | None, list[str]]:
        """The closed skills by their `name`, or under None if it takes the parser to tell."""
        index = defaultdict(list)
        for folder, heads in self._closed.items():
            for name, head in heads.items():
                index[plain_name(head)].append(f"{folder}/{name}")
        return index

    def _open(self, folders: list[str]) -> list[Skill]:
        for folder in folders:
            if folder not in self._opened:
                self._opened[folder] = self.below([folder]).skills
        return [skill for folder in folders for skill in self._opened[folder]]

    def _closed_in(self, folder: str) -> dict[str, bytes]:
        """The other skills in a folder. The disk is asked directly, as listing them all takes thrice as long."""
        if folder not in self._heads:
            entries = self.tree.listing(folder) if self._own.isdisjoint(lineage(folder)) else {}
            heads = self._heads[folder] = {}
            for name, node in entries.items():
                path = f"{folder}/{name}"
                if node.kind != "file" and path not in self._way and (head := peek(f"{path}/{ENTRY_FILE}")):
                    is_plugin = os.access(f"{path}/.claude-plugin", os.F_OK)
                    if not is_plugin or self.tree.listing(path).keys().isdisjoint(_PLUGIN_PARTS):
                        heads[name] = head
        return self._heads[folder]

    def _branches(self, repository: str) -> list[str]:
        """The folders that fork off the way to the focus, before it reaches a folder of skills or plugins."""
        forks = []
        for folder in sorted(each for each in lineage(parent(self.focus)) if inside(each, repository)):
            if folder != repository and folder.endswith(("/skills", "/plugins")):
                break
            entries = self.tree.listing(folder)
            names = entries.keys() - TOOL_FOLDERS - self._closed_in(folder).keys()
            forks += [join(folder, name) for name in names if entries[name].kind == "folder"]
        return [folder for folder in forks if folder not in self._way]
