"""The disk and the editor's buffers at one moment, as seen from one file or folder."""

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from lsprotocol import types
from pygls.capabilities import get_capability
from pygls.workspace import PositionCodec

from skilllint.api import Document, Project, Report, Span, Subject, Workspace
from skilllint.commands import check
from skilllint.engine.projects import open_projects
from skilllint.lsp.cached_tree import TreeCache
from skilllint.lsp.editor_file import EditorFile, encoding_of
from skilllint.model import system
from skilllint.model.machine import Machine
from skilllint.model.paths import inside, join, lineage, parent, relative
from skilllint.model.tree import Tree
from skilllint.parse.document import MAX_FILE_BYTES


class Buffer(NamedTuple):
    uri: str
    version: int | None
    text: str


class Editor(NamedTuple):
    """`shows_marks` if its buffers keep a file's byte order mark, which most editors hide."""

    capabilities: types.ClientCapabilities
    units: PositionCodec
    shows_marks: bool

    def can(self, capability: str) -> Any:
        return get_capability(self.capabilities, capability)


class ServerState(NamedTuple):
    machine: Machine
    plugins: tuple[str, ...]
    tree_cache: TreeCache


class Snapshot:
    """Of the buffers that have no file, only the one at `path` is seen: the others were deleted, or never saved."""

    def __init__(self, path: str, buffers: Mapping[str, Buffer], editor: Editor, state: ServerState) -> None:
        self.path, self.editor = path, editor
        self.machine, self.plugins, self._tree_cache = state
        self.notes: list[str] = []  # for the user, beside the answer
        self._buffers = buffers
        self._files: dict[str, EditorFile] = {}

    def new_tree(self) -> Tree:
        """A fresh tree, on which changes may be staged."""
        return Tree(self._unsaved)

    def edited_files(self) -> dict[str, bytes]:
        """What saving would write, for each open file that it would change."""
        return {real: data for real, data in self._unsaved.items() if data != _saved(real)}

    def check(self, tree: Tree | None = None) -> Report:
        """What `skilllint check PATH` reports."""
        workspace = Workspace(self.machine)
        workspace.tree = tree or self.tree
        params = check.Params(paths=(self.path,), plugin=self.plugins, allow_empty=True, jobs=1)
        report = check.run(params, workspace).report
        assert report
        return report

    @cached_property
    def tree(self) -> Tree:
        return self._tree_cache.tree(self._unsaved)

    @cached_property
    def project(self) -> Project:
        return open_projects(self.tree, self.machine, [self.path], {})[0]

    @cached_property
    def subject(self) -> Subject | None:
        """The subject that the file is, or is part of."""
        holders = [subject for subject in self.project.subjects if inside(self.path, subject.folder)]
        return max(holders, key=lambda subject: len(subject.folder), default=None)

    @cached_property
    def document(self) -> Document:
        return self.subject.read(self.path) if self.subject else Document.read(self.tree, self.path)

    @property
    def here(self) -> EditorFile:
        return self.file(self.path)

    def file(self, path: str) -> EditorFile:
        real = system.real(path)
        if real not in self._files:
            saved = _saved(real)
            encoding = encoding_of(saved)
            buffer = self._open.get(real)
            if buffer and encoding == "utf-8-sig" and self.editor.shows_marks:
                encoding = "utf-8"
            buffer = buffer or Buffer(self.uri(real), None, saved.decode(encoding, "replace"))
            self._files[real] = EditorFile(*buffer, encoding, self.editor.units)
        return self._files[real]

    def uri(self, real: str) -> str:
        """A real path, spelled through the links by which the editor reached this file."""
        for folder in lineage(parent(self.path)):
            if inside(parent(real), resolved := system.real(folder)):
                return uri_of(join(folder, relative(real, resolved)))
        return uri_of(real)

    def location(self, path: str, span: Span) -> types.Location:
        return types.Location(self.file(path).uri, self.file(path).range(span))

    @cached_property
    def _unsaved(self) -> dict[str, bytes]:
        return {real: self.file(real).data for real in self._open}

    @cached_property
    def _open(self) -> dict[str, Buffer]:
        """The open buffers, by real path. Of two buffers for one file, this snapshot's own counts."""
        others = [path for path in self._buffers if _is_readable(path)]
        paths = [*others, self.path] if self.path in self._buffers else others
        return {system.real(path): self._buffers[path] for path in paths}


def _is_readable(path: str) -> bool:
    return os.path.isfile(path) and os.access(path, os.R_OK)


def _saved(path: str) -> bytes:
    return Path(path).read_bytes() if _is_readable(path) and os.path.getsize(path) <= MAX_FILE_BYTES else b""


def uri_of(path: str) -> str:
    return Path(path).as_uri()
