"""The questions put to git. Where git is absent or cannot read the repository, each answer is empty."""

import os
from collections.abc import Mapping
from contextlib import suppress

from skilllint.model.paths import join, parent


class Answer:
    """Git works on its own until `paths` is called."""

    def __init__(self, repository: str, environment: Mapping[str, str], *query: str) -> None:
        self._repository = repository
        self._paths: frozenset[str] = frozenset()
        self._running: tuple[int, int] | None = None
        if os.path.isfile(f"{repository}/.git") or os.path.exists(f"{repository}/.git/HEAD"):
            # A personal ignore file would make results differ between machines, and fsmonitor names a program.
            options = "-C", repository, "-c", f"core.excludesFile={os.devnull}", "-c", "core.fsmonitor=false"
            environment = {**environment, "GIT_CEILING_DIRECTORIES": parent(repository)}
            with suppress(OSError):
                self._running = _start(["git", *options, *query, "-z"], environment)

    def paths(self) -> frozenset[str]:
        if self._running:
            (git, pipe), self._running = self._running, None
            with open(pipe, "rb") as output:
                names = os.fsdecode(output.read()).split("\0")
            if os.waitpid(git, 0)[1] == 0:
                self._paths = frozenset(join(self._repository, name.rstrip("/")) for name in names if name)
        return self._paths


def ask_ignored(repository: str, environment: Mapping[str, str]) -> Answer:
    """What git ignores and does not track."""
    return Answer(repository, environment, "ls-files", "--others", "--ignored", "--exclude-standard", "--directory")


def staged_deletions(repository: str, environment: Mapping[str, str]) -> frozenset[str]:
    return Answer(repository, environment, "diff", "--cached", "--name-only", "--no-renames", "--diff-filter=D").paths()


def _start(command: list[str], environment: Mapping[str, str]) -> tuple[int, int]:
    """The process and its output. Importing subprocess would take as long as git mostly does."""
    inbox, outbox = os.pipe()
    streams = (os.POSIX_SPAWN_DUP2, outbox, 1), (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)
    try:
        return os.posix_spawnp(command[0], command, environment, file_actions=streams), inbox
    except OSError:
        os.close(inbox)
        raise
    finally:
        os.close(outbox)
