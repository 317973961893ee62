"""Disposable files. One that is missing, stale or damaged is simply made again.

A replay starts here, so this imports neither `typing` nor `contextlib`, which would double its time.
"""

from __future__ import annotations

import marshal
import os
import sys
import zlib

from skilllint import __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from skilllint.model.machine import Machine

VERSION = 3


class CacheFile:
    def __init__(self, machine: Machine, kind: str, about: str) -> None:
        self._key = VERSION, __version__, sys.hexversion, about
        self._folder, self._kind = machine.cache, kind
        self._path = f"{machine.cache}/{kind}-{zlib.crc32(os.fsencode(about)):08x}"

    def load(self) -> Any:
        try:
            with open(self._path, "rb") as file:
                checksum, data = file.read(4), file.read()
            key, value = marshal.loads(data) if checksum == zlib.crc32(data).to_bytes(4) else (None, None)
        except (OSError, ValueError, EOFError, TypeError):
            return None
        return value if key == self._key else None

    def save(self, value: Any, most: int | None = None) -> None:
        """With `most`, only so many files of this kind are kept: the newest."""
        from contextlib import suppress

        data, draft = marshal.dumps((self._key, value)), f"{self._path}.{os.getpid()}"
        with suppress(OSError):  # a cache that cannot be written only costs time
            os.makedirs(os.path.dirname(self._path), mode=0o700, exist_ok=True)
            try:
                with open(draft, "wb") as file:
                    file.writelines((zlib.crc32(data).to_bytes(4), data))
                os.replace(draft, self._path)
            except OSError:
                os.remove(draft)
            if most:
                self._remove_the_oldest(most)

    def _remove_the_oldest(self, most: int) -> None:
        paths = [f"{self._folder}/{name}" for name in os.listdir(self._folder) if name.startswith(f"{self._kind}-")]
        for path in sorted(paths, key=os.path.getmtime)[:-most]:
            os.remove(path)
