"""Checking whole folders. This runs in a process of its own, which `background.py` starts."""

import gc
import os
import pickle
import sys
from collections.abc import Mapping
from typing import Any, NamedTuple

from skilllint.catalog.git import GitError
from skilllint.engine.replay.git_files import files_read_by_git
from skilllint.lsp.cached_tree import TreeCache
from skilllint.lsp.channel import take_stdout
from skilllint.lsp.diagnostics import CheckResult, check_folder
from skilllint.lsp.snapshot import Buffer, Editor, ServerState, Snapshot
from skilllint.model import inputs
from skilllint.model.machine import Machine
from skilllint.model.paths import lineage
from skilllint.model.tree import Tree

NICENESS = 5  # the editor and the server come first, and yet a busy machine gets to this


class Request(NamedTuple):
    folder: str
    is_shown: bool  # whether the server still has the last result
    buffers: Mapping[str, Buffer]
    editor: Editor
    machine: Machine
    plugins: tuple[str, ...]


class FolderResult(NamedTuple):
    """`texts` has the text that was judged, for each file with a finding."""

    found: CheckResult
    texts: dict[str, str]


class _Basis(NamedTuple):
    """What a result rests on: a record of what was read from the disk, and the unsaved files."""

    record: dict[str, Any]
    unsaved: dict[str, bytes]

    def still_holds(self, unsaved: dict[str, bytes]) -> bool:
        that_matter = {path: data for path, data in unsaved.items() if path in self.record["files"]}
        try:
            return that_matter == self.unsaved and inputs.disk_is_the_same(self.record)
        except OSError:
            return False


def answer_requests() -> None:
    """Answer each with a result, or with None if the last one for that folder still holds. End when the input does."""
    answers = take_stdout()
    if sys.platform != "win32":
        os.nice(NICENESS)
    gc.disable()
    gc.freeze()
    bases: dict[str, _Basis | None] = {}
    try:
        while True:
            pickle.dump(_answer(pickle.load(sys.stdin.buffer), bases), answers)
            answers.flush()
            gc.collect()
    except (EOFError, BrokenPipeError, KeyboardInterrupt):
        return


def _answer(request: Request, bases: dict[str, _Basis | None]) -> FolderResult | None:
    folder, machine = request.folder, request.machine
    snapshot = Snapshot(folder, request.buffers, request.editor, ServerState(machine, request.plugins, TreeCache()))
    unsaved = snapshot.edited_files()
    if request.is_shown and (basis := bases.get(folder)) and basis.still_holds(unsaved):
        return None
    read = inputs.start({*lineage(folder), *lineage(machine.home)} - {folder})
    for path in unsaved:
        inputs.note_file(path)
    found = check_folder(snapshot, Tree(unsaved))
    inputs.stop()
    bases[folder] = _basis(read, unsaved, machine)
    return FolderResult(found, {path: snapshot.file(path).text for path in found.by_path})


def _basis(read: inputs.Inputs, unsaved: dict[str, bytes], machine: Machine) -> _Basis | None:
    """None if a later change might not show, as when a file has only just been written."""
    try:
        for repository in {question[2] for question in read.answers}:
            for path in [*files_read_by_git(repository, read, machine, is_staged=False)]:
                read.files.setdefault(path, inputs.stamp_of(path))
    except GitError:
        return None
    is_sure = read.is_repeatable and all(map(read.is_settled, read.files.values()))
    return _Basis(read.record(), unsaved) if is_sure else None
