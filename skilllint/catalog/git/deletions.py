"""The files and folders that a repository's recent commits deleted or renamed."""

import os
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from skilllint.catalog.git import Git, GitError
from skilllint.catalog.git.blobs import Blobs
from skilllint.model.caching import Cache, derived
from skilllint.model.paths import basename, inside, join, relative
from skilllint.parse.document import MAX_FILE_BYTES

MAX_COMMITS = 1_000  # git needs about a tenth of a second for these in a large repository


class Deletion(NamedTuple):
    commit: str
    path: str


class Deletions:
    """An index of recent deletions. In a shallow or a partial clone it holds fewer, or none."""

    def __init__(self, git: Git) -> None:
        self._git = git
        self._blobs = Blobs(git)
        self.cache: Cache = {}

    def load(self) -> None:
        """Ask git now, and not at the first question."""
        _ = self._all

    def named(self, name: str) -> list[Deletion]:
        """List the deletions whose last segment is `name`, newest first."""
        return self._by_name.get(name, [])

    def within(self, folder: str) -> list[Deletion]:
        edges = f"{folder}/", f"{folder}0"  # `0` is the character after `/`
        start, end = (bisect_left(self._by_path, edge, key=attrgetter("path")) for edge in edges)
        return self._by_path[start:end]

    def includes(self, path: str) -> bool:
        return path in self._paths

    @derived
    def lines_before(self, commit: str, path: str) -> frozenset[str]:
        """The lines that a file had just before the commit, without their indentation."""
        name = f"{commit}^:{relative(path, self._git.repository)}"
        try:
            data = self._blobs.read(name, MAX_FILE_BYTES) if "\n" not in name else b""
        except GitError:
            data = b""
        return frozenset(line.strip() for line in data.decode(errors="replace").split("\n"))

    def later_names(self, deletion: Deletion) -> Iterator[str]:
        """Each path to which git takes the file to have been renamed, by that commit and by later ones."""
        seen = {deletion}
        while path := self._renames(deletion.commit).get(deletion.path):
            yield path
            later = [each for each in self.named(basename(path)) if each.path == path and each not in seen]
            if not later:
                return
            seen.add(deletion := later[0])

    @derived
    def _renames(self, commit: str) -> dict[str, str]:
        """The new path of each file that git takes the commit to have renamed."""
        fields = self._ask("diff-tree", "--no-commit-id", "--find-renames", "--diff-filter=R", commit)
        paths = [join(self._git.repository, field) for field in fields]
        return dict(zip(paths[1::3], paths[2::3], strict=True))

    @derived
    def is_ignored(self, path: str) -> bool:
        """Whether a pattern would have git ignore the path, if it came back."""
        return inside(path, self._git.repository) and bool(self._git.would_ignore([path]))

    @cached_property
    def _all(self) -> list[Deletion]:
        try:
            commits = self._git.ask("rev-list", f"--max-count={MAX_COMMITS}", "HEAD", "--")
        except GitError:
            return []
        fields = iter(self._ask("diff-tree", "--stdin", "-t", "--no-renames", "--diff-filter=D", given=commits))
        found, commit = [], ""
        for field in fields:
            if field == "D":
                found.append(Deletion(commit, join(self._git.repository, next(fields))))
            else:
                commit = field
        return found

    @cached_property
    def _by_name(self) -> dict[str, list[Deletion]]:
        index = defaultdict(list)
        for deletion in self._all:
            index[basename(deletion.path)].append(deletion)
        return index

    @cached_property
    def _by_path(self) -> list[Deletion]:
        return sorted(self._all, key=attrgetter("path"))

    @cached_property
    def _paths(self) -> set[str]:
        return {deletion.path for deletion in self._all}

    def _ask(self, command: str, *options: str, given: bytes = b"") -> list[str]:
        try:
            answer = self._git.ask(command, "-r", "-z", "--name-status", *options, given=given)
        except GitError:
            return []
        return os.fsdecode(answer).split("\0")[:-1]
