"""Codex's app server, through which its own interfaces load plugins and skills."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from conformance.rpc import Answer, Client
from conformance.sandbox import Sandbox

# Only the loaders log their warnings.
_LOGGERS = ("manifest", "marketplace", "loader")


class Server:
    def __init__(self, client: Client, log: Path) -> None:
        self._client, self._log = client, log

    def call(self, method: str, **parameters: Any) -> Answer:
        """What Codex logs meanwhile is added to the answer's error."""
        start = self._log.stat().st_size
        result, error = self._client.call(method, **parameters)
        return Answer(result, error + self._log.read_bytes()[start:].decode())


@contextmanager
def app_server(box: Sandbox) -> Iterator[Server]:
    box.environment["RUST_LOG"] = ",".join(f"codex_core_plugins::{name}=warn" for name in _LOGGERS)
    log = box.top / "codex.log"
    with box.serve("codex", "app-server", log=log) as process:
        server = Server(Client(process), log)
        server.call("initialize", clientInfo={"name": "conformance", "version": "1"})
        yield server
