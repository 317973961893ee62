"""The questions put to git. It may not fetch, or run a program that the repository names."""

import io
import os
from collections.abc import Iterator, Mapping
from functools import cached_property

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

    def staged(self) -> frozenset[str]:
        return self._paths("diff", "--cached", "--name-only")

    @cached_property
    def untracked(self) -> frozenset[str]:
        """What git neither tracks nor ignores. A folder stands for all that it holds."""
        return self._joined(self.ask("ls-files", "-z", "--others", "--exclude-standard", "--directory"))

    def left_out(self) -> list[str]:
        """The files that a sparse checkout does not have."""
        marked = join(self.repository, "S ")  # git puts this tag before the name
        tagged = self._paths("ls-files", "-t")
        return [join(self.repository, path.removeprefix(marked)) for path in tagged if path.startswith(marked)]

    def diff(self, *arguments: str) -> bytes:
        """Comparing with the disk would run the repository's filters, so each is switched off."""
        keys = os.fsdecode(self.ask("config", "--list", "--name-only", "-z")).split("\0")
        settings = ["core.fileMode=true", *(f"{key}=" for key in keys if key.startswith("filter."))]
        options = (word for each in settings for word in ("-c", each))
        return self.ask(*options, "diff", "--ignore-submodules", *arguments, "--")

    def blobs(self, names: list[str]) -> Iterator[bytes]:
        answers = io.BytesIO(self.ask("cat-file", "--batch", given="\n".join(names).encode()) if names else b"")
        for name in names:
            size = answers.readline().split()[-1]
            if not size.isdigit():
                raise GitError(f"this partial clone lacks the object {name}. Clone it without `--filter`")
            yield answers.read(int(size) + 1)[:-1]

    def _paths(self, *query: str) -> frozenset[str]:
        """Where git cannot answer, there are none."""
        try:
            return self._joined(self.ask(*query, "-z"))
        except GitError:
            return frozenset()

    def _joined(self, answer: bytes) -> frozenset[str]:
        return frozenset(join(self.repository, name.rstrip("/")) for name in os.fsdecode(answer).split("\0") if name)
