"""The connection to the editor, and the one thread on which the engine runs."""

import asyncio
import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method
from pygls.protocol.json_rpc import RPCMessage, RPCRequest
from pygls.uris import to_fs_path

from skilllint import __version__
from skilllint.lsp.cached_tree import TreeCache
from skilllint.lsp.snapshot import Buffer, Editor, ServerState, Snapshot
from skilllint.model.machine import Machine
from skilllint.model.wording import printable
from skilllint.parse.masking import mask

T = TypeVar("T")
GARBAGE_OBJECTS = 5_000  # made since the last collection, and so few that no collection is long


class _Protocol(LanguageServerProtocol):
    def handle_message(self, message: RPCMessage) -> None:
        """Before `initialize` and after `shutdown`, a request gets an error and a notice is dropped."""
        is_early = self._workspace is None
        if isinstance(message, RPCRequest) and self._shutdown:
            error = types.ResponseError(types.ErrorCodes.InvalidRequest, "The server has been shut down.")
            self._send_response(message.id, error=error)
        elif isinstance(message, RPCRequest) and is_early and message.method != types.INITIALIZE:
            error = types.ResponseError(types.ErrorCodes.ServerNotInitialized, "Send `initialize` first.")
            self._send_response(message.id, error=error)
        elif not is_early or getattr(message, "method", None) in (types.INITIALIZE, types.EXIT):
            super().handle_message(message)

    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        """pygls's own is a generator, for each run of which it keeps a future for good."""
        for handler, arguments, _ in super().lsp_text_document__did_change(params):
            handler(*arguments)


class Server(LanguageServer):
    def __init__(self, machine: Machine, plugins: tuple[str, ...]) -> None:
        # pygls would misplace a partial change after a form feed or U+2028, which it takes for line ends.
        super().__init__("skilllint", __version__, types.TextDocumentSyncKind.Full, protocol_cls=_Protocol)
        self.machine, self.plugins = machine, plugins
        self.shows_marks = False
        self._state = ServerState(machine, plugins, TreeCache())
        self._thread = ThreadPoolExecutor(1)

    def forget_disk(self) -> None:
        """A file system's clock may be too coarse to show a change that the editor tells of."""
        self._state = self._state._replace(tree_cache=TreeCache())

    def tell(self, text: str, urgency: types.MessageType = types.MessageType.Warning) -> None:
        self.window_show_message(types.ShowMessageParams(urgency, f"skilllint: {printable(mask(text))}"))

    def path_of(self, uri: str) -> str | None:
        path = to_fs_path(uri)
        return self._state.machine.absolute(path) if path else None

    def new_path_of(self, uri: str) -> str | None:
        path = to_fs_path(uri)
        return self._state.machine.new_path(path) if path else None

    @property
    def buffers(self) -> dict[str, Buffer]:
        documents = self.workspace.text_documents.values()
        return {path: Buffer(d.uri, d.version, d.source) for d in documents if (path := self.path_of(d.uri))}

    @property
    def folders(self) -> list[str]:
        """The workspace's folders. An editor that knows of only one may give it as the root."""
        uris = [folder.uri for folder in self.workspace.folders.values()]
        if not self.editor.can("workspace.workspace_folders") and self.workspace.root_uri:
            uris = uris or [self.workspace.root_uri]
        return [path for uri in uris if (path := self.path_of(uri))]

    @property
    def editor(self) -> Editor:
        return Editor(self.client_capabilities, self.workspace.position_codec, self.shows_marks)

    async def work(self, job: Callable[[Snapshot], T], path: str) -> T:
        """Messages are read meanwhile, so a request that is cancelled while it waits is never run."""
        snapshot = Snapshot(path, self.buffers, self.editor, self._state)
        try:
            answer = await asyncio.wrap_future(self._thread.submit(job, snapshot))
            for note in snapshot.notes:
                self.tell(note)
            return answer
        finally:
            asyncio.get_running_loop().call_soon(_collect_garbage)


def _collect_garbage() -> None:
    """Between jobs, when the last snapshot is dead and nobody is waiting."""
    if gc.get_count()[0] > GARBAGE_OBJECTS:
        gc.collect()
