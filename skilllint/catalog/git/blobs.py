"""Reading files out of git, one at a time, and only when they are asked for."""

import os
import weakref
from typing import IO, TYPE_CHECKING, NamedTuple, cast

from skilllint.catalog.git import Git, GitError

if TYPE_CHECKING:
    from subprocess import Popen

NO_FILE, EXECUTABLE, LINK, SUBMODULE = "000000", "100755", "120000", "160000"


class GitFile(NamedTuple):
    """A file as git records it."""

    mode: str
    blob: str

    def holds(self, data: bytes) -> bool:
        import hashlib

        algorithm = "sha1" if len(self.blob) == 40 else "sha256"
        return hashlib.new(algorithm, b"blob %d\0%b" % (len(data), data)).hexdigest() == self.blob


class Blobs:
    """A reader of blobs. It keeps `git cat-file` running until it is closed. Each worker process starts its own."""

    def __init__(self, git: Git) -> None:
        self._git = git
        self._processes: dict[tuple[int, str], Popen[bytes]] = {}
        weakref.finalize(self, _stop, self._processes)

    def __reduce__(self) -> tuple[type["Blobs"], tuple[Git]]:
        return Blobs, (self._git,)

    def size(self, blob: str) -> int:
        return self._request("--batch-check", blob)[0]

    def read(self, blob: str) -> bytes:
        size, answer = self._request("--batch", blob)
        return answer.read(size + 1)[:-1]

    def close(self) -> None:
        _stop(self._processes)

    def _request(self, option: str, blob: str) -> tuple[int, IO[bytes]]:
        """Return the blob's size, and the stream on which any content follows."""
        key = os.getpid(), option
        if key not in self._processes:
            self._processes[key] = self._git.start("cat-file", option)
        process = self._processes[key]
        os.write(cast(IO[bytes], process.stdin).fileno(), f"{blob}\n".encode())
        answer = cast(IO[bytes], process.stdout)
        size = answer.readline().strip().rpartition(b" ")[2]
        if not size.isdigit():
            if not size or self._git.is_partial:  # where git may not fetch an object, some versions of it exit
                self.close()
            raise GitError(f"this partial clone lacks the object {blob}. Clone it without `--filter`")
        return int(size), answer


def _stop(processes: "dict[tuple[int, str], Popen[bytes]]") -> None:
    for key in [key for key in processes if key[0] == os.getpid()]:
        with processes.pop(key) as process:
            process.kill()  # a forked worker may still hold its input open
