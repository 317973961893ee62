"""The steps that change a disk. Each states what it expects to find, and has an inverse."""

from io import BufferedIOBase
from typing import Any, NamedTuple


class KeyChange(NamedTuple):
    """One value in a JSON file. None stands for a key that is absent."""

    keys: tuple[str, ...]
    before: Any
    after: Any


class Write(NamedTuple):
    """Create, replace or remove a file. None stands for no file.

    `mode` applies when the file is created. With `keys`, the write is known to change only those
    JSON values, so it can be reversed after other parts of the file have changed.
    """

    path: str
    before: bytes | None
    after: bytes | None
    mode: int | None = None
    keys: tuple[KeyChange, ...] = ()

    def inverse(self) -> "Write":
        keys = tuple(KeyChange(key.keys, key.after, key.before) for key in reversed(self.keys))
        return Write(self.path, self.after, self.before, self.mode, keys)


class Link(NamedTuple):
    """Create, re-aim or remove a symbolic link. None stands for no link."""

    path: str
    before: str | None
    after: str | None

    def inverse(self) -> "Link":
        return Link(self.path, self.after, self.before)


class Move(NamedTuple):
    """Move a file, link or folder to a path that is free."""

    path: str
    destination: str

    def inverse(self) -> "Move":
        return Move(self.destination, self.path)


class Copy(NamedTuple):
    """Create a copy of the file `source`, or remove that copy. `digest` stands for the bytes, which no plan holds."""

    path: str
    source: str
    digest: str
    create: bool = True

    def inverse(self) -> "Copy":
        return self._replace(create=not self.create)


class Chmod(NamedTuple):
    path: str
    before: int
    after: int

    def inverse(self) -> "Chmod":
        return Chmod(self.path, self.after, self.before)


class Folder(NamedTuple):
    """Create a folder, or remove it if it is empty."""

    path: str
    create: bool
    mode: int | None = None

    def inverse(self) -> "Folder":
        return Folder(self.path, not self.create, self.mode)


Operation = Write | Link | Move | Copy | Chmod | Folder


def paths_of(operation: Operation) -> tuple[str, ...]:
    """The paths at which the step expects to find something, or to find nothing."""
    match operation:
        case Move(path, other) | Copy(path, other):
            return path, other
    return (operation.path,)


def digest_of(file: BufferedIOBase) -> str:
    import hashlib

    return hashlib.file_digest(file, "sha256").hexdigest()
