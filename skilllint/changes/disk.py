"""Carrying out one step. Wherever the process dies, a step is either done or not done."""

import contextlib
import errno
import filecmp
import os
import shutil
import stat
import zlib

from skilllint.model.errors import Refusal
from skilllint.model.operations import Chmod, Folder, Link, Move, Operation, Write
from skilllint.model.paths import basename, join, parent


def perform(operation: Operation) -> None:
    if not is_pending(operation) and not isinstance(operation, Folder):
        raise Refusal(f"{operation.path} changed while the plan was running.")
    path = operation.path
    match operation:
        case Write(after=None) | Link(after=None):
            os.unlink(path)
        case Write(after=bytes(data)):
            replace_file(path, data, operation.mode)
        case Link(after=str(target)):
            os.symlink(target, _scratch(path))
            os.replace(_scratch(path), path)
        case Chmod():
            os.chmod(path, operation.after)
        case Move():
            _move(path, operation.destination)
        case Folder(create=True):
            os.makedirs(path, exist_ok=True)
            if operation.mode is not None:
                os.chmod(path, operation.mode)
        case Folder() if os.path.isdir(path) and not os.listdir(path):
            os.rmdir(path)


def is_pending(operation: Operation) -> bool:
    """Whether the disk is as the step expects to find it."""
    path = operation.path
    match operation:
        case Write(before=None) | Link(before=None) | Folder(create=True):
            return not os.path.lexists(path)
        case Write():
            return os.path.isfile(path) and not os.path.islink(path) and _read(path) == operation.before
        case Link():
            return os.path.islink(path) and os.readlink(path) == operation.before
        case Chmod():
            return os.path.exists(path) and stat.S_IMODE(os.stat(path).st_mode) == operation.before
        case Move():
            return _listed(path) and not _listed(operation.destination)
    return os.path.isdir(path)


def tidy(operation: Operation) -> None:
    """Clear what an interrupted step left behind. Only spare copies are ever removed."""
    paths = [operation.path]
    if isinstance(operation, Move):
        paths.append(operation.destination)
        if all(map(_listed, paths)) and same_tree(*paths):
            _discard(operation.destination)
        if not any(map(_listed, paths)):
            return
    for path in paths:
        _remove(_scratch(path))


def replace_file(path: str, data: bytes, mode: int | None = None) -> None:
    """Write atomically. A file that exists keeps its mode and owner."""
    old = os.stat(path) if os.path.exists(path) else None
    mode = stat.S_IMODE(old.st_mode) if old else mode
    descriptor = os.open(_scratch(path), os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666 if mode is None else 0o600)
    with open(descriptor, "wb") as file:
        file.write(data)
        file.flush()
        if old:
            with contextlib.suppress(PermissionError):
                os.fchown(descriptor, old.st_uid, old.st_gid)
        if mode is not None:
            os.fchmod(descriptor, mode)
        os.fsync(descriptor)
    os.replace(_scratch(path), path)


def sync(path: str) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _move(source: str, destination: str) -> None:
    try:
        os.rename(source, destination)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # Across file systems: copy under a scratch name, verify, and remove the source last.
        copy = _scratch(destination)
        _copy(source, copy)
        if not same_tree(source, copy):
            raise Refusal(f"{source} changed while it was being copied.") from None
        os.rename(copy, destination)
        sync(parent(destination))
        _discard(source)


def _copy(source: str, destination: str) -> None:
    if os.path.islink(source):
        os.symlink(os.readlink(source), destination)
        return
    if os.path.isdir(source):
        os.mkdir(destination)
        for name in os.listdir(source):
            _copy(join(source, name), join(destination, name))
    else:
        shutil.copyfile(source, destination)
    sync(destination)
    shutil.copystat(source, destination)


def same_tree(one: str, other: str) -> bool:
    if os.lstat(one).st_mode != os.lstat(other).st_mode:
        return False
    if os.path.islink(one):
        return os.readlink(one) == os.readlink(other)
    if not os.path.isdir(one):
        return filecmp.cmp(one, other, shallow=False)
    names = sorted(os.listdir(one))
    return names == sorted(os.listdir(other)) and all(same_tree(join(one, n), join(other, n)) for n in names)


def _discard(path: str) -> None:
    """Take `path` away in one step, and then delete it at leisure."""
    os.rename(path, _scratch(path))
    _remove(_scratch(path))


def _remove(path: str) -> None:
    if os.path.isdir(path) and not os.path.islink(path):
        os.chmod(path, 0o700)  # a read-only folder cannot be emptied
        for name in os.listdir(path):
            _remove(join(path, name))
        os.rmdir(path)
    elif os.path.lexists(path):
        os.unlink(path)


def _scratch(path: str) -> str:
    """A fixed name beside `path`, so that `tidy` can find it after a crash."""
    return join(parent(path), f".skilllint-{zlib.crc32(os.fsencode(basename(path))):08x}.tmp")


def _listed(path: str) -> bool:
    """Whether `path` exists in exactly this spelling, which matters when only letter case changes."""
    swapped = join(parent(path), basename(path).swapcase())
    if not os.path.lexists(path):
        return False
    return not os.path.lexists(swapped) or basename(path) in os.listdir(parent(path))


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
