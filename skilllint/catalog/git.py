"""The one question put to git."""

import os
from collections.abc import Mapping

from skilllint.model.paths import join, parent


def ignored_paths(repository: str, environment: Mapping[str, str]) -> frozenset[str]:
    """What git ignores and does not track. Nothing, where git is absent or cannot read the repository."""
    if not os.path.isfile(f"{repository}/.git") and not os.path.exists(f"{repository}/.git/HEAD"):
        return frozenset()
    import subprocess

    # A personal ignore file would make results differ between machines, and fsmonitor names a program.
    settings = ["-c", f"core.excludesFile={os.devnull}", "-c", "core.fsmonitor=false"]
    query = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]
    environment = {**environment, "GIT_CEILING_DIRECTORIES": parent(repository)}
    try:
        done = subprocess.run(
            ["git", *settings, *query], cwd=repository, env=environment, capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        return frozenset()
    return frozenset(
        join(repository, name.rstrip("/")) for name in os.fsdecode(done.stdout).split("\0") if name
    )
