"""Telling whether the files that the cards were made from have changed."""

import os
from collections.abc import Iterable

Stamp = tuple[int, int] | None


def stamp(path: str) -> Stamp:
    """Something that changes whenever a file, or the list of a folder's entries, does."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ctime_ns, status.st_size


def stamps_since(began: int, paths: Iterable[str]) -> dict[str, Stamp]:
    """What changed after `began` may have been read too early, so it gets a stamp that will not hold."""
    found = {path: stamp(path) for path in paths}
    return {path: None if seen and seen[0] >= began else seen for path, seen in found.items()}


def is_current(stamps: dict[str, Stamp]) -> bool:
    return bool(stamps) and all(stamp(path) == seen for path, seen in stamps.items())
