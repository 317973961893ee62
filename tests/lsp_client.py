"""An editor, as far as a language server can tell: pygls's client, with buffers and the means to apply edits."""

import asyncio
import re
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path

PATIENCE_SECONDS = 30
LITERALS = types.ClientCodeActionLiteralOptions(types.ClientCodeActionKindOptions([types.CodeActionKind.QuickFix]))
MODEST = types.ClientCapabilities(
    text_document=types.TextDocumentClientCapabilities(
        code_action=types.CodeActionClientCapabilities(code_action_literal_support=LITERALS)
    )
)
CAPABLE = types.ClientCapabilities(
    workspace=types.WorkspaceClientCapabilities(
        workspace_edit=types.WorkspaceEditClientCapabilities(True, [types.ResourceOperationKind.Rename]),
        did_change_watched_files=types.DidChangeWatchedFilesClientCapabilities(dynamic_registration=True),
        file_operations=types.FileOperationClientCapabilities(will_rename=True, did_rename=True),
    ),
    text_document=types.TextDocumentClientCapabilities(
        rename=types.RenameClientCapabilities(prepare_support=True),
        hover=types.HoverClientCapabilities(content_format=[types.MarkupKind.Markdown]),
        completion=types.CompletionClientCapabilities(
            completion_item=types.ClientCompletionItemOptions(documentation_format=[types.MarkupKind.Markdown])
        ),
        code_action=types.CodeActionClientCapabilities(code_action_literal_support=LITERALS, is_preferred_support=True),
    ),
)


def path_of(uri):
    """pygls gives a drive's letter in lower case, but a file must keep the URI by which it was opened."""
    return Path(re.sub(r"^[a-z]:", lambda drive: drive[0].upper(), to_fs_path(uri)))


def workspace_folder(path):
    return types.WorkspaceFolder(path.as_uri(), path.name)


class Editor:
    """Positions are in UTF-16. Like real editors, it hides a byte order mark."""

    def __init__(self, command, capabilities=CAPABLE, folders=(), **options):
        self.texts, self.versions, self.published, self.messages, self.registrations = {}, {}, [], [], []
        self._loop, self._news = asyncio.new_event_loop(), asyncio.Event()
        self.client = LanguageClient("editor", "1")
        self._listen(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, self.published)
        self._listen(types.WINDOW_SHOW_MESSAGE, self.messages)
        self._listen(types.CLIENT_REGISTER_CAPABILITY, self.registrations)
        self._run(self.client.start_io(*map(str, command), **options))
        self.process_id = self.client._server.pid
        start = types.InitializeParams(capabilities, workspace_folders=[*map(workspace_folder, folders)])
        self.server = self.request(types.INITIALIZE, start).capabilities
        self.notify(types.INITIALIZED, types.InitializedParams())

    def quit(self):
        self.request(types.SHUTDOWN, None)
        self.notify(types.EXIT, None)
        self._run(self.client.stop())
        self._loop.close()

    def notify(self, method, params):
        self.client.protocol.notify(method, params)

    def request(self, method, params):
        async def ask():
            return await self.client.protocol.send_request_async(method, params)

        return self._run(ask())

    def wait_for(self, condition):
        async def wait():
            while not condition():
                self._news.clear()
                await self._news.wait()

        self._run(wait())

    def open(self, path, text=None):
        """Returns the file's diagnostics, as `change` does."""
        self.texts[path] = path.read_bytes().decode("utf-8-sig") if text is None else text
        self.versions[path] = self.versions.get(path, 0) + 1
        item = types.TextDocumentItem(path.as_uri(), "markdown", self.versions[path], self.texts[path])
        self.notify(types.TEXT_DOCUMENT_DID_OPEN, types.DidOpenTextDocumentParams(item))
        return self.diagnostics(path)

    def type(self, path, text):
        self.texts[path] = text
        self.versions[path] += 1
        document = types.VersionedTextDocumentIdentifier(self.versions[path], path.as_uri())
        changes = [types.TextDocumentContentChangeWholeDocument(text)]
        self.notify(types.TEXT_DOCUMENT_DID_CHANGE, types.DidChangeTextDocumentParams(document, changes))

    def change(self, path, text):
        self.type(path, text)
        return self.diagnostics(path)

    def close(self, path):
        del self.texts[path]
        self.notify(types.TEXT_DOCUMENT_DID_CLOSE, types.DidCloseTextDocumentParams(self.identify(path)))

    def latest(self, path):
        return next((each for each in reversed(self.published) if each.uri == path.as_uri()), None)

    def diagnostics(self, path):
        self.wait_for(lambda: (latest := self.latest(path)) and latest.version == self.versions[path])
        return list(self.latest(path).diagnostics)

    def comes_to_show(self, path, rules):
        self.wait_for(lambda: (latest := self.latest(path)) and [each.code for each in latest.diagnostics] == rules)

    def identify(self, path):
        return types.TextDocumentIdentifier(path.as_uri())

    def cursor(self, path, marked):
        """The position of the `|` in `marked`, which is otherwise a piece of the file."""
        before = self.texts[path][: self.texts[path].index(marked.replace("|", "")) + marked.index("|")]
        return types.Position(before.count("\n"), len(before.rpartition("\n")[2].encode("utf-16-le")) // 2)

    def ask(self, method, path, marked, **more):
        params = types.METHOD_TO_TYPES[method][2]
        return self.request(
            method, params(text_document=self.identify(path), position=self.cursor(path, marked), **more)
        )

    def actions(self, path, marked, only=None):
        """The code actions at the cursor, by title."""
        cursor = self.cursor(path, marked)
        context = types.CodeActionContext(self.diagnostics(path), only)
        params = types.CodeActionParams(self.identify(path), types.Range(cursor, cursor), context)
        return {action.title: action for action in self.request(types.TEXT_DOCUMENT_CODE_ACTION, params)}

    def text(self, path):
        return self.texts[path] if path in self.texts else path.read_bytes().decode("utf-8-sig")

    def excerpt(self, path, where):
        text = self.text(path)
        return text[_offset(text, where.start) : _offset(text, where.end)]

    def apply(self, edit):
        """Open files change in their buffers, and others on the disk."""
        for uri, edits in (edit.changes or {}).items():
            self.edit(path_of(uri), edits)
        for change in edit.document_changes or ():
            if isinstance(change, types.RenameFile):
                self.move(path_of(change.old_uri), path_of(change.new_uri))
            else:
                path = path_of(change.text_document.uri)
                assert change.text_document.version == (self.versions[path] if path in self.texts else None)
                self.edit(path, change.edits)

    def edit(self, path, edits):
        old = text = self.text(path)
        for edit in reversed(edits):
            text = text[: _offset(old, edit.range.start)] + edit.new_text + text[_offset(old, edit.range.end) :]
        if path in self.texts:
            self.type(path, text)
        else:
            path.write_bytes(text.encode())

    def move(self, old, new):
        for path in [path for path in self.texts if path.is_relative_to(old)]:
            path.write_bytes(self.texts[path].encode())
            self.close(path)
        new.parent.mkdir(parents=True, exist_ok=True)
        old.rename(new)

    def _listen(self, method, record):
        @self.client.feature(method)
        def note(params):
            record.append(params)
            self._news.set()

    def _run(self, coroutine):
        return self._loop.run_until_complete(asyncio.wait_for(coroutine, PATIENCE_SECONDS))


def _offset(text, position):
    start = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", text))][position.line]
    return start + len(text[start:].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le"))
