"""Keeping the diagnostics of the open files current."""

import asyncio
import logging

from lsprotocol import types

from skilllint.lsp.diagnostics import Verdict, judge
from skilllint.lsp.server import Server
from skilllint.lsp.snapshot import uri_of

QUIET_SECONDS = 0.25  # without a change, before the files that were not edited are judged again


class Publisher:
    """One file is judged at a time, so changes that come meanwhile are judged together."""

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
        self.disturbed(by=path)

    def disturbed(self, by: str | None = None) -> None:
        """Something changed on which any other file may depend."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._others_due, by)

    def closed(self, path: str) -> None:
        self._show(path, Verdict({}))
        del self._shown[path], self._problems[path]
        self.disturbed()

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
                    verdict = await self._server.work(judge, path)
                except Exception as error:
                    logging.exception("Could not check %s", path)
                    verdict = Verdict({}, f"Could not check {path}: {error!r}")
                if self._server.buffers.get(path) == buffer:
                    self._show(path, verdict)

    def _show(self, path: str, verdict: Verdict) -> None:
        """An open file shows only its own verdict. One that is not open shows the latest that speaks of it."""
        buffers = self._server.buffers
        before, self._shown[path] = self._shown.get(path, set()), set(verdict.by_path)
        for each in [*sorted(before.union(verdict.by_path).difference(buffers, [path])), path]:
            uri, version, _ = buffers.get(each) or (uri_of(each), None, "")
            params = types.PublishDiagnosticsParams(uri, verdict.by_path.get(each, []), version)
            self._server.text_document_publish_diagnostics(params)
        is_in_view = not buffers.keys().isdisjoint(verdict.by_path)
        if verdict.problem and not is_in_view and verdict.problem not in self._problems.values():
            self._server.tell(verdict.problem, types.MessageType.Error)
        self._problems[path] = verdict.problem
