"""Keeping the diagnostics of the open files current."""

import asyncio
import logging

from skilllint.lsp.board import Board
from skilllint.lsp.diagnostics import CheckResult, check_file
from skilllint.lsp.server import Server

QUIET_SECONDS = 0.25  # without a change, before the files that were not edited are checked again


class Publisher:
    """One file is checked at a time, so changes that come meanwhile are checked together."""

    def __init__(self, server: Server, board: Board) -> None:
        self._server, self._board = server, board
        self._due: list[str] = []  # the last comes first
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def edited(self, path: str) -> None:
        self._due = [*(each for each in self._due if each != path), path]
        self._start()
        self.recheck_others(by=path)

    def recheck_others(self, by: str | None = None) -> None:
        """Something changed on which any other file may depend."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._others_due, by)

    def closed(self, path: str) -> None:
        self._board.close_file(path)
        self.recheck_others()

    def _others_due(self, current: str | None) -> None:
        self._due = [*(path for path in self._server.buffers if path not in (current, *self._due)), *self._due]
        self._start()

    def _start(self) -> None:
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        while self._due:
            path = self._due.pop()
            if buffer := self._server.buffers.get(path):
                try:
                    result = await self._server.work(check_file, path)
                except Exception as error:
                    logging.exception("Could not check %s", path)
                    result = CheckResult({}, f"Could not check {path}: {error!r}")
                if self._server.buffers.get(path) == buffer:
                    self._board.show_file(path, buffer, result)
