"""The language server, over stdio."""

import gc
import os
import signal
from collections.abc import Callable
from functools import partial
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from skilllint.lsp import actions, completion, hover, navigation, renaming
from skilllint.lsp.background import BackgroundChecker
from skilllint.lsp.board import Board
from skilllint.lsp.channel import take_stdout
from skilllint.lsp.publisher import Publisher
from skilllint.lsp.server import Server
from skilllint.lsp.snapshot import Snapshot
from skilllint.model.errors import Refusal, SkilllintError
from skilllint.model.machine import Machine
from skilllint.model.operations import Move
from skilllint.model.wording import printable
from skilllint.parse.document import BOM
from skilllint.parse.masking import mask

Responder = Callable[[Snapshot, Any], object]
_ANY_FILE = types.FileOperationRegistrationOptions(
    [types.FileOperationFilter(types.FileOperationPattern("**"), "file")]
)

# The requests about one file, with their options.
REQUESTS: dict[str, tuple[Responder, object]] = {
    types.TEXT_DOCUMENT_CODE_ACTION: (
        actions.code_actions,
        types.CodeActionOptions([actions.QUICK_FIX, actions.FIX_ALL]),
    ),
    types.TEXT_DOCUMENT_COMPLETION: (completion.completions, types.CompletionOptions(completion.TRIGGERS)),
    types.TEXT_DOCUMENT_HOVER: (hover.hover, None),
    types.TEXT_DOCUMENT_DEFINITION: (navigation.definition, None),
    types.TEXT_DOCUMENT_REFERENCES: (navigation.references, None),
    types.TEXT_DOCUMENT_PREPARE_RENAME: (renaming.prepare, None),
    types.TEXT_DOCUMENT_RENAME: (renaming.rename, None),
}
# The notices of a change on the disk.
DISK_CHANGES = {
    types.TEXT_DOCUMENT_DID_SAVE: None,
    types.WORKSPACE_DID_CHANGE_WATCHED_FILES: None,
    types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS: None,
    types.WORKSPACE_DID_CREATE_FILES: _ANY_FILE,
    types.WORKSPACE_DID_DELETE_FILES: _ANY_FILE,
    types.WORKSPACE_DID_RENAME_FILES: _ANY_FILE,
}


def serve(machine: Machine, plugins: tuple[str, ...]) -> None:
    server = Server(machine, plugins)
    board = Board(server)
    background = BackgroundChecker(server, board)
    _follow_changes(server, Publisher(server, board), background)
    _follow_moves(server)
    _offer_edits_as_commands(server)
    for method, (answer, options) in REQUESTS.items():
        server.feature(method, options)(_handler(server, answer))
    channel = take_stdout()
    gc.freeze()  # what has been imported never needs to be searched for garbage
    # A KeyboardInterrupt would wait for the thread that reads the input, and this server has nothing to save.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        server.start_io(stdout=channel)
    finally:
        background.stop()


def _handler(server: Server, answer: Responder) -> Callable[[Any], Any]:
    async def handle(params: Any) -> object:
        path = server.path_of(params.text_document.uri)
        try:
            return await server.work(lambda snapshot: answer(snapshot, params), path) if path else None
        except Refusal as refusal:
            raise JsonRpcException(printable(mask(str(refusal))), types.LSPErrorCodes.RequestFailed) from None
        except SkilllintError:
            return None  # the diagnostics tell of bad settings, and once is enough

    return handle


def _offer_edits_as_commands(server: Server) -> None:
    @server.command(actions.APPLY_EDIT)
    async def apply_edit(edit: types.WorkspaceEdit) -> None:
        await server.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(edit))


def _follow_moves(server: Server) -> None:
    @server.feature(types.WORKSPACE_WILL_RENAME_FILES, _ANY_FILE)
    async def will_move(params: types.RenameFilesParams) -> types.WorkspaceEdit | None:
        pairs = [(server.path_of(file.old_uri), server.new_path_of(file.new_uri)) for file in params.files]
        moves = [Move(old, new) for old, new in pairs if old and new and os.path.lexists(old)]
        try:
            return await server.work(partial(renaming.follow_moves, moves=moves), moves[0].path) if moves else None
        except SkilllintError as error:
            server.tell(f"References will not follow this move. {error}")
            return None


def _follow_changes(server: Server, publisher: Publisher, background: BackgroundChecker) -> None:
    def disk_changed(params: Any) -> None:
        server.forget_disk()
        publisher.recheck_others()
        background.changed()

    for method, options in DISK_CHANGES.items():
        server.feature(method, options)(disk_changed)

    @server.feature(types.INITIALIZED)
    def begin(params: types.InitializedParams) -> None:
        background.changed()
        if server.editor.can("workspace.did_change_watched_files.dynamic_registration"):
            options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*")])
            watch = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            server.client_register_capability(types.RegistrationParams([watch]))

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        server.shows_marks |= params.text_document.text.startswith(BOM)
        if path := server.path_of(params.text_document.uri):
            publisher.edited(path)
            background.changed()

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def edited(params: types.DidChangeTextDocumentParams) -> None:
        if path := server.path_of(params.text_document.uri):
            publisher.edited(path)
            background.typed()

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        if path := server.path_of(params.text_document.uri):
            publisher.closed(path)
            background.changed()
