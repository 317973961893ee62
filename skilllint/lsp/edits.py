"""Staged steps as an edit for the editor to apply. The server itself writes nothing."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from lsprotocol import types
from rapidfuzz.distance import Levenshtein

from skilllint.api import Refusal, Span
from skilllint.lsp.page import Page, lines_of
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
    edits = {page: [*_text_edits(page, after)] for path, after in texts.items() if (page := snapshot.page(path))}
    moves = [] if editor_moves else moves
    if not moves and not snapshot.editor.can("workspace.workspace_edit.document_changes"):
        return types.WorkspaceEdit({page.uri: changes for page, changes in edits.items()})
    versioned = [
        types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(page.uri, page.version), changes)
        for page, changes in edits.items()
    ]
    renames = [types.RenameFile(snapshot.uri(old), snapshot.uri(new)) for old, new in moves]
    return types.WorkspaceEdit(document_changes=[*versioned, *renames])


def _origin(path: str, moves: list[Move]) -> str:
    for move in reversed(moves):
        if inside(path, move.destination):
            path = move.path + path.removeprefix(move.destination)
    return path


def _text_edits(page: Page, after: bytes) -> Iterator[types.TextEdit]:
    """Only the lines that differ, so that the cursor, marks and folds stay where they are."""
    old, new = lines_of(page.text), lines_of(page.showing(after))
    starts = [*accumulate(map(len, old), initial=page.start)]
    for change in Levenshtein.opcodes(old, new):
        if change.tag != "equal":
            span = Span(starts[change.src_start], starts[change.src_end])
            yield types.TextEdit(page.range(span), "".join(new[change.dest_start : change.dest_end]))
