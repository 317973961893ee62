"""Keeping the diagnostics of the open files current."""

import asyncio
import logging

from lsprotocol import types

from skilllint.lsp.diagnostics import CheckResult, check_file
from skilllint.lsp.server import Server
from skilllint.lsp.snapshot import uri_of

QUIET_SECONDS = 0.25  # without a change, before the files that were not edited are checked again


class Publisher:
    """One file is checked at a time, so changes that come meanwhile are checked together."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._due: list[str] = []  # the last comes first
        self._shown: dict[str, set[str]] = {}  # for each open file, the files that have diagnostics on its account
        self._problems: dict[str, str | None] = {}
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
        self._show(path, CheckResult({}))
        del self._shown[path], self._problems[path]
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
                    self._show(path, result)

    def _show(self, path: str, result: CheckResult) -> None:
        """An open file shows only its own result. One that is not open shows the latest that speaks of it."""
        buffers = self._server.buffers
        before, self._shown[path] = self._shown.get(path, set()), set(result.by_path)
        for each in [*sorted(before.union(result.by_path).difference(buffers, [path])), path]:
            uri, version, _ = buffers.get(each) or (uri_of(each), None, "")
            params = types.PublishDiagnosticsParams(uri, result.by_path.get(each, []), version)
            self._server.text_document_publish_diagnostics(params)
        is_in_view = not buffers.keys().isdisjoint(result.by_path)
        if result.problem and not is_in_view and result.problem not in self._problems.values():
            self._server.tell(result.problem, types.MessageType.Error)
        self._problems[path] = result.problem
