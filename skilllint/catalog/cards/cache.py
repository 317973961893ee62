"""Telling whether the files that the cards were made from have changed."""

from collections.abc import Iterable

from skilllint.model.inputs import Stamp, stamp_of


def stamps_since(began: int, paths: Iterable[str]) -> dict[str, Stamp]:
    """What changed after `began` may have been read too early, so it gets a stamp that will not hold."""
    found = {path: stamp_of(path) for path in paths}
    return {path: None if seen and seen[0] >= began else seen for path, seen in found.items()}


def is_current(stamps: dict[str, Stamp]) -> bool:
    return bool(stamps) and all(stamp_of(path) == seen for path, seen in stamps.items())
