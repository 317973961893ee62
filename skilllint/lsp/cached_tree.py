"""A view of the disk that outlives a keystroke, so that the collection is not walked again for each."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar, cast

from skilllint.model.inputs import stamp_of
from skilllint.model.tree import Node, Tree
from skilllint.parse.document import MARKDOWN_SUFFIXES

T = TypeVar("T")
# What git's answers depend on, by the entry that shows it to be there.
_GIT_INPUTS = {".gitignore": (".gitignore",), ".git": (".git/index", ".git/info/exclude")}


class CachedTree(Tree):
    """It keeps listings and the results of `recall`, and notes the state of the files that they came from."""

    def __init__(self, buffers: Mapping[str, bytes]) -> None:
        self._buffers = buffers
        self._stamps = {path: stamp_of(path) for path in buffers}
        self._shapes: dict[str, object] = {}  # of the folders that were listed
        self._kept: dict[Hashable, Any] = {}
        self._consulted: set[str | None] = set()  # the files that were read for something kept
        self._recalling = 0
        super().__init__(buffers)

    def follows(self, buffers: Mapping[str, bytes]) -> bool:
        """Show these buffers, unless what is kept may not hold with them, or with the disk as it is now."""
        changed = [path for path, data in buffers.items() if data != self._buffers.get(path)]
        if (
            buffers.keys() != self._buffers.keys()
            or not self._consulted.isdisjoint(changed)
            or not all(map(self._is_unchanged, self._stamps))
        ):
            return False
        for path in changed:
            self.write(path, buffers[path])
        self.staged.clear()
        self._buffers = buffers
        return True

    def recall(self, key: Hashable, compute: Callable[[], T]) -> T:
        if key not in self._kept:
            self._recalling += 1
            try:
                self._kept[key] = compute()
            finally:
                self._recalling -= 1
        return cast(T, self._kept[key])

    def read(self, path: str, limit: int | None = None) -> bytes:
        if self._recalling or not path.endswith(MARKDOWN_SUFFIXES):  # a layout reads its manifests late
            self._consulted.add(real := self.real(path))
            self._note(real or path)
        return super().read(path, limit)

    def _children(self, node: Node) -> dict[str, Node]:
        if node.children is None and node.kind == "folder" and node.disk:
            self._note(node.disk)
            self._shapes[node.disk] = self._shape(node)
            for name in _GIT_INPUTS.keys() & super()._children(node).keys():
                for each in _GIT_INPUTS[name]:
                    self._note(f"{node.disk}/{each}")
        return super()._children(node)

    def _shape(self, folder: Node) -> object:
        entries = super()._children(folder).items()
        return {name: (node.kind, node.kind == "link" and self._target(node)) for name, node in entries}

    def _is_unchanged(self, path: str) -> bool:
        """A folder such as the home is touched all day long, by programs that leave its entries as they were."""
        before, self._stamps[path] = self._stamps[path], stamp_of(path)
        return before == self._stamps[path] or self._shapes.get(path) == self._shape(Node("folder", path))

    def _note(self, path: str) -> None:
        if path not in self._stamps:
            self._stamps[path] = stamp_of(path)


class TreeCache:
    def __init__(self) -> None:
        self._tree: CachedTree | None = None

    def tree(self, buffers: Mapping[str, bytes]) -> Tree:
        """A tree that shows these buffers. It is shared, so nothing may be staged on it."""
        if not (self._tree and self._tree.follows(buffers)):
            self._tree = CachedTree(buffers)
        return self._tree
