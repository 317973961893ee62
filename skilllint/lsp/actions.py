"""Quick fixes, "fix all" and suppression comments."""

from lsprotocol import types

from skilllint.api import Diagnostic, Fix, Refusal
from skilllint.engine.fixing import stage_fixes
from skilllint.engine.linter import MAX_PASSES
from skilllint.lsp.diagnostics import as_protocol_diagnostic, findings, shown_in
from skilllint.lsp.edits import workspace_edit
from skilllint.lsp.snapshot import Snapshot
from skilllint.lsp.suppressing import suppression_fixes
from skilllint.model.wording import printable

QUICK_FIX, FIX_ALL = "quickfix", "source.fixAll.skilllint"
APPLY_EDIT = "skilllint.applyEdit"
MAX_FINDINGS = 20  # of those in a selection, since a longer menu is of no use


def code_actions(snapshot: Snapshot, params: types.CodeActionParams) -> list[types.CodeAction] | list[types.Command]:
    """An editor that takes no edits in the answer gets commands, each of which has the server send its edit."""
    if snapshot.editor.can("text_document.code_action.code_action_literal_support"):
        return _actions(snapshot, params)
    if snapshot.editor.can("workspace.apply_edit"):
        return [types.Command(each.title, APPLY_EDIT, arguments=[each.edit]) for each in _actions(snapshot, params)]
    return []


def _actions(snapshot: Snapshot, params: types.CodeActionParams) -> list[types.CodeAction]:
    context = params.context
    if context.trigger_kind == types.CodeActionTriggerKind.Automatic and not (context.diagnostics or context.only):
        return []  # asked at every move of the cursor

    def is_wanted(kind: str) -> bool:
        return not context.only or any(f"{kind}.".startswith(f"{each}.") for each in context.only)

    found = [each for each in findings(snapshot) if shown_in(snapshot, each) == snapshot.path]
    selected = [each for each in found if _touches(as_protocol_diagnostic(snapshot, each).range, params.range)]
    selected = selected[:MAX_FINDINGS] if is_wanted(QUICK_FIX) else []
    fixes = [(each, fix) for each in selected for fix in (each.fix, *each.guesses) if fix]
    fixes += [(each, fix) for each in selected for fix in suppression_fixes(snapshot, each)]
    distinct: dict[object, tuple[Diagnostic, Fix]] = {}
    for each, fix in fixes:
        distinct.setdefault((fix.edits, fix.operations), (each, fix))
    actions = [_quick_fix(snapshot, each, fix) for each, fix in distinct.values()]
    if is_wanted(FIX_ALL):
        actions.append(_fix_all(snapshot, found))
    return [action for action in actions if action]


def _touches(one: types.Range, other: types.Range) -> bool:
    return one.start.line <= other.end.line and other.start.line <= one.end.line


def _quick_fix(snapshot: Snapshot, found: Diagnostic, fix: Fix) -> types.CodeAction | None:
    if not (edit := _edit_for(snapshot, fix)):
        return None
    title = printable(fix.title) + ("" if fix.safe else " (unsafe)")
    can_prefer = snapshot.editor.can("text_document.code_action.is_preferred_support")
    is_preferred = (fix.safe and fix is found.fix) if can_prefer else None
    return types.CodeAction(title, QUICK_FIX, [as_protocol_diagnostic(snapshot, found)], is_preferred, edit=edit)


def _edit_for(snapshot: Snapshot, fix: Fix) -> types.WorkspaceEdit | None:
    """The fix as an edit, or None if no editor can make it, as with a change of mode."""
    tree = snapshot.new_tree()
    try:
        return workspace_edit(snapshot, tree.staged) if stage_fixes(tree, [fix]) and tree.staged else None
    except Refusal:
        return None


def _fix_all(snapshot: Snapshot, found: list[Diagnostic]) -> types.CodeAction | None:
    """An editor may run this on every save, so it changes nothing but the text of this file."""
    tree = snapshot.new_tree()
    for _ in range(MAX_PASSES):
        if not stage_fixes(tree, (each.fix for each in found if each.fix and _is_routine(snapshot, each.fix))):
            break
        found = snapshot.check(tree).diagnostics
    try:
        edit = workspace_edit(snapshot, tree.staged)
    except Refusal:
        return None
    return types.CodeAction("Make all safe fixes in this file", FIX_ALL, edit=edit) if tree.staged else None


def _is_routine(snapshot: Snapshot, fix: Fix) -> bool:
    in_view = all(edit.path == snapshot.path and edit.span[0] >= snapshot.here.start for edit in fix.edits)
    return fix.safe and in_view and not fix.operations
