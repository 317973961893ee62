"""The questions put to git. It is never let fetch, or run a program that the repository names."""

import os
from collections.abc import Mapping

from skilllint.model.paths import join, parent

# A personal ignore file would make results differ between machines.
_OPTIONS = ("-c", f"core.excludesFile={os.devnull}", "-c", "core.fsmonitor=false")
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "", "GIT_OPTIONAL_LOCKS": "0"}


class GitError(Exception):
    """Git is absent, or could not answer. The text says why."""


class Git:
    def __init__(self, repository: str, environment: Mapping[str, str]) -> None:
        self.repository = repository
        self._environment = {**environment, **_OFFLINE, "GIT_CEILING_DIRECTORIES": parent(repository)}

    def ask(self, *query: str, given: bytes = b"") -> bytes:
        if not (os.path.isfile(f"{self.repository}/.git") or os.path.exists(f"{self.repository}/.git/HEAD")):
            raise GitError(f"{self.repository} is not a git repository")
        import subprocess

        command = ["git", "-C", self.repository, *_OPTIONS, *query]
        try:
            done = subprocess.run(command, input=given, capture_output=True, env=self._environment)
        except OSError as error:
            raise GitError(f"git cannot be run: {error.strerror}") from None
        if done.returncode:
            raise GitError(os.fsdecode(done.stderr).strip().partition("\n")[0].removeprefix("fatal: "))
        return done.stdout

    def ignored(self) -> frozenset[str]:
        """What git ignores and does not track."""
        return self._paths("ls-files", "--others", "--ignored", "--exclude-standard", "--directory")

    def tracked(self) -> frozenset[str]:
        return self._paths("ls-files")

    def staged_deletions(self) -> frozenset[str]:
        return self._paths("diff", "--cached", "--name-only", "--no-renames", "--diff-filter=D")

    def _paths(self, *query: str) -> frozenset[str]:
        """Where git cannot answer, there are none."""
        try:
            names = os.fsdecode(self.ask(*query, "-z")).split("\0")
        except GitError:
            return frozenset()
        return frozenset(join(self.repository, name.rstrip("/")) for name in names if name)
