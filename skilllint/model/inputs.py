"""Noting all that a run reads, so that a later run can tell whether any of it has changed.

The tree and git report here. Nothing is noted until `start` is called.
"""

from __future__ import annotations

import os
import stat
import time

from skilllint.model import system

TYPE_CHECKING = False  # a replay has no time to import `typing`
if TYPE_CHECKING:
    from typing import Any

    from skilllint.model.tree import NodeKind

Stamp = tuple[int, ...] | None
Question = tuple[str, ...]  # a whole git command

# A file system may keep times in steps of up to two seconds, so a younger stamp would not show a second change.
SETTLE_NANOSECONDS = 2_000_000_000


def stamp_of(path: str) -> Stamp:
    """It differs after any change to the file, or to the list of a folder's entries. The change time is first."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino, status.st_mode


def kind_at(path: str) -> NodeKind | None:
    """The kind of the entry itself, be it a link."""
    try:
        status = os.lstat(path)
    except OSError:
        return None
    kinds: dict[int, NodeKind] = {stat.S_IFREG: "file", stat.S_IFDIR: "folder"}
    return "link" if system.is_link(status) else kinds.get(stat.S_IFMT(status.st_mode), "special")


def kinds_in(folder: str) -> dict[str, NodeKind] | None:
    """The kind of each entry, or None if the folder cannot be listed."""
    try:
        with os.scandir(folder) as entries:
            return {entry.name: _kind_of(entry) for entry in entries}
    except OSError:
        return None


def _kind_of(entry: os.DirEntry[str]) -> NodeKind:
    if entry.is_file(follow_symlinks=False):
        return "file"
    return "link" if system.is_link_entry(entry) else "folder" if entry.is_dir() else "special"


class Inputs:
    """What one run has read. Each stamp is taken before the reading."""

    def __init__(self, busy_folders: set[str]) -> None:
        self.began = time.time_ns()
        self.busy_folders = busy_folders
        self.files: dict[str, Stamp] = {}
        self.folders: dict[str, tuple[Stamp, dict[str, NodeKind] | None]] = {}
        self.entries: dict[str, str | None] = {}  # of the busy folders, whose other entries do not matter
        self.links: dict[str, str] = {}
        self.answers: dict[Question, bytes | None] = {}  # None if git failed, or was given input too
        self.is_repeatable = True

    def is_settled(self, stamp: Stamp) -> bool:
        return stamp is None or stamp[0] < self.began - SETTLE_NANOSECONDS

    def record(self) -> dict[str, Any]:
        """What `disk_is_the_same` compares. It is sound only if the stamps of the `files` are settled."""
        folders = {  # one with no stamp is listed again
            path: (stamp if self.is_settled(stamp) and kinds is not None else None, kinds)
            for path, (stamp, kinds) in self.folders.items()
        }
        return {"files": self.files, "folders": folders, "entries": self.entries, "links": self.links}

    def add(self, other: Inputs) -> None:
        """Take in what a worker process read."""
        self.is_repeatable &= other.is_repeatable
        for table in "files", "folders", "entries", "links", "answers":
            for key, value in getattr(other, table).items():
                self.note(table, key, value)

    def note(self, table: str, key: object, value: object) -> None:
        """If one thing is seen in two states, the result belongs to neither."""
        if getattr(self, table).setdefault(key, value) != value:
            self.is_repeatable = False


def disk_is_the_same(record: dict[str, Any]) -> bool:
    """A folder's stamp changes whenever an editor saves a file in it, so its entries have the last word."""
    return (
        all(stamp_of(path) == stamp for path, stamp in record["files"].items())
        and all(kind_at(path) == kind for path, kind in record["entries"].items())
        and all(system.read_link(path) == target for path, target in record["links"].items())
        and all(
            (stamp and stamp_of(path) == stamp) or kinds_in(path) == kinds
            for path, (stamp, kinds) in record["folders"].items()
        )
    )


current: Inputs | None = None


def start(busy_folders: set[str]) -> Inputs:
    global current
    current = Inputs(busy_folders)
    return current


def stop() -> None:
    global current
    current = None


def note(table: str, key: object, value: object) -> None:
    if current:
        current.note(table, key, value)


def note_file(path: str) -> None:
    if current:
        current.note("files", path, stamp_of(path))


def note_folder(path: str) -> None:
    if current:
        current.note("folders", path, (stamp_of(path), kinds_in(path)))


def noted_kind(path: str) -> NodeKind | None:
    kind = kind_at(path)
    note("entries", path, kind)
    return kind


def give_up() -> None:
    """The run depends on something that cannot be checked again."""
    if current:
        current.is_repeatable = False
