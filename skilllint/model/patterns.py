"""Patterns for paths, as in a .gitignore file."""

import re
from collections.abc import Callable
from functools import cache

from skilllint.model.paths import inside, relative


@cache
def matcher(patterns: tuple[str, ...], root: str) -> Callable[[str], bool]:
    """A test for paths below `root` against .gitignore patterns. End a folder's path with a slash."""
    lines = [re.sub(r"^(!?)\./", r"\1/", pattern) for pattern in patterns]  # git's own anchor is a bare slash
    if not lines:
        return lambda path: False
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines(lines)
    return lambda path: inside(path, root) and spec.match_file(relative(path, root))
