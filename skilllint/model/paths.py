"""Paths are absolute, normalised POSIX strings: pathlib costs too much in the inner loops."""

from __future__ import annotations

import os

TYPE_CHECKING = False  # a replay has no time to import `typing`
if TYPE_CHECKING:
    from collections.abc import Iterator


def join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder != "/" else f"/{name}"


def parent(path: str) -> str:
    return path.rpartition("/")[0] or "/"


def basename(path: str) -> str:
    return path.rpartition("/")[2]


def inside(path: str, folder: str) -> bool:
    """Whether `path` is `folder` or lies below it."""
    return path == folder or path.startswith(join(folder, ""))


def lineage(path: str) -> Iterator[str]:
    """`path` and then each folder above it."""
    while path != "/":
        yield path
        path = parent(path)
    yield path


def relative(path: str, folder: str) -> str:
    prefix = join(folder, "")
    return path[len(prefix) :] if path.startswith(prefix) else os.path.relpath(path, folder)
