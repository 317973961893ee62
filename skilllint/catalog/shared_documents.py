"""The files that several subjects ask for: entry files, and scripts that they have in common."""

from skilllint.model.tree import Tree
from skilllint.parse.document import Document

MAX_KEPT_BYTES = 24 << 20


class SharedDocuments:
    """Each is read and parsed once, until the limit is reached. Any further file is read each time."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._kept: dict[str, Document] = {}
        self._size = 0

    def __reduce__(self) -> tuple[type["SharedDocuments"], tuple[Tree]]:
        return SharedDocuments, (self.tree,)

    def read(self, path: str, keep: bool = True) -> Document:
        if path in self._kept:
            return self._kept[path]
        document = Document.read(self.tree, path)
        if keep and self._size + len(document.data) <= MAX_KEPT_BYTES:
            self._kept[path] = document
            self._size += len(document.data)
        return document
