"""Renaming what the cursor is on, and following the files that the editor moves."""

from lsprotocol import types

from skilllint.api import Fix, Refusal, Workspace
from skilllint.changes.limits import refuse_unless_possible
from skilllint.commands import rename as rename_command
from skilllint.engine.fixing import stage_fixes
from skilllint.engine.projects import open_projects
from skilllint.engine.registry import Registry
from skilllint.lsp.edits import workspace_edit
from skilllint.lsp.navigation import Target, own_name_at, subject_at, target_at
from skilllint.lsp.snapshot import Snapshot
from skilllint.model import system
from skilllint.model.operations import Move, Write
from skilllint.model.paths import basename
from skilllint.model.wording import code_series, count
from skilllint.moving.renaming import move_path


def prepare(snapshot: Snapshot, params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder | None:
    if not (target := _renamed_at(snapshot, params.position)):
        return None
    subject = subject_at(snapshot, target.path)
    return types.PrepareRenamePlaceholder(
        snapshot.here.range(target.span), subject.id if subject else basename(target.path)
    )


def rename(snapshot: Snapshot, params: types.RenameParams) -> types.WorkspaceEdit | None:
    """All that `skilllint rename` would do, or nothing."""
    if not (target := _renamed_at(snapshot, params.position)):
        return None
    subject = subject_at(snapshot, target.path)
    is_a_path = "/" in system.with_slashes(params.new_name)
    if not params.new_name.strip(". ") or (is_a_path and not (subject and subject.kind == "composed")):
        raise Refusal(f"`{params.new_name}` is not a name. To move a file, use the editor's own command for that.")
    workspace = Workspace(snapshot.machine)
    workspace.tree = snapshot.new_tree()
    old = subject.folder if subject else target.path
    result = rename_command.run(rename_command.Params(old, params.new_name, plugin=snapshot.plugins), workspace)
    operations = result.plan.operations if result.plan else ()
    refuse_unless_possible(operations)
    try:
        edit = workspace_edit(snapshot, operations)
    except Refusal as refusal:
        raise Refusal(f"{refusal} Save your files and use `skilllint rename`.") from None
    if left := [f"{snapshot.machine.shown(each['path'])}:{each['line']}" for each in result.data["left_alone"]]:
        snapshot.notes.append(f"The rename left {count(len(left), 'doubtful mention')} alone: {code_series(left)}.")
    if command := result.data["git_command"]:
        snapshot.notes.append(f"{rename_command.KEEP_BITS}: {command}")
    return edit


def follow_moves(snapshot: Snapshot, moves: list[Move]) -> types.WorkspaceEdit | None:
    """The edits to make before the editor moves these files, which it will do whatever the answer."""
    tree, registry = snapshot.new_tree(), Registry(map(snapshot.machine.absolute, snapshot.plugins))
    for move in moves:
        [project] = open_projects(tree, snapshot.machine, [move.path], {})
        if project.catalog.survey.subjects:
            _, edits, links, _ = move_path(project, move.path, move.destination, registry)
            stage_fixes(tree, [Fix("Follow", tuple(edits))])
            tree.stage(move)
            if links:
                paths = code_series(snapshot.machine.shown(link.path) for link in links)
                snapshot.notes.append(f"This move breaks {count(len(links), 'symbolic link')}: {paths}.")
    if not any(isinstance(step, Write) for step in tree.staged):
        return None
    return workspace_edit(snapshot, tree.staged, editor_moves=True)


def _renamed_at(snapshot: Snapshot, position: types.Position) -> Target | None:
    """On a link's `#heading`, the user can hardly mean its file."""
    target = own_name_at(snapshot, position) or target_at(snapshot, position)
    if not target or (target.fragment and snapshot.here.offset(position) >= target.span.end):
        return None
    return target
