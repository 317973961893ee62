"""Staged steps as an edit for the editor to apply. The server itself writes nothing."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from lsprotocol import types
from rapidfuzz.distance import Levenshtein

from skilllint.api import Refusal, Span
from skilllint.lsp.editor_file import EditorFile, lines_of
from skilllint.lsp.snapshot import Snapshot
from skilllint.model.operations import Folder, Move, Operation, Write
from skilllint.model.paths import inside


def workspace_edit(snapshot: Snapshot, steps: Iterable[Operation], editor_moves: bool = False) -> types.WorkspaceEdit:
    """Files are edited where they stand now, and then moved. Refuses what this editor cannot do.

    With `editor_moves`, the moves are left out, since the editor is about to make them.
    """
    texts: dict[str, bytes] = {}
    moves: list[Move] = []
    can_move = types.ResourceOperationKind.Rename in (
        snapshot.editor.can("workspace.workspace_edit.resource_operations") or ()
    )
    for step in steps:
        if isinstance(step, Write) and step.before is not None and step.after is not None:
            texts[_origin(step.path, moves)] = step.after
        elif isinstance(step, Move) and (can_move or editor_moves):
            moves.append(step)
        elif not isinstance(step, Folder):  # an editor makes the folders that a move needs
            raise Refusal(f"The editor cannot make the change to {snapshot.machine.shown(step.path)}.")
    edits = {file: [*_text_edits(file, after)] for path, after in texts.items() if (file := snapshot.file(path))}
    moves = [] if editor_moves else moves
    if not moves and not snapshot.editor.can("workspace.workspace_edit.document_changes"):
        return types.WorkspaceEdit({file.uri: changes for file, changes in edits.items()})
    versioned = [
        types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(file.uri, file.version), changes)
        for file, changes in edits.items()
    ]
    renames = [types.RenameFile(snapshot.uri(old), snapshot.uri(new)) for old, new in moves]
    return types.WorkspaceEdit(document_changes=[*versioned, *renames])


def _origin(path: str, moves: list[Move]) -> str:
    for move in reversed(moves):
        if inside(path, move.destination):
            path = move.path + path.removeprefix(move.destination)
    return path


def _text_edits(file: EditorFile, after: bytes) -> Iterator[types.TextEdit]:
    """Only the lines that differ, so that the cursor, marks and folds stay where they are."""
    old, new = lines_of(file.text), lines_of(file.showing(after))
    starts = [*accumulate(map(len, old), initial=file.start)]
    for change in Levenshtein.opcodes(old, new):
        if change.tag != "equal":
            span = Span(starts[change.src_start], starts[change.src_end])
            yield types.TextEdit(file.range(span), "".join(new[change.dest_start : change.dest_end]))
