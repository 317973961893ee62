"""Disposable files. One that is missing, stale or damaged is simply made again."""

import contextlib
import marshal
import os
import sys
import zlib
from collections.abc import Iterable
from typing import Any

from skilllint import __version__
from skilllint.model.machine import Machine

VERSION = 3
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


class CacheFile:
    def __init__(self, machine: Machine, kind: str, about: str) -> None:
        self._key = VERSION, __version__, sys.hexversion, about
        self._path = f"{machine.cache}/{kind}-{zlib.crc32(os.fsencode(about)):08x}"

    def load(self) -> Any:
        with contextlib.suppress(OSError, ValueError, EOFError, TypeError), open(self._path, "rb") as file:
            checksum, data = file.read(4), file.read()
            if checksum == zlib.crc32(data).to_bytes(4):
                key, value = marshal.loads(data)
                return value if key == self._key else None
        return None

    def save(self, value: Any) -> None:
        data, draft = marshal.dumps((self._key, value)), f"{self._path}.{os.getpid()}"
        with contextlib.suppress(OSError):  # a cache that cannot be written only costs time
            os.makedirs(os.path.dirname(draft), mode=0o700, exist_ok=True)
            with open(draft, "wb") as file:
                file.writelines((zlib.crc32(data).to_bytes(4), data))
            os.replace(draft, self._path)
