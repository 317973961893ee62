"""Reading files out of git, one at a time, and only when they are asked for."""

from typing import IO, NamedTuple

from skilllint.catalog.git import Git, GitError
from skilllint.catalog.git.running import RunningCommands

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
    """A reader of blobs. It keeps `git cat-file` running until it is closed."""

    def __init__(self, git: Git) -> None:
        self._git = git
        self._running = RunningCommands()

    def size(self, blob: str) -> int:
        return self._request("--batch-check", blob)[0]

    def read(self, blob: str, limit: int | None = None) -> bytes:
        """A blob of more than `limit` bytes reads as empty."""
        size, answer = self._request("--batch", blob)
        if limit is not None and size > limit:
            self.close()
            return b""
        return answer.read(size + 1)[:-1]

    def close(self) -> None:
        self._running.close()

    def _request(self, option: str, blob: str) -> tuple[int, IO[bytes]]:
        """Return the blob's size, and the stream on which any content follows."""
        answer = self._running.send(self._git.start, ("cat-file", option), f"{blob}\n".encode())
        size = answer.readline().strip().rpartition(b" ")[2]
        if not size.isdigit():
            if not size or self._git.is_partial:  # where git may not fetch an object, some versions of it exit
                self.close()
            raise GitError(f"this partial clone lacks the object {blob}. Clone it without `--filter`")
        return int(size), answer
