"""Carrying the fixes that were made to the index's files over to the disk."""

from skilllint.engine.fixing import paths_changed
from skilllint.model.findings import Fix
from skilllint.model.operations import Chmod, Operation, Write
from skilllint.model.tree import Tree
from skilllint.parse.document import Document


class WorkingCopy:
    """`index` is the tree on which fixes are staged, and has none yet."""

    def __init__(self, index: Tree) -> None:
        self._fixed, self._index, self._disk = index, index.copy(), Tree()

    def can_take(self, fix: Fix) -> bool:
        """A file with unstaged changes is not the one that was linted."""
        chmods = [step for step in fix.operations if isinstance(step, Chmod) and self._disk.exists(step.path)]
        same_modes = all(self._disk.mode(step.path) == step.before for step in chmods)
        return same_modes and all(map(self._is_as_staged, paths_changed(self._fixed, fix)))

    def steps(self) -> list[Operation]:
        """The staged fixes, with the line ends that each file has on the disk."""
        disk = Tree()
        for step in self._fixed.staged:
            if isinstance(step, Write) and disk.exists(step.path):
                on_disk = disk.read(step.path)
                if step.before is not None and on_disk == _with_crlf(step.before):
                    step = step._replace(before=on_disk, after=step.after and _with_crlf(step.after))
                elif step.before is None:  # a baseline that is not staged yet
                    step = step._replace(before=on_disk)
            disk.stage(step)
        return disk.staged

    def _is_as_staged(self, path: str) -> bool:
        staged, on_disk = self._index.entry(path), self._disk.entry(path)
        if not staged or not on_disk or staged.kind != on_disk.kind:
            return staged is on_disk is None
        if staged.kind != "file":
            return self._index.link_target(path) == self._disk.link_target(path)
        data = Document.read(self._index, path).data
        return Document.read(self._disk, path).data in (data, _with_crlf(data))


def _with_crlf(data: bytes) -> bytes:
    """Git converts a file only if it has no such line end yet."""
    return data if b"\r\n" in data else data.replace(b"\n", b"\r\n")
