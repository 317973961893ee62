"""A tree with an index that lasts between runs, so that linting one skill does not walk and parse all the others."""

import time
from collections.abc import Callable, Container, Hashable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar, cast

from skilllint.catalog.discovery import Found
from skilllint.catalog.subject import Discovered
from skilllint.model import inputs
from skilllint.model.cache_file import CacheFile
from skilllint.model.findings import Skipped
from skilllint.model.inputs import Stamp, stamp_of
from skilllint.model.machine import Machine
from skilllint.model.paths import lineage, parent
from skilllint.model.tree import CardFields, Node, Tree

T = TypeVar("T")
MAX_PROJECTS = 20
MAX_FOLDERS = 100_000
MAX_CARD_CHARS = 4000
MIN_NEW_CARDS = 25  # reading fewer again costs less than storing them

CardsByEntry = dict[str, tuple[Stamp, CardFields | None]]  # None for a card that may not be stored


class _Walk(NamedTuple):
    found: Found
    files_read: Container[str]


class IndexedTree(Tree):
    """The index of a `project` folder has the last walk and each skill's card.

    Both are checked against the disk before they are used, so nothing may be staged on this tree.
    """

    def __init__(self, machine: Machine, project: str) -> None:
        super().__init__()
        self._settled_before = time.time_ns() - inputs.SETTLE_NANOSECONDS
        self._busy_folders = {*lineage(parent(project)), *lineage(machine.home)}
        self._walk_file = CacheFile(machine, "walk", project)
        self._card_file = CacheFile(machine, "index", project)
        self._stored_cards: CardsByEntry = self._card_file.load() or {}
        self._confirmed_cards: CardsByEntry = {}
        self._new_cards: dict[str, tuple[Stamp, CardFields]] = {}
        self._shows_only_the_disk = True
        self._walks: dict[str, _Walk] = {}
        self._supposed_files: dict[str, Stamp] = {}  # those with other content than on the disk

    def suppose(self, path: str, node: Node | None) -> None:
        self._shows_only_the_disk = False  # as in a sparse checkout
        super().suppose(path, node)

    def suppose_content(self, path: str, data: bytes | None) -> None:
        self._supposed_files[self.destination(path)] = stamp_of(path)
        super().suppose_content(path, data)

    def explore(self, key: Hashable, walk: Callable[[Tree], T]) -> T:
        if not self._shows_only_the_disk:
            return walk(self)
        name = repr(key)
        if name not in self._walks:
            self._walks[name] = self._stored_walk(name) or self._new_walk(name, walk)
        found, files_read = self._walks[name]
        return walk(self) if any(path in files_read for path in self._supposed_files) else cast(T, found)

    def card(self, entry: str, read: Callable[[], CardFields]) -> CardFields:
        stamp = stamp_of(entry)
        if stamp in self._supposed_files.values():  # a stamp knows the file by any link to it
            return read()
        if (stored := self._stored_cards.get(entry)) and stored[0] == stamp:
            self._confirmed_cards[entry] = stored
            return stored[1] or read()
        card = read()
        if stamp and stamp[0] < self._settled_before:
            self._new_cards[entry] = stamp, card
        return card

    def save_cards(self) -> None:
        """Only the cards that this run used are stored, so the index never outgrows the collection."""
        if len(self._new_cards) >= MIN_NEW_CARDS:
            added = {entry: (stamp, _storable(card)) for entry, (stamp, card) in self._new_cards.items()}
            self._card_file.save(self._confirmed_cards | added, most=MAX_PROJECTS)

    def _stored_walk(self, key: str) -> _Walk | None:
        record = self._walk_file.load()
        with suppress(OSError):  # a link is gone
            if record and record["key"] == key and inputs.disk_is_the_same(record):
                subjects, skipped, folders = record["found"]
                found = Found([*map(Discovered._make, subjects)], [*map(Skipped._make, skipped)], folders)
                return _Walk(found, record["files"])
        return None

    def _new_walk(self, key: str, walk: Callable[[Tree], Any]) -> _Walk:
        read = inputs.start(self._busy_folders)
        try:
            found: Found = walk(Tree())  # a new tree has to read all that the walk needs, and so all of it is noted
        finally:
            inputs.stop()
        if read.is_repeatable and len(read.folders) <= MAX_FOLDERS and all(map(read.is_settled, read.files.values())):
            plain = [*map(tuple, found.subjects)], [*map(tuple, found.skipped)], found.folders
            self._walk_file.save({**read.record(), "key": key, "found": plain}, most=MAX_PROJECTS)
        return _Walk(found, read.files)


def _storable(card: CardFields) -> CardFields | None:
    """Leave out what may be a secret. An empty description may come from a read that would not fail again."""
    from skilllint.parse.masking import mask

    name, description, _ = card
    text = f"{name}\n{description}"
    return card if description and len(text) <= MAX_CARD_CHARS and mask(text) == text else None
