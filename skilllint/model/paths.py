"""Paths are absolute, normalised POSIX strings: pathlib costs too much in the inner loops."""

import os
import re
from collections.abc import Callable, Iterator
from functools import cache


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


@cache
def matcher(patterns: tuple[str, ...], root: str) -> Callable[[str], bool]:
    """A test for paths below `root` against .gitignore patterns. End a folder's path with a slash."""
    lines = [re.sub(r"^(!?)\./", r"\1/", pattern) for pattern in patterns]  # git's own anchor is a bare slash
    if not lines:
        return lambda path: False
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines(lines)
    return lambda path: inside(path, root) and spec.match_file(relative(path, root))
