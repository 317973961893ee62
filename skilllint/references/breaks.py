"""The unresolved references of a subject that are worth reporting."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.model.caching import derived
from skilllint.model.paths import inside, parent
from skilllint.references.declared import declared_refs
from skilllint.references.file_mention import FileMention
from skilllint.references.judgement import Judgement, judge
from skilllint.references.name_mention import NameMention
from skilllint.references.names import is_declared_known, is_supplied, names_in, plain_names_in
from skilllint.references.paths import BUNDLE_FOLDERS, markdown_paths
from skilllint.references.ref import Ref
from skilllint.references.signals import FILE_SIGNALS, NAMES
from skilllint.references.vendored import is_vendored
from skilllint.references.whereabouts import home_folder


class BrokenPath(NamedTuple):
    """`absent_skill` is set when the path leads into a skill that is not in the collection."""

    mention: FileMention
    judgement: Judgement
    absent_skill: str | None


def judge_path(mention: FileMention) -> Judgement | None:
    """How much it would matter if the path led nowhere."""
    return judge(mention, FILE_SIGNALS[mention.ref.kind])


def broken_paths(skill: Subject, catalog: Catalog) -> Iterator[BrokenPath]:
    """Those in the pages that its author wrote."""
    return (
        each for each in _all_broken_paths(skill, catalog) if not is_vendored(skill, each.mention.document, catalog)
    )


def vendored_breaks(skill: Subject, catalog: Catalog) -> list[Ref]:
    """The broken paths in the pages that were copied from elsewhere."""
    broken = (each.mention.ref for each in _all_broken_paths(skill, catalog) if each.judgement.hard)
    return [ref for ref in broken if is_vendored(skill, ref.document, catalog)]


def broken_names(skill: Subject, catalog: Catalog) -> Iterator[tuple[NameMention, Judgement]]:
    """The names that nothing answers to, in the pages that its author wrote."""
    for mention in unresolved_names(skill, catalog):
        if (judgement := judge(mention, NAMES)) and not is_vendored(skill, mention.document, catalog):
            yield mention, judgement


def unresolved_paths(skill: Subject, catalog: Catalog) -> Iterator[FileMention]:
    for ref in markdown_paths(skill, catalog):
        if skill.kind == "instructions" and ref.kind != "link":  # they speak of the project at large
            continue
        if ref.target or ref.pattern or _is_declared(ref, skill, catalog):
            continue
        if ref.base != "absolute" or _is_absent_from_home(ref, skill, catalog):
            yield FileMention(ref, skill, catalog)


def unresolved_names(skill: Subject, catalog: Catalog) -> Iterator[NameMention]:
    """In a bundled page, a word that is only marked is too seldom a name to be worth judging."""
    for document in skill.markdown():
        for ref in (names_in if document.path == skill.entry else plain_names_in)(skill, document, catalog):
            if not ref.target and not _is_declared(ref, skill, catalog):
                yield NameMention(ref, skill, catalog)


def _is_declared(ref: Ref, skill: Subject, catalog: Catalog) -> bool:
    """A hook's script or a preloaded skill has a rule that need not judge it."""
    in_frontmatter = ref.document.path == skill.entry and ref.span.end <= ref.document.body_start
    return in_frontmatter and any(each.span.end == ref.span.end for each in declared_refs(skill, catalog))


def _is_absent_from_home(ref: Ref, skill: Subject, catalog: Catalog) -> bool:
    folder, path = home_folder(ref, skill, catalog)
    return folder is not None and not catalog.tree.exists(f"{folder}/{path}")


@derived
def _all_broken_paths(skill: Subject, catalog: Catalog) -> list[BrokenPath]:
    broken = []
    for mention in unresolved_paths(skill, catalog):
        if judgement := judge_path(mention):
            name = _absent_skill(mention)
            if not name or not (is_declared_known if mention.ref.kind == "link" else is_supplied)(name, catalog):
                broken.append(BrokenPath(mention, judgement, name))
    return broken


def _absent_skill(mention: FileMention) -> str | None:
    """A path whose file turns up outside other skills has only lost its way, unless it spells out a skills folder."""
    name, found = _skill_entered(mention.ref, mention.skill), mention.sighting
    has_strayed = found and found.kind != "other_skill" and mention.ref.base != "install"
    is_a_part = mention.skill.id == "skills" and name in mention.skill.contents
    return (
        name if name and not (has_strayed or is_a_part or mention.catalog.folder_named(name, mention.skill)) else None
    )


def _skill_entered(ref: Ref, skill: Subject) -> str:
    """The name of the skill that the path leads into, if its shape shows one."""
    if ref.base == "install":
        return "" if "." in ref.skill_name and "/" not in ref.path else ref.skill_name
    segments = ref.path.rstrip("/").split("/")
    if len(segments) > 1 and segments[-1] == ENTRY_FILE:
        return segments[-2].strip(".")
    if "skills" in segments[:-1]:
        name = segments[len(segments) - segments[-2::-1].index("skills") - 1]
        return "" if "." in name else name
    aimed = os.path.normpath(f"{parent(ref.document.path)}/{ref.path}")
    if ref.base == "relative" and inside(aimed, parent(skill.folder)) and not inside(aimed, skill.folder):
        name, _, rest = aimed[len(parent(skill.folder)) + 1 :].partition("/")
        is_skill_shaped = rest.partition("/")[0] in BUNDLE_FOLDERS or (not rest and ref.path.endswith("/"))
        if is_skill_shaped and skill.kind == "skill" and not skill.tree.exists(f"{parent(skill.folder)}/{name}"):
            return name
    return ""
