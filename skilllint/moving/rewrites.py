"""The edits that keep a skill's paths leading to the same files after a migration."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.skill import Skill
from skilllint.fixers.paths import relocate, replace_path
from skilllint.model.findings import Edit, Span
from skilllint.model.paths import inside, parent
from skilllint.moving.moves import Moves
from skilllint.references.paths import Use, all_uses

SKILL_DIR = "${CLAUDE_SKILL_DIR}"


class Rewrite(NamedTuple):
    """With no `edit`, the path cannot be respelled. `cause` is the moved folder that makes it necessary."""

    path: str
    edit: Edit | None
    cause: str


def looks_outside(skill: Skill, catalog: Catalog) -> bool:
    """Whether any move at all could call for a rewrite in this skill."""
    uses = all_uses(skill, catalog)
    return SKILL_DIR in skill.document.text or any(
        u.literal or (u.target and not _stays_within(u, skill)) for u in uses
    )


def rewrites(skill: Skill, catalog: Catalog, moves: Moves) -> Iterator[Rewrite]:
    edited = set()
    for use in all_uses(skill, catalog):
        if rewrite := _rewrite(use, skill, catalog, moves):
            edited.add(use.reference.start if use.document.path == skill.entry else -1)
            yield rewrite
    if cause := moves.holder(skill.folder):
        # Claude Code puts the absolute path here, and an agent that reads the file would not.
        for match in re.finditer(re.escape(SKILL_DIR), skill.document.text):
            if match.start() not in edited:
                folder = moves.forward(skill.folder)
                edit = Edit(skill.entry, Span(*match.span()), folder) if re.fullmatch(r"[\w./@+:-]+", folder) else None
                yield Rewrite(skill.entry, edit, cause)


def _stays_within(use: Use, skill: Skill) -> bool:
    return inside(use.target or "", skill.folder) and not use.path.startswith(f"../{skill.id}/")


def _rewrite(use: Use, skill: Skill, catalog: Catalog, moves: Moves) -> Rewrite | None:
    path, target = use.document.path, use.target
    if use.literal:
        cause = moves.holder(use.literal)
        return Rewrite(path, relocate(use, moves.forward(use.literal), catalog), cause) if cause else None
    if not target or use.base not in ("relative", "skill") or not use.document.is_markdown or skill.form == "loose":
        return None
    cause = moves.holder(target) or moves.holder(skill.folder)
    if not cause or inside(skill.folder, target):
        return None
    starts = [skill.folder] if use.base == "skill" else [parent(path), skill.folder]
    if "/" in use.path.rstrip("/") and use.base == "relative" and not use.path.startswith("."):
        starts.append(parent(skill.folder))  # as in `other-skill/notes.md`
    start = next((start for start in starts if os.path.normpath(f"{start}/{use.path}") == target), None)
    if start is None:
        return None
    new_start = parent(moves.forward(skill.folder)) if start == parent(skill.folder) else moves.forward(start)
    new_target = moves.forward(target)
    if os.path.normpath(f"{new_start}/{use.path}") == new_target:
        return None
    if use.base == "skill":
        return Rewrite(path, replace_path(use, new_target, ""), cause)
    tree = catalog.tree
    source = parent(path) if start == parent(path) else skill.folder
    ends = (
        moves.forward_physical(tree.physical(target)),
        moves.forward_physical(tree.real(source) or source),
    )
    return Rewrite(path, replace_path(use, os.path.relpath(*ends)), cause)
