"""The questions put to git. Where git is absent or cannot read the repository, each answer is empty."""

import os
from collections.abc import Callable, Mapping
from functools import cache

from skilllint.model.paths import join, parent, relative

Answer = Callable[[], frozenset[str]]  # git works on its own until this is called


def ask_ignored(repository: str, environment: Mapping[str, str], *within: str) -> Answer:
    """What git ignores and does not track: everywhere, or only `within` some folders."""
    query = "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"
    return _ask(repository, environment, *query, *(f":(literal){relative(path, repository)}" for path in within))


def staged_deletions(repository: str, environment: Mapping[str, str]) -> frozenset[str]:
    return _ask(repository, environment, "diff", "-z", "--cached", "--name-only", "--no-renames", "--diff-filter=D")()


def _ask(repository: str, environment: Mapping[str, str], *query: str) -> Answer:
    if not os.path.isfile(f"{repository}/.git") and not os.path.exists(f"{repository}/.git/HEAD"):
        return frozenset
    # A personal ignore file would make results differ between machines, and fsmonitor names a program.
    command = ["git", "-C", repository, "-c", f"core.excludesFile={os.devnull}", "-c", "core.fsmonitor=false", *query]
    environment = {**environment, "GIT_CEILING_DIRECTORIES": parent(repository)}
    inbox, outbox = os.pipe()
    streams = (os.POSIX_SPAWN_DUP2, outbox, 1), (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)
    try:  # importing subprocess takes as long as git does
        git = os.posix_spawnp("git", command, environment, file_actions=streams)
    except OSError:
        os.close(inbox)
        return frozenset
    finally:
        os.close(outbox)

    @cache
    def answer() -> frozenset[str]:
        with open(inbox, "rb") as output:
            names = os.fsdecode(output.read()).split("\0")
        failed = os.waitpid(git, 0)[1]
        return frozenset(join(repository, name.rstrip("/")) for name in names if name and not failed)

    return answer
