"""An old-to-new map: what a rename, a migration or a commit does to paths and names."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from skilllint.catalog.subject import ENTRY_FILE, NAMED_KINDS, Subject
from skilllint.hosts.kinds import PAGE_FOLDERS
from skilllint.model.paths import basename, join, lineage, parent
from skilllint.model.tree import Tree


class Destination(NamedTuple):
    """`holder` is the file or folder that moves, or is deleted if there is no `path`. A `guess` may be wrong."""

    holder: str
    path: str | None
    guess: bool = False


class RenamedPlugin(NamedTuple):
    """`folder` is where the plugin is before the moves."""

    folder: str
    old: str
    new: str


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
        plugins: Collection[RenamedPlugin] = (),
    ) -> None:
        self.plugins = tuple(plugins)
        self.pairs = dict(pairs)
        self.names = dict(names or {})
        self._tree = tree
        destinations = [Destination(old, None) for old in gone]
        destinations += [Destination(old, new, old in guesses) for old, new in pairs.items()]
        self._destinations = {tree.physical(destination.holder): destination for destination in destinations}
        self._last_segments = frozenset(map(basename, self._destinations))
        self._found: dict[str, Destination | None] = {}
        self.holders = [destination.holder for destination in destinations]

    def destination_of(self, path: str) -> Destination | None:
        """What becomes of `path`, by whichever links it is reached. None if it stays."""
        if path not in self._found:
            self._found[path] = self._find(path)
        return self._found[path]

    def _find(self, path: str) -> Destination | None:
        for folder in lineage(path):
            if basename(folder) in self._last_segments and (
                destination := self._destinations.get(self._tree.physical(folder))
            ):
                new = destination.path
                if new and parent(new) == parent(destination.holder):
                    new = join(parent(folder), basename(new))
                return destination._replace(path=new and new + path[len(folder) :])
        return None

    def forward(self, path: str) -> str:
        destination = self.destination_of(path)
        return destination.path if destination and destination.path else path

    def is_gone(self, path: str) -> bool:
        return (destination := self.destination_of(path)) is not None and destination.path is None

    def is_guessed(self, path: str) -> bool:
        return (destination := self.destination_of(path)) is not None and destination.guess

    def new_name(self, subject: Subject, called: str | None = None) -> str | None:
        """The name that the subject comes to have, if that changes, for those by whom it is `called` so."""
        if subject.entry in self.names:
            name: str | None = self.names[subject.entry]
        elif called == subject.name != subject.id:  # a declared name of its own does not follow its path
            return None
        else:
            name = self._name_by_path(subject)
        return name if name != called else None

    def _name_by_path(self, subject: Subject) -> str | None:
        entry = self.forward(subject.entry)
        if entry == subject.entry or subject.kind not in NAMED_KINDS or not entry.endswith(".md"):
            return None
        is_page = any(folder in entry for folder in PAGE_FOLDERS) or parent(entry) == parent(subject.folder)
        if basename(entry) == ENTRY_FILE:
            name = basename(parent(entry))
        elif is_page:
            name = basename(entry).removesuffix(".md")
        else:
            return None
        if subject.kind == "agent" and subject.frontmatter.text("name") not in ("", name):
            return None  # an agent goes by its `name`, whatever its file is called
        return name if name != subject.id else None
