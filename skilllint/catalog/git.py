"""The questions put to git. Where git is absent or cannot read the repository, each answer is empty."""

import os
from collections.abc import Mapping

from skilllint.model.paths import join, parent


def ignored_paths(repository: str, environment: Mapping[str, str]) -> frozenset[str]:
    """What git ignores and does not track."""
    return _paths(repository, environment, "ls-files", "--others", "--ignored", "--exclude-standard", "--directory")


def staged_deletions(repository: str, environment: Mapping[str, str]) -> frozenset[str]:
    return _paths(repository, environment, "diff", "--cached", "--name-only", "--no-renames", "--diff-filter=D")


def _paths(repository: str, environment: Mapping[str, str], *query: str) -> frozenset[str]:
    if not os.path.isfile(f"{repository}/.git") and not os.path.exists(f"{repository}/.git/HEAD"):
        return frozenset()
    import subprocess

    # A personal ignore file would make results differ between machines, and fsmonitor names a program.
    command = ["git", "-c", f"core.excludesFile={os.devnull}", "-c", "core.fsmonitor=false", *query, "-z"]
    environment = {**environment, "GIT_CEILING_DIRECTORIES": parent(repository)}
    try:
        done = subprocess.run(command, cwd=repository, env=environment, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return frozenset()
    return frozenset(join(repository, name.rstrip("/")) for name in os.fsdecode(done.stdout).split("\0") if name)
