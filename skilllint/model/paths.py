"""Paths are absolute, normalised strings with `/` on every platform: pathlib costs too much in the inner loops.

Only a top, such as `/` or `C:/`, ends in a slash. `os.path` would bring backslashes in, so use these in its place.
"""

from __future__ import annotations

from skilllint.model import system

TYPE_CHECKING = False  # a replay has no time to import `typing`
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

parent = system.parent
normal = system.normal
is_absolute = system.is_absolute


def is_top(path: str) -> bool:
    return path.endswith("/")


def join(folder: str, name: str) -> str:
    return folder + name if folder[-1:] == "/" else f"{folder}/{name}"


def followed(folder: str, path: str) -> str:
    """Where a path that may be absolute, such as a link's target, leads from `folder`. It is not yet normalised."""
    return path if is_absolute(path) else join(folder, path)


def basename(path: str) -> str:
    return path.rpartition("/")[2]


def inside(path: str, folder: str) -> bool:
    """Whether `path` is `folder` or lies below it."""
    return path == folder or path.startswith(join(folder, ""))


def lineage(path: str) -> Iterator[str]:
    """`path` and then each folder above it."""
    yield path
    while (above := parent(path)) != path:
        yield (path := above)


def common_folder(paths: Sequence[str]) -> str:
    """The deepest path that each of them is, or lies below. For paths on several drives, it is `/`."""
    return next((each for each in lineage(paths[0]) if all(inside(path, each) for path in paths)), "/")


def relative(path: str, folder: str) -> str:
    prefix = join(folder, "")
    return path[len(prefix) :] if path.startswith(prefix) else system.way_to(path, folder)
