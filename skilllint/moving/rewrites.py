"""The edits that keep a skill's paths leading to the same files after a migration."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.fixers.paths import relocate, replace_path
from skilllint.model.findings import Edit, Span
from skilllint.model.paths import inside, parent
from skilllint.moving.moves import Moves
from skilllint.references.paths import all_paths
from skilllint.references.ref import Ref

SKILL_DIR = "${CLAUDE_SKILL_DIR}"


class Rewrite(NamedTuple):
    """With no `edit`, the path cannot be respelled. `cause` is the moved folder that makes it necessary."""

    path: str
    edit: Edit | None
    cause: str


def looks_outside(skill: Subject, catalog: Catalog) -> bool:
    """Whether any move at all could call for a rewrite in this skill."""
    refs = all_paths(skill, catalog)
    return SKILL_DIR in skill.document.text or any(
        u.literal or (u.target and not _stays_within(u, skill)) for u in refs
    )


def rewrites(skill: Subject, catalog: Catalog, moves: Moves) -> Iterator[Rewrite]:
    edited = set()
    for ref in all_paths(skill, catalog):
        if rewrite := _rewrite(ref, skill, catalog, moves):
            edited.add(ref.span.start if ref.document.path == skill.entry else -1)
            yield rewrite
    if cause := moves.holder(skill.folder):
        # Claude Code puts the absolute path here, and an agent that reads the file would not.
        for match in re.finditer(re.escape(SKILL_DIR), skill.document.text):
            if match.start() not in edited:
                folder = moves.forward(skill.folder)
                edit = Edit(skill.entry, Span(*match.span()), folder) if re.fullmatch(r"[\w./@+:-]+", folder) else None
                yield Rewrite(skill.entry, edit, cause)


def _stays_within(ref: Ref, skill: Subject) -> bool:
    return inside(ref.target or "", skill.folder) and not ref.path.startswith(f"../{skill.id}/")


def _rewrite(ref: Ref, skill: Subject, catalog: Catalog, moves: Moves) -> Rewrite | None:
    path, target = ref.document.path, ref.target
    if ref.literal:
        cause = moves.holder(ref.literal)
        return Rewrite(path, relocate(ref, moves.forward(ref.literal), catalog), cause) if cause else None
    if not target or ref.base not in ("relative", "skill") or not ref.document.is_markdown or skill.form == "file":
        return None
    cause = moves.holder(target) or moves.holder(skill.folder)
    if not cause or inside(skill.folder, target):
        return None
    starts = [skill.folder] if ref.base == "skill" else [parent(path), skill.folder]
    if "/" in ref.path.rstrip("/") and ref.base == "relative" and not ref.path.startswith("."):
        starts.append(parent(skill.folder))  # as in `other-skill/notes.md`
    start = next((start for start in starts if os.path.normpath(f"{start}/{ref.path}") == target), None)
    if start is None:
        return None
    new_start = parent(moves.forward(skill.folder)) if start == parent(skill.folder) else moves.forward(start)
    new_target = moves.forward(target)
    if os.path.normpath(f"{new_start}/{ref.path}") == new_target:
        return None
    if ref.base == "skill":
        return Rewrite(path, replace_path(ref, new_target, ""), cause)
    tree = catalog.tree
    source = parent(path) if start == parent(path) else skill.folder
    ends = (
        moves.forward_physical(tree.physical(target)),
        moves.forward_physical(tree.real(source) or source),
    )
    return Rewrite(path, replace_path(ref, os.path.relpath(*ends)), cause)
