"""What a command wants done to the disk."""

from collections.abc import Iterator
from typing import NamedTuple

from skilllint.documents.document import decode
from skilllint.model.operations import Chmod, Link, Move, Operation, Write
from skilllint.model.places import Places
from skilllint.model.tree import Tree

INSTALLED = "installed skills"


class Plan(NamedTuple):
    """`scopes` names the projects (or INSTALLED) in which `undo` offers to reverse it.

    A plan that `reverses` a journal entry has that entry's steps, inverted, and is not itself recorded.
    """

    command: str
    scopes: tuple[str, ...]
    operations: tuple[Operation, ...]
    reverses: int | None = None

    @classmethod
    def staged(cls, command: str, tree: Tree, *scopes: str) -> "Plan":
        """The changes staged on `tree`. Writes to one file between moves become a single write."""
        operations: list[Operation] = []
        written: dict[str, int] = {}
        for operation in tree.staged:
            if not isinstance(operation, Write) or operation.after is None:
                written.clear()
            elif operation.path in written and isinstance(first := operations[written[operation.path]], Write):
                keys = first.keys + operation.keys if first.keys and operation.keys else ()
                operations[written[operation.path]] = first._replace(after=operation.after, keys=keys)
                continue
            else:
                written[operation.path] = len(operations)
            operations.append(operation)
        effective = (step for step in operations if not (isinstance(step, Write) and step.before == step.after))
        return cls(command, scopes or (INSTALLED,), tuple(effective))

    def diff(self, places: Places) -> str:
        """A unified diff of the writes, with a line for every other step."""
        return "".join(line for operation in self.operations for line in _describe(operation, places))


def _describe(operation: Operation, places: Places) -> Iterator[str]:
    path = places.shown(operation.path)
    match operation:
        case Move():
            yield f"move {path} -> {places.shown(operation.destination)}\n"
        case Link(after=None):
            yield f"unlink {path}\n"
        case Link():
            yield f"link {path} -> {operation.after}\n"
        case Chmod():
            yield f"chmod {operation.after:o} {path}\n"
        case Write():
            yield from _unified(path, operation.before, operation.after)


def _unified(path: str, before: bytes | None, after: bytes | None) -> Iterator[str]:
    import difflib
    import io

    if b"\0" in (before or b"") or b"\0" in (after or b""):
        yield f"{'remove' if after is None else 'write'} {path}\n"
        return
    old, new = ([decode(line) for line in io.BytesIO(data or b"")] for data in (before, after))
    old_name, new_name = ("/dev/null" if data is None else path for data in (before, after))
    for line in difflib.unified_diff(old, new, old_name, new_name, n=1):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
