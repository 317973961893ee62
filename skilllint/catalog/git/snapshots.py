"""Showing git's index, or a commit, on a tree.

Git's silence does not prove that a file on the disk is the one that it records: line ends, filters, modes and links
are converted on the way, and git can be told to overlook a file. So a file is read from the disk only if its bytes
have the recorded hash, and from git otherwise.
"""

import errno
import os
import stat
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import cached_property

from skilllint.catalog.git import Git, GitError
from skilllint.catalog.git.blobs import EXECUTABLE, LINK, NO_FILE, SUBMODULE, Blobs, GitFile
from skilllint.catalog.git.revisions import Difference
from skilllint.model import inputs, system
from skilllint.model.paths import relative
from skilllint.model.tree import Node, Tree, check_size, read_disk
from skilllint.parse.document import MARKDOWN_SUFFIXES, MAX_FILE_BYTES


class RecordedFiles:
    """A source of nodes for the files of `entries`. Of the disk's other files, it shows all but the `hidden`."""

    def __init__(self, git: Git, blobs: Blobs, entries: Mapping[str, GitFile], hidden: Collection[str] = ()) -> None:
        self._git, self._blobs, self._entries, self._hidden = git, blobs, entries, hidden

    def node(self, path: str) -> Node:
        entry = self._entries.get(path)
        if not entry:
            return Node("folder", path, self)
        if entry.mode == SUBMODULE:
            node = Node("absent", "")
            node.unlisted = True
            return node
        return Node("link" if entry.mode == LINK else "file", path, self)

    def children(self, folder: Node, on_disk: dict[str, Node]) -> dict[str, Node]:
        if folder.disk != self._git.repository and os.path.islink(folder.disk):
            on_disk = {}  # a link has taken the folder's place
        children = {name: node for name, node in on_disk.items() if node.disk not in self._hidden}
        for name in self._names.get(folder.disk, ()):
            path = f"{folder.disk}/{name}"
            if name not in on_disk and path in self._never_fetched:
                children[name] = Node("absent", "")
            elif (node := self.node(path)).kind != "absent" or name not in children:  # a submodule is the disk's
                children[name] = node
        return children

    def read(self, file: Node, limit: int | None) -> bytes:
        entry, data = self._entries[file.disk], _on_disk(file.disk)
        if data is None or not entry.holds(data):
            try:
                check_size(limit, self._blobs.size(entry.blob), file.disk)
                return self._from_git(file.disk, entry, data)
            except GitError as error:
                inputs.give_up()
                raise OSError(errno.EIO, f"Git cannot read it: {error}", file.disk) from None
        check_size(limit, len(data), file.disk)
        return data

    def mode(self, file: Node) -> int:
        """Git records only whether a file can be run. The other bits are the disk's, if it agrees on that."""
        runs = file.kind == "folder" or self._entries[file.disk].mode == EXECUTABLE
        inputs.note_file(file.disk)
        with suppress(OSError):
            if bool((mode := system.mode_of(file.disk)) & stat.S_IXUSR) == runs:
                return mode
        return 0o755 if runs else 0o644

    def _from_git(self, path: str, entry: GitFile, on_disk: bytes | None) -> bytes:
        return self._blobs.read(entry.blob)

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        """What each folder holds."""
        names: dict[str, list[str]] = defaultdict(list)
        for path in self._entries:
            while path != self._git.repository:
                path, _, name = path.rpartition("/")
                names[path].append(name)
                if len(names[path]) > 1:
                    break
        return names

    @cached_property
    def _never_fetched(self) -> frozenset[str]:
        return frozenset(self._git.left_out() if self._git.is_partial else ())


class Checkout(RecordedFiles):
    """Files with the line ends that a checkout would give them here, so that they can be compared with the disk's."""

    def _from_git(self, path: str, entry: GitFile, on_disk: bytes | None) -> bytes:
        if not on_disk or b"\r\n" not in on_disk:
            return self._blobs.read(entry.blob)
        place = f"--path={relative(path, self._git.repository)}"
        return self._git.ask(*self._git.without_filters, "cat-file", "--filters", place, entry.blob)


def show_index(tree: Tree, git: Git, blobs: Blobs, intended: Collection[str]) -> None:
    """Ignored files stay, and so do those in conflict. The `intended` files were added with `--intent-to-add`."""
    entries, hidden = {}, {*git.untracked, *intended}
    for line in os.fsdecode(git.ask("ls-files", "--stage", "-z")).split("\0")[:-1]:
        fields, _, name = line.partition("\t")
        mode, blob, stage = fields.split()
        if stage == "0" and (path := f"{git.repository}/{name}") not in hidden:
            entries[path] = GitFile(mode, blob)
    tree.suppose(
        tree.real(git.repository) or git.repository, RecordedFiles(git, blobs, entries, hidden).node(git.repository)
    )


def show_older_side(tree: Tree, git: Git, blobs: Blobs, changed: Iterable[Difference], staged: bool) -> None:
    """Take back the differences from a tree that shows their newer side: the index if `staged`, or else the disk."""
    # A submodule that is at another commit stays as it is.
    changed = [each for each in changed if not each.old.mode == each.new.mode == SUBMODULE]
    entries = {each.path: each.old for each in changed if each.old.mode != NO_FILE}
    older = (RecordedFiles if staged else Checkout)(git, blobs, entries)
    for path in (*(() if staged else git.untracked), *(each.path for each in changed if each.path not in entries)):
        tree.suppose(path, None)
    for each in changed:
        if each.path in entries:
            will_be_read = each.status != "D" or each.path.endswith(MARKDOWN_SUFFIXES)
            if will_be_read and git.is_partial and each.old.mode != SUBMODULE:
                blobs.size(each.old.blob)  # fail now, with the remedy
            node = older.node(each.path)
            if not staged and each.old.mode == each.new.mode and (newer := tree.entry(each.path)):
                node.kind = newer.kind  # git may check a link out as a file, and overlook modes
                node.mode = tree.mode(each.path) if newer.kind == "file" else None
            tree.suppose(each.path, node)


def _on_disk(path: str) -> bytes | None:
    """The bytes of a file of moderate size, or a link's target."""
    inputs.note_file(path)
    with suppress(OSError):
        kind = stat.S_IFMT(os.lstat(path).st_mode)
        if kind in (stat.S_IFREG, stat.S_IFLNK):
            return read_disk(path, MAX_FILE_BYTES) if kind == stat.S_IFREG else os.fsencode(system.read_link(path))
    return None
