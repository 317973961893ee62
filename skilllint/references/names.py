"""Resolving the skills that a text mentions by name."""

from fnmatch import fnmatchcase

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.claude_code import BUILT_IN_NAMES
from skilllint.catalog.subject import ENTRY_FILE, Subject
from skilllint.documents.document import Document
from skilllint.documents.scan import scan_all_names
from skilllint.model.caching import derived
from skilllint.model.paths import join, parent
from skilllint.references.ref import Ref


@derived
def names_in(subject: Subject, document: Document, catalog: Catalog) -> list[Ref]:
    """Every word in one of the subject's pages that may be a name, once each."""
    if not document.is_markdown:
        return []
    found = scan_all_names(document.text, document.path == subject.entry, subject.place.plugin is not None)
    return [Ref(document, each.span, each.form, answer_to(each.text, subject, catalog)) for each in found]


def answer_to(name: str, near: Subject, catalog: Catalog) -> str | None:
    """The skill that a host would take `name` for, where `near` is in use: the nearest of that name."""
    if "/" in name:
        return composed.entry if (composed := catalog.composed.get(name)) else None
    namespace, _, bare = name.rpartition(":")
    if not namespace and (folder := join(parent(near.folder), name)) and ENTRY_FILE in near.tree.listing(folder):
        return folder
    found = catalog.named(name) or catalog.declaring(name)
    if namespace and not found:
        namesakes = catalog.named(bare) or catalog.declaring(bare)
        found = [skill for skill in namesakes if skill.place.plugin and skill.place.plugin.name == namespace]
    nearest = max(found, key=lambda skill: _shared(skill.folder, near.folder), default=None)
    return nearest.folder if nearest else None


def _shared(one: str, other: str) -> int:
    pairs = zip(one.split("/"), other.split("/"), strict=False)
    return next((depth for depth, (ours, theirs) in enumerate(pairs) if ours != theirs), len(one))


def is_at_hand(name: str, near: Subject) -> bool:
    """Whether the name is a host's own or a neighbouring skill's, which takes no walk to see."""
    bare = name.rpartition(":")[2]
    return bare in BUILT_IN_NAMES or bare == near.id or ENTRY_FILE in near.tree.listing(join(parent(near.folder), bare))


def is_known(name: str, near: Subject, catalog: Catalog) -> bool:
    """Whether anything answers to `name`: a skill, an agent, a command, or a host's own."""
    bare = name.rpartition(":")[2]
    if is_at_hand(name, near) or catalog.named(name) or catalog.named(bare):
        return True
    if name in catalog.other_names or bare in catalog.other_names or is_declared_known(name, catalog):
        return True
    return bool(catalog.declaring(name) or catalog.declaring(bare))


def is_declared_known(name: str, catalog: Catalog) -> bool:
    names = (name, name.rpartition(":")[2])
    return any(fnmatchcase(each, pattern) for pattern in catalog.settings.known_skills for each in names)
