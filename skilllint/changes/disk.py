"""Carrying out one step. Wherever the process dies, a step is either done or not done."""

import errno
import filecmp
import os
import shutil
import stat
import zlib

from skilllint.changes.attributes import carry_over, refuse_hard_links
from skilllint.changes.limits import refuse_unless_possible
from skilllint.model import system
from skilllint.model.errors import Refusal
from skilllint.model.inputs import kind_at
from skilllint.model.operations import Chmod, Copy, Folder, Link, Move, Operation, Write, digest_of
from skilllint.model.paths import basename, join, parent


def perform(operation: Operation) -> None:
    if not is_pending(operation) and not isinstance(operation, Folder):
        raise _changed_meanwhile(operation.path)
    path = operation.path
    match operation:
        case Write(after=None) | Link(after=None) | Copy(create=False):
            os.unlink(path)
        case Write(after=bytes(data)):
            _write(operation, data)
        case Link(after=str(target)):
            os.symlink(target, _scratch(path))
            os.replace(_scratch(path), path)
        case Copy():
            _copy(operation)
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
        case Write(before=None) | Link(before=None) | Folder(create=True) | Copy(create=True):
            return not os.path.lexists(path)
        case Write():
            return _is_plain_file(path) and _read(path) == operation.before
        case Copy():
            return _is_plain_file(path) and _digest(path) == operation.digest
        case Link():
            return kind_at(path) == "link" and system.read_link(path) == operation.before
        case Chmod():
            return os.path.exists(path) and system.mode_of(path) == operation.before
        case Move():
            return exists_exactly(path) and not exists_exactly(operation.destination)
    return os.path.isdir(path)


def restore_parent(operation: Operation) -> None:
    """An undo may put something back in a folder that the user removed once it was empty."""
    match operation:
        case Move(destination=path) | Write(path, before=None) | Link(path, before=None):
            if not os.path.isdir(parent(path)):
                os.makedirs(parent(path))


def tidy(operation: Operation) -> None:
    """Clear what an interrupted step left behind. Only spare copies are ever removed."""
    paths = [operation.path]
    if isinstance(operation, Move):
        paths.append(operation.destination)
        if all(map(exists_exactly, paths)) and same_tree(*paths):
            _discard(operation.destination)
        if not any(map(exists_exactly, paths)):
            if os.path.lexists(_waypoint(operation.path)):
                os.rename(_waypoint(operation.path), operation.path)
            return
    for path in paths:
        _remove(_scratch(path))


def _write(operation: Write, data: bytes) -> None:
    path, scratch, exists = operation.path, _scratch(operation.path), operation.before is not None
    stamp = _stamp(path)
    if exists:
        refuse_hard_links(path)
    private = exists or operation.mode is not None
    with open(os.open(scratch, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if private else 0o666), "wb") as file:
        file.write(data)
        file.flush()
        if exists:
            carry_over(path, scratch)
        elif operation.mode is not None:
            os.chmod(scratch, operation.mode)
        os.fsync(file.fileno())
    # Syncing takes long enough for another program to save. The stamp covers the time that reading takes.
    if not is_pending(operation) or _stamp(path) != stamp:
        raise _changed_meanwhile(path)
    os.replace(scratch, path)


def _copy(operation: Copy) -> None:
    scratch = _scratch(operation.path)
    _copy_privately(operation.source, scratch)
    if _digest(scratch) != operation.digest:
        raise _changed_meanwhile(operation.source)
    shutil.copystat(operation.source, scratch)
    os.replace(scratch, operation.path)


def _stamp(path: str) -> tuple[int, int, int] | None:
    status = os.lstat(path) if os.path.lexists(path) else None
    return status and (status.st_ino, status.st_size, status.st_ctime_ns)


def _changed_meanwhile(path: str) -> Refusal:
    return Refusal(f"{path} changed while the plan was running.")


def _move(source: str, destination: str) -> None:
    try:
        os.rename(source, destination)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # Across file systems: copy under a scratch name, verify, and remove the source last.
        copy = _scratch(destination)
        _replicate(source, copy)
        if not same_tree(source, copy):
            raise Refusal(f"{source} changed while it was being copied.") from None
        os.rename(copy, destination)
        system.sync(parent(destination))
        _discard(source)
    if source.lower() == destination.lower() and exists_exactly(source):
        # Some file systems take a change of letter case alone for no change.
        os.rename(source, _waypoint(source))
        os.rename(_waypoint(source), destination)


def _replicate(source: str, destination: str) -> None:
    """Copy a tree with its owners. A user who may set those may also remove the source, and bring it back."""
    status = os.lstat(source)
    refuse_hard_links(source)
    if system.is_link(status):
        refuse_unless_possible([Link(destination, None, source)])
        os.symlink(system.read_link(source), destination)
    elif stat.S_ISDIR(status.st_mode):
        os.mkdir(destination, 0o700)
        for name in os.listdir(source):
            _replicate(join(source, name), join(destination, name))
        system.sync(destination)
    elif stat.S_ISREG(status.st_mode):
        _copy_privately(source, destination)
    else:
        raise Refusal(f"{source} is a socket, pipe or device, which cannot move to another disk.")
    os.utime(destination, ns=(status.st_atime_ns, status.st_mtime_ns), follow_symlinks=not system.is_link(status))
    carry_over(source, destination)


def _copy_privately(source: str, destination: str) -> None:
    os.close(os.open(destination, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
    shutil.copyfile(source, destination)
    system.sync(destination)


def same_tree(one: str, other: str) -> bool:
    if os.lstat(one).st_mode != os.lstat(other).st_mode:
        return False
    if kind_at(one) == "link":
        return system.read_link(one) == system.read_link(other)
    if not os.path.isdir(one):
        return filecmp.cmp(one, other, shallow=False)
    names = sorted(os.listdir(one))
    return names == sorted(os.listdir(other)) and all(same_tree(join(one, n), join(other, n)) for n in names)


def _discard(path: str) -> None:
    """Take `path` away in one step, and only then delete its contents."""
    os.rename(path, _scratch(path))
    _remove(_scratch(path))


def _remove(path: str) -> None:
    if kind_at(path) == "folder":
        os.chmod(path, 0o700)  # a read-only folder cannot be emptied
        for name in os.listdir(path):
            _remove(join(path, name))
        os.rmdir(path)
    elif os.path.lexists(path):
        system.remove_file(path)


def _scratch(path: str) -> str:
    """A fixed name beside `path`, so that `tidy` can find it after a crash."""
    return join(parent(path), f".skilllint-{zlib.crc32(os.fsencode(basename(path))):08x}.tmp")


def _waypoint(path: str) -> str:
    """Where `path` waits between two spellings. Unlike a scratch file, it is the only copy."""
    return _scratch(join(parent(path), basename(path).lower())).removesuffix(".tmp") + ".moving"


def exists_exactly(path: str) -> bool:
    """Whether `path` exists in exactly this spelling, which matters when only letter case changes."""
    swapped = join(parent(path), basename(path).swapcase())
    if not os.path.lexists(path):
        return False
    return not os.path.lexists(swapped) or basename(path) in os.listdir(parent(path))


def _is_plain_file(path: str) -> bool:
    return os.path.isfile(path) and not os.path.islink(path)


def _digest(path: str) -> str:
    with open(path, "rb") as file:
        return digest_of(file)


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
