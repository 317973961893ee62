"""The unresolved references of a skill that are worth reporting."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside, parent
from skilllint.references.file_mention import FileMention
from skilllint.references.judgement import Judgement, judge
from skilllint.references.name_mention import NameMention
from skilllint.references.names import is_declared_known, names_in
from skilllint.references.paths import markdown_paths
from skilllint.references.ref import Ref
from skilllint.references.signals import FILE_SIGNALS, NAME_SIGNALS


class BrokenPath(NamedTuple):
    """`absent_skill` is set when the path leads into a skill that is not in the collection."""

    mention: FileMention
    judgement: Judgement
    absent_skill: str | None


@derived
def broken_paths(skill: Subject, catalog: Catalog) -> list[BrokenPath]:
    return list(_broken_paths(skill, catalog))


def broken_names(skill: Subject, catalog: Catalog) -> Iterator[tuple[NameMention, Judgement]]:
    """The names in a skill's text that nothing answers to."""
    for document in skill.markdown():
        for ref in names_in(skill, document, catalog):
            if not ref.target and ref.kind != "marked":
                mention = NameMention(ref, skill, catalog)
                if judgement := judge(mention, NAME_SIGNALS):
                    yield mention, judgement


def _broken_paths(skill: Subject, catalog: Catalog) -> Iterator[BrokenPath]:
    for ref in markdown_paths(skill, catalog):
        if ref.target or ref.pattern or ref.base == "absolute":
            continue
        if ref.kind == "file_name" and not _is_singled_out(ref, skill):
            continue
        mention = FileMention(ref, skill, catalog)
        if judgement := judge(mention, FILE_SIGNALS):
            name = _skill_entered(ref, skill)
            absent = (
                name
                and not catalog.folder_named(name, skill)
                and not (mention.sighting and mention.sighting.kind != "other_skill")
            )
            if not (absent and is_declared_known(name, catalog)):
                yield BrokenPath(mention, judgement, name if absent else None)


def _is_singled_out(ref: Ref, skill: Subject) -> bool:
    """Bare file names are legion. Only one that follows "see", or is a miscased file of the skill, is judged."""
    before = ref.document.text[max(ref.span.start - 12, 0) : ref.span.start]
    return ref.path.lower() in _lower_case_names(skill) or "ee " in before or "efer" in before


@derived
def _lower_case_names(skill: Subject) -> set[str]:
    return {basename(name).lower() for name in skill.contents}


def _skill_entered(ref: Ref, skill: Subject) -> str:
    """The name of the skill that the path leads into, if its shape shows one."""
    if ref.base == "install":
        return ref.skill_name
    segments = ref.path.rstrip("/").split("/")
    if len(segments) > 1 and segments[-1] == ENTRY_FILE:
        return segments[-2].strip(".")
    if "skills" in segments[:-1]:
        name = segments[segments.index("skills") + 1]
        return "" if "." in name else name
    aimed = os.path.normpath(f"{parent(ref.document.path)}/{ref.path}")
    if ref.base == "relative" and inside(aimed, parent(skill.folder)) and not inside(aimed, skill.folder):
        name, _, rest = aimed[len(parent(skill.folder)) + 1 :].partition("/")
        if (rest or ref.path.endswith("/")) and not skill.tree.exists(f"{parent(skill.folder)}/{name}"):
            return name
    return ""
