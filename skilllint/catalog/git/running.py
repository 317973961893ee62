"""Git commands that are kept running, since an answer costs far less than a start."""

import os
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import IO, TYPE_CHECKING, cast

if TYPE_CHECKING:
    from subprocess import Popen

Query = tuple[str, ...]


class RunningCommands:
    """Each runs until this is closed or dropped. A worker process starts its own."""

    def __init__(self) -> None:
        self._processes: dict[tuple[int, Query], Popen[bytes]] = {}
        weakref.finalize(self, _stop, self._processes)

    def __reduce__(self) -> tuple[type["RunningCommands"], tuple[()]]:
        return RunningCommands, ()

    def send(self, start: "Callable[..., Popen[bytes]]", query: Query, request: bytes) -> IO[bytes]:
        """Return the stream on which the answer comes. It is at its end if git has exited."""
        key = os.getpid(), query
        if key not in self._processes:
            self._processes[key] = start(*query)
        process = self._processes[key]
        with suppress(OSError):
            os.write(cast(IO[bytes], process.stdin).fileno(), request)
        return cast(IO[bytes], process.stdout)

    def exit_code(self, query: Query) -> int:
        """Call this when a command's answer has broken off. The next request starts it again."""
        with self._processes.pop((os.getpid(), query)) as process:
            return process.wait()

    def close(self) -> None:
        _stop(self._processes)


def _stop(processes: "dict[tuple[int, Query], Popen[bytes]]") -> None:
    for key in [key for key in processes if key[0] == os.getpid()]:
        with processes.pop(key) as process:
            process.kill()  # a forked worker may still hold its input open
