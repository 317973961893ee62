"""What the editor shows for each file, put together from the checks of open files and of whole folders."""

from collections.abc import Iterable, Mapping

from lsprotocol import types

from skilllint.lsp.diagnostics import CheckResult
from skilllint.lsp.project_check import FolderResult
from skilllint.lsp.server import Server
from skilllint.lsp.snapshot import Buffer, uri_of


class Board:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._files: dict[str, tuple[Buffer, CheckResult]] = {}  # for each open file; the latest is last
        self._folders: dict[str, FolderResult] = {}
        self._published: dict[str, list[types.Diagnostic]] = {}

    def show_file(self, path: str, buffer: Buffer, result: CheckResult) -> None:
        self._tell_of_problem(result)
        spoken_of = self._forget_file(path)
        self._files[path] = buffer, result
        self._publish({*spoken_of, *result.by_path, path}, always=path)

    def close_file(self, path: str) -> None:
        self._publish({*self._forget_file(path), path}, always=path)

    def show_folder(self, folder: str, result: FolderResult) -> None:
        spoken_of = self._forget_folder(folder)
        self._folders[folder] = result
        self._publish({*spoken_of, *result.found.by_path})

    def shows_folder(self, folder: str) -> bool:
        return folder in self._folders

    def keep_folders(self, folders: Iterable[str]) -> None:
        for folder in self._folders.keys() - folders:
            self._publish(self._forget_folder(folder))

    def _forget_file(self, path: str) -> Iterable[str]:
        """Return the files that its result spoke of."""
        return self._files.pop(path)[1].by_path if path in self._files else ()

    def _forget_folder(self, folder: str) -> Iterable[str]:
        return self._folders.pop(folder).found.by_path if folder in self._folders else ()

    def _tell_of_problem(self, result: CheckResult) -> None:
        """A problem is told once, and not at all if the settings file that shows it is open."""
        is_known = any(result.problem == other.problem for _, other in self._files.values())
        if result.problem and not is_known and self._server.buffers.keys().isdisjoint(result.by_path):
            self._server.tell(result.problem, types.MessageType.Error)

    def _publish(self, paths: Iterable[str], always: str | None = None) -> None:
        """Send what has changed. An open file waits for the check of its newest text."""
        buffers = self._server.buffers
        for path in sorted(paths, key=lambda path: (path == always, path)):
            buffer = buffers.get(path)
            if buffer and (path not in self._files or self._files[path][0] != buffer):
                continue
            diagnostics = self._diagnostics(path, buffers)
            if diagnostics != self._published.pop(path, []) or path == always:
                uri, version, _ = buffer or (uri_of(path), None, "")
                self._server.text_document_publish_diagnostics(
                    types.PublishDiagnosticsParams(uri, diagnostics, version)
                )
            if diagnostics:
                self._published[path] = diagnostics

    def _diagnostics(self, path: str, buffers: Mapping[str, Buffer]) -> list[types.Diagnostic]:
        """Some findings show only in a whole folder. An open file has them as long as its text is the one judged."""
        if path in buffers:
            found = [*self._files[path][1].by_path.get(path, ())]
        else:
            results = (result.by_path for _, result in reversed(self._files.values()))
            found = [*next((by_path[path] for by_path in results if path in by_path), ())]
        for result in self._folders.values():
            if path in result.texts and (path not in buffers or buffers[path].text == result.texts[path]):
                found += result.found.by_path[path]
        by_place = {
            (each.range.start.line, each.range.start.character, each.code, each.message): each for each in found
        }
        return [*by_place.values()]
