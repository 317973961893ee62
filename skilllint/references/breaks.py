"""The unresolved references of a skill that are worth reporting."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.skill import ENTRY_FILE, Skill
from skilllint.model.paths import basename, inside, parent
from skilllint.references.file_mention import FileMention
from skilllint.references.judgement import Judgement, judge
from skilllint.references.name_mention import NameMention
from skilllint.references.names import is_declared_known, named_in
from skilllint.references.paths import Use, markdown_uses
from skilllint.references.signals import FILE_SIGNALS, NAME_SIGNALS


class BrokenPath(NamedTuple):
    """`absent_skill` is set when the path leads into a skill that is not in the collection."""

    mention: FileMention
    judgement: Judgement
    absent_skill: str | None


def broken_paths(skill: Skill, catalog: Catalog) -> list[BrokenPath]:
    if "broken" not in skill.memo:
        skill.memo["broken"] = list(_broken_paths(skill, catalog))
    broken: list[BrokenPath] = skill.memo["broken"]
    return broken


def broken_names(skill: Skill, catalog: Catalog) -> Iterator[tuple[NameMention, Judgement]]:
    """The names in a skill's text that nothing answers to. Spawns and includes need no judging."""
    for document, reference in named_in(skill):
        if reference.form not in ("spawn", "include"):
            mention = NameMention(document, reference, skill, catalog)
            if judgement := judge(mention, NAME_SIGNALS):
                yield mention, judgement


def _broken_paths(skill: Skill, catalog: Catalog) -> Iterator[BrokenPath]:
    for use in markdown_uses(skill, catalog):
        if use.target or use.pattern or use.base == "absolute":
            continue
        if use.reference.form == "file_name" and not _is_singled_out(use, skill):
            continue
        mention = FileMention(use, skill, catalog)
        if judgement := judge(mention, FILE_SIGNALS):
            name = _skill_entered(use, skill)
            absent = (
                name
                and not catalog.folder_named(name, skill)
                and not (mention.sighting and mention.sighting.kind != "other_skill")
            )
            if not (absent and is_declared_known(name, catalog)):
                yield BrokenPath(mention, judgement, name if absent else None)


def _is_singled_out(use: Use, skill: Skill) -> bool:
    """Bare file names are legion. Only one that follows "see", or is a miscased file of the skill, is judged."""
    if "lower" not in skill.memo:
        skill.memo["lower"] = {basename(name).lower() for name in skill.contents}
    before = use.document.text[max(use.reference.start - 12, 0) : use.reference.start]
    return use.path.lower() in skill.memo["lower"] or "ee " in before or "efer" in before


def _skill_entered(use: Use, skill: Skill) -> str:
    """The name of the skill that the path leads into, if its shape shows one."""
    if use.base == "install":
        return use.skill_name
    segments = use.path.rstrip("/").split("/")
    if len(segments) > 1 and segments[-1] == ENTRY_FILE:
        return segments[-2].strip(".")
    if "skills" in segments[:-1]:
        name = segments[segments.index("skills") + 1]
        return "" if "." in name else name
    aimed = os.path.normpath(f"{parent(use.document.path)}/{use.path}")
    if use.base == "relative" and inside(aimed, parent(skill.folder)) and not inside(aimed, skill.folder):
        name, _, rest = aimed[len(parent(skill.folder)) + 1 :].partition("/")
        if (rest or use.path.endswith("/")) and not skill.tree.exists(f"{parent(skill.folder)}/{name}"):
            return name
    return ""
