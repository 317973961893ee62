"""A view of the disk with staged changes laid over it. Rules read through it; planners write to it."""

import errno
import io
import os
import stat
from collections.abc import Callable, Hashable, Mapping
from typing import Literal, Protocol, TypeVar

from skilllint.model import inputs, system
from skilllint.model.errors import Refusal
from skilllint.model.operations import Chmod, Copy, Folder, Link, Move, Operation, Write, digest_of
from skilllint.model.paths import basename, followed, inside, join, lineage, normal, parent
from skilllint.model.watched_listing import WatchedListing

T = TypeVar("T")
NodeKind = Literal["file", "folder", "link", "special", "absent"]  # an absent file is tracked, and not checked out
CardFields = tuple[str, str, bool]  # a skill's name, its description, and whether it is hidden from the model
MAX_LINK_HOPS = 40
MAX_PATH_SEGMENTS = 200


class Source(Protocol):
    """Where a node's state is read in place of the disk, such as a git revision."""

    def children(self, folder: "Node", on_disk: dict[str, "Node"]) -> dict[str, "Node"]: ...

    def read(self, file: "Node", limit: int | None) -> bytes: ...

    def mode(self, file: "Node") -> int: ...


class Node:
    """One directory entry. `disk` is where its unstaged state is read, wherever it has moved.

    What an absent node that is `unlisted` holds is not known, so any path below it counts as absent too.
    """

    __slots__ = ("children", "data", "disk", "kind", "mode", "source", "target", "unlisted")

    def __init__(self, kind: NodeKind, disk: str, source: Source | None = None) -> None:
        self.kind = kind
        self.disk = disk
        self.source = source
        self.children: dict[str, Node] | None = None
        self.unlisted = False
        self.data: bytes | None = None
        self.target: str | None = None
        self.mode: int | None = None

    def copy(self) -> "Node":
        node = Node(self.kind, self.disk, self.source)
        node.unlisted, node.data, node.target, node.mode = self.unlisted, self.data, self.target, self.mode
        if self.children is not None:
            node.children = {name: child.copy() for name, child in dict.items(self.children)}
            if isinstance(self.children, WatchedListing):
                node.children = WatchedListing(node.children).watching(self.children.folder, self.children.state)
        return node


