"""An old-to-new map: what a rename, a migration or a commit does to paths and names."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from skilllint.catalog.subject import Subject
from skilllint.model.paths import basename, join, lineage, parent
from skilllint.model.tree import Tree


class Fate(NamedTuple):
    """`holder` is the file or folder that moves or goes. With no `path` it goes. A `guess` may be another file."""

    holder: str
    path: str | None
    guess: bool = False


class Moves:
    """`pairs` maps files and folders of `tree` to their new paths, and `gone` are deleted.

    `names` has the new name of each subject, by its entry file, whose name does not follow from its path.
    """

    def __init__(
        self,
        tree: Tree,
        pairs: Mapping[str, str],
        gone: Collection[str] = (),
        guesses: Collection[str] = (),
        names: Mapping[str, str] | None = None,
    ) -> None:
        self.pairs = dict(pairs)
        self.names = dict(names or {})
        self._tree = tree
        fates = [Fate(old, None) for old in gone] + [Fate(old, new, old in guesses) for old, new in pairs.items()]
        self._fates = {tree.physical(fate.holder): fate for fate in fates}
        self._last_segments = frozenset(map(basename, self._fates))
        self.holders = [fate.holder for fate in fates]

    def fate(self, path: str) -> Fate | None:
        """What becomes of `path`, by whichever links it is reached. None if it stays."""
        for folder in lineage(path):
            if basename(folder) in self._last_segments and (fate := self._fates.get(self._tree.physical(folder))):
                new = fate.path
                if new and parent(new) == parent(fate.holder):
                    new = join(parent(folder), basename(new))
                return fate._replace(path=new and new + path[len(folder) :])
        return None

    def forward(self, path: str) -> str:
        fate = self.fate(path)
        return fate.path if fate and fate.path else path

    def new_name(self, subject: Subject) -> str | None:
        """The name that the subject comes to have, if that changes."""
        if subject.entry in self.names:
            return self.names[subject.entry]
        entry = self.forward(subject.entry)
        name = basename(parent(entry)) if subject.form == "folder" else basename(entry).removesuffix(".md")
        return name if entry != subject.entry and name != subject.id and subject.kind != "composed" else None

    def is_gone(self, path: str) -> bool:
        return (fate := self.fate(path)) is not None and fate.path is None
