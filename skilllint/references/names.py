"""Resolving the skills that a skill mentions by name."""

from collections.abc import Iterable, Iterator
from itertools import chain

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.hosts import BUILT_IN_NAMES
from skilllint.catalog.skill import ENTRY_FILE, Skill
from skilllint.documents.document import Document
from skilllint.documents.scan import Form, Reference, scan_names, scan_related
from skilllint.documents.yaml_tree import Value
from skilllint.model.paths import join, parent


def named_in(skill: Skill) -> Iterator[tuple[Document, Reference]]:
    """Every word in the skill that may be the name of another, once each."""
    yield from ((skill.document, reference) for reference in declared_in(skill))
    for document in skill.markdown() if skill.form != "composed" else ():
        for reference in name_candidates(document, skill):
            yield document, reference


def name_candidates(document: Document, skill: Skill) -> list[Reference]:
    if ahead := skill.scanned.get(document.path):
        return ahead.names
    related = scan_related(document.text) if document.path == skill.entry else ()
    by_end: dict[int, Reference] = {}
    for reference in chain(related, scan_names(document.text, qualified=skill.plugin is not None)):
        by_end.setdefault(reference.start + len(reference.text), reference)
    return list(by_end.values())


def declared_in(skill: Skill) -> Iterator[Reference]:
    """The names under `permissions.spawns`, or under a composed skill's `includes`."""
    if skill.form == "composed":
        listed = skill.frontmatter.get("includes")
        return _declared(skill, (item.get("name") or item for item in (listed.items if listed else ())), "include")
    permissions = skill.frontmatter.get("permissions")
    listed = permissions.get("spawns") if permissions else None
    return _declared(skill, listed.scalars() if listed else (), "spawn")


def _declared(skill: Skill, values: Iterable[Value], form: Form) -> Iterator[Reference]:
    for value in values:
        offset = skill.frontmatter.raw(value.span).find(value.text)
        if value.kind == "text" and offset >= 0 and "*" not in value.text:
            yield Reference(form, value.span.start + offset, value.text)


def is_at_hand(name: str, near: Skill) -> bool:
    """Whether the name is a host's own or a neighbouring skill's, which takes no walk to see."""
    bare = name.rpartition(":")[2]
    return bare in BUILT_IN_NAMES or bare == near.id or ENTRY_FILE in near.tree.listing(join(parent(near.folder), bare))


def is_known(name: str, near: Skill, catalog: Catalog) -> bool:
    """Whether anything answers to `name`: a skill, an agent, a command, or a host's own."""
    bare = name.rpartition(":")[2]
    if is_at_hand(name, near) or catalog.named(name) or catalog.named(bare):
        return True
    if name in catalog.other_names or bare in catalog.other_names or is_declared_known(name, catalog):
        return True
    return bool(catalog.declaring(name) or catalog.declaring(bare))


def is_declared_known(name: str, catalog: Catalog) -> bool:
    if not catalog.settings.known_skills:
        return False
    from fnmatch import fnmatchcase

    names = (name, name.rpartition(":")[2])
    return any(fnmatchcase(each, pattern) for pattern in catalog.settings.known_skills for each in names)