class Tree:
    """Names are matched against listings, so letter case counts on every file system."""

    def __init__(self, buffers: Mapping[str, bytes] | None = None) -> None:
        """`buffers` are an editor's unsaved files. They are seen in place of the disk's, and reach no plan."""
        self.staged: list[Operation] = []
        # Where the disk has no modes or links: the repositories for which git's record of them is shown.
        self.checkouts: set[str] = set()
        self._tops: dict[str, Node] = {}
        self._found: dict[str, tuple[str, Node] | None] = {}
        for path, data in buffers.items() if buffers else ():
            self.write(path, data)
        self.staged.clear()

    def recall(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Compute something that depends only on which paths exist. A long-lived subclass may cache it under `key`."""
        return compute()

    def explore(self, key: Hashable, walk: Callable[["Tree"], T]) -> T:
        """Walk a whole collection. A subclass may give `walk` another tree, or have the result from an earlier run."""
        return self.recall(key, lambda: walk(self))

    def card(self, entry: str, read: Callable[[], CardFields]) -> CardFields:
        """Read a skill's card from its entry file. A subclass may have it from an earlier run."""
        return read()

    def real(self, path: str) -> str | None:
        """`path` with every link followed, or None if nothing is there."""
        found = self._follow(path)
        return found[0] if found else None

    def exists(self, path: str) -> bool:
        return self._follow(path) is not None

    def kind(self, path: str) -> NodeKind | None:
        """What `path` leads to, through links."""
        found = self._follow(path)
        return found[1].kind if found else None

    def entry(self, path: str) -> Node | None:
        """Return the entry at `path` itself, without following it if it is a link."""
        above, _, name = path.rpartition("/")
        folder = self._follow(above)
        return self._child(folder[1], name) if folder else None

    def listing(self, path: str) -> dict[str, Node]:
        found = self._found.get(path) or self._follow(path)
        return (found[1].children or self._children(found[1])) if found else {}

    def unreadable(self, folder: str) -> bool:
        found = self._follow(folder)
        return found is not None and not self._children(found[1]) and found[1].unlisted

    def link_target(self, path: str) -> str | None:
        node = self.entry(path)
        return self._target(node) if node and node.kind == "link" else None

    def read(self, path: str, limit: int | None = None) -> bytes:
        """The file's bytes. Raises OSError, with EFBIG if there are more than `limit`."""
        found = self._follow(path)
        if not found or found[1].kind != "file":
            raise OSError(errno.ENOENT, "It is not a regular file" if found else "No such file", path)
        node = found[1]
        if node.data is not None:
            check_size(limit, len(node.data), path)
            return node.data
        return node.source.read(node, limit) if node.source else read_disk(node.disk, limit)

    def content(self, path: str) -> bytes | None:
        return self.read(path) if self.exists(path) else None

    def digest(self, path: str) -> str:
        """A hash of the file's bytes, which are not held in memory. Empty if there is no such file."""
        found = self._follow(path)
        if not found or found[1].kind != "file":
            return ""
        is_on_disk = found[1].data is None and not found[1].source
        with open(found[1].disk, "rb") if is_on_disk else io.BytesIO(self.read(path)) as file:
            return digest_of(file)

    def mode(self, path: str) -> int:
        found = self._follow(path)
        if not found:
            raise OSError(errno.ENOENT, "No such file", path)
        node = found[1]
        if node.mode is not None:
            return node.mode
        if node.source:
            return node.source.mode(node)
        if node.disk:
            inputs.note_file(node.disk)
            return system.mode_of(node.disk)
        return 0o755 if node.kind == "folder" else 0o644

    def lacks_executable_bit(self, path: str) -> bool:
        """Whether the file is known to have none. On Windows, only git can know that."""
        is_known = system.HAS_MODES_AND_LINKS or self.is_in_a_checkout(path)
        return is_known and not self.mode(path) & stat.S_IXUSR

    def is_in_a_checkout(self, path: str) -> bool:
        return any(inside(path, repository) for repository in self.checkouts)

    def physical(self, path: str) -> str:
        """`path` with the links above its last segment followed. It need not exist."""
        folder = parent(path)
        return join(self.real(folder) or self.physical(folder), basename(path))

    def destination(self, path: str) -> str:
        """Where a write to `path` lands, so that a linked file stays a link."""
        for _ in range(MAX_LINK_HOPS):
            path = self.physical(path)
            if (target := self.link_target(path)) is None:
                return path
            path = normal(followed(parent(path), target))
        raise Refusal(f"{path} is a loop of links.")

    def write(self, path: str, data: bytes | None, mode: int | None = None) -> None:
        """Stage new content for a file, or its removal, unless that changes nothing."""
        path = self.destination(path)
        before = self.content(path)
        if before != data:
            self.stage(Write(path, before, data, self.mode(path) if data is None else mode))

    def suppose(self, path: str, node: Node | None) -> None:
        """Pretend that `node` is at `path`, staging no step. None hides the entry, and any folder that this empties."""
        if self.entry(path):
            self._take(path)
            folder = parent(path)
            while not node and not self.listing(folder):
                self._take(folder)
                folder = parent(folder)
        if node:
            for folder in lineage(parent(path)):
                if self.entry(folder) and self.kind(folder) != "folder":  # a file or a dead link stands in the way
                    self._take(folder)
            steps = len(self.staged)
            self._place(path, node)
            del self.staged[steps:]

    def suppose_content(self, path: str, data: bytes | None) -> None:
        """Pretend that the file at `path` holds `data`, or with None that it is not there. No step is staged."""
        path = self.destination(path)
        if data is not None and (node := self.entry(path)):
            node.data = data
        else:
            self.suppose(path, None)

    def copy(self) -> "Tree":
        """Make an independent copy of the view."""
        tree = Tree()
        tree.staged, tree.checkouts = list(self.staged), set(self.checkouts)
        tree._tops = {top: node.copy() for top, node in self._tops.items()}
        return tree

    def stage(self, operation: Operation) -> None:
        """Lay one step over the view, with any folders it needs. Refuses a step that does not fit."""
        operation = operation._replace(path=self.physical(operation.path))
        if isinstance(operation, Move):
            operation = operation._replace(destination=self.physical(operation.destination))
        if conflict := self.conflict(operation):
            raise Refusal(conflict)
        path = operation.path
        match operation:
            case Write(before=None) | Link(before=None) | Folder(create=True) | Copy(create=True):
                self._place(path, self._new_node(operation))
            case Write(after=None) | Link(after=None) | Copy():
                self._take(path)
            case Folder():
                if self.entry(path) and not self.listing(path):
                    self._take(path)
            case Move():
                self._place(operation.destination, self._take(path))
            case Link():
                self._place(path, self._new_node(operation))
            case Write():
                self.listing(parent(path))[basename(path)].data = operation.after
            case Chmod():
                self.listing(parent(path))[basename(path)].mode = operation.after
        self.staged.append(operation)

    def conflict(self, operation: Operation) -> str | None:
        """If the step would not find what it expects, say why."""
        path = operation.path
        node = self.entry(path)
        match operation:
            case Copy(create=True) if self.kind(operation.source) != "file":
                return f"{operation.source} is gone."
            case Write(before=None) | Link(before=None) | Copy(create=True):
                return f"{path} already exists." if node else None
            case Folder():
                return f"{path} is not a folder." if node and node.kind != "folder" else None
            case _ if node is None:
                return f"{path} is gone."
            case Move(destination=destination):
                if inside(destination, path):
                    return f"{path} cannot move into itself."
                return f"{destination} already exists." if self.entry(destination) else None
            case Write():
                unchanged = self.link_target(path) is None and self.read(path) == operation.before
            case Link():
                unchanged = self.link_target(path) == operation.before
            case Copy():
                unchanged = self.link_target(path) is None and self.digest(path) == operation.digest
            case Chmod():
                unchanged = self.mode(path) == operation.before
        found_at = node and node.disk  # where the user will find it, even if a staged step has moved it
        return None if unchanged else f"{found_at or path} has changed."

    def _new_node(self, operation: Operation) -> Node:
        if isinstance(operation, Write):
            node = Node("file", "")
            node.data, node.mode = operation.after, operation.mode
        elif isinstance(operation, Link):
            node = Node("link", "")
            node.target = operation.after
        elif isinstance(operation, Copy) and (found := self._follow(operation.source)):
            node = Node("file", found[1].disk, found[1].source)
            node.data, node.mode = found[1].data, found[1].mode
        else:
            node = self.entry(operation.path) or Node("folder", "")
            node.mode = operation.mode if isinstance(operation, Folder) else None
        return node

    def _place(self, path: str, node: Node) -> None:
        folder = parent(path)
        if self.kind(folder) != "folder":
            self.stage(Folder(folder, create=True))
        self.listing(folder)[basename(path)] = node
        self._found.clear()

    def _take(self, path: str) -> Node:
        node = self.listing(parent(path)).pop(basename(path))
        self._found.clear()
        return node

    def _follow(self, path: str, hops: int = 0) -> tuple[str, Node] | None:
        if path in self._found:
            return self._found[path]
        if top := system.top_at(path):
            return top, self._tops.get(top) or self._tops.setdefault(top, self._new_top(top))
        if hops > MAX_LINK_HOPS or (len(path) > MAX_PATH_SEGMENTS and path.count("/") > MAX_PATH_SEGMENTS):
            return None
        above, _, name = path.rpartition("/")
        found = self._found.get(above) or self._follow(above, hops)
        if found and name == "..":
            found = self._follow(parent(found[0]), hops)
        elif found and name not in ("", "."):
            node = self._child(found[1], name)
            if node is None:
                return None
            if node.kind == "link":
                found = self._follow(followed(found[0], self._target(node)), hops + 1)
            else:
                real = path if found[0] == above else join(found[0], name)
                found = real, node
        self._found[path] = found
        return found

    def _new_top(self, top: str) -> Node:
        """On Windows, `/` is no drive, and nothing lies below it."""
        return Node("folder", top if top != "/" or system.HAS_ONE_TOP else "")

    def _target(self, node: Node) -> str:
        if not node.target and node.source:
            node.target = os.fsdecode(node.source.read(node, None))
        if node.target:
            return node.target
        target = system.read_link(node.disk)
        inputs.note("links", node.disk, target)
        return target

    def _child(self, folder: Node, name: str) -> Node | None:
        children = folder.children or self._children(folder)
        if folder.unlisted and name not in children:
            if folder.kind == "absent":
                return folder
            # A folder that cannot be listed, such as another user's home, may still be crossed.
            disk = join(folder.disk, name)
            if (kind := inputs.noted_kind(disk)) in ("link", "folder"):
                children[name] = Node(kind, disk)
        return children.get(name)

    def _children(self, node: Node) -> dict[str, Node]:
        if node.children is None:
            node.children = _list_disk(node) if node.kind == "folder" and node.disk else {}
        return node.children


def read_disk(path: str, limit: int | None) -> bytes:
    inputs.note_file(path)
    try:
        with open(path, "rb", buffering=0) as file:
            check_size(limit, os.fstat(file.fileno()).st_size, path)
            return file.readall()
    except OSError as error:
        if error.errno not in (errno.EFBIG, errno.EACCES):  # the others may pass with no change to the stamp
            inputs.give_up()
        raise


def check_size(limit: int | None, size: int, path: str) -> None:
    if limit is not None and size > limit:
        raise OSError(errno.EFBIG, f"It is larger than the limit of {limit >> 20} MB", path)


def _list_disk(folder: Node) -> dict[str, Node]:
    path, noting = folder.disk, inputs.current
    stamp, kinds = inputs.stamp_of(path) if noting else None, inputs.kinds_in(path)
    folder.unlisted = kinds is None and not folder.source
    start = join(path, "")
    children = {name: Node(kind, start + name) for name, kind in kinds.items()} if kinds else {}
    if noting and kinds is not None and path in noting.busy_folders and not folder.source:
        return WatchedListing(children).watching(path, (stamp, kinds))
    inputs.note("folders", path, (stamp, kinds))
    return folder.source.children(folder, children) if folder.source else children
