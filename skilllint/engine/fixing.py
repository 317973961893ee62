"""Staging fixes on the tree."""

from collections import defaultdict
from collections.abc import Iterable

from skilllint.model.errors import Refusal
from skilllint.model.findings import Edit, Fix
from skilllint.model.operations import Move
from skilllint.model.paths import lineage
from skilllint.model.tree import Tree
from skilllint.parse.document import decode, encode


def stage_fixes(tree: Tree, fixes: Iterable[Fix]) -> int:
    """Stage each fix that overlaps no earlier one, and count them. The others wait for the next pass."""
    edits: dict[str, set[Edit]] = defaultdict(set)
    claimed: dict[str, set[int]] = defaultdict(set)
    structural = []
    staged = 0
    for fix in fixes:
        own = [edit._replace(path=tree.destination(edit.path)) for edit in fix.edits]
        fresh = [edit for edit in own if edit not in edits[edit.path]]
        if any(not claimed[edit.path].isdisjoint(_reach(edit)) for edit in fresh):
            continue
        for edit in fresh:
            edits[edit.path].add(edit)
            claimed[edit.path].update(_reach(edit))
        if fix.operations:
            structural.append(fix)
        else:
            staged += 1
    for path, chosen in edits.items():
        if chosen:
            tree.write(path, encode(edited(decode(tree.read(path)), chosen)))
    return staged + _stage_operations(tree, structural)


def paths_changed(tree: Tree, fix: Fix) -> list[str]:
    paths = [tree.destination(edit.path) for edit in fix.edits]
    for step in fix.operations:
        paths += map(tree.physical, step if isinstance(step, Move) else [step.path])
    return paths


def edited(text: str, edits: Iterable[Edit]) -> str:
    pieces, position = [], 0
    for edit in sorted(edits, key=lambda edit: edit.span):
        pieces += [text[position : edit.span[0]], edit.text]
        position = edit.span[1]
    return "".join([*pieces, text[position:]])


def _reach(edit: Edit) -> range:
    """Edits that merely touch count as overlapping, since their order would matter."""
    return range(edit.span[0], edit.span[1] + 1)


def _stage_operations(tree: Tree, fixes: list[Fix]) -> int:
    staged, touched = 0, set[str]()
    for fix in fixes:
        first = fix.operations[0]
        if touched.isdisjoint(lineage(first.path)) and not tree.conflict(first):
            try:
                for operation in fix.operations:
                    tree.stage(operation)
                    touched.add(operation.path)
            except Refusal as conflict:
                raise Refusal(f"The fix “{fix.title}” cannot be made: {conflict}") from None
            staged += 1
    return staged
