"""The collection as it is seen from the one skill that is being edited."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.discovery import Survey
from skilllint.catalog.git import Answer
from skilllint.catalog.skill import ENTRY_FILE, Skill, plain_name
from skilllint.model.paths import inside, join, lineage
from skilllint.model.tree import peek


class Focused(Catalog):
    """Other skills are known by their first lines, and their folders stay closed until one is named.

    So what lies inside another skill is not seen, and Claude Code does not offer it under its own name either.
    `asked` holds the questions about ignored files that git is already working on, by repository.
    """

    focus: str

    def __init__(self, whole: Catalog, focus: str, asked: Mapping[str, Answer]) -> None:
        super().__init__(whole.tree, whole.places, whole.tops, whole.roots, whole.settings)
        self.focus = focus
        self._own = {focus, self.tree.real(focus) or focus}
        self._way = {folder for own in self._own for folder in lineage(own)}
        self._heads: dict[str, dict[str, bytes]] = {}  # of the closed skills in each folder, by their id
        self._opened: dict[str, list[Skill]] = {}
        self._asked |= asked

    @cached_property
    def searched(self) -> Survey:
        return self._survey(self.tops, self._ignored_around, self._closed_in)

    def below(self, paths: Iterable[str]) -> Survey:
        """The skills at `paths`, without any inside them."""
        return self._survey(tuple(paths), (), self._everything_in)

    @cached_property
    def ids(self) -> list[str]:
        return sorted({*self._by_id}.union(*self._closed.values()))

    def named(self, name: str) -> list[Skill]:
        folders = [join(folder, name) for folder, heads in self._closed.items() if name in heads]
        return super().named(name) + self._open(folders)

    def declaring(self, name: str) -> list[Skill]:
        candidates = self._open(self._by_head[name] + self._by_head[None])
        return super().declaring(name) + [skill for skill in candidates if skill.name == name]

    @cached_property
    def other_names(self) -> frozenset[str]:
        plugins = ((folder, plugin) for folder in self._closed for plugin in self.layout.around(folder).plugins)
        return super().other_names | {plugin.name for folder, plugin in plugins if inside(folder, plugin.path)}

    @cached_property
    def _ignored_around(self) -> frozenset[str]:
        return self._ignored_in(self.tops)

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
                is_skipped = self._reason_to_skip(self._ignored_around, folder)
                self._opened[folder] = [] if is_skipped else self.below([folder]).skills
        return [skill for folder in folders for skill in self._opened[folder]]

    def _everything_in(self, folder: str) -> Collection[str]:
        return self.tree.listing(folder).keys()

    def _closed_in(self, folder: str) -> dict[str, bytes]:
        """The other skills in a folder. The disk is asked directly, as listing them all takes thrice as long."""
        entries = self.tree.listing(folder) if self._own.isdisjoint(lineage(folder)) else {}
        heads = self._heads[folder] = {}
        may_hold_plugins = not folder.endswith("/skills")
        for name, node in entries.items():
            path = f"{folder}/{name}"
            head = node.kind != "file" and path not in self._way and peek(f"{path}/{ENTRY_FILE}")
            if head and not (may_hold_plugins and os.path.exists(f"{path}/.claude-plugin")):
                heads[name] = head
        return heads
