"""Letting only one of several processes do a thing, such as two hooks that answer the same event."""

import hashlib
import os
import time
from contextlib import suppress

from skilllint.model.machine import Machine
from skilllint.model.paths import join

KEPT_SECONDS = 3600  # longer than a hook may run


class Claims:
    """A claim is an empty file in the cache, since only one process can create it."""

    def __init__(self, machine: Machine) -> None:
        self._folder = join(machine.cache, "claims")
        with suppress(OSError):
            os.makedirs(machine.cache, mode=0o700, exist_ok=True)
            os.makedirs(self._folder, exist_ok=True)
            self._remove_the_old()

    def take(self, subject: str) -> bool:
        """Say whether this process is the first to ask. If the cache cannot be written, each process is."""
        name = hashlib.sha256(subject.encode(errors="replace")).hexdigest()
        try:
            open(join(self._folder, name), "x").close()
        except OSError as error:
            return not isinstance(error, FileExistsError)
        return True

    def _remove_the_old(self) -> None:
        for name in os.listdir(self._folder):
            path = join(self._folder, name)
            if os.stat(path).st_mtime < time.time() - KEPT_SECONDS:
                os.remove(path)
