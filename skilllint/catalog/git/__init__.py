"""Asking git questions. It may never fetch, write, or run a program that the repository names.

Only plumbing commands are used: `git diff` and `git status` refresh the index, and that runs a hook.
"""

import os
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from skilllint.catalog.git.running import RunningCommands
from skilllint.model import inputs, system
from skilllint.model.paths import join, normal, parent

if TYPE_CHECKING:
    from subprocess import Popen

# A personal ignore file would make results differ between machines.
_OPTIONS = ("-c", "core.excludesFile=", "-c", "core.fsmonitor=false")
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "", "GIT_OPTIONAL_LOCKS": "0"}
# Git would disregard the case of a pattern only on some disks.
_EXACT_CASE = ("-c", "core.ignoreCase=false")
_CHECK_IGNORE = (*_EXACT_CASE, "check-ignore", "--no-index", "--stdin", "-z", "--verbose", "--non-matching")


class GitError(Exception):
    """Git is absent, or could not answer. The text says why."""


class Git:
    def __init__(self, repository: str, environment: Mapping[str, str]) -> None:
        self.repository = repository
        self.environment = {**environment, **_OFFLINE, "GIT_CEILING_DIRECTORIES": parent(repository), "GIT_FLUSH": "1"}
        self._running = RunningCommands()

    def start(self, *query: str) -> "Popen[bytes]":
        marker = f"{self.repository}/.git"
        if inputs.noted_kind(marker) not in ("file", "link") and not inputs.noted_kind(f"{marker}/HEAD"):
            raise GitError(f"{self.repository} is not a git repository")
        from subprocess import PIPE, Popen

        try:
            git, *arguments = self._command(query)
            command = system.program(git, self.environment), *arguments
            return Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=self.environment)
        except OSError as error:
            inputs.give_up()
            raise GitError(f"git cannot be run: {error.strerror}") from None

    def ask(self, *query: str, given: bytes = b"") -> bytes:
        with self.start(*query) as process:
            answer, complaint = process.communicate(given)
        inputs.note("answers", self._command(query), None if process.returncode or given else answer)
        if process.returncode:
            inputs.give_up()  # the cause may pass, and leave no trace in any file
            raise GitError(os.fsdecode(complaint).strip().partition("\n")[0].removeprefix("fatal: "))
        return answer

    def ignored(self) -> frozenset[str]:
        """What git ignores and does not track."""
        return self._paths(*_EXACT_CASE, "ls-files", "--others", "--ignored", "--exclude-standard", "--directory")

    def tracked(self) -> frozenset[str]:
        return self._paths("ls-files")

    def added(self, commit: str) -> frozenset[str]:
        """What the index lists and the commit does not, even if it was only added with `--intent-to-add`."""
        return self._paths("diff-index", "--cached", "--no-renames", "--name-only", "--diff-filter=A", commit)

    def folders_in(self, commit: str) -> frozenset[str]:
        return self._paths("ls-tree", "-d", "-r", "--name-only", commit)

    def would_ignore(self, paths: list[str]) -> frozenset[str]:
        """Pick the paths that a pattern covers, whether or not they are there. End a folder's path with a slash."""
        try:
            return frozenset(normal(path) for path in paths if "\0" not in path and self._is_covered(path))
        except GitError:
            return frozenset()

    @cached_property
    def untracked(self) -> frozenset[str]:
        """What git neither tracks nor ignores. A folder stands for all that it holds."""
        return self._joined(self.ask("ls-files", "-z", "--others", "--exclude-standard", "--directory"))

    def left_out(self) -> list[str]:
        """The files that a sparse checkout does not have."""
        marked = join(self.repository, "S ")  # git puts this tag before the name
        tagged = self._paths("ls-files", "-t")
        return [join(self.repository, path.removeprefix(marked)) for path in tagged if path.startswith(marked)]

    @cached_property
    def is_partial(self) -> bool:
        """Whether the clone leaves some objects on its remote."""
        return any(key.endswith((".promisor", ".partialclone")) for key in self._setting_names)

    @cached_property
    def converts_line_ends(self) -> bool:
        """Whether CRLF is stored as LF in a file that no attribute covers."""
        return self.ask("config", "--type=bool-or-str", "--default=false", "core.autocrlf").strip() != b"false"

    @cached_property
    def without_filters(self) -> list[str]:
        """The options that switch off the repository's filters, which could run any program."""
        keys = [key for key in self._setting_names if key.startswith("filter.")]
        if any("=" in key for key in keys):
            raise GitError("a filter has `=` in its name, so it cannot be switched off. Rename it")
        return [word for key in keys for word in ("-c", f"{key}=")]

    @cached_property
    def _setting_names(self) -> list[str]:
        return os.fsdecode(self.ask("config", "--list", "--name-only", "-z")).split("\0")

    def _is_covered(self, path: str) -> bool:
        request = os.fsencode(f".{path.removeprefix(self.repository)}\0")
        stream, answer = self._running.send(self.start, _CHECK_IGNORE, request), b""
        inputs.note("answers", self._command(_CHECK_IGNORE), None)
        while answer.count(b"\0") < 4:  # the file and line of the last pattern that fits, that pattern, and the path
            if not (more := os.read(stream.fileno(), 4096)):  # git exits if the path is behind a link, for example
                if self._running.exit_code(_CHECK_IGNORE) < 0:  # it was killed
                    inputs.give_up()
                return False
            answer += more
        pattern = answer.split(b"\0")[2]
        return bool(pattern) and not pattern.startswith(b"!")

    def _command(self, query: tuple[str, ...]) -> tuple[str, ...]:
        return "git", "-C", self.repository, *_OPTIONS, *query

    def _paths(self, *query: str) -> frozenset[str]:
        """Ask for a list of paths, which is empty if git cannot answer."""
        try:
            return self._joined(self.ask(*query, "-z"))
        except GitError:
            return frozenset()

    def _joined(self, answer: bytes) -> frozenset[str]:
        return frozenset(join(self.repository, name.rstrip("/")) for name in os.fsdecode(answer).split("\0") if name)
