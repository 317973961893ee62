"""Keeping the diagnostics of the workspace's folders current, open or not.

They are checked in another process, since a thread would share the interpreter with the work on each keystroke.
"""

import asyncio
import pickle
import subprocess
import sys
import time

from lsprotocol import types

from skilllint.lsp import project_check
from skilllint.lsp.board import Board
from skilllint.lsp.project_check import FolderResult, Request
from skilllint.lsp.server import Server
from skilllint.model.paths import inside

GATHER_SECONDS = 0.3  # a checkout or a rename comes as many notices
TYPING_SECONDS = 1.0  # after a keystroke, another is likely


class BackgroundChecker:
    def __init__(self, server: Server, board: Board) -> None:
        self._server, self._board = server, board
        self._process: subprocess.Popen[bytes] | None = None
        self._task: asyncio.Task[None] | None = None
        self._is_due = False
        self._has_failed = False
        self._not_before = 0.0

    def typed(self) -> None:
        self._wait_at_least(TYPING_SECONDS)
        self.changed()

    def changed(self) -> None:
        """Something happened that may change the findings. The other process works out whether it can."""
        self._is_due = True
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._drain())

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def _wait_at_least(self, seconds: float) -> None:
        self._not_before = max(self._not_before, time.monotonic() + seconds)

    async def _drain(self) -> None:
        while self._is_due:
            self._wait_at_least(GATHER_SECONDS)
            while (seconds := self._not_before - time.monotonic()) > 0:
                await asyncio.sleep(seconds)
            self._is_due = False
            self._board.keep_folders(folders := self._projects())
            for folder in folders:
                await self._check(folder)

    def _projects(self) -> list[str]:
        """An editor that is started in the home folder calls that its workspace, but it is too much to walk."""
        return [folder for folder in self._server.folders if not inside(self._server.machine.home, folder)]

    async def _check(self, folder: str) -> None:
        server, is_shown = self._server, self._board.shows_folder(folder)
        request = Request(folder, is_shown, server.buffers, server.editor, server.machine, server.plugins)
        self._process = self._process or _start()
        try:
            result = await asyncio.to_thread(_ask, self._process, request)
        except asyncio.CancelledError:
            self.stop()  # the server is ending, and would wait for the thread
            raise
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            self._board.keep_folders([])
            if not self._has_failed:
                text = f"Could not check {server.machine.tilde(folder)} as a whole. The server's log may say why."
                server.tell(text, types.MessageType.Error)
            self._has_failed = True
        else:
            if result:
                self._board.show_folder(folder, result)


def _start() -> "subprocess.Popen[bytes]":
    """`-P` keeps the working directory, which is the project, from supplying a module."""
    code = f"import sys; sys.path = {sys.path!r}; from {project_check.__name__} import answer_requests as run; run()"
    flags = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) | getattr(subprocess, "CREATE_NO_WINDOW", 0)
    command = [sys.executable, "-P", "-c", code]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags)


def _ask(process: "subprocess.Popen[bytes]", request: Request) -> FolderResult | None:
    assert process.stdin and process.stdout
    pickle.dump(request, process.stdin)
    process.stdin.flush()
    result: FolderResult | None = pickle.load(process.stdout)
    return result
