"""The files that several subjects ask for: entry files, and scripts that they have in common."""

from skilllint.hosts.claude_state import read_users_part
from skilllint.model.machine import Machine
from skilllint.model.tree import Tree
from skilllint.parse.document import Document

MAX_KEPT_BYTES = 24 << 20


class SharedDocuments:
    """Each is read and parsed once, until the limit is reached. Any further file is read each time."""

    def __init__(self, tree: Tree, machine: Machine) -> None:
        self.tree = tree
        self._machine = machine
        self._kept: dict[str, Document] = {}
        self._size = 0

    def __reduce__(self) -> tuple[type["SharedDocuments"], tuple[Tree, Machine]]:
        return SharedDocuments, (self.tree, self._machine)

    def read(self, path: str, keep: bool = True) -> Document:
        if path in self._kept:
            return self._kept[path]
        is_the_hosts = path == self._machine.claude_state
        document = read_users_part(self.tree, self._machine) if is_the_hosts else Document.read(self.tree, path)
        if keep and self._size + len(document.data) <= MAX_KEPT_BYTES:
            self._kept[path] = document
            self._size += len(document.data)
        return document
